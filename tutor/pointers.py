"""Where a wrong answer goes wrong, said without giving the right one away."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import Any

from quizgen.grader.marking import box_listing
from quizgen.model.boxes import Layout
from quizgen.model.kinds import AnyKind, Map, NamePath, NameSet, Number, Order, Select
from quizgen.templates.messages import Messages

_MOST_PLACES = 6


def pointer(kind: AnyKind, layout: Layout, value: Any, keys: Sequence[Any], say: Messages) -> str:
    """Return a sentence, or nothing for an answer that has no pieces."""
    if isinstance(kind, Map):
        names = layout.names_by_key(kind.keys)
        wrong = [names[box] for box in wrong_boxes(kind, value, keys)]
        return say("tutor.wrong_boxes", boxes=box_listing(wrong, say))
    if isinstance(kind, NameSet | Select):
        key = max(keys, key=lambda key: kind.score(value, [key]))
        counts = {"missing": len(key - value), "extra": len(value - key)}
        return say.sentences(*(say(f"tutor.{k}", count=n) for k, n in counts.items() if n))
    if isinstance(kind, NamePath):
        same, _ = right_and_rest(kind, value, keys)
        return say("tutor.right_so_far", names=kind.show(tuple(same))) if same[1:] else ""
    if isinstance(kind, Number) and any(_is_rounded(value, key) for key in keys):
        return say("tutor.more_digits")
    return ""


def _is_rounded(value: Any, key: Any) -> bool:
    """A whole number may be near the key by chance, so only a decimal counts."""
    if not (isinstance(value, Fraction) and isinstance(key, Fraction)):
        return False
    units = (Fraction(1, 10**places) for places in range(1, _MOST_PLACES + 1))
    last_place = next((unit for unit in units if value % unit == 0), 0)
    return value.denominator > 1 and 2 * abs(value - key) <= last_place


def wrong_boxes(kind: Map, value: Mapping[str, Any], keys: Sequence[Any]) -> list[str]:
    """Return the boxes that are wrong, wrongly empty or wrongly filled."""
    right = kind.right_cells(value, keys) | kind.spare_cells(keys[0])
    return [box for box in kind.keys if box not in right and (box in value or box in keys[0])]


def right_and_rest(
    kind: NamePath, value: Sequence[str], keys: Sequence[Any]
) -> tuple[list[str], list[str]]:
    """Return the names as far as they are right, and the others. An order may leave out its start."""
    if isinstance(kind, Order) and kind.start and kind.start not in value[:1]:
        value = [kind.start, *value]
    same = max((_shared_start(value, key) for key in keys), key=len)
    return same, [*value[len(same) :]]


def _shared_start(value: Sequence[str], key: Sequence[str]) -> list[str]:
    pairs = zip(value, key, strict=False)
    return [name for name, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
