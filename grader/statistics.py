"""How the class did, and how each part did its job."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple

from .results import Result

_BINS = 10


class PartStatistics(NamedTuple):
    """`difficulty` is the mean share of the marks earned. `discrimination` is the correlation of
    the part with the rest of the exam. Each is None where the class leaves it undefined."""

    difficulty: float | None
    discrimination: float | None
    blank: int


def part_statistics(results: Sequence[Result], part: str) -> PartStatistics:
    marked = [r for r in results if r.outcomes[part].share is not None]
    shares = [r.outcomes[part].share or 0 for r in marked]
    rest = [round((r.score or 0) - (r.marks[part] or 0), 2) for r in marked]
    try:
        discrimination = (
            correlation(shares, rest) if len(set(rest)) > 1 < len(set(shares)) else None
        )
    except StatisticsError:
        discrimination = None
    blank = sum(r.outcomes[part].status == "blank" for r in results)
    return PartStatistics(fmean(shares) if shares else None, discrimination, blank)


def histogram(scores: Sequence[float], most: float) -> list[tuple[float, float, int]]:
    """Return (from, up to, students) for ten equal bands. Full marks fall in the last."""
    counts = Counter(
        min(_BINS - 1, int(score * _BINS / most + 1e-9)) if most else 0 for score in scores
    )
    return [(most * band / _BINS, most * (band + 1) / _BINS, counts[band]) for band in range(_BINS)]


def commonest_mistakes(
    results: Sequence[Result], problem_of: Mapping[str, int]
) -> list[tuple[int, str, int]]:
    """Return (problem number, mistake, students), the commonest first."""
    counts: Counter[tuple[int, str]] = Counter()
    for result in results:
        counts.update(
            {(problem_of[p], o.mistakes[0]) for p, o in result.outcomes.items() if o.mistakes}
        )
    return sorted(((*key, count) for key, count in counts.items()), key=lambda row: (-row[2], row))
