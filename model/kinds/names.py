"""Answers that list names: as a set, or in order."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from quizgen.model.errors import Unreadable
from quizgen.templates.messages import Messages

from .base import Blank, Kind, stand_ins
from .spelling import find_names, is_name
from .vocabulary import Vocabulary

_JOINED = re.compile(r"(\w+)(?: *(?:->?|~|\.\.+|至| to ) *(\w+))+")


def _listed(folded: str, names: tuple[str, ...], vocabulary: Vocabulary) -> list[str]:
    if vocabulary.says_none(folded) and not is_name(folded, names):
        return []
    if not (found := find_names(folded, names)):
        raise Unreadable("name", text=folded[:30], like="".join(names[:1]))
    return found


class NameSet(Kind, tag="set", frozen=True):
    """Some of `names`. A group (name, first, last) stands for that run of them."""

    names: tuple[str, ...]
    groups: tuple[tuple[str, int, int], ...] = ()

    def parse(self, folded: str, vocabulary: Vocabulary) -> frozenset[str]:
        if not self.groups:
            return frozenset(_listed(folded, self.names, vocabulary))
        runs = {name: (at, at) for at, name in enumerate(self.names)}
        runs |= {name: (first, last) for name, first, last in self.groups}
        # `(C, F)` and `C: F` name the branch down to F, and not all that is under C.
        folded = re.sub(r"\( *(\w+) *, *(\w+) *\)", lambda pair: self._pair(pair, runs), folded)
        folded = re.sub(r"\w+ *:(?= *\w)", "", folded)
        folded = _JOINED.sub(lambda match: self._joined(match[0], runs), folded)
        listed = (runs[name] for name in _listed(folded, tuple(runs), vocabulary))
        return frozenset(name for first, last in listed for name in self.names[first : last + 1])

    def _pair(self, pair: re.Match[str], runs: dict[str, tuple[int, int]]) -> str:
        return f" {self._joined(f'{pair[1]}->{pair[2]}', runs)} "

    def _joined(self, text: str, runs: dict[str, tuple[int, int]]) -> str:
        """Return what `C-F` (the branch down to F) or `L3-L5` (a run of names) stands for."""
        found = find_names(text.replace("至", " "), tuple(runs))
        if len(found) == 2:
            (first, last), (start, end) = runs[found[0]], runs[found[1]]
            if first <= start and end <= last:
                return found[1].casefold()
            if first == last < start == end and ">" not in text:
                return " ".join(self.names[first : end + 1]).casefold()
        return " ".join(found).casefold()

    def show(self, value: Any) -> str:
        return ", ".join(name for name in self.names if name in value) or "none"

    def display(self, value: Any, say: Messages) -> str:
        return self.show(value) if value else say("answers.none")

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        return max(self._overlap(frozenset(value), frozenset(key)) for key in keys)

    def _overlap(self, value: frozenset[str], key: frozenset[str]) -> float:
        """Shared over combined names, cut by the share of the wrong names that were listed."""
        if value == key:
            return 1.0
        listed_wrongly = len(value - key) / max(1, len(self.names) - len(key))
        return len(value & key) / len(value | key) * (1 - listed_wrongly)

    def matcher(self, value: Any) -> Callable[[str], bool]:
        return self.show(value).__eq__

    def plausible(self, value: Any, key: Any) -> bool:
        return self._overlap(value, key) >= 1 / 4

    def how(self, say: Messages) -> str:
        taken = [*self.names, *(group[0] for group in self.groups)]
        return say("answers.how.set", example=", ".join(stand_ins(taken, 2)))

    def wrong(self, key: Any) -> frozenset[str]:
        return frozenset(key) ^ {self.names[0]}


class NamePath(Kind, tag="path", frozen=True):
    """Names in order, right or wrong as a whole. No names at all means that there is no path."""

    names: tuple[str, ...]

    def parse(self, folded: str, vocabulary: Vocabulary) -> tuple[str, ...]:
        found = _listed(folded, self.names, vocabulary)
        by_edges = len(found) > 2 and found[1:-1:2] == found[2::2] and len(found) % 2 == 0
        return (found[0], *found[1::2]) if by_edges else tuple(found)  # `S-A, A-G`

    def show(self, value: Any) -> str:
        return ", ".join(value) or "none"

    def display(self, value: Any, say: Messages) -> str:
        return " → ".join(value) or say("answers.none")

    def plausible(self, value: Any, key: Any) -> bool:
        whole = len(value) >= max(3, len(key) - 1) and len(set(value)) == len(value)
        return whole and len(set(value) & set(key)) >= 2

    def blank(self, say: Messages) -> Blank:
        long_names = max(map(len, self.names), default=0) > 3
        if type(self) is NamePath and len("".join(self.names)) <= 4:
            return Blank("short")
        return Blank("line", slots=("", "") if long_names else ())

    def how(self, say: Messages) -> str:
        return say("answers.how.sequence", example=", ".join(stand_ins(self.names, 3)))

    def wrong(self, key: Any) -> tuple[str, ...]:
        return (*key[:1], *key[:1], *key[1:]) or self.names[:1]


class Order(NamePath, tag="order", frozen=True):
    """Names in order, scored by how far they are right.

    `start` earns nothing and may be left out; so may one of `goals` at the end.
    """

    start: str = ""
    goals: tuple[str, ...] = ()

    def parse(self, folded: str, vocabulary: Vocabulary) -> tuple[str, ...]:
        """Unlike a path, an order may have one name twice running."""
        return tuple(_listed(folded, self.names, vocabulary))

    def display(self, value: Any, say: Messages) -> str:
        return ", ".join(value) or say("answers.none")

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        return max(self._prefix(value, key) for key in keys)

    def _prefix(self, value: Sequence[str], key: Sequence[str]) -> float:
        mine, right = self._core(value, key), self._core(key, key)
        if mine == right:
            return float(bool(value) or not key)
        pairs = enumerate(zip(mine, right, strict=False))
        same = next((at for at, (a, b) in pairs if a != b), min(len(mine), len(right)))
        return same / max(len(mine), len(right))

    def _core(self, order: Sequence[str], key: Sequence[str]) -> tuple[str, ...]:
        """Return the order without its free ends. Only the goal that the search finds is free."""
        goals = key[-1:] if key and key[-1] in self.goals else self.goals
        end = -1 if order and order[-1] in goals else None
        return tuple(order[1 if order and order[0] == self.start else 0 : end])
