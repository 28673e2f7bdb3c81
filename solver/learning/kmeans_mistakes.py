"""The usual mistakes in k-means. Each replaces one rule of the solver."""

from collections.abc import Sequence

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .kmeans import Lloyd, Metric
from .vectors import Point, manhattan, squared_distance


class CentroidCounted(Lloyd):
    def centre(self, group: Sequence[Point], old: Point) -> Point:
        return super().centre([*group, old], old)


class NotReassigned(Lloyd):
    def assign(self, remoteness: list[list[Exact]], before: list[int]) -> list[int]:
        return before or super().assign(remoteness, before)


class Manhattan(Lloyd):
    def remoteness(self, point: Point, centroid: Point, metric: Metric) -> Exact:
        return manhattan(point, centroid)


class Euclidean(Lloyd):
    def remoteness(self, point: Point, centroid: Point, metric: Metric) -> Exact:
        return squared_distance(point, centroid)


MISTAKES = by_name(CentroidCounted, NotReassigned, Manhattan, Euclidean)
