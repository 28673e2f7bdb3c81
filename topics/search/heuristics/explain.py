"""The verdicts on heuristics in words, each with the node or arc that decides it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from quizgen.model.blocks import Block, Bullets
from quizgen.model.numbers import pretty
from quizgen.solver.search import heuristics as solver
from quizgen.solver.search.conventions import Monotone
from quizgen.solver.search.graph import Graph, Heuristic
from quizgen.templates.messages import Messages

_MOST_WITNESSES = 6


@dataclass
class HeuristicsStory:
    graph: Graph
    nodes: Sequence[str]
    monotone: Monotone
    say: Messages

    @property
    def word(self) -> str:
        """What the course calls a consistent heuristic."""
        return self.say(f"heuristics.word.{self.monotone}")

    def shortest_arcs(self) -> list[tuple[str, str]]:
        """Return the first arc of a cheapest path from each node."""
        paths = (self.graph.shortest_path(node) for node in self.nodes)
        return [(path[0], path[1]) for path in paths if len(path) > 1]

    def verdicts(
        self,
        named: Mapping[str, Heuristic],
        hidden: tuple[str, Heuristic, str] | None,
        ask: Collection[str],
    ) -> list[Block]:
        lines = [
            self.say.sentences(self.admissibility(label, h), self.consistency(label, h))
            for label, h in named.items()
        ]
        if "dominance" in ask and len(named) > 1:
            lines.append(self.dominance(*list(named.items())[:2]))
        if hidden and "admissible_range" in ask:
            lines.append(self.admissible_range(*hidden))
        if hidden and "consistent_range" in ask:
            lines.append(self.consistent_range(*hidden))
        return [self.say("heuristics.reading"), Bullets(lines)]

    def true_cost(self, node: str) -> str:
        path, cost = " → ".join(self.graph.shortest_path(node)), self.graph.true_costs[node]
        return self.say("heuristics.story.true_cost", node=node, path=path, cost=pretty(cost))

    def admissibility(self, label: str, h: Heuristic) -> str:
        true = self.graph.true_costs
        facts = [
            f"{label}({node}) = {pretty(h[node])} > h*({node}) = {pretty(true[node])}"
            for (node,) in solver.overestimates(h, true)
        ]
        key = "heuristics.story.inadmissible" if facts else "heuristics.story.admissible"
        return self.say(key, h=label, facts=_some(facts))

    def consistency(self, label: str, h: Heuristic) -> str:
        facts = [
            self._breach(label, h, at)
            for at in solver.inconsistencies(self.graph, h, self.monotone)
        ]
        key = "heuristics.story.inconsistent" if facts else "heuristics.story.consistent"
        return self.say(key, h=label, word=self.word, facts=_some(facts))

    def _breach(self, label: str, h: Heuristic, witness: solver.Witness) -> str:
        if len(witness) == 1:
            return f"{label}({witness[0]}) = {pretty(h[witness[0]])} ≠ 0"
        u, v = witness
        drop = f"{label}({u}) − {label}({v}) = {pretty(h[u])} − {pretty(h[v])}"
        return (
            f"{drop} < 0"
            if h[u] < h[v]
            else f"{drop} > c({u}, {v}) = {pretty(self.graph.arcs[u][v])}"
        )

    def dominance(self, first: tuple[str, Heuristic], second: tuple[str, Heuristic]) -> str:
        (a, h), (b, other) = first, second
        above = [node for node in self.nodes if h[node] > other[node]]
        below = [node for node in self.nodes if h[node] < other[node]]
        if above and below:
            return self.say("heuristics.story.neither", a=a, b=b, above=above[0], below=below[0])
        if not above and not below:
            return self.say("heuristics.story.equal", a=a, b=b)
        upper, lower = (a, b) if above else (b, a)
        return self.say("heuristics.story.dominates", a=upper, b=lower, node=(above or below)[0])

    def admissible_range(self, label: str, h: Heuristic, node: str) -> str:
        if ends := solver.admissible_range(self.graph, h, node):
            return self.say(
                "heuristics.story.admissible_range", h=label, node=node, most=pretty(ends[1])
            )
        return self.say.sentences(self.say("heuristics.story.no_x"), self.admissibility(label, h))

    def consistent_range(self, label: str, h: Heuristic, node: str) -> str:
        facts = []
        for (u, v), (low, high) in solver.neighbour_limits(
            self.graph, h, node, self.monotone
        ).items():
            lower = "" if low == -inf else f"{pretty(low)} ≤ "
            upper = "" if high == inf else f" ≤ {pretty(high)}"
            facts.append(
                self.say("heuristics.story.arc_needs", arc=f"{u}→{v}", range=f"{lower}x{upper}")
            )
        ends = solver.consistent_range(self.graph, h, node, self.monotone)
        reasons = self.say(
            "heuristics.story.arcs", h=label, word=self.word, facts=self.say.listing(facts)
        )
        if not ends:
            return self.say.sentences(reasons, self.say("heuristics.story.no_x"))
        least, most = map(pretty, ends)
        return self.say.sentences(
            reasons, self.say("heuristics.story.together", low=least, high=most)
        )


def _some(facts: list[str]) -> str:
    return "; ".join(facts[:_MOST_WITNESSES] + ["…"] * (len(facts) > _MOST_WITNESSES))
