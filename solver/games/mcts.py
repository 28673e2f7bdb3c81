"""One round of Monte Carlo tree search, with scores that are the same on every platform.

A node counts the wins of the player who moved into it, so every choice takes the highest score.
Black moves at the root. A node with no visits is a move that has not been tried.
A score is w/n + c × weight × factor, where the factor is the one number that needs a table:
UCB1 has weight 1 and factor √(ln N / n); AlphaGo's rule has the prior and √N / (1 + n).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from math import ceil, inf
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact, Extended

Policy = Literal["ucb1", "puct"]
Side = Literal["black", "white"]
#: The decimal places to which scores may be rounded, the usual number first.
PLACES = range(2, 7)
# Decimal's ln and sqrt are correctly rounded, which the C library's need not be.
_PRECISE = Context(prec=40)
_TIE = Fraction(1, 10**25)


@dataclass(eq=False)
class Node:
    name: str
    wins: int = 0
    visits: int = 0
    prior: Exact = 1
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        """Yield the node and all below it, level by level."""
        queue = [self]
        for node in queue:
            yield node
            queue += node.children

    def line_to(self, end: "Node") -> list["Node"]:
        """Return the nodes from this one down to `end`; [] if that is not below it."""
        if self is end:
            return [self]
        return next(([self, *line] for c in self.children if (line := c.line_to(end))), [])


def rounded(value: Exact, places: int) -> Fraction:
    """Return the value rounded half up, as a person would."""
    halves = 2 * 10**places * value.numerator // value.denominator  # Quicker than in fractions.
    return Fraction((halves + 1) // 2, 10**places)


@lru_cache(maxsize=4096)
def factor(policy: Policy, parent_visits: int, visits: int) -> Fraction:
    """Return √(ln N / n) or √N / (1 + n), to 40 digits."""
    total = Decimal(parent_visits)
    if policy == "puct":
        return Fraction(_PRECISE.sqrt(total)) / (1 + visits)
    return Fraction(_PRECISE.sqrt(_PRECISE.divide(_PRECISE.ln(total), visits)))


class Decision(NamedTuple):
    """The scores of `parent`'s children, and the child that is taken."""

    parent: Node
    scores: Sequence[Extended]
    child: Node


@dataclass
class Round:
    """The rules of a round. Scores come from a table to `places` decimals; with None, unrounded.

    A mistake is a subclass that replaces one method.
    """

    policy: Policy
    c: Exact
    places: int | None = None

    def select(self, root: Node) -> list[Decision]:
        """Return the choices down to an untried move or a childless node; leftmost on ties."""
        decisions: list[Decision] = []
        node = root
        while node.visits and node.children:
            scores = [self.score(child, self.total(node, root)) for child in node.children]
            best = self.best(scores, node, depth=len(decisions))
            at = next(at for at, score in enumerate(scores) if best - _TIE <= score <= best + _TIE)
            decisions.append(Decision(node, scores, node.children[at]))
            node = node.children[at]
        return decisions

    def line(self, root: Node) -> list[Node]:
        """Return the selected path and, if there is one, the node that is added to it."""
        return [root, *(decision.child for decision in self.select(root))]

    def score(self, node: Node, total: int) -> Extended:
        if self.policy == "ucb1" and not node.visits:
            return inf
        bonus = self.exploration(node) * self.round(factor(self.policy, total, node.visits))
        return self.round(Fraction(node.wins, node.visits or 1) + bonus)

    def exploration(self, node: Node) -> Exact:
        """Return c × weight. Under UCB1 every prior is 1."""
        return self.c * node.prior

    def total(self, parent: Node, root: Node) -> int:
        """Return N."""
        return parent.visits

    def best(self, scores: Sequence[Extended], parent: Node, depth: int) -> Extended:
        return max(scores)

    def backpropagate(self, line: Sequence[Node], winner: Side) -> list[tuple[int, int]]:
        """Return the wins and visits of each node from the root down, after one rollout."""
        gains = ((node, self.gain(depth, winner)) for depth, node in enumerate(line))
        return [(node.wins + wins, node.visits + visits) for node, (wins, visits) in gains]

    def gain(self, depth: int, winner: Side) -> tuple[int, int]:
        """Return the wins and the visits that a rollout adds at this depth."""
        return int(counts_wins_of(depth) == winner), 1

    def round(self, value: Exact) -> Exact:
        return value if self.places is None else rounded(value, self.places)

    @property
    def tolerance(self) -> Fraction:
        """How far from the key an honest score can be, with the table or with a calculator.

        Half a unit each for the key's rounding and the student's, and either c half-units for the
        table's, or two for a student who rounds both terms.
        """
        assert self.places is not None
        return Fraction(ceil(1 + Fraction(max(self.c, 1), 2)), 10**self.places)

    def is_clear(self, decisions: Sequence[Decision]) -> bool:
        """Return whether each choice stands however the scores are rounded within the tolerance."""
        for parent, _, child in decisions:
            # Children with the same numbers tie under any rounding, and the leftmost is taken.
            numbers = child.wins, child.visits, child.prior
            rivals = (c for c in parent.children if (c.wins, c.visits, c.prior) != numbers)
            best = self.score(child, parent.visits)
            leads = (best - self.score(rival, parent.visits) for rival in rivals)
            if best != inf and any(lead <= 2 * self.tolerance for lead in leads):
                return False
        return True

    def with_fewest_places(self, decisions: Sequence[Decision]) -> "Round":
        """Return the rules with the fewest decimals that show each choice, or else the most."""
        options = [replace(self, places=places) for places in PLACES]
        return next((rules for rules in options if rules.is_clear(decisions)), options[-1])


def counts_wins_of(depth: int) -> Side:
    """Return the player who moved into a node at this depth."""
    return "black" if depth % 2 else "white"
