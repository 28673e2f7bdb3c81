"""The verdicts on heuristics in words, each with the node or arc that decides it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from quizgen.model.numbers import pretty_cost
from quizgen.model.rich_text import joined, maths
from quizgen.solver.search.graph import Heuristic
from quizgen.solver.search.heuristics import Judge, Witness, larger
from quizgen.templates.messages import Messages

_MOST_WITNESSES = 6
_OVER = r"\val{h}(\val{n}) = \val{value} > h^*(\val{n}) = \val{true}"
_AT_GOAL = r"\val{h}(\val{n}) = \val{value} \ne 0"
_FALL = r"\val{h}(\val{u}) - \val{h}(\val{v}) = \val{hu} - \val{hv}"
_RISES, _FALLS_TOO_FAR = _FALL + " < 0", _FALL + r" > c(\val{u}, \val{v}) = \val{cost}"


@dataclass
class Reasons:
    """`tables` holds each heuristic under its label, which the methods take."""

    judge: Judge
    tables: Mapping[str, Heuristic]
    say: Messages

    def true_cost(self, node: str) -> str:
        path, cost = " → ".join(self.judge.graph.shortest_path(node)), self.judge.true_costs[node]
        return self.say(
            "reason.true_cost" if path else "reason.no_path",
            node=node,
            path=path,
            cost=pretty_cost(cost),
        )

    def admissible(self, label: str) -> str:
        h, true = self.tables[label], self.judge.true_costs
        over = larger(h, true)
        facts = [
            maths(_OVER, h=label, n=n, value=pretty_cost(h[n]), true=pretty_cost(true[n]))
            for n in over[: _MOST_WITNESSES + 1]
        ]
        return self._verdict("admissible", label, facts)

    def consistent(self, label: str) -> str:
        broken = self.judge.inconsistencies(self.tables[label])
        return self._verdict(
            "consistent", label, [self._breach(label, at) for at in broken[: _MOST_WITNESSES + 1]]
        )

    def _verdict(self, quality: str, label: str, against: Sequence[str]) -> str:
        more = ["…"] * (len(against) > _MOST_WITNESSES)
        facts = joined("; ", [*against[:_MOST_WITNESSES], *more])
        return self.say(f"reason.{'in' if against else ''}{quality}", h=label, facts=facts)

    def _breach(self, label: str, witness: Witness) -> str:
        h = self.tables[label]
        if len(witness) == 1:
            return maths(_AT_GOAL, h=label, n=witness[0], value=pretty_cost(h[witness[0]]))
        u, v = witness
        facts = {
            "hu": pretty_cost(h[u]),
            "hv": pretty_cost(h[v]),
            "cost": pretty_cost(self.judge.graph.arcs[u][v]),
        }
        return maths(_RISES if h[u] < h[v] else _FALLS_TOO_FAR, h=label, u=u, v=v, **facts)

    def dominance(self, nodes: tuple[str, ...]) -> str:
        a, b, *_ = self.tables
        h, other = ({node: self.tables[label][node] for node in nodes} for label in (a, b))
        above, below = larger(h, other), larger(other, h)
        if above and below:
            return self.say("reason.neither", a=a, b=b, above=above[0], below=below[0])
        if below:
            return self.say("reason.dominates", a=b, b=a, node=below[0])
        if above:
            return self.say("reason.dominates", a=a, b=b, node=above[0])
        return self.say("reason.equal", a=a, b=b)

    def admissible_range(self, label: str, node: str) -> str:
        if ends := self.judge.admissible_range(self.tables[label], node):
            return self.say(
                "reason.admissible_range", h=label, node=node, most=pretty_cost(ends[1])
            )
        return self.say.sentences(self.say("reason.no_x"), self.admissible(label))

    def consistent_range(self, label: str, node: str) -> str:
        say, h, facts = self.say, self.tables[label], []
        for arc, (low, high) in self.judge.arc_limits(h, node).items():
            lower = "" if low == -inf else f"{pretty_cost(low)} ≤ "
            upper = "" if high == inf else f" ≤ {pretty_cost(high)}"
            needs = f"x ≥ {pretty_cost(low)}" if lower and not upper else f"{lower}x{upper}"
            facts.append(say("reason.arc_limits", arc="→".join(arc), range=needs))
        ends = self.judge.consistent_range(h, node)
        together = ends and say(
            "reason.together", low=pretty_cost(ends[0]), high=pretty_cost(ends[1])
        )
        arcs = say("reason.arcs", h=label, facts=facts)
        return say.sentences(arcs, together or say("reason.no_x"))
