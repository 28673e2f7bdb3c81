"""Lloyd's algorithm: assign each point to a centroid, then move each centroid to its mean."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, average, squared_cosine, squared_distance

Metric = Literal["euclidean", "cosine"]


class Round(NamedTuple):
    """`remoteness[point][centroid]` is least for the centroid, of those `before`, that it joins."""

    before: Matrix
    remoteness: list[list[Exact]]
    clusters: list[int]
    centroids: Matrix

    @property
    def tied(self) -> bool:
        return any(row.count(min(row)) > 1 for row in self.remoteness)

    @property
    def stable(self) -> bool:
        return self.centroids == self.before


def until_stable(rounds: Iterable[Round]) -> Iterator[Round]:
    """Yield the rounds up to the first that moves no centroid."""
    for each in rounds:
        yield each
        if each.stable:
            return


def members(points: Matrix, clusters: Sequence[int], cluster: int) -> list[Point]:
    return [point for point, own in zip(points, clusters, strict=True) if own == cluster]


class Lloyd:
    def rounds(self, points: Matrix, centroids: Matrix, metric: Metric) -> Iterator[Round]:
        """Yield rounds without end."""
        clusters: list[int] = []
        while True:
            remoteness = [[self.remoteness(p, c, metric) for c in centroids] for p in points]
            clusters = self.assign(remoteness, clusters)
            groups = (members(points, clusters, cluster) for cluster in range(len(centroids)))
            means = tuple(map(self.centre, groups, centroids))
            yield Round(centroids, remoteness, clusters, means)
            centroids = means

    def remoteness(self, point: Point, centroid: Point, metric: Metric) -> Exact:
        if metric == "cosine":
            return -squared_cosine(point, centroid)
        return squared_distance(point, centroid)

    def assign(self, remoteness: list[list[Exact]], before: list[int]) -> list[int]:
        """Return each point's cluster. A tie goes to the earlier centroid."""
        return [row.index(min(row)) for row in remoteness]

    def centre(self, group: Sequence[Point], old: Point) -> Point:
        """Return the mean. The centroid of an empty cluster stays where it is."""
        return tuple(map(average, zip(*group, strict=True))) or old
