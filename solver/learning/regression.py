"""One step of batch gradient descent on a linear model. The last parameter is the bias."""

from fractions import Fraction
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, dot, magnitude, moved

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


def descend(
    x: Matrix, y: Point, parameters: Point, rate: Exact, loss: Loss, mistake: str = ""
) -> Descent:
    """Return the step from `parameters`, or the one that a student takes who makes `mistake`."""
    factor = loss_factor(loss, len(x))
    predictions = tuple(dot(parameters, (*row, int(mistake != "no_bias"))) for row in x)
    errors = moved(predictions, -1, y)
    total = sum(map(magnitude, errors)) if mistake == "not_squared" else dot(errors, errors)
    slopes: dict[str, Exact] = {"error_reversed": -2 * factor, "no_two": factor, "no_factor": 1}
    slope = slopes.get(mistake, 2 * factor)
    columns = zip(*((*row, 1) for row in x), strict=True)
    gradient = tuple(slope * dot(errors, column) for column in columns)
    updated = moved(parameters, rate if mistake == "ascent" else -rate, gradient)
    value = total if mistake == "no_factor" else factor * total
    return Descent(predictions, errors, value, gradient, updated)
