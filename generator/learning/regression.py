"""Examples and a linear model that misses each of them by a small whole number."""

from fractions import Fraction

from quizgen.generator.rng import Rng
from quizgen.model.arithmetic import is_short
from quizgen.model.numbers import Exact
from quizgen.solver.learning.regression import Loss, loss_factor
from quizgen.solver.learning.vectors import Matrix, Point, dot

from .samples import nonzero, scattered

_TRIES = 30


def draw_fit(
    examples: int, features: int, loss: Loss, rng: Rng
) -> tuple[Matrix, Point, Point, Exact]:
    """Return the features, the targets, the weights and the bias."""
    x = scattered(examples, -2, 4, rng, features)
    parameters = nonzero(features + 1, -3, 3, rng)
    errors = _errors(x, 2 * loss_factor(loss, examples), rng)
    y = tuple(dot(parameters, (*row, 1)) - error for row, error in zip(x, errors, strict=True))
    return x, y, parameters[:-1], parameters[-1]


def _errors(x: Matrix, factor: Fraction, rng: Rng) -> Point:
    """Return errors that give derivatives of one decimal place, if a few tries find any."""
    columns = [(1,) * len(x), *zip(*x, strict=True)]
    for _ in range(_TRIES):
        errors = nonzero(len(x), -3, 3, rng)
        if all(is_short(factor * dot(errors, column), 1) for column in columns):
            break
    return errors
