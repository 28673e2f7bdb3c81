"""Examples on which a perceptron updates at just over half of its steps."""

from itertools import combinations

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Exact
from quizgen.solver.learning.perceptron import AtZero, PerceptronLearner, separate
from quizgen.solver.learning.vectors import Matrix, Point

from .samples import nonzero, scattered, spread


def draw_training(
    examples: int, rate: Exact, passes: int, at_zero: AtZero, rng: Rng
) -> tuple[Matrix, tuple[int, ...], Point, Exact] | None:
    """Return the features, the classes, and the starting weights and bias; None if unfit."""
    x, start = scattered(examples, -3, 3, rng), nonzero(3, -2, 2, rng)
    y = spread((1, -1), examples, rng)
    visits = list(PerceptronLearner().train(x, y, start, rate, passes, at_zero))
    # The first example forces an update, so that copying the starting weights earns nothing.
    fit = (
        visits[0].updated
        and sum(visit.updated for visit in visits) == len(visits) // 2 + 1
        and all(visit.score and any(visit.weights[:-1]) for visit in visits)
        and all(visit.weights != start for visit in visits)
        and not _three_in_line(x)
        and bool(separate(x, y).weights) == rng.deal("separable", (True, False))
    )
    return (x, y, start[:-1], start[-1]) if fit else None


def _three_in_line(points: Matrix) -> bool:
    return any(
        (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0])
        for a, b, c in combinations(points, 3)
    )
