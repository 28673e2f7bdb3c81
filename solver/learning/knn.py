"""Classification by the k nearest neighbours."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, manhattan, squared_distance

Metric = Literal["euclidean", "manhattan"]


class Neighbours(NamedTuple):
    """Each point's distance, the `nearest` points' positions in order, and the class by k."""

    distances: list[Exact]
    nearest: list[int]
    classes: dict[int, str]
    #: Whether an answer depends on a rule for ties.
    tied: bool


class NearestNeighbours:
    def classify(
        self, points: Matrix, labels: Sequence[str], query: Point, ks: Sequence[int], metric: Metric
    ) -> Neighbours:
        distances = self.distances(points, query, metric)
        nearest = self.ranked(distances)[: max(ks)]
        votes, least = [labels[point] for point in nearest], sorted(distances)[: max(ks) + 1]
        tied = len(set(least)) < len(least) or any(len(winners(votes[:k])) > 1 for k in ks)
        return Neighbours(distances, nearest, {k: self.vote(votes[:k]) for k in ks}, tied)

    def distances(self, points: Matrix, query: Point, metric: Metric) -> list[Exact]:
        """Return each point's distance from the query. A Euclidean one is left squared."""
        measure = squared_distance if metric == "euclidean" else manhattan
        return [measure(point, query) for point in points]

    def ranked(self, distances: Sequence[Exact]) -> list[int]:
        """Return the points' positions by distance. Of equal ones, the earlier comes first."""
        return sorted(range(len(distances)), key=distances.__getitem__)

    def vote(self, labels: Sequence[str]) -> str:
        return winners(labels)[0]


def winners(votes: Sequence[str]) -> list[str]:
    """Return the classes with the most votes, in the order of their first vote."""
    counts = Counter(votes)
    return [label for label, count in counts.items() if count == max(counts.values())]
