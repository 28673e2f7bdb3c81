"""Numbers under which UCS, greedy search or A* takes a given number of nodes, with no ties.

Random numbers seldom do that, and small changes find it slowly. So the order is chosen first.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from math import inf

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Extended, Span
from quizgen.solver.search.graph import Graph

from .graph_problem import avoiding
from .heuristic_values import rough

_ORDERS = 12
#: Whether an order suits the problem.
Suits = Callable[[Sequence[str]], bool]


def _random_order(
    successors: Mapping[str, Iterable[str]], length: int, rng: Rng, needed: Collection[str] = ()
) -> list[str]:
    """Return an order from S to G that takes the `needed` nodes; empty if this try gives none."""
    order, waiting, seen = ["S"], list[str](), {"S", "G"}
    missing = set(needed) - seen
    for left in range(length - 2, 0, -1):
        waiting += [node for node in successors[order[-1]] if node not in seen]
        seen.update(waiting)
        choice = waiting if left > len(missing) else [n for n in waiting if n in missing]
        if not choice:
            return []
        order.append(rng.pick(choice))
        waiting.remove(order[-1])
        missing.discard(order[-1])
    reaches_goal = any("G" in successors[node] for node in order)
    return [*order, "G"] if reaches_goal and not missing else []


def steering_costs(graph: Graph, length: int, costs: Span, suits: Suits, rng: Rng) -> Graph | None:
    """Return the graph with costs under which UCS often takes `length` nodes."""
    orders = (_random_order(graph.arcs, length, rng) for _ in range(_ORDERS))
    if not (order := next((each for each in orders if each and suits(each)), None)):
        return None
    low, high = costs
    g, drawn = {"S": 0}, dict[tuple[str, str], int]()
    for v in [*order[1:], *(node for node in graph.arcs if node not in order)]:
        parents = [u for u in g if v in graph.arcs[u] and u in order[:-1]]
        least = max(g.values()) + 1
        if not (near := [u for u in parents if least - g[u] <= high]):
            continue
        parent = rng.pick(near)
        cheapest = max(low, least - g[parent])
        drawn[parent, v] = rng.between(cheapest, min(high, cheapest + (high - low) // 3))
        g[v] = g[parent] + drawn[parent, v]
        for u in (u for u in parents if u != parent):
            drawn[u, v] = rng.between(min(high, max(low, g[v] - g[u] + 1)), high)
    if not graph.directed:
        drawn |= {(v, u): cost for (u, v), cost in drawn.items()}
    edges = [(u, v, drawn.get((u, v), cost)) for u, v, cost in graph.edges]
    return Graph(edges, graph.directed, graph.goals)


def steering_h(
    graph: Graph, length: int, misleads: bool, suits: Suits, rng: Rng
) -> dict[str, Extended]:
    """Return an h under which A* often takes `length` nodes; empty if none is found.

    If it `misleads`, a node of the cheapest path is never taken. The caller fits h to its class.
    """
    inner = graph.shortest_path("S")[1:-1]
    trap = rng.pick(inner) if misleads and inner else None
    usable = avoiding(graph, trap) if trap else graph
    path, g = usable.shortest_path("S"), usable.costs_from("S")
    if trap in path:
        return {}
    cost, true = g["G"], graph.true_costs
    tree = {
        u: [v for v, step in out.items() if g[u] + step == g[v] < cost + (v == "G")]
        for u, out in graph.arcs.items()
    }
    if sum(each < cost for each in g.values()) < length - 1:
        return {}
    for _ in range(_ORDERS):
        order = _random_order(tree, length, rng, path)
        # An order that begins as the path does could be guessed.
        if order and order[:3] != path[:3] and suits(order) and (h := _rising_f(order, g, rng)):
            reached = graph.costs_from("S") if trap else g
            past = {n: max(1, cost - reached[n] + rng.between(1, 4)) for n in graph.arcs}
            return {n: v if trap and n in inner else min(v, true[n]) for n, v in past.items()} | h
    return {}


def _rising_f(order: Sequence[str], g: Mapping[str, Extended], rng: Rng) -> dict[str, Extended]:
    """Return a positive h for the nodes of the order, by which f rises along it; empty if none."""
    floors: list[Extended] = [1]
    for node in order[1:-1]:
        floors.append(max(floors[-1], g[node]) + 1)
    f, h = g["G"], dict[str, Extended](G=0)
    if floors[-1] > f:
        return {}
    for node, floor in reversed(list(zip(order, floors, strict=False))):
        f = max(floor, f - rng.between(1, 3))
        h[node] = f - g[node]
    return h


def greedy_h(graph: Graph, length: int, suits: Suits, rng: Rng) -> dict[str, Extended]:
    """Return an h under which greedy search often takes `length` nodes; empty if none is found."""
    # The goal is taken as soon as it is generated, so only the last expansion may generate it.
    beside = [node for node, out in graph.arcs.items() if "G" in out]
    if not beside:
        return {}
    last = rng.pick(beside)
    onward = {
        u: [v for v in out if v == last or v not in beside] * (u != last) + ["G"] * (u == last)
        for u, out in graph.arcs.items()
    }
    orders = (_random_order(onward, length, rng, [last]) for _ in range(_ORDERS))
    order = next((each for each in orders if each[-2:] == [last, "G"] and suits(each)), None)
    if not order:
        return {}
    h = rough(graph, rng, (0.7, 1.05))
    for at in range(length - 2, 0, -1):
        waiting = {v for u in order[:at] for v in graph.arcs[u]}.difference(order[: at + 1])
        lowest = min((h[node] for node in waiting), default=inf)
        h[order[at]] = min(h[order[at]], lowest - rng.between(1, 2))
    return h
