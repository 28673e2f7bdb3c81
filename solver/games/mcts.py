"""One round of Monte Carlo tree search, with scores that are the same on every platform.

A node counts the wins of the player who moved into it, so every choice takes the highest score.
Black moves at the root. A node with no visits is a move that has not been tried.
A score is w/n + c × weight × factor, where the factor is the one number that needs a table:
UCB1 has weight 1 and factor √(ln N / n); AlphaGo's rule has the prior and √N / (1 + n).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, inf
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact, Extended

Policy = Literal["ucb1", "puct"]
Side = Literal["black", "white"]
Slip = Literal["win_rate", "root_visits", "no_constant", "no_prior", "prior", "lowest"]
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


def rounded(value: Exact, places: int) -> Fraction:
    """Return the value rounded half up, as a person would."""
    return Fraction(floor(value * 10**places + Fraction(1, 2)), 10**places)


@lru_cache(maxsize=4096)
def factor(policy: Policy, parent_visits: int, visits: int) -> Fraction:
    """Return √(ln N / n) or √N / (1 + n), to 40 digits."""
    total = Decimal(parent_visits)
    if policy == "puct":
        return Fraction(_PRECISE.sqrt(total)) / (1 + visits)
    return Fraction(_PRECISE.sqrt(_PRECISE.divide(_PRECISE.ln(total), visits)))


class Rule(NamedTuple):
    """How children are scored: from a table to `places` decimals, or with None unrounded."""

    policy: Policy
    c: Exact
    places: int | None = None

    def round(self, value: Exact) -> Exact:
        return value if self.places is None else rounded(value, self.places)

    def score(self, node: Node, parent_visits: int, slip: Slip | None = None) -> Extended:
        if self.policy == "ucb1" and not node.visits:
            return inf
        if slip == "prior":
            return node.prior
        c = 0 if slip == "win_rate" else 1 if slip == "no_constant" else self.c
        weight = node.prior if self.policy == "puct" and slip != "no_prior" else 1
        bonus = c * weight * self.round(factor(self.policy, parent_visits, node.visits))
        return self.round(Fraction(node.wins, node.visits or 1) + bonus)

    @property
    def tolerance(self) -> Fraction:
        """How far from the key an honest score can be, with the table or with a calculator.

        Half a unit each for the key's rounding and the student's, and either c half-units for the
        table's, or two for a student who rounds both terms.
        """
        assert self.places is not None
        return Fraction(ceil(1 + Fraction(max(self.c, 1), 2)), 10**self.places)


class Decision(NamedTuple):
    """The scores of `parent`'s children, and the child that is taken."""

    parent: Node
    scores: Sequence[Extended]
    child: Node


def select(
    root: Node, rule: Rule, slip: Slip | None = None, start: Node | None = None
) -> list[Decision]:
    """Return the choices down to an untried move or a node with no children; leftmost on ties."""
    decisions: list[Decision] = []
    node = start or root
    while node.visits and node.children:
        total = root.visits if slip == "root_visits" else node.visits
        scores = [rule.score(child, total, slip) for child in node.children]
        lowest = slip == "lowest" and len(decisions) % 2 and all(c.visits for c in node.children)
        best = min(scores) if lowest else max(scores)
        at = next(at for at, score in enumerate(scores) if best - _TIE <= score <= best + _TIE)
        decisions.append(Decision(node, scores, node.children[at]))
        node = node.children[at]
    return decisions


def is_clear(decisions: Sequence[Decision], rule: Rule) -> bool:
    """Return whether each choice stands however the scores are rounded within the tolerance."""
    for parent, _, child in decisions:
        best = rule.score(child, parent.visits)
        for rival in parent.children:
            # Children with the same numbers tie under any rounding, and the leftmost is taken.
            same = (rival.wins, rival.visits, rival.prior) == (
                child.wins,
                child.visits,
                child.prior,
            )
            if (
                not same
                and best != inf
                and best - rule.score(rival, parent.visits) <= 2 * rule.tolerance
            ):
                return False
    return True


def fewest_places(decisions: Sequence[Decision], rule: Rule) -> int:
    """Return the fewest decimals that show each choice clearly, or else the most there are."""
    return next((p for p in PLACES if is_clear(decisions, rule._replace(places=p))), PLACES[-1])


def counts_wins_of(depth: int) -> Side:
    """Return the player who moved into a node at this depth."""
    return "black" if depth % 2 else "white"


def backpropagate(line: Sequence[Node], winner: Side) -> list[tuple[int, int]]:
    """Return the wins and visits of each node from the root down, after one rollout."""
    return [
        (node.wins + (counts_wins_of(depth) == winner), node.visits + 1)
        for depth, node in enumerate(line)
    ]
