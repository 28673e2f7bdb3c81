"""Classification by the k nearest neighbours."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, manhattan, squared_distance

Metric = Literal["euclidean", "manhattan"]


def distances(points: Matrix, query: Point, metric: Metric) -> list[Exact]:
    """Return each point's distance from the query. A Euclidean one is left squared."""
    measure = squared_distance if metric == "euclidean" else manhattan
    return [measure(point, query) for point in points]


def nearest_first(found: Sequence[Exact]) -> list[int]:
    """Return the points' positions by distance. Of equal ones, the earlier comes first."""
    return sorted(range(len(found)), key=found.__getitem__)


def winners(votes: Sequence[str]) -> list[str]:
    """Return the classes with the most votes, in the order of their first vote."""
    counts = Counter(votes)
    return [label for label, count in counts.items() if count == max(counts.values())]
