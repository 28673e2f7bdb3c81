"""One step of batch gradient descent on a linear model. The last parameter is the bias."""

from fractions import Fraction
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, dot, moved

Loss = Literal["half-mean", "mean", "half-sum", "sum"]


class Descent(NamedTuple):
    predictions: Point
    errors: Point
    loss: Exact
    gradient: Point
    parameters: Point


def loss_factor(loss: Loss, examples: int) -> Fraction:
    """Return what the sum of squared errors is multiplied by."""
    return Fraction(1, (2 if "half" in loss else 1) * (examples if "mean" in loss else 1))


class GradientDescent:
    def step(self, x: Matrix, y: Point, parameters: Point, rate: Exact, loss: Loss) -> Descent:
        factor = loss_factor(loss, len(x))
        predictions = tuple(self.predict(parameters, row) for row in x)
        errors = moved(predictions, -1, y)
        columns = zip(*((*row, 1) for row in x), strict=True)
        gradient = tuple(self.derivative(factor, errors, column) for column in columns)
        updated = self.update(parameters, rate, gradient)
        return Descent(predictions, errors, self.loss(factor, errors), gradient, updated)

    def predict(self, parameters: Point, row: Point) -> Exact:
        return dot(parameters, (*row, 1))

    def loss(self, factor: Fraction, errors: Point) -> Exact:
        return factor * dot(errors, errors)

    def derivative(self, factor: Fraction, errors: Point, column: Point) -> Exact:
        return 2 * factor * dot(errors, column)

    def update(self, parameters: Point, rate: Exact, gradient: Point) -> Point:
        return moved(parameters, -rate, gradient)
