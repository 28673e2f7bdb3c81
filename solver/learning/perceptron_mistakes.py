"""The usual mistakes in training a perceptron. Each replaces one rule of the solver."""

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .perceptron import AtZero, PerceptronLearner
from .vectors import Point, moved


class Always(PerceptronLearner):
    def must_update(self, score: Exact, label: int, at_zero: AtZero) -> bool:
        return True


class BiasKept(PerceptronLearner):
    def updated(self, weights: Point, rate: Exact, row: Point, label: int) -> Point:
        return moved(weights, rate * label, (*row, 0))


class NoLabel(PerceptronLearner):
    def updated(self, weights: Point, rate: Exact, row: Point, label: int) -> Point:
        return super().updated(weights, rate, row, 1)


class Subtracted(PerceptronLearner):
    def updated(self, weights: Point, rate: Exact, row: Point, label: int) -> Point:
        return super().updated(weights, -rate, row, label)


class LastLine(PerceptronLearner):
    def separable(self, any_plane: bool, last_weights: bool) -> bool:
        return last_weights


MISTAKES = by_name(Always, BiasKept, NoLabel, Subtracted, LastLine)
