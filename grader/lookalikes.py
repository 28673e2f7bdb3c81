"""Sheets that fit another variant's key much better than their own."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from quizgen.exam.record import VariantHeader
from quizgen.model.problem import Variant
from quizgen.templates.messages import Messages

from .results import Result, mark_variant

#: As shares of the exam's points: how well the other key must fit, and by how much more.
_FIT, _MARGIN = 0.6, 0.3
#: An answer that more variants than this share says too little to search by.
_MOST_SHARING = 12
_SEPARATORS = str.maketrans("", "", " ,;:=()[]->→，、；")


class Lookalike(NamedTuple):
    result: Result
    other: VariantHeader
    score: float


def _squashed(answer: str) -> str:
    return answer.casefold().translate(_SEPARATORS)


def find_lookalikes(
    results: Sequence[Result],
    seats: Sequence[VariantHeader],
    points: Mapping[str, float],
    variant_of: Callable[[VariantHeader], Variant],
    say: Messages,
) -> Iterator[Lookalike]:
    """Yield such sheets. An index of the keys finds the one variant worth marking each against."""
    most = sum(points.values())
    low = [r for r in results if r.sat and most and (r.score or 0) <= (1 - _MARGIN) * most]
    index: dict[tuple[str, str], list[int]] = {}
    for at, seat in enumerate(seats if low else ()):
        for part, answer in zip(points, seat.answers, strict=True):
            index.setdefault((part, _squashed(answer)), []).append(at)
    for result in low:
        votes: Counter[int] = Counter()
        for part, text in result.answers.items():
            outcome = result.outcomes[part]
            if outcome.share != 1 and not outcome.mistakes:
                sharing = index.get((part, _squashed(text)), ())
                votes.update(sharing if len(sharing) <= _MOST_SHARING else ())
        if other := _likeliest(result, [seats[at] for at, _ in votes.most_common(_MOST_SHARING)]):
            marks = mark_variant(variant_of(other), result.answers, say)
            score = sum(
                worth * mark.share for worth, mark in zip(points.values(), marks, strict=True)
            )
            if score >= max(_FIT * most, (result.score or 0) + _MARGIN * most):
                yield Lookalike(result, other, round(score, 2))


def _likeliest(result: Result, candidates: Sequence[VariantHeader]) -> VariantHeader | None:
    """Return the candidate with most answers in common, if that is at least a third of them."""
    mine = (
        [_squashed(result.answers.get(part, "")) for part in result.outcomes] if candidates else []
    )

    def common(seat: VariantHeader) -> int:
        return sum(a == _squashed(b) for a, b in zip(mine, seat.answers, strict=True))

    best = max(candidates, key=common, default=None)
    return best if best and 3 * common(best) >= len(mine) else None
