"""Answers that fill in a table: a value for each of several keys."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from quizgen.model.errors import Unreadable
from quizgen.templates.messages import Messages

from .base import Blank, Kind, parsed, stand_ins
from .choices import Choice, YesNo
from .numeric import Number, Vector
from .spelling import fold
from .vocabulary import Vocabulary, any_of

_EMPTY = frozenset(("", "--", "_", "(-,-)", "(-, -)", "-,-", "(,)"))


@cache
def _key_wrappers(vocabulary: Vocabulary) -> tuple[re.Pattern[str], re.Pattern[str]]:
    variable = rf"\b{any_of(vocabulary.key_variables)} ?= ?(?=\d+ ?:)"
    function = rf"{any_of(vocabulary.key_functions)} ?\((\w+)\)"
    return re.compile(function), re.compile(f"{variable}|{any_of(vocabulary.key_prefixes)}")


def _bare_keys(folded: str, vocabulary: Vocabulary) -> str:
    """Return the text less what spells keys out: `p(A) = 3`, `t=6: A`."""
    function, prefix = _key_wrappers(vocabulary)
    return prefix.sub("", function.sub(r"\1", folded))


@lru_cache(maxsize=4096)
def _key_patterns(keys: tuple[str, ...]) -> tuple[dict[str, str], list[re.Pattern[str]]]:
    """Return the keys by spelling, and patterns for `A=3` and for the looser `A 3`."""
    spelled = {fold(key).replace(" ", ""): key for key in keys}
    longest_first = sorted(spelled, key=len, reverse=True)
    any_key = "|".join(" ?".join(map(re.escape, spelling)) for spelling in longest_first)
    after = r"(?![a-z0-9])" if any(key[-1].isdigit() for key in spelled) else r"(?![a-z])"
    start = rf"(?<![a-z0-9])({any_key})"
    return spelled, [re.compile(rf"{start} *[=:]"), re.compile(start + after)]


class Map(Kind, tag="map", frozen=True):
    """A `cell` for each of `keys`. With `optional`, the right answer leaves some cells empty."""

    keys: tuple[str, ...]
    cell: Number | Vector | Choice | YesNo
    optional: bool = False
    columns: int = 0
    #: Keys that are not asked for, but that a student may well fill in too.
    known: tuple[str, ...] = ()

    def parse(self, folded: str, vocabulary: Vocabulary) -> dict[str, Any]:
        if vocabulary.says_none(folded):
            return {}
        entries = (
            self._named(folded)
            or self._named(_bare_keys(folded, vocabulary))
            or self._in_order(folded)
        )
        cell, found = self.cell, {}
        for key, text in entries:
            text = text.strip(" \t\r\n,;|{}")
            if not (text in _EMPTY or key in self.known or vocabulary.says_empty(text)):
                found[key] = parsed(cell, text, vocabulary)
        return found

    def _named(self, folded: str) -> list[tuple[str, str]]:
        spelled, (strict, loose) = _key_patterns(self.keys + self.known)
        for pattern in (strict, loose):
            before, *rest = pattern.split(folded)
            keys, texts = [spelled[key.replace(" ", "")] for key in rest[::2]], rest[1::2]
            if not keys or before.strip("{[( ") or len(set(keys)) < len(keys):
                continue
            if pattern is loose and all(re.match(r" ?- ?\d", text) for text in texts):
                raise Unreadable(
                    "ambiguous", text=folded[:30].upper()
                )  # Is `A-3` three or minus three?
            for at in reversed(range(len(texts) - 1) if pattern is strict else ()):
                texts[at] = texts[at] or texts[at + 1]  # `A=B=3`
            return list(zip(keys, texts, strict=True))
        return []

    def _in_order(self, folded: str) -> list[tuple[str, str]]:
        """Return the cells of an answer that gives values alone, as they stand on the sheet."""
        if isinstance(self.cell, Vector):
            pieces = re.findall(r"[(\[][^()\[\]]*[)\]]|[^\s,;()\[\]]+", folded)
            if len(pieces) != len(self.keys):
                pieces = re.split(r"[;\n|]", folded.rstrip(";"))
        else:
            pieces = re.findall(r"[^\s,;|()\[\]]+", folded)
        if "=" in folded or ":" in folded or len(pieces) != len(self.keys):
            raise Unreadable("keys", keys=", ".join(self.keys))
        return list(zip(self.keys, pieces, strict=True))

    def show(self, value: Any) -> str:
        cells = (f"{key}={self.cell.show(value[key])}" for key in self.keys if key in value)
        return "; ".join(cells) or "none"

    def display(self, value: Any, say: Messages) -> str:
        cells = (f"{k} = {self.cell.display(value[k], say)}" for k in self.keys if k in value)
        return "; ".join(cells) or say("answers.none")

    def right_cells(self, value: Mapping[str, Any], keys: Sequence[Any]) -> set[str]:
        """Return the cells that agree with any of the right answers."""
        return {
            name
            for name, cell in value.items()
            if name in keys[0]
            and (
                cell == keys[0][name] or self.cell.score(cell, [k[name] for k in keys if name in k])
            )
        }

    def share(self, credited: int, value: Mapping[str, Any], key: Mapping[str, Any]) -> float:
        """A cell that should have stayed empty cancels a right one."""
        extra = len(value.keys() - key.keys())
        return max(0, credited - extra) / len(key) if key else float(not extra)

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        return self.share(len(self.right_cells(value, keys)), value, keys[0])

    def matcher(self, value: Any) -> Callable[[str], bool]:
        exact = not getattr(self.cell, "tolerance", "")
        return self.show(value).__eq__ if exact else super().matcher(value)

    def blank(self, say: Messages) -> Blank:
        slots = self.cell.labels if isinstance(self.cell, Vector) else ()
        return Blank("cells", self.keys, slots, self.cell.blank(say).options, self.columns)

    def how(self, say: Messages) -> str:
        if isinstance(self.cell, Vector):
            values = [self.cell.example(), "…"]
        else:
            values = [label for _, label in self.cell.blank(say).options[:2]] or ["107", "208"]
        pairs = zip(stand_ins(self.keys, 2), values, strict=False)
        example = "; ".join(f"{name}={value}" for name, value in pairs)
        return say(
            "answers.how.optional_map" if self.optional else "answers.how.map", example=example
        )

    def wrong(self, key: Any) -> dict[str, Any]:
        if key:
            return {name: self.cell.wrong(cell) for name, cell in key.items()}
        return {self.keys[0]: self.cell.options[0] if isinstance(self.cell, Choice) else 37}
