"""A list of names with its annotations: `1. S (0), 2. D (f = 12)`, and how its names are joined."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.model.errors import Unreadable

from .phrases import as_prose, check_no_doubt, excerpt, flattened, is_padding, is_unknown, role
from .spelling import fold
from .tokens import Token, Tokens
from .working import check_working

#: What may join two names, the tightest first. `(` opens an aside, and `pair` is in `(C, F)`.
LINKS = ("", "(", "←", "-", "to", "->", ":", " ", "pair", ",", ";")


class Mention(NamedTuple):
    """A name, and what joins it to the one before: a link, within `depth` brackets."""

    name: str
    link: str
    depth: int


@lru_cache(maxsize=4096)
def by_index(names: tuple[str, ...]) -> dict[str, str]:
    """Return L1, L2, … by their numbers; nothing unless the numbered names differ only in those."""
    matches = {name: re.fullmatch(r"(\D+)(\d+)", fold(name)) for name in names}
    numbered = {name: match for name, match in matches.items() if match}
    if len({match[1] for match in numbered.values()}) != 1:
        return {}
    return {match[2]: name for name, match in numbered.items()}


class NameList:
    """The `mentions` in some tokens. It is not `sure` if something in them could mean more."""

    def __init__(self, tokens: Tokens, names: tuple[str, ...]) -> None:
        self.names, self.sure = names, True
        self.mentions: list[Mention] = []
        self._seen: set[str] = set()
        # The next mention's link and depth so far, and the count when a bracket last closed.
        self._link, self._depth, self._ended = "", 0, -1
        self._numbered = any(character.isdigit() for name in names for character in name)
        check_no_doubt(tokens)
        self._read(tokens, as_prose(tokens), 0)
        if not self.mentions:
            raise self._unknown(tokens)

    def pieces(self) -> list[tuple[str, ...]]:
        """Return the names cut at the loosest link: `S-A, A-G` has two pieces, `S-A-G` three."""
        looseness = [(-each.depth, _looseness(each.link)) for each in self.mentions]
        loosest = max(looseness[1:], default=None)
        pieces: list[list[str]] = []
        for mention, own in zip(self.mentions, looseness, strict=True):
            if own == loosest or not pieces:
                pieces.append([])
            pieces[-1].append(mention.name)
        return list(map(tuple, pieces))

    def _read(self, tokens: Tokens, prose: Tokens, depth: int) -> None:
        annotating = False
        for at, token in enumerate(tokens):
            labels_value = not prose[at].name and _has_value(tokens, at)
            if token.name and not labels_value and not (annotating and token.has("number")):
                self._add(token.name, token.spaced, depth)
                annotating = False
            elif token.has("group"):
                self._read_group(token, prose[at], depth)
            elif token.has("number"):
                self._read_number(tokens, at, depth, annotating)
            elif annotating and token.has("operator") and _is_number(tokens, at + 1):
                continue
            elif not labels_value:
                self._read_link(tokens, at)
                is_label = role("labels")(token) and bool(self.mentions) and not self._numbered
                annotating = token.text in ("=", ":", "^") or is_label
        check_working(tokens)

    def _add(self, name: str, spaced: bool, depth: int) -> None:
        self.mentions.append(Mention(name, self._link or " " * spaced, min(depth, self._depth)))
        self._link, self._depth = "", depth
        self._seen.add(name)

    def _join(self, link: str) -> None:
        self._link = max(self._link, link, key=LINKS.index)

    def _read_link(self, tokens: Tokens, at: int) -> None:
        token = tokens[at]
        if token.text in ("←", "-", ";", ":"):
            self._join(token.text)
        elif token.has("separator") or token.text in ("/", ")"):
            self._join(";" if token.text in "|./" else ",")
        elif token.has("arrow") or token.text == ">":
            self._join("->")
        elif token.has("to"):
            self._join("to")
        elif token.has("equals"):
            self._join(":")
        elif is_padding(token) or token.text in ("<", "<=", "+", "^"):
            self.sure &= token.has("labels", "units") or not self.mentions
        else:
            raise self._unknown([token])

    def _read_number(self, tokens: Tokens, at: int, depth: int, annotating: bool) -> None:
        """A number annotates a name, counts the steps, or is a name without its letter."""
        counts = _text(tokens, at + 1) in (".", ")", ":") and at + 2 < len(tokens)
        in_pair = depth > 0 and at == len(tokens) - 1 == 2 and bool(tokens[0].name)
        if annotating or counts or in_pair:
            return
        self.sure = False
        between_commas = _text(tokens, at - 1) == "," == _text(tokens, at + 1)
        if name := by_index(self.names).get(tokens[at].text):
            if self.mentions and not self._link and tokens[at - 1].name:
                raise self._unknown(tokens[at : at + 1])  # Is `L1 2` L12?
            self._add(name, tokens[at].spaced, depth)
        elif self._numbered or between_commas:
            raise self._unknown(tokens[at : at + 1])

    def _read_group(self, group: Token, prose: Token, depth: int) -> None:
        inside = list(flattened(prose.inside))
        whole_list = not self.mentions and any(token.has("separator") for token in inside)
        if not whole_list and not any(token.name for token in inside):
            self._check_annotation(group, inside)
            return
        only_known = all(t.name in self._seen if t.name else is_padding(t) for t in inside)
        if inside and role("filler")(inside[0]) and only_known:
            return  # `C (via D)`
        first = len(self.mentions)
        is_aside = bool(first) and not self._link and self._depth == depth and self._ended != first
        if is_aside:
            self._link, self.sure = "(", False
        self._read(group.inside, prose.inside, depth + 1)
        if group.text == "()" and len(self.mentions) == first + 2 and self.mentions[-1].link == ",":
            self.mentions[-1] = self.mentions[-1]._replace(link="pair")
        self._link, self._depth, self._ended = "", depth, len(self.mentions)

    def _check_annotation(self, group: Token, inside: Tokens) -> None:
        check_no_doubt(inside, "negation", "but")
        check_working(group.inside)
        if unknown := [token for token in inside if is_unknown(token)]:
            self.sure = False
            if len(inside) == 1 and len(unknown[0].text) == 1:
                raise self._unknown(unknown)  # It could be meant as a name.

    def _unknown(self, tokens: Tokens) -> Unreadable:
        text = excerpt(tokens)
        if any(token.has("negation") for token in tokens):
            return Unreadable("doubt", text=text)
        if any(token.has("ambiguous") for token in tokens):
            return Unreadable("ambiguous", text=text)
        like = next((name for name in self.names if name.endswith(text)), "".join(self.names[-1:]))
        return Unreadable("name", text=text, like=like)


def _looseness(link: str) -> int:
    """All signs that join a chain are alike, so that `S-A->G` is one."""
    return LINKS.index("->" if link in ("-", "to") else "," if link == "pair" else link)


def _text(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].text if 0 <= at < len(tokens) else ""


def _has_value(tokens: Sequence[Token], at: int) -> bool:
    """The g of `g = 5` is no node G."""
    return _text(tokens, at + 1) in ("=", ":") and _is_number(tokens, at + 2)


def _is_number(tokens: Sequence[Token], at: int) -> bool:
    return at < len(tokens) and tokens[at].has("number")
