"""Small whole numbers and points for problems that are worked by hand."""

from itertools import combinations

from quizgen.generator.rng import Rng
from quizgen.solver.learning.kmeans import members
from quizgen.solver.learning.vectors import Matrix, Point


def nonzero(count: int, low: int, high: int, rng: Rng) -> Point:
    """Return `count` whole numbers, none of them a 0 that would save one student a product."""
    values = [value for value in range(low, high + 1) if value]
    return tuple(rng.pick(values) for _ in range(count))


def scattered(count: int, low: int, high: int, rng: Rng, features: int = 2) -> Matrix:
    """Return `count` different points, with no coordinate 0. The range must have room for them."""
    points: dict[Point, None] = {}
    while len(points) < count:
        points[nonzero(features, low, high, rng)] = None
    return tuple(points)


def three_in_line(points: Matrix) -> bool:
    """Return whether some three points of the plane are collinear."""
    return any(
        (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0])
        for a, b, c in combinations(points, 3)
    )


def with_whole_means(points: Matrix, clusters: list[int], rng: Rng) -> Matrix:
    """Return the points, some moved by 1 so that each cluster's mean has whole coordinates."""
    nudged = [list(point) for point in points]
    for cluster in dict.fromkeys(clusters):
        own = [at for at, each in enumerate(clusters) if each == cluster]
        for axis, column in enumerate(zip(*members(points, clusters, cluster), strict=True)):
            excess = int(sum(column)) % len(own)
            count, move = (excess, -1) if 2 * excess <= len(own) else (len(own) - excess, 1)
            for at in rng.sample(own, count):
                nudged[at][axis] += move
    return tuple(map(tuple, nudged))
