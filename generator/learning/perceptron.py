"""Examples on which a perceptron updates at just over half of its steps."""

from collections.abc import Sequence
from itertools import combinations, product

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Exact
from quizgen.solver.learning.perceptron import (
    AtZero,
    PerceptronLearner,
    Visit,
    enclosed_examples,
    misclassified_examples,
    separate,
)
from quizgen.solver.learning.vectors import Matrix, Point, dot

from .samples import nonzero, scattered, spread

#: The orders and starting weights that are tried on one set of examples.
_TRAININGS = 80
#: Few trainings end on a separating line, and at some rates none. So one that should, but does
#: not, is kept now and then.
_KEEP_ANYWAY = 0.01


def draw_training(
    examples: int, rate: Exact, passes: int, at_zero: AtZero, rng: Rng
) -> tuple[Matrix, tuple[int, ...], Point, Exact] | None:
    """Return the features, the classes, and the starting weights and bias; None if unfit.

    The verdict on separability is dealt, and so is its reason: whether training ends on a
    separating line, or whether an example is enclosed by the other class.
    """
    separable, plainly = rng.deal("separable", list(product((True, False), repeat=2)))
    labelled = _examples(examples, separable, plainly, rng)
    for _ in range(_TRAININGS):
        x, y = zip(*rng.shuffled(labelled), strict=True)
        start = nonzero(3, -2, 2, rng)
        # The first example forces an update, so that copying the starting weights earns nothing.
        if dot(start, (*x[0], 1)) * y[0] >= 0:
            continue
        visits = list(PerceptronLearner().train(x, y, start, rate, passes, at_zero))
        if _is_fair(visits, start):
            solved = not misclassified_examples(x, y, visits[-1].weights, at_zero)
            if not separable or solved == plainly or rng.chance(_KEEP_ANYWAY):
                return x, y, start[:-1], start[-1]
    return None


def _examples(count: int, separable: bool, enclosed: bool, rng: Rng) -> list[tuple[Point, int]]:
    """Return points and their classes. It takes three points of one class to enclose another."""
    while True:
        x, y = scattered(count, -3, 3, rng), spread((1, -1), count, rng)
        if not _is_clear(x, y) or bool(separate(x, y).weights) != separable:
            continue
        if separable or count < 5 or bool([*enclosed_examples(x, y)]) == enclosed:
            return list(zip(x, y, strict=True))


def _is_fair(visits: Sequence[Visit], start: Point) -> bool:
    return (
        sum(visit.updated for visit in visits) == len(visits) // 2 + 1
        and all(visit.score and any(visit.weights[:-1]) for visit in visits)
        and all(visit.weights != start for visit in visits)
    )


def _is_clear(x: Matrix, y: Sequence[int]) -> bool:
    """Return whether the plot shows plainly on which side of a hull's edge each example lies."""
    edges = ((x[i], x[j], y[i]) for i, j in combinations(range(len(x)), 2) if y[i] == y[j])
    return not any(
        _is_near(point, a, b)
        for a, b, label in edges
        for point, own in zip(x, y, strict=True)
        if own != label
    )


def _is_near(point: Point, a: Point, b: Point) -> bool:
    """Return whether the point is beside the segment from a to b, within a third of a unit."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    squared_length, cross = dx * dx + dy * dy, dx * py - dy * px
    return 0 <= dx * px + dy * py <= squared_length and 9 * cross * cross <= squared_length
