"""A round of Monte Carlo tree search in pictures and words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from quizgen.model.blocks import Table
from quizgen.model.figures import Note, TreeFigure, TreeNode
from quizgen.model.numbers import Extended, pretty
from quizgen.solver.games.mcts import Decision, Node, Rule, counts_wins_of, factor
from quizgen.templates.messages import Messages

FACTORS = {"ucb1": "√((ln\u00a0N)/n)", "puct": "(√N)/(1+n)"}
_COLUMNS = 12


@dataclass
class RoundStory:
    root: Node
    rule: Rule
    say: Messages

    def decimal(self, value: Extended) -> str:
        """Return a number that is not negative to the rule's places, with its final zeros."""
        if isinstance(value, float):
            return pretty(value)
        places = self.rule.places or 0
        whole, rest = divmod(int(self.rule.round(value) * 10**places), 10**places)
        return f"{whole}.{rest:0{places}}"

    def factor_tables(self) -> Iterator[Table]:
        """Yield the factor of every child in the tree, so that the path is not given away."""
        policy = self.rule.policy
        pairs = {(node.visits, c.visits) for node in self.root.walk() for c in node.children}
        needed = sorted(pair for pair in pairs if pair[1] or policy == "puct")
        most = _COLUMNS if self.rule.places == 2 and self.root.visits < 1000 else _COLUMNS // 2
        count = ceil(len(needed) / most)
        for at in range(count):
            some = needed[at * len(needed) // count : (at + 1) * len(needed) // count]
            yield Table(
                ["N", *(str(total) for total, _ in some)],
                [
                    ["n", *(str(visits) for _, visits in some)],
                    [FACTORS[policy], *(self.decimal(factor(policy, *pair)) for pair in some)],
                ],
            )

    def working(self, child: Node, parent: Node) -> str:
        """Return a child's score with its terms: `B: 3/5 + 2 × 0.71 = 2.02`."""
        rule = self.rule
        score = rule.score(child, parent.visits)
        if isinstance(score, float):
            return f"{child.name}: {pretty(score)}"
        weight = [pretty(child.prior)] if rule.policy == "puct" else []
        table = self.decimal(factor(rule.policy, parent.visits, child.visits))
        rate = f"{child.wins}/{child.visits}" if child.visits else "0"
        bonus = " × ".join([pretty(rule.c), *weight, table])
        return f"{child.name}: {rate} + {bonus} ≈ {self.decimal(score)}"

    def choice(self, decision: Decision) -> str:
        """Return why selection takes the child that it does."""
        parent, scores, child = decision
        if isinstance(max(scores), float):
            return self.say("mcts.untried", node=parent.name, child=child.name)
        terms = self.say("mcts.between").join(self.working(c, parent) for c in parent.children)
        return self.say(
            "mcts.choice", node=parent.name, total=parent.visits, terms=terms, child=child.name
        )

    def figure(
        self, line: Sequence[Node] = (), after: Mapping[Node, str] | None = None
    ) -> TreeFigure:
        """Return the tree with `line` heavy, and the counts `after` the round under their nodes."""
        depths = set()

        def drawn(node: Node, depth: int) -> TreeNode:
            depths.add(depth)
            return TreeNode(
                "circle" if node.visits else "box",
                node.name,
                f"{node.wins}/{node.visits}",
                [drawn(child, depth + 1) for child in node.children],
                [Note("→", [after[node]])] if after and node in after else (),
                edge=self._prior(node) if depth else "",
                mark="best" if node in line else "plain",
            )

        root = drawn(self.root, 0)
        layers = [self.say(f"mcts.layer.{counts_wins_of(depth)}") for depth in sorted(depths)]
        return TreeFigure(root=root, layers=layers, alt=self._alt())

    def _prior(self, node: Node) -> str:
        return pretty(node.prior) if self.rule.policy == "puct" else ""

    def _alt(self) -> str:
        def named(node: Node) -> str:
            prior = self._prior(node) if node is not self.root else ""
            return f"{node.name} ({node.wins}/{node.visits}{prior and ', P = ' + prior})"

        say = self.say
        return say.sentences(
            *(
                say("mcts.alt", node=named(node), children=say.listing(map(named, node.children)))
                for node in self.root.walk()
                if node.children
            )
        )
