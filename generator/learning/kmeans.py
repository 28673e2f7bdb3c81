"""Points and starting centroids on which k-means needs no calculator."""

from collections.abc import Sequence
from itertools import pairwise

from quizgen.generator.rng import Rng
from quizgen.model.arithmetic import numbers_in
from quizgen.solver.learning.kmeans import Lloyd, Metric, Round, members
from quizgen.solver.learning.vectors import Matrix

from .samples import scattered

#: The least gap between a point's two best centroids: in squared distance, or in cos².
_CLEAR = {"euclidean": 1, "cosine": 0.05}


def draw_points(examples: int, k: int, metric: Metric, rng: Rng) -> tuple[Matrix, Matrix] | None:
    """Return the points and the starting centroids; None if they are unfit."""
    # Directions are told apart more easily all around the origin than in one quadrant.
    low, high = (-5, 5) if metric == "cosine" else (1, 9)
    spots = scattered(examples + k, low, high, rng)
    start, data = spots[:k], spots[k:]
    clusters = next(Lloyd().rounds(data, start, metric)).clusters
    if min(map(clusters.count, range(k))) < 2:
        return None
    data = _with_whole_means(data, clusters, rng)
    distinct = len({*data, *start}) == len(spots) and all(map(any, data))
    return (data, start) if distinct else None


def is_fair(rounds: Sequence[Round], metric: Metric) -> bool:
    """Return whether the first means are whole and new, and each round is clear and a change."""
    first = rounds[0]
    ranked = (sorted(row) for each in rounds for row in each.remoteness)
    return (
        all(value.denominator == 1 for value in numbers_in(first.centroids))
        and all(a.clusters != b.clusters for a, b in pairwise(rounds))
        and all(row[1] - row[0] >= _CLEAR[metric] for row in ranked)
        and all(any(centroid) for each in rounds for centroid in each.centroids)
        and all(each.clusters.count(c) >= 2 for each in rounds for c in range(len(first.before)))
        and not {*first.before} & {*first.centroids}
    )


def _with_whole_means(points: Matrix, clusters: list[int], rng: Rng) -> Matrix:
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
