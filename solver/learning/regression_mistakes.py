"""The usual mistakes in gradient descent. Each replaces one rule of the solver."""

from fractions import Fraction

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .regression import GradientDescent
from .vectors import Point, dot, magnitude, moved


class Ascent(GradientDescent):
    def update(self, parameters: Point, rate: Exact, gradient: Point) -> Point:
        return moved(parameters, rate, gradient)


class ErrorReversed(GradientDescent):
    def derivative(self, factor: Fraction, errors: Point, column: Point) -> Exact:
        return -super().derivative(factor, errors, column)


class NoFactor(GradientDescent):
    def loss(self, factor: Fraction, errors: Point) -> Exact:
        return dot(errors, errors)

    def derivative(self, factor: Fraction, errors: Point, column: Point) -> Exact:
        return dot(errors, column)


class NoTwo(GradientDescent):
    def derivative(self, factor: Fraction, errors: Point, column: Point) -> Exact:
        return factor * dot(errors, column)


class NoFeature(GradientDescent):
    def derivative(self, factor: Fraction, errors: Point, column: Point) -> Exact:
        return super().derivative(factor, errors, (1,) * len(column))


class NoBias(GradientDescent):
    def predict(self, parameters: Point, row: Point) -> Exact:
        return dot(parameters[:-1], row)


class NotSquared(GradientDescent):
    def loss(self, factor: Fraction, errors: Point) -> Exact:
        return factor * sum(map(magnitude, errors))


class PlainErrors(GradientDescent):
    def loss(self, factor: Fraction, errors: Point) -> Exact:
        return factor * sum(errors)


MISTAKES = by_name(
    Ascent, ErrorReversed, NoFactor, NoTwo, NoFeature, NoBias, NotSquared, PlainErrors
)
