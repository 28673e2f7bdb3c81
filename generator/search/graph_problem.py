"""A random search problem on a graph, and the small changes that generators make to one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Exact, Span
from quizgen.solver.search.graph import Edge, Graph, Heuristic

from .graph_shapes import Shape

#: Dearer than any path.
BARRED = 1_000_000


class GraphProblem(NamedTuple):
    """A graph from S to G with its drawing, and a heuristic (empty if none is used)."""

    graph: Graph
    layout: dict[str, tuple[int, int]]
    h: Heuristic


def weighted(shape: Shape, costs: Span, directed: bool, rng: Rng) -> Graph:
    return _listed([(u, v, rng.between(*costs)) for u, v in shape.links], directed)


def _listed(edges: Sequence[Edge], directed: bool) -> Graph:
    """List the edges alphabetically, since a drawing shows no other order."""
    turned = [(u, v, cost) if directed or u < v else (v, u, cost) for u, v, cost in edges]
    return Graph(sorted(turned), directed, ("G",))


def recosted(graph: Graph, costs: Mapping[frozenset[str], Exact]) -> Graph:
    """Return the graph with a new cost for each pair of neighbours."""
    edges = [(u, v, costs[frozenset((u, v))]) for u, v, _ in graph.edges]
    return Graph(edges, graph.directed, graph.goals)


def with_new_costs(graph: Graph, costs: Span, rng: Rng) -> Graph:
    edges = [(u, v, rng.between(*costs)) for u, v, _ in graph.edges]
    return Graph(edges, graph.directed, graph.goals)


def avoiding(graph: Graph, node: str) -> Graph:
    """Return the graph with the edges at `node` so dear that only a path that must will take them."""
    edges = [(u, v, cost + BARRED * (node in (u, v))) for u, v, cost in graph.edges]
    return Graph(edges, graph.directed, graph.goals)


def hops(graph: Graph, end: str) -> dict[str, int]:
    """Return the fewest edges between `end` and each node, whichever way they point."""
    arcs = (Graph(graph.edges, False, ()) if graph.directed else graph).arcs
    found, queue = {end: 0}, [end]
    for node in queue:
        for near in arcs[node]:
            if near not in found:
                found[near] = found[node] + 1
                queue.append(near)
    return found


def with_two_names_swapped(instance: GraphProblem, rng: Rng) -> GraphProblem:
    return renamed(instance, *rng.sample((n for n in instance.layout if n not in ("S", "G")), 2))


def renamed(instance: GraphProblem, a: str, b: str) -> GraphProblem:
    """Return the instance with the names of two nodes exchanged."""
    return with_names(instance, {node: node for node in instance.layout} | {a: b, b: a})


def with_names(instance: GraphProblem, new: Mapping[str, str]) -> GraphProblem:
    """Return the instance with a `new` name for each node."""
    graph, layout, h = instance
    edges = [(new[u], new[v], cost) for u, v, cost in graph.edges]
    places = {new[node]: spot for node, spot in layout.items()}
    return GraphProblem(_listed(edges, graph.directed), places, {new[node]: h[node] for node in h})
