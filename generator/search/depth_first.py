"""Random graphs for the depth-first searches that sort their children by g, or by f = g + h.

Such a search seldom backtracks by luck. So a descent of the right length, with its dead ends, is
chosen first, and then the costs are set so that the search makes it.
"""

from itertools import pairwise

from quizgen.generator.requirements import YES, Requirements
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.frontier import STRATEGIES, Run, Space, search
from quizgen.solver.search.graph import Graph

from .graph_problem import GraphProblem, hops, recosted
from .graphs import LONGEST, GraphGenerator, GraphMeasures, detours

Costs = dict[frozenset[str], int]
_SHAPES, _DESCENTS, _REPAIRS = 6, 4, 6
_ANY = Span(0, LONGEST)


class DescentGenerator(GraphGenerator):
    def effort(self, usual_attempts: int) -> tuple[int, int]:
        return usual_attempts, 5

    def fresh(self, required: Requirements, rng: Rng) -> GraphProblem:
        for _ in range(_SHAPES):
            instance = self.bare(rng)
            if descent := self._descent(instance, required, rng):
                return self._steered(instance, descent, required, rng)
        return super().fresh(required, rng)

    def vary(self, instance: GraphProblem, required: Requirements, rng: Rng) -> GraphProblem:
        if rng.chance(0.8) and (descent := GraphMeasures(instance, self).run).found:
            return self._steered(instance, descent, required, rng)
        return super().vary(instance, required, rng)

    def _descent(self, instance: GraphProblem, required: Requirements, rng: Rng) -> Run | None:
        """Return a depth-first search of the required size, with the children in random order."""
        graph, suits = instance.graph, self.suitable_orders(instance, waits=False)
        # If its path is to be the cheapest, the eye finds it, so the search must soon leave it.
        soon_astray = self.strays and required.get(GraphMeasures.optimal) == YES
        space = Space("S", lambda node: rng.shuffled(graph.arcs[node].items()), "G".__eq__)
        length, astray = (
            required.get(GraphMeasures.expansions, _ANY),
            required.get(GraphMeasures.detours, _ANY),
        )
        for _ in range(_DESCENTS):
            run = search(space, STRATEGIES["dfs"], self.rules, stop_after=LONGEST)
            if length.gap(len(run.steps)) or astray.gap(detours(run, self.rules)):
                continue
            if suits(run.order) and not (soon_astray and run.order[:3] == run.path[:3]):
                return run
        return None

    def _steered(
        self, instance: GraphProblem, descent: Run, required: Requirements, rng: Rng
    ) -> GraphProblem:
        """Return the instance with new numbers, under which the search makes this descent."""
        graph, layout, _ = instance
        h = self._gentle_h(graph, rng) if self.informed else dict.fromkeys(graph.arcs, 0)
        cheapest = required.get(GraphMeasures.optimal) == YES
        costs = self._steering_costs(graph, descent, h, cheapest, rng)
        graph = (
            self._without_shortcuts(graph, descent, costs) if cheapest else recosted(graph, costs)
        )
        return GraphProblem(
            graph, layout, self.fit(graph, h if self.informed else {}, required, rng)
        )

    def _gentle_h(self, graph: Graph, rng: Rng) -> dict[str, int]:
        """Return an h that falls towards the goal by less than most edges cost, so either can steer."""
        slope, away = max(1, sum(self.costs) // 10), hops(graph, "G")
        h = {node: slope * away[node] + rng.between(slope, 3 * slope) for node in graph.arcs}
        return h | {"G": 0}

    def _steering_costs(
        self, graph: Graph, descent: Run, h: dict[str, int], cheapest: bool, rng: Rng
    ) -> Costs:
        """Return costs that keep h consistent, and put first the children that the descent takes."""
        low, high = self.costs
        spread = (high - low) // (3 if cheapest else 2)

        def draw(u: str, v: str, least: int = 0, most: int = high, spread: int = high) -> int:
            least = min(high, max(low, least, abs(h[u] - h[v])))
            return rng.between(least, max(least, min(high, most, least + spread)))

        costs = {frozenset((u, v)): draw(u, v) for u, v, _ in graph.edges}
        taken = {step.entry for step in descent.steps} | {descent.found}
        for step in descent.steps:
            u, last_f = step.entry.state, 0
            children = [child for child, fate in step.children if fate != "repeat"]
            first = [child.state for child in children if child in taken]
            rest = [child.state for child in children if child not in taken]
            for at, v in enumerate(first):
                # Leave room for a greater f at each later child.
                room = min((h[w] for w in first[at + 1 :] + rest), default=high + h[v])
                most = high + room - h[v] - (len(first) - at)
                cost = costs[frozenset((u, v))] = draw(u, v, last_f + 1 - h[v], most, spread)
                last_f = cost + h[v]
            costs |= {
                frozenset((u, v)): draw(u, v, last_f + 1 - h[v], high, spread // 2) for v in rest
            }
        return costs

    def _without_shortcuts(self, graph: Graph, descent: Run, costs: Costs) -> Graph:
        """Return the graph with dearer edges where the descent does not go, to make its path best."""
        walked = {frozenset(step.entry.path[-2:]) for step in descent.steps}
        found = sum(costs[frozenset(edge)] for edge in pairwise(descent.path))
        graph = recosted(graph, costs)
        for _ in range(_REPAIRS):
            best = map(frozenset, pairwise(graph.shortest_path("S")))
            free = [edge for edge in best if edge not in walked and costs[edge] < self.costs.high]
            if not free or (saved := found - int(graph.true_costs["S"])) <= 0:
                break
            edge = min(free, key=costs.__getitem__)
            costs[edge] = min(self.costs.high, costs[edge] + saved + 1)
            graph = recosted(graph, costs)
        return graph
