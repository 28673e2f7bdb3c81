"""The usual mistakes in k nearest neighbours. Each replaces one rule of the solver."""

from collections.abc import Sequence

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .knn import Metric, NearestNeighbours
from .vectors import Matrix, Point


class OtherMetric(NearestNeighbours):
    def distances(self, points: Matrix, query: Point, metric: Metric) -> list[Exact]:
        other: Metric = "manhattan" if metric == "euclidean" else "euclidean"
        return super().distances(points, query, other)


class NearestOnly(NearestNeighbours):
    def vote(self, labels: Sequence[str]) -> str:
        return labels[0]


class LastOnly(NearestNeighbours):
    def vote(self, labels: Sequence[str]) -> str:
        return labels[-1]


class Farthest(NearestNeighbours):
    def ranked(self, distances: Sequence[Exact]) -> list[int]:
        return super().ranked(distances)[::-1]


MISTAKES = by_name(OtherMetric, NearestOnly, LastOnly, Farthest)
