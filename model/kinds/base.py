"""What every kind of answer can do."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct

from quizgen.model import limits
from quizgen.model.errors import Unreadable
from quizgen.templates.messages import Messages

from .spelling import fold
from .vocabulary import NO_WORDS, Vocabulary

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_TIME = r"(?:[上下]午 ?)?\d\d?:[0-5]\d(?::[0-5]\d)?(?:\.\d+)?(?: ?[ap]m)?"
# What a spreadsheet leaves of `-inf`, `1-2`, `3/2` or `1:2`.
_DAMAGE = re.compile(
    r"#(?:name\?|value!|ref!|div/0!|n/a|num!|null!|#+)|err:\d+"
    rf"|{_TIME}"
    r"|(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)"
    rf"(?:[ t]{_TIME})?"
    rf"|\d\d?[-. ]+{_MONTH}(?:-\d+)?|{_MONTH}-\d\d?|(?:\d+年)?\d+月\d+日|\d+年\d+月"
)


# Working that a student adds to an answer: `S(0), A(2)`, `no, D (5 > 4)`, `yes, because …`.
_WORKING = re.compile(
    r"(?<=[^\W\d])\((?:[fgh] ?= ?)?\d[\d.+= ]*\)| ?\([^()]*[<>][^()]*\)|(?:\b(?:because|since)\b|因为).*",
    re.DOTALL,
)


class Blank(NamedTuple):
    """The space for an answer on a page. It is the same whatever the answer is.

    `cells` label the boxes of a table, and `slots` the lines inside each box.
    `options` are (what to type, what to show). With `columns`, the cells are a grid that wide.
    """

    shape: Literal["short", "line", "options", "cells", "area"]
    cells: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    columns: int = 0


class Kind(Struct, frozen=True, tag_field="type", omit_defaults=True, gc=False):
    """A kind holds nothing secret: it goes onto the student's sheet."""

    #: Few answers are possible, so a wrong one says little about its cause.
    guessable: ClassVar[bool] = False

    def read(self, text: str, vocabulary: Vocabulary = NO_WORDS) -> Any:
        """Return the value that a typed answer means, or raise Unreadable."""
        if len(text) > limits.ANSWER_LENGTH:
            raise Unreadable("long", limit=limits.ANSWER_LENGTH)
        folded = fold(text).removeprefix("'")
        if _DAMAGE.fullmatch(folded):
            raise Unreadable("damaged", text=text.strip())
        try:
            return parsed(self, folded.removesuffix(".").strip(), vocabulary)
        except Unreadable:
            if (bare := _WORKING.sub(" ", folded).strip(" .,;")) in ("", folded):
                raise
            return self.parse(bare, vocabulary)

    def read_key(self, text: str) -> Any:
        """Return the value of text that `show` wrote, which needs none of the checks."""
        return _parsed_key(self, text)

    def parse(self, folded: str, vocabulary: Vocabulary) -> Any:
        """Return the value of text that `spelling.fold` has tidied."""
        raise NotImplementedError

    def show(self, value: Any) -> str:
        """Return the value as a student would type it, in any language."""
        raise NotImplementedError

    def display(self, value: Any, say: Messages) -> str:
        """Return the value as a key prints it."""
        return self.show(value)

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        """Return the share of the marks, from 0 to 1, given every fully right answer."""
        return float(value in keys)

    def matcher(self, value: Any) -> Callable[[str], bool]:
        """Return a test of whether a text that `show` wrote is this same answer."""
        return lambda text: self.score(value, [self.read_key(text)]) == 1

    def plausible(self, value: Any, key: Any) -> bool:
        """Return whether a wrong value is a real attempt, which later answers may build on."""
        return False

    def blank(self, say: Messages) -> Blank:
        return Blank("line")

    def how(self, say: Messages) -> str:
        """Return how to write the answer, with an example that cannot be the answer."""
        return ""

    def wrong(self, key: Any) -> Any:
        """Return a value of this kind that differs from `key`."""
        raise NotImplementedError


@lru_cache(maxsize=16_384)
def parsed(kind: Kind, folded: str, vocabulary: Vocabulary) -> Any:
    """Return what `kind.parse` does. A class writes the same few things in most boxes."""
    return kind.parse(folded, vocabulary)


@lru_cache(maxsize=16_384)
def _parsed_key(kind: Kind, text: str) -> Any:
    """Keys have a cache of their own, so that students' answers do not push them out."""
    return kind.parse(fold(text), NO_WORDS)


def stand_ins(names: Sequence[str], count: int) -> list[str]:
    """Return `count` names for an example, none of which is in the problem."""
    taken = {name.casefold() for name in names}
    for suffix in ("", "9", "99"):
        free = [letter + suffix for letter in "ZYXWVU" if (letter + suffix).casefold() not in taken]
        if len(free) >= count:
            return free[:count][::-1]
    return ["□"] * count
