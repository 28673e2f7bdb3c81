"""Answers that are a range of one variable."""

import re
from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from quizgen.model import numbers
from quizgen.model.errors import Unreadable
from quizgen.model.numbers import Extended
from quizgen.templates.messages import Messages

from .base import Blank, Kind
from .numeric import read_number
from .spelling import fold
from .vocabulary import Vocabulary

_END = r"([^\s,;<>=~()\[\]]+?)"
_SPELLINGS = {
    r"=<|[⩽≦]|\\le(?:q(?:slant)?)?(?![a-z]{2})": "<=",
    r"=>|[⩾≧]|\\ge(?:q(?:slant)?)?": ">=",
    r"^(?:between|from) +(\S+) +(?:and|to) +": r"\1..",
    r"^\{ *\w *[|:](.*)\}$": r"\1",
    r"\$|(?<=/) +| +(?=/)": "",
}


class Range(NamedTuple):
    low: Extended
    high: Extended
    low_open: bool = False
    high_open: bool = False

    def holds(self, value: Extended) -> bool:
        return self.meet(Range(value, value)) is not None

    def meet(self, other: "Range") -> "Range | None":
        """Return what the two ranges share; None if that is nothing."""
        low, low_open = max((self.low, self.low_open), (other.low, other.low_open))
        high, closed = min((self.high, not self.high_open), (other.high, not other.high_open))
        met = Range(low, high, low_open or low == -inf, not closed or high == inf)
        return met if low < high or (low == high and closed and not met.low_open) else None


class Interval(Kind, tag="interval", frozen=True):
    """A Range of `variable`, or None if no value will do.

    An answer is read within the printed domain, `least` to `most`, so `x ≤ 5` can mean 0 ≤ x ≤ 5.
    """

    variable: str = "x"
    least: str = "-inf"
    most: str = "inf"

    def parse(self, folded: str, vocabulary: Vocabulary) -> Range | None:
        if vocabulary.says_none(folded):
            return None
        name = re.escape(fold(self.variable))
        text = folded.replace("ω", "w") if name == "w" else folded
        for spelling, plain in _SPELLINGS.items():
            text = re.sub(spelling, plain, text)
        text = re.sub(rf"^{name} *(?:∈|in |属于|=)", "", text.strip()).strip()
        found: Range | None = Range(read_number(self.least), read_number(self.most))
        for piece in self._ranges(text, name):
            found = found and found.meet(piece)
        return found

    def _ranges(self, text: str, name: str) -> list[Range]:
        """Return ranges that must all hold."""
        if match := re.fullmatch(rf"([\[(]) *{_END} *[,;] *{_END} *([\])])", text):
            ends = read_number(match[2]), read_number(match[3])
            return [Range(*ends, match[1] == "(", match[4] == ")")]
        if "<" in text or ">" in text:
            chains = re.split(r",|;|\band\b|且|&+", text)
            return [each for chain in chains for each in self._chain(chain, name)]
        if (only := numbers.parse(text)) is not None:
            return [Range(only, only)]
        if match := re.fullmatch(rf"{_END} *(?:\.\.|~|to|至|到|-) *{_END}", text):
            return [Range(read_number(match[1]), read_number(match[2]))]
        raise Unreadable("interval", variable=self.variable)

    def _chain(self, chain: str, name: str) -> list[Range]:
        """Return a range for each comparison of `0 <= x < 5`."""
        terms = re.split(r"([<>]=?)", chain.replace(" ", ""))
        found = []
        for left, sign, right in zip(terms[::2], terms[1::2], terms[2::2], strict=False):
            small, large = (left, right) if sign[0] == "<" else (right, left)
            if re.fullmatch(name, small):
                found.append(Range(-inf, read_number(large), True, len(sign) == 1))
            elif re.fullmatch(name, large):
                found.append(Range(read_number(small), inf, len(sign) == 1, True))
        if not found or len(found) != len(terms) // 2:
            raise Unreadable("interval", variable=self.variable)
        return found

    def show(self, value: Any) -> str:
        if value is None:
            return "none"
        low, high, low_open, high_open = value
        signs = ["<" if is_open else "<=" for is_open in (low_open, high_open)]
        return f"{low} {signs[0]} {self.variable} {signs[1]} {high}"

    def display(self, value: Any, say: Messages) -> str:
        if value is None:
            return say("answers.none")
        if value.low == value.high:
            return f"{self.variable} = {value.low}".replace("-", "−")
        return self.show(value).replace("<=", "≤").replace("inf", "∞").replace("-", "−")

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        """The right ends, one of them wrongly included or left out, earn half."""
        if value in keys:
            return 1.0
        return 0.5 * any(bool(value and key) and value[:2] == key[:2] for key in keys)

    def plausible(self, value: Any, key: Any) -> bool:
        """One end is right, and the other is not simply copied from the domain."""
        whole = read_number(self.least), read_number(self.most)
        one_end = bool(value and key) and (value.low == key.low or value.high == key.high)
        return one_end and value[:2] != whole

    def blank(self, say: Messages) -> Blank:
        return Blank("short")

    def how(self, say: Messages) -> str:
        return say("answers.how.interval", variable=self.variable)

    def wrong(self, key: Any) -> Range | None:
        return None if key else Range(read_number(self.least), read_number(self.most))
