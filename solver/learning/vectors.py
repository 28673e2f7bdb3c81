"""Exact arithmetic on points and rows of weights."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.model.numbers import Exact, tidy

Point = tuple[Exact, ...]
Matrix = tuple[Point, ...]


def magnitude(value: Exact) -> Exact:
    """Return `abs(value)`, whose type a checker cannot tell."""
    return -value if value < 0 else value


def dot(a: Sequence[Exact], b: Sequence[Exact]) -> Exact:
    return sum(x * y for x, y in zip(a, b, strict=True))


def moved(point: Sequence[Exact], by: Exact, along: Sequence[Exact]) -> Point:
    """Return point + by · along."""
    return tuple(x + by * y for x, y in zip(point, along, strict=True))


def average(values: Sequence[Exact]) -> Exact:
    return tidy(Fraction(sum(values), len(values)))


def squared_distance(a: Point, b: Point) -> Exact:
    return sum((x - y) * (x - y) for x, y in zip(a, b, strict=True))


def manhattan(a: Point, b: Point) -> Exact:
    return sum(magnitude(x - y) for x, y in zip(a, b, strict=True))


def squared_cosine(a: Point, b: Point) -> Exact:
    """Return cos · |cos|, which orders as the cosine does and needs no root; 0 at the origin."""
    product = dot(a, b)
    return Fraction(product * magnitude(product), dot(a, a) * dot(b, b) or 1)
