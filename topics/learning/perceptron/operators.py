"""Follow-through for the perceptron's training. Stored exams hold these names.

An `example` is its features and then its class. `own` is a student's row, which ends with the
weights and the bias.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from quizgen.model.numbers import Exact
from quizgen.solver.learning.perceptron import AtZero, PerceptronLearner, Visit
from quizgen.solver.learning.vectors import Point


def _visit(own: Point, example: Sequence[Any], rate: Exact, at_zero: AtZero) -> Visit:
    *row, label = example
    features, weights = tuple(map(Fraction, row)), own[-len(example) :]
    return next(PerceptronLearner().train((features,), [label], weights, rate, 1, at_zero))


def next_weights(own: Point, example: Sequence[Any], rate: Exact, at_zero: AtZero) -> Point:
    return _visit(own, example, rate, at_zero).weights


def next_row(own: Point, example: Sequence[Any], rate: Exact, at_zero: AtZero) -> Point:
    """Return the example's score, and then the weights after it."""
    visit = _visit(own, example, rate, at_zero)
    return (visit.score, *visit.weights)


def misses_any(own: Point, examples: Sequence[Sequence[Any]], at_zero: AtZero) -> bool:
    return any(_visit(own, example, 1, at_zero).updated for example in examples)


OPERATORS = {"next_weights": next_weights, "next_row": next_row, "misses_any": misses_any}
