"""Students' mistakes in judging heuristics, each with one rule changed."""

from functools import cached_property
from math import inf

from quizgen.model.numbers import Extended

from .graph import Heuristic
from .heuristics import Judge, Witness, inconsistencies


class TakenForConsistent(Judge):
    def inconsistencies(self, h: Heuristic) -> list[Witness]:
        return super().inconsistencies(h) if self.overestimates(h) else []


class FewestEdges(Judge):
    @cached_property
    def true_costs(self) -> Heuristic:
        """The cost of the path with the fewest edges to a goal."""
        costs: dict[str, Extended] = dict.fromkeys(self.graph.goals, 0)
        while True:
            ring: dict[str, Extended] = {}
            for u, v, cost in self.graph.all_arcs():
                if u not in costs and v in costs:
                    ring[u] = min(ring.get(u, inf), cost + costs[v])
            if not ring:
                return dict.fromkeys(self.graph.arcs, inf) | costs
            costs |= ring

    def missed_routes(self) -> int:
        """Return the number of nodes where it goes wrong afresh, and not just by an earlier error."""
        costs = self.true_costs
        return len({u for u, v, cost in self.graph.all_arcs() if cost + costs[v] < costs[u]})


class OneWay(Judge):
    def inconsistencies(self, h: Heuristic) -> list[Witness]:
        """Test a two-way edge only towards the goal."""
        graph, true = self.graph, self.true_costs
        arcs = [(u, v, c) for u, v, c in graph.all_arcs() if graph.directed or true[u] >= true[v]]
        return inconsistencies(graph, h, self.monotone, arcs)


MISTAKES = {
    "taken_for_consistent": TakenForConsistent,
    "not_shortest": FewestEdges,
    "one_way": OneWay,
}
