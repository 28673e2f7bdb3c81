"""Heuristics of a chosen class, built from the true costs h*."""

from math import inf
from typing import Literal

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Extended
from quizgen.solver.search.conventions import Monotone
from quizgen.solver.search.graph import Graph, Heuristic
from quizgen.solver.search.heuristics import inconsistencies, overestimates

#: `admissible` means admissible but not consistent.
Quality = Literal["consistent", "admissible", "inadmissible"]


def rough(
    graph: Graph, rng: Rng, shares: tuple[float, float] = (0.45, 1.05)
) -> dict[str, Extended]:
    """Return whole numbers that are a random share of h*, between the two `shares`."""
    true, (low, high) = graph.true_costs, shares
    most = max(cost for cost in true.values() if cost != inf)
    return {
        node: int(min(cost, most) * (low + (high - low) * rng.random()))
        for node, cost in true.items()
    }


def fit(
    graph: Graph, h: Heuristic, quality: Quality, monotone: Monotone, rng: Rng
) -> dict[str, Extended]:
    """Return `h`, changed as little as will put it in the class. It is 0 at the goals."""
    fitted = {node: 0 if node in graph.goals else max(1, h[node]) for node in graph.arcs}
    if quality == "consistent":
        return _consistent(graph, fitted, monotone)
    true = graph.true_costs
    if quality == "inadmissible":
        if not overestimates(fitted, true):
            node = rng.pick([node for node in true if 0 < true[node] < inf])
            fitted[node] = true[node] + rng.between(1, 3)
        return fitted
    fitted = {node: min(value, true[node]) for node, value in fitted.items()}
    if not inconsistencies(graph, fitted, "standard"):
        _steepen(graph, fitted, rng)
    return fitted


def _consistent(graph: Graph, h: Heuristic, monotone: Monotone) -> dict[str, Extended]:
    lowered = graph.relax(h)
    while monotone == "two-sided" and (rising := inconsistencies(graph, lowered, monotone)):
        for u, v in rising:
            lowered[v] = min(lowered[v], lowered[u])
        lowered = graph.relax(lowered)
    return lowered


def _steepen(graph: Graph, h: dict[str, Extended], rng: Rng) -> None:
    """Make h fall by more than the cost along one arc, if h* leaves room for that anywhere."""
    true = graph.true_costs
    arcs = [arc for arc in graph.all_arcs() if arc[2] + 1 < true[arc[0]] < inf and true[arc[1]]]
    if arcs:
        u, v, cost = rng.pick(arcs)
        h[u] = max(h[u], min(true[u], h[v] + cost + rng.between(1, 2)))
        h[v] = min(h[v], h[u] - cost - 1)


def quality_of(graph: Graph, h: Heuristic, monotone: Monotone) -> Quality:
    if overestimates(h, graph.true_costs):
        return "inadmissible"
    return "admissible" if inconsistencies(graph, h, monotone) else "consistent"
