"""Random search problems on graphs, and the measures that `require` can ask of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import NamedTuple

from quizgen.generator.legacy import SHOWS, Breeder, Measure, Needs
from quizgen.generator.requirements import NO, YES
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Exact, Extended, Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, Endless, Run, Space, Strategy, search
from quizgen.solver.search.graph import Edge, Graph, Heuristic
from quizgen.solver.search.mistakes import search_mistakes

from . import heuristic_values as estimates
from .graph_shapes import Shape, random_shape
from .heuristic_values import Quality

#: More steps than this are no longer a problem to do by hand.
LONGEST = 40
#: The shares of h* that h starts from: uneven where it is meant to mislead.
_SHARES = {"consistent": (0.45, 1.05), "admissible": (0.2, 1.1), "inadmissible": (0.4, 1.45)}


class Map(NamedTuple):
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


def hops(graph: Graph, end: str) -> dict[str, int]:
    """Return the fewest edges between `end` and each node, whichever way they point."""
    plain = Graph([(u, v, 1) for u, v, _ in graph.edges], False, (end,))
    return {node: int(count) for node, count in plain.true_costs.items()}


def detours(run: Run, rules: SearchConventions) -> int:
    """Return the expansions that are not on the path, without which order and path are one answer."""
    return len(run.steps) - (run.found.depth if run.found else 0) - (rules.goal_test == "removal")


@dataclass
class GraphBreeder(Breeder[Map]):
    """With no `quality`, h is the tamest that allows the needs; without `informed` there is none."""

    algorithm: str
    nodes: int
    edges: int
    costs: Span
    directed: bool
    rules: SearchConventions
    ask: Sequence[str]
    informed: bool = False
    quality: Quality | None = None
    dead_end: bool = False

    def __post_init__(self) -> None:
        self.work = "expansions"
        # Varying costs pays off slowly; where names or a laid trap decide, a fresh start is better.
        slow = self.algorithm == "ucs" or (self.nodes > 8 and self.costs_steer)
        self.patience = 15 if slow else 5
        self.attempts = 160_000 // (self.nodes + 2)

    def bare(self, rng: Rng) -> Map:
        """Return a graph with random costs, and no h yet."""
        shape = random_shape(self.nodes, self.edges, rng, self.dead_end)
        instance = Map(weighted(shape, self.costs, self.directed, rng), shape.layout, {})
        if self.directed:
            return instance
        # A goal at the far end would always be the last node that is reached.
        return renamed(instance, "G", rng.pick(list(shape.layout)[self.nodes // 2 :]))

    def fresh(self, needs: Needs, rng: Rng) -> Map:
        graph, layout, _ = self.bare(rng)
        waits = SHOWS + "generation" in needs
        graph = _with_dear_last_steps(graph, self.costs, rng) if waits else graph
        h = estimates.rough(graph, rng, _SHARES[self.quality_for(needs)]) if self.informed else {}
        if waits and h:
            h |= {u: h[u] // 2 for u, v, _ in graph.edges if v == "G"}
        if self.algorithm == "greedy":
            _lay_lure(graph, h, rng)
        if self.algorithm == "astar":
            _lay_trap(graph, h, self.quality_for(needs), rng)
        return Map(graph, layout, self.fit(graph, h, needs, rng))

    def vary(self, instance: Map, needs: Needs, rng: Rng) -> Map:
        graph, layout, h = instance
        if not self.costs_steer and rng.chance(0.6):
            return with_two_names_swapped(instance, rng)
        blind_to_cost = not self.costs_steer or (self.algorithm == "greedy" and rng.chance(0.2))
        if blind_to_cost and needs.get("optimal") == YES:
            measures = self.measure(instance)
            assert isinstance(measures, GraphMeasures)
            graph = self.favouring(graph, measures.run.path, rng)
        elif h and rng.chance(0.95 if self.algorithm == "greedy" else 0.55):
            node = rng.pick([node for node in h if node not in ("S", "G")])
            h = {**h, node: h[node] + rng.pick((-4, -3, -2, -1, 1, 2, 3, 4))}
        else:
            edges = list(graph.edges)
            at = rng.between(0, len(edges) - 1)
            edges[at] = (*edges[at][:2], rng.between(*self.costs))
            graph = Graph(edges, self.directed, graph.goals)
        return Map(graph, layout, self.fit(graph, h, needs, rng))

    def favouring(self, graph: Graph, path: Sequence[str], rng: Rng) -> Graph:
        """Return new costs, lower on a path that is found without them: it is seldom best by luck."""
        taken = set(map(frozenset, pairwise(path)))
        edges = [
            (u, v, (min if frozenset((u, v)) in taken else max)(cost, rng.between(*self.costs)))
            for u, v, cost in graph.edges
        ]
        return Graph(edges, self.directed, graph.goals)

    @property
    def costs_steer(self) -> bool:
        """Whether numbers, and not names, decide the order of the search."""
        return self.informed or bool(STRATEGIES.get(self.algorithm, Strategy()).priority)

    def measure(self, instance: Map) -> Measure:
        return GraphMeasures(instance, self)

    def fit(self, graph: Graph, h: Heuristic, needs: Needs, rng: Rng) -> Heuristic:
        if not self.informed:
            return h
        return estimates.fit(graph, h, self.quality_for(needs), self.rules.monotone, rng)

    def quality_for(self, needs: Needs) -> Quality:
        if self.quality or self.algorithm == "greedy":
            return self.quality or "admissible"
        if needs.get("optimal") == NO:
            return "inadmissible"
        return "admissible" if needs.get("reopened", NO).low else "consistent"


def _with_dear_last_steps(graph: Graph, costs: Span, rng: Rng) -> Graph:
    """Return the graph with dearer edges into the goal, which must then wait on the frontier."""
    dear = (costs.low + costs.high + 1) // 2, costs.high
    edges = [(u, v, rng.between(*dear) if "G" in (u, v) else cost) for u, v, cost in graph.edges]
    return Graph(edges, graph.directed, graph.goals)


def _lay_lure(graph: Graph, h: dict[str, Extended], rng: Rng) -> None:
    """Make a node beside the start look nearest, and those beyond it far, so that it misleads."""
    lure, other = (rng.shuffled(node for node in graph.arcs["S"] if node != "G") + ["S"] * 2)[:2]
    for node in graph.arcs[lure]:
        h[node] = graph.true_costs[node] if graph.true_costs[node] < inf else h[node]
    h[other] = rng.between(2, 4)
    h[lure] = h[other] - 1


def _lay_trap(graph: Graph, h: dict[str, Extended], quality: Quality, rng: Rng) -> None:
    """Raise h at a node of the cheapest path, so that A* leaves that path for a time or for good."""
    inner = graph.shortest_path("S")[1:-1]
    if quality == "inadmissible" and inner:
        node = rng.pick(inner)
        h[node] = graph.true_costs[node] + rng.between(2, 6)
    elif quality == "admissible" and inner[1:]:
        node, after = rng.pick(list(pairwise(inner)))
        h[node], h[after] = graph.true_costs[node], h[after] // 3


def with_two_names_swapped(instance: Map, rng: Rng) -> Map:
    return renamed(instance, *rng.sample((n for n in instance.layout if n not in ("S", "G")), 2))


def renamed(instance: Map, a: str, b: str) -> Map:
    """Return the instance with the names of two nodes exchanged."""
    graph, layout, h = instance
    new = {node: node for node in layout} | {a: b, b: a}
    edges = [(new[u], new[v], cost) for u, v, cost in graph.edges]
    places = {new[node]: spot for node, spot in layout.items()}
    return Map(_listed(edges, graph.directed), places, {new[node]: h[node] for node in h})


class GraphMeasures:
    """Each method is the measure of its name; `shows <mistake>` is whether it would lose marks."""

    def __init__(self, instance: Map, breeder: GraphBreeder) -> None:
        self.graph, _, self.h = instance
        self.breeder, self.rules = breeder, breeder.rules

    def __call__(self, name: str) -> float:
        if name.startswith(SHOWS) and not hasattr(self, name.removeprefix(SHOWS)):
            return self._shows(self.wrong_run(name.removeprefix(SHOWS)))
        measure: float = getattr(self, name.removeprefix(SHOWS))()
        return measure

    def space(self, rules: SearchConventions) -> Space:
        return self.graph.space("S", rules.successors, self.h)

    def attempt(self, strategy: Strategy, rules: SearchConventions) -> Run:
        """Return the run, or an empty one if it is too long."""
        try:
            return search(self.space(rules), strategy, rules, limit=LONGEST)
        except Endless:
            return Run()

    @cached_property
    def run(self) -> Run:
        return self.attempt(STRATEGIES[self.breeder.algorithm], self.rules)

    def wrong_run(self, slip: str) -> Run:
        return self.attempt(*search_mistakes(self.breeder.algorithm, self.rules)[slip])

    def solved(self) -> bool:
        return self.run.found is not None

    def expansions(self) -> int:
        return len(self.run.steps)

    def path_length(self) -> int:
        return self.run.found.depth if self.run.found else 0

    def detours(self) -> int:
        return detours(self.run, self.rules)

    def ties(self) -> float:
        """1 if the rule for ties decides a step; 0 if no two paths tie at all; else between."""
        return 1 if any(step.tied for step in self.run.steps) else 0.5 * bool(self.run.equal_paths)

    def replaced(self) -> bool:
        """Whether a queued node is reached again more cheaply."""
        if self.rules.repeats in ("reopen", "frontier"):
            return self.run.count("replaced") > 0
        costs: dict[str, float] = {}
        for step in self.run.steps:
            costs.pop(step.entry.state, None)
            for child in (child for child, fate in step.children if fate == "queued"):
                if child.g < costs.setdefault(child.state, float(child.g)):
                    return True
        return False

    def reopened(self) -> bool:
        """Whether a node is expanded a second time."""
        order = self.run.order
        return len(set(order)) < len(order)

    def optimal(self) -> bool:
        return self.run.cost == self.graph.true_costs["S"]

    def heuristic(self) -> bool:
        """Whether h is of the class that was asked for: a tiny graph may leave no room for it."""
        return estimates.quality_of(self.graph, self.h, self.rules.monotone) == self.breeder.quality

    def _shows(self, wrong: Run) -> bool:
        ask, right = self.breeder.ask, self.run
        return bool(wrong.found) and (
            ("order" in ask and _less_goal(wrong) != _less_goal(right))
            or ("path" in ask and wrong.path != right.path)
            or ("cost" in ask and "path" not in ask and wrong.cost != right.cost)
        )


def _less_goal(run: Run) -> tuple[str, ...]:
    order = run.order
    return order[:-1] if order[-1:] == ("G",) else order
