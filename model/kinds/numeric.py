"""Answers that are numbers: one, or a fixed row of them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from quizgen.model import numbers
from quizgen.model.errors import Unreadable
from quizgen.model.numbers import Extended
from quizgen.templates.messages import Messages

from .base import Blank, Kind
from .spelling import fold
from .vocabulary import Vocabulary, any_of

# In `4; G=0` the 0 is not the result of any working: it belongs to something else.
_ANOTHER_ENTRY = re.compile(r"[;\n]|(?:\d|inf|∞)[ ,]+[^\W\d]")


@cache
def _unit(vocabulary: Vocabulary) -> re.Pattern[str]:
    return re.compile(rf"(?<=\d) ?(?:[个次]|{any_of(vocabulary.units)})$")


def read_number(folded: str) -> Extended:
    value = numbers.parse(folded)
    if value is None:
        raise Unreadable("number", text=folded[:30])
    return value


def near(value: Any, key: Any, tolerance: str) -> bool:
    if value == key:
        return True
    comparable = isinstance(value, int | Fraction) and isinstance(key, int | Fraction)
    return bool(tolerance and comparable and abs(value - key) <= Fraction(tolerance))


class Number(Kind, tag="number", frozen=True):
    """An exact number, ±∞, None for "there is none", or one of `symbols` such as `?`."""

    tolerance: str = ""
    fractions: bool = False
    symbols: tuple[str, ...] = ()

    def parse(self, folded: str, vocabulary: Vocabulary) -> Extended | str | None:
        if folded in self.symbols:
            return folded
        if vocabulary.says_none(folded):
            return None
        # `cost = 12` and `5 + 7 = 12` end in the answer. `1,520` could be either of two numbers.
        *working, last = re.split(r"[=:≈]", folded)
        if any(_ANOTHER_ENTRY.search(piece) for piece in working):
            raise Unreadable("number", text=folded[:30])
        last = _unit(vocabulary).sub("", last.strip("() "))
        return read_number(re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", last))

    def show(self, value: Any) -> str:
        if value is None or isinstance(value, str):
            return value or "none"
        return str(value) if self.fractions else numbers.typed(value)

    def display(self, value: Any, say: Messages) -> str:
        if isinstance(value, float):
            return numbers.pretty(value)
        return say("answers.none") if value is None else self.show(value).replace("-", "−")

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        return float(any(near(value, key, self.tolerance) for key in keys))

    def plausible(self, value: Any, key: Any) -> bool:
        return isinstance(value, int | Fraction) and value not in (0, 1, -1)

    def blank(self, say: Messages) -> Blank:
        return Blank("short")

    def how(self, say: Messages) -> str:
        if self.symbols:
            return say("answers.how.symbol", symbols=say.listing(f"“{s}”" for s in self.symbols))
        form = "decimal" if self.tolerance else "fraction" if self.fractions else "number"
        return say(f"answers.how.{form}", tolerance=self.tolerance)

    def wrong(self, key: Any) -> Extended:
        return key + 37 if isinstance(key, int | Fraction) else 37


class Vector(Kind, tag="vector", frozen=True):
    """A number for each of `labels`, right or wrong as a whole, such as a point."""

    labels: tuple[str, ...]
    tolerance: str = ""
    fractions: bool = False

    @property
    def entry(self) -> Number:
        return Number(self.tolerance, self.fractions)

    def parse(self, folded: str, vocabulary: Vocabulary) -> tuple[Extended, ...]:
        for word, symbol in vocabulary.symbols:
            folded = folded.replace(fold(word), fold(symbol))
        pieces = re.findall(r"[^\s,;|()\[\]]+", re.sub(r" *([=:/]) *|(?<=[-+]) +", r"\1", folded))
        if len(pieces) != len(self.labels):
            raise Unreadable("count", count=len(self.labels))
        if "=" in folded or ":" in folded:
            pieces = self._in_label_order(pieces)
        return tuple(map(read_number, pieces))

    def _in_label_order(self, pieces: list[str]) -> list[str]:
        named = dict(piece.replace(":", "=").partition("=")[::2] for piece in pieces)
        labels = [fold(label) for label in self.labels]
        if set(named) != set(labels):
            raise Unreadable("count", count=len(labels))
        return [named[label] for label in labels]

    def show(self, value: Any) -> str:
        return f"({', '.join(map(self.entry.show, value))})"

    def display(self, value: Any, say: Messages) -> str:
        return f"({', '.join(self.entry.display(number, say) for number in value)})"

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        if value in keys or not self.tolerance:
            return float(value in keys)
        pairs = (zip(value, key, strict=True) for key in keys)
        return float(any(all(near(a, b, self.tolerance) for a, b in pair) for pair in pairs))

    def plausible(self, value: Any, key: Any) -> bool:
        half_right = any(a == b != 0 for a, b in zip(value, key, strict=True))
        return half_right or (len(set(value)) > 1 and not set(value) <= {0, 1, -1})

    def blank(self, say: Messages) -> Blank:
        return Blank("short" if len(self.labels) < 3 else "line")

    def example(self) -> str:
        return f"({', '.join(str(107 + 101 * index) for index in range(len(self.labels)))})"

    def how(self, say: Messages) -> str:
        return say("answers.how.vector", labels=", ".join(self.labels), example=self.example())

    def wrong(self, key: Any) -> tuple[Extended, ...]:
        return (self.entry.wrong(key[0]), *key[1:])
