"""Examples and a linear model that misses each of them by a small whole number."""

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Exact
from quizgen.solver.learning.vectors import Matrix, Point, dot

from .samples import nonzero, scattered


def draw_fit(examples: int, features: int, rng: Rng) -> tuple[Matrix, Point, Point, Exact]:
    """Return the features, the targets, the weights and the bias."""
    x = scattered(examples, -2, 4, rng, features)
    parameters = nonzero(features + 1, -3, 3, rng)
    errors = nonzero(examples, -3, 3, rng)
    y = tuple(dot(parameters, (*row, 1)) - error for row, error in zip(x, errors, strict=True))
    return x, y, parameters[:-1], parameters[-1]
