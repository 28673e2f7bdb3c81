"""The ways to type a right answer, listed for platforms that compare text literally."""

from decimal import Decimal
from fractions import Fraction
from math import ceil, floor
from typing import Any
from unicodedata import normalize

from quizgen.model.errors import Unreadable
from quizgen.model.kinds import Kind, Verdict
from quizgen.model.numbers import Exact, Extended
from quizgen.templates.messages import Messages

#: For a box that does not apply, or "there is none".
EMPTY = ("-", "–", "—", "−", "－", "none", "无")
_JOINERS = (", ", ",", " ", "", "->", " -> ", "→", " → ", "-", "，", "、")
_MOST_PLACES = 20


def decimal_places(tolerance: str) -> int:
    """Return how many decimals a student may give: one more than the tolerance needs."""
    return 1 + next(n for n in range(_MOST_PLACES) if Fraction(tolerance) * 10**n >= 1)


def decimal(value: Exact, places: int) -> str:
    return f"{Decimal(round(value * 10**places)).scaleb(-places):f}"


def number_spellings(value: Extended | str | None, tolerance: str = "") -> list[str]:
    """Return the texts for a value of a Number, the plainest first."""
    if value is None:
        return ["none", *EMPTY]
    if isinstance(value, str):
        return [value, value.replace("?", "？")]
    if isinstance(value, float):
        texts = [("-" if value < 0 else "") + word for word in ("inf", "∞", "infinity")]
    else:
        texts = [str(value), *_decimals(value, tolerance)]
        texts += [t.replace("0.", ".") for t in texts if t.startswith(("0.", "-0."))]
    signed = [f"−{text[1:]}" if text[0] == "-" else f"+{text}" for text in texts]
    return list(dict.fromkeys(texts + signed))


def _decimals(value: Exact, tolerance: str) -> list[str]:
    """Return every decimal within the tolerance; without one, the value with up to two more zeros."""
    if tolerance:
        lengths, slack = range(decimal_places(tolerance) + 1), Fraction(tolerance)
    else:
        exact = (n for n in range(_MOST_PLACES) if (value * 10**n).denominator == 1)
        lengths, slack = range(next(exact, 0) + 3), Fraction(0)
    return [
        decimal(Fraction(digits, 10**places), places)
        for places in lengths
        for digits in range(
            ceil((value - slack) * 10**places), floor((value + slack) * 10**places) + 1
        )
    ]


def option_spellings(typed: str, shown: str, kind: Kind | None) -> list[str]:
    if typed == "-":
        return list(EMPTY)
    synonyms = [text for text, option in getattr(kind, "synonyms", ()) if option == typed]
    plain = normalize("NFKC", shown).replace("−", "-")
    return [typed, shown, plain, typed.replace(" ", ""), *synonyms]


def list_spellings(kind: Kind, value: Any, say: Messages) -> list[str]:
    """Return the texts for a verdict or a short sequence that our own marking reads as it."""
    texts = [kind.show(value), kind.display(value, say)]
    if not isinstance(kind, Verdict):
        texts += [joiner.join(value) for joiner in _JOINERS if value]
    elif value is not True:
        words = ("no", say("answers.no"))
        leads = ["", *(word + gap for word in words for gap in (", ", ",", " ", "，"))]
        texts += [lead + joiner.join(value[0]) for lead in leads for joiner in _JOINERS]
    return [text for text in dict.fromkeys(texts) if _means(kind, text, value)]


def _means(kind: Kind, text: str, value: Any) -> bool:
    try:
        return kind.score(kind.read(text), [value]) == 1
    except Unreadable:
        return False
