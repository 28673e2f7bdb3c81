"""What students write on heuristics who neither work back from the goal nor test each arc."""

from collections.abc import Sequence

from quizgen.solver.search.graph import Heuristic
from quizgen.solver.search.heuristics import Ends, Judge, Witness


class Guessed(Judge):
    """It copies the largest h as h*, and blames the largest value and the cheapest arc."""

    def __init__(self, right: Judge, heuristics: Sequence[Heuristic]) -> None:
        super().__init__(right.graph, right.monotone)
        self.heuristics = heuristics

    @property
    def true_costs(self) -> Heuristic:
        return {node: max(h[node] for h in self.heuristics) for node in self.graph.arcs}

    def overestimates(self, h: Heuristic) -> list[Witness]:
        return [(max(h, key=h.__getitem__),)]

    def inconsistencies(self, h: Heuristic) -> list[Witness]:
        return [min(self.graph.edges, key=lambda edge: edge[2])[:2]]

    def admissible_range(self, h: Heuristic, node: str) -> Ends | None:
        return 0, self.true_costs[node]

    def consistent_range(self, h: Heuristic, node: str) -> Ends | None:
        """Return the range between the least and the largest value beside the node."""
        beside = [h[end] for arc in self.arc_limits(h, node) for end in arc if end != node]
        return (min(beside), max(beside)) if beside else None
