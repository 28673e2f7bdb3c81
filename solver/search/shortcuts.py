"""Orders of expansion that a student can write down without running a search."""

from collections.abc import Mapping, Sequence

from .conventions import SearchConventions
from .frontier import Space, alphabetical
from .graph import Graph, Heuristic

Order = tuple[str, ...]


def fewest_edges(space: Space) -> Order:
    """Return the first path with the fewest edges. This is far quicker than a traced search."""
    queue: list[Order] = [(space.start,)]
    seen = {space.start}
    for path in queue:
        if space.is_goal(path[-1]):
            return path
        for node, _ in space.successors(path[-1]):
            if node not in seen:
                seen.add(node)
                queue.append((*path, node))
    return ()


def paths_by_eye(graph: Graph, start: str, rules: SearchConventions) -> dict[str, Order]:
    """Return a cheapest path, and one with the fewest edges."""
    fewest = fewest_edges(graph.space(start, rules.successors))
    return {"cheapest_path": tuple(graph.shortest_path(start)), "fewest_edges": fewest}


def patterns(
    graph: Graph, start: str, layout: Mapping[str, tuple[int, int]], h: Heuristic
) -> dict[str, Order]:
    """Return all the nodes in each order that the sheet suggests, from the start to a goal."""
    inner = [node for node in graph.arcs if node != start and node not in graph.goals]
    orders = {"alphabetical": sorted(inner, key=alphabetical)}
    if layout:
        orders["as_drawn"] = sorted(inner, key=layout.__getitem__)
    if h:
        orders["falling_h"] = sorted(inner, key=h.__getitem__, reverse=True)
    return {name: (start, *order, *graph.goals[:1]) for name, order in orders.items()}


def steps_right(guess: Sequence[str], order: Sequence[str]) -> int:
    """Return for how many steps after the start the guess agrees with the order."""
    steps, most = 0, min(len(guess), len(order)) - 1
    while steps < most and guess[steps + 1] == order[steps + 1]:
        steps += 1
    return steps
