"""Random search problems on graphs, and the measures that `require` can ask of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..model.conventions import Conventions
from ..model.numbers import Span
from ..solver.graph import Edge, Graph, Heuristic
from ..solver.search import STRATEGIES, Endless, Run, Space, Strategy, search
from ..solver.search_slips import slips
from . import estimates
from .dice import Dice
from .estimates import Quality
from .graph_shapes import Shape, random_shape
from .needs import NO, SHOWS, Breeder, Measure, Needs

#: More steps than this are no longer a problem to do by hand.
LONGEST = 40


class Map(NamedTuple):
    """A graph from S to G with its drawing, and a heuristic (empty if none is used)."""

    graph: Graph
    layout: dict[str, tuple[int, int]]
    h: Heuristic


def weighted(shape: Shape, costs: Span, directed: bool, dice: Dice) -> Graph:
    return _listed([(u, v, dice.between(*costs)) for u, v in shape.links], directed)


def _listed(edges: Sequence[Edge], directed: bool) -> Graph:
    """List the edges alphabetically, since a drawing shows no other order."""
    turned = [(u, v, cost) if directed or u < v else (v, u, cost) for u, v, cost in edges]
    return Graph(sorted(turned), directed, ("G",))


@dataclass
class GraphBreeder(Breeder[Map]):
    """With no `quality`, h is the tamest that allows the needs; without `informed` there is none."""

    algorithm: str
    nodes: int
    edges: int
    costs: Span
    directed: bool
    rules: Conventions
    ask: Sequence[str]
    informed: bool = False
    quality: Quality | None = None
    dead_end: bool = False

    def __post_init__(self) -> None:
        self.work = "expansions"
        self.attempts = 160_000 // (self.nodes + 2)

    def fresh(self, needs: Needs, dice: Dice) -> Map:
        shape = random_shape(self.nodes, self.edges, dice, self.dead_end)
        graph = weighted(shape, self.costs, self.directed, dice)
        h = estimates.rough(graph, dice) if self.informed else {}
        return Map(graph, shape.layout, self._fit(graph, h, needs, dice))

    def vary(self, instance: Map, needs: Needs, dice: Dice) -> Map:
        graph, layout, h = instance
        if not self.costs_steer and dice.chance(0.7):
            return _renamed(instance, dice)
        if h and dice.chance(0.55):
            node = dice.pick(list(h))
            h = {**h, node: h[node] + dice.pick((-4, -3, -2, -1, 1, 2, 3, 4))}
        else:
            edges = list(graph.edges)
            at = dice.between(0, len(edges) - 1)
            edges[at] = (*edges[at][:2], dice.between(*self.costs))
            graph = Graph(edges, self.directed, graph.goals)
        return Map(graph, layout, self._fit(graph, h, needs, dice))

    @property
    def costs_steer(self) -> bool:
        """Whether numbers, and not names, decide the order of the search."""
        return self.informed or bool(STRATEGIES.get(self.algorithm, Strategy()).priority)

    def measure(self, instance: Map) -> Measure:
        return GraphMeasures(instance, self)

    def _fit(self, graph: Graph, h: Heuristic, needs: Needs, dice: Dice) -> Heuristic:
        if not self.informed:
            return h
        quality = self.quality or self._quality_for(needs)
        return estimates.fit(graph, h, quality, self.rules.monotone, dice)

    def _quality_for(self, needs: Needs) -> Quality:
        if self.algorithm != "greedy" and needs.get("optimal") == NO:
            return "inadmissible"
        return "admissible" if needs.get("reopened", NO).low else "consistent"


def _renamed(instance: Map, dice: Dice) -> Map:
    graph, layout, h = instance
    a, b = dice.sample(list(layout)[1:-1], 2)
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

    def space(self, rules: Conventions) -> Space:
        return self.graph.space("S", rules.successors, self.h)

    def attempt(self, strategy: Strategy, rules: Conventions) -> Run:
        """Return the run, or an empty one if it is too long."""
        try:
            return search(self.space(rules), strategy, rules, limit=LONGEST)
        except Endless:
            return Run()

    @cached_property
    def run(self) -> Run:
        return self.attempt(STRATEGIES[self.breeder.algorithm], self.rules)

    def wrong_run(self, slip: str) -> Run:
        return self.attempt(*slips(self.breeder.algorithm, self.rules)[slip])

    def solved(self) -> bool:
        return self.run.found is not None

    def expansions(self) -> int:
        return len(self.run.steps)

    def path_length(self) -> int:
        return self.run.found.depth if self.run.found else 0

    def detours(self) -> int:
        """The expansions that are not on the path, without which order and path are one answer."""
        return len(self.run.steps) - self.path_length() - (self.rules.goal_test == "removal")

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
