"""The words of a subject that an answer may hold. A kind knows only where each sort may stand."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from .spelling import NONE, fold


class Vocabulary(Struct, frozen=True, cache_hash=True):
    """What a vocabulary.yaml holds. Words of all languages stand together, and all are read."""

    #: What a "yes" affirms, and a "no" denies: `yes, even`, `not even`.
    qualities: tuple[str, ...] = ()
    #: What may follow a number: `8 apples`.
    units: tuple[str, ...] = ()
    #: Ways to say that there is none, and that one cell of a table stays empty.
    none: tuple[str, ...] = ()
    empty_cell: tuple[str, ...] = ()
    #: What may stand round a chosen option, and round the witness of a "no".
    before_option: tuple[str, ...] = ()
    after_option: tuple[str, ...] = ()
    near_witness: tuple[str, ...] = ()
    #: What may spell out a table's key: `p` in `p(A)=3`, `t` in `t=6: A`, and any other prefix.
    key_functions: tuple[str, ...] = ()
    key_variables: tuple[str, ...] = ()
    key_prefixes: tuple[str, ...] = ()
    #: (a word, the symbol in a vector's labels for which it stands)
    symbols: tuple[tuple[str, str], ...] = ()

    def __add__(self, other: "Vocabulary") -> "Vocabulary":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Vocabulary(*(mine + theirs for mine, theirs in pairs))

    def says_none(self, folded: str) -> bool:
        return folded in NONE or folded in _folded(self.none)

    def says_empty(self, folded: str) -> bool:
        return self.says_none(folded) or folded in _folded(self.empty_cell)


#: For text that is no topic's.
NO_WORDS = Vocabulary()


@cache
def _folded(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(fold, words))


def any_of(words: Iterable[str], whole: bool = False) -> str:
    """Return a pattern for the longest of the words that stands in folded text.

    With `whole`, a word of Latin letters does not match inside another. Chinese has no such bounds.
    """
    longest_first = sorted(filter(None, map(fold, words)), key=len, reverse=True)
    patterns = (
        rf"\b{_pattern(w)}\b" if whole and w.isascii() else _pattern(w) for w in longest_first
    )
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def _pattern(word: str) -> str:
    """A space beside a sign may be left out: `a / b` also matches `a/b`."""
    return " ?".join(map(re.escape, re.split(r"(?<=\W) | (?=\W)", word)))
