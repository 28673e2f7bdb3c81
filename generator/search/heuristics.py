"""A graph with several heuristics of chosen classes."""

from collections.abc import Sequence
from typing import Literal

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Extended
from quizgen.solver.search.conventions import Monotone
from quizgen.solver.search.graph import Graph, Heuristic
from quizgen.solver.search.heuristics import consistent_range, dominates

from . import heuristic_values as estimates
from .heuristic_values import Quality

Dominance = Literal["h1", "h2", "neither"]
_TRIES = 6


def dominance(first: Heuristic, second: Heuristic) -> Dominance:
    return "h1" if dominates(first, second) else "h2" if dominates(second, first) else "neither"


def possible(qualities: Sequence[Quality], wanted: Dominance) -> bool:
    """Return whether the first two classes allow it: what is under an admissible h is admissible."""
    over = [quality == "inadmissible" for quality in qualities[:2]]
    return wanted == "neither" or over != ([False, True] if wanted == "h1" else [True, False])


def heuristic_of(
    graph: Graph, quality: Quality, monotone: Monotone, rng: Rng, under: Heuristic | None = None
) -> dict[str, Extended] | None:
    """Return a heuristic that only just fails, if its class fails: one or two places to find."""
    for _ in range(_TRIES):
        h = estimates.rough(graph, rng)
        if under:
            h = {node: min(h[node], under[node] - rng.between(0, 1)) for node in h}
        h = estimates.fit(graph, h, "consistent", monotone, rng)
        if quality == "inadmissible" and under:
            h |= {node: value for node, value in under.items() if value > graph.true_costs[node]}
        h = estimates.fit(graph, h, quality, monotone, rng)
        if estimates.quality_of(graph, h, monotone) == quality and len(set(h.values())) > 2:
            return h
    return None


def heuristics_of(
    graph: Graph,
    qualities: Sequence[Quality],
    wanted: Dominance | None,
    monotone: Monotone,
    rng: Rng,
) -> list[dict[str, Extended]] | None:
    """Return a different heuristic of each class, the first two in the `wanted` relation."""
    found = [heuristic_of(graph, quality, monotone, rng) for quality in qualities]
    if wanted in ("h1", "h2"):
        lower = int(wanted == "h1")
        found[lower] = heuristic_of(graph, qualities[lower], monotone, rng, found[1 - lower])
    made = [h for at, h in enumerate(found) if h and h not in found[:at]]
    if len(made) < len(qualities) or (wanted and dominance(made[0], made[1]) != wanted):
        return None
    return made


def with_hidden_value(
    graph: Graph, monotone: Monotone, rng: Rng
) -> dict[str, Extended | None] | None:
    """Return a consistent heuristic less one value, whose two ranges differ at both ends."""
    for _ in range(_TRIES):
        h = heuristic_of(graph, "consistent", monotone, rng) or {}
        for node in rng.shuffled(node for node in h if node not in ("S", "G")):
            ends = consistent_range(graph, h, node, monotone)
            if ends and 0 < ends[0] < ends[1] < graph.true_costs[node]:
                return {**h, node: None}
    return None
