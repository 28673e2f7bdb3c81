"""Lloyd's algorithm: assign each point to a centroid, then move each centroid to its mean."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, average, manhattan, squared_cosine, squared_distance

Metric = Literal["euclidean", "cosine"]
_REMOTENESS: dict[str, Callable[[Point, Point], Exact]] = {
    "euclidean": squared_distance,
    "cosine": lambda a, b: -squared_cosine(a, b),
    "manhattan": manhattan,
}


class Round(NamedTuple):
    """`remoteness[point][centroid]` is least for the centroid, of those `before`, that it joins."""

    before: Matrix
    remoteness: list[list[Exact]]
    clusters: list[int]
    centroids: Matrix

    @property
    def tied(self) -> bool:
        return any(row.count(min(row)) > 1 for row in self.remoteness)


def members(points: Matrix, clusters: Sequence[int], cluster: int) -> list[Point]:
    return [point for point, own in zip(points, clusters, strict=True) if own == cluster]


def rounds(points: Matrix, centroids: Matrix, metric: Metric, mistake: str = "") -> Iterator[Round]:
    """Yield rounds without end. A tie goes to the earlier centroid, and an empty cluster's stays."""
    measure = _REMOTENESS[mistake if mistake in _REMOTENESS else metric]
    clusters: list[int] = []
    while True:
        remoteness = [[measure(point, centroid) for centroid in centroids] for point in points]
        if not (clusters and mistake == "not_reassigned"):
            clusters = [row.index(min(row)) for row in remoteness]
        groups = [members(points, clusters, cluster) for cluster in range(len(centroids))]
        if mistake == "centroid_counted":
            groups = [[*group, old] for group, old in zip(groups, centroids, strict=True)]
        means = tuple(
            tuple(map(average, zip(*group, strict=True))) or old
            for group, old in zip(groups, centroids, strict=True)
        )
        yield Round(centroids, remoteness, clusters, means)
        centroids = means
