"""Whether a heuristic is admissible or consistent, with the nodes and arcs that show it is not."""

from collections.abc import Iterable, Mapping
from math import inf

from quizgen.model.numbers import Extended

from .conventions import Monotone
from .graph import Edge, Graph, Heuristic

Witness = tuple[str, ...]


def overestimates(h: Heuristic, true_costs: Heuristic) -> list[Witness]:
    """Return the nodes at which h > h*."""
    return [(node,) for node in h if h[node] > true_costs[node]]


def breaks(drop: Extended, cost: Extended, monotone: Monotone) -> bool:
    """Return whether h may not fall by `drop` along an arc of this cost."""
    return drop > cost or (drop < 0 and monotone == "two-sided")


def inconsistencies(
    graph: Graph, h: Heuristic, monotone: Monotone, arcs: Iterable[Edge] | None = None
) -> list[Witness]:
    """Return the arcs that break the rule, then the goals at which h is not 0."""
    tested = graph.all_arcs() if arcs is None else arcs
    found: list[Witness] = [(u, v) for u, v, c in tested if breaks(h[u] - h[v], c, monotone)]
    return found + [(goal,) for goal in graph.goals if h[goal] != 0]


def fewest_edge_costs(graph: Graph) -> dict[str, Extended]:
    """Return the cost of the path with fewest edges to a goal, which students take for h*."""
    costs: dict[str, Extended] = dict.fromkeys(graph.goals, 0)
    while True:
        ring: dict[str, Extended] = {}
        for u, v, cost in graph.all_arcs():
            if u not in costs and v in costs:
                ring[u] = min(ring.get(u, inf), cost + costs[v])
        if not ring:
            return dict.fromkeys(graph.arcs, inf) | costs
        costs |= ring


def dominates(h: Heuristic, other: Heuristic) -> bool:
    """Return whether h is at least `other` everywhere, and more somewhere."""
    return h != other and all(h[node] >= other[node] for node in h)


def admissible_range(graph: Graph, h: Heuristic, node: str) -> tuple[Extended, Extended] | None:
    """Return the values from 0 up that h(node) may take for h to be admissible; None if none."""
    others = overestimates({**h, node: 0}, graph.true_costs)
    return None if others else (0, graph.true_costs[node])


def neighbour_limits(
    graph: Graph, h: Heuristic, node: str, monotone: Monotone
) -> Mapping[Witness, tuple[Extended, Extended]]:
    """Return, for each arc at `node`, the least and the most that the arc lets h(node) be."""
    two_sided = monotone == "two-sided"
    found: dict[Witness, tuple[Extended, Extended]] = {}
    for u, v, cost in graph.all_arcs():
        if u == node != v:
            found[u, v] = (h[v] if two_sided else -inf, h[v] + cost)
        elif v == node != u:
            found[u, v] = (h[u] - cost, h[u] if two_sided else inf)
    return found


def consistent_range(
    graph: Graph, h: Heuristic, node: str, monotone: Monotone
) -> tuple[Extended, Extended] | None:
    """Return the values from 0 up that h(node) may take for h to be consistent; None if none."""
    ranges = [(0, 0 if node in graph.goals else inf)]
    ends = [*ranges, *neighbour_limits(graph, h, node, monotone).values()]
    low, high = max(least for least, _ in ends), min(most for _, most in ends)
    fits = low <= high and not inconsistencies(graph, {**h, node: low}, monotone)
    return (low, high) if fits else None
