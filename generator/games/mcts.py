"""Random trees of wins and visits whose counts add up, and whose choices are clear."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from quizgen.generator.requirements import draw_until
from quizgen.generator.rng import Rng
from quizgen.solver.games.mcts import Node, Round
from quizgen.solver.games.mcts_mistakes import NoPrior, PriorAlone, WinRate

# No I or O, which look like digits, and no N or P, which are in the formulas.
_LETTERS = "ABCDEFGHJKLMR"
#: The children of each node below the root.
_FORK = 2


class TreePlan(NamedTuple):
    """`depth` levels of visited nodes lie below the root. If `subtle`, mistakes change the path."""

    rule: Round
    depth: int
    branching: int
    subtle: bool

    def mistakes(self) -> list[Round]:
        rule = self.rule
        # With a small c the win rate all but decides, and no tree would show these mistakes.
        if not self.subtle or 2 * rule.c < 1:
            return []
        main = (WinRate, NoPrior, PriorAlone) if rule.policy == "puct" else (WinRate,)
        return [mistaken(rule.policy, rule.c, rule.places) for mistaken in main]


def random_tree(plan: TreePlan, rng: Rng) -> Node:
    """Return a tree in which selection goes to the bottom, by this variant's child of the root."""
    root = draw_until(lambda: _attempt(plan, rng), "choices that are clear of rounding")
    chosen = plan.rule.select(root)[0].child
    root.children.remove(chosen)
    root.children.insert(rng.deal("child", range(plan.branching)), chosen)
    _name(root)
    return root


def _attempt(plan: TreePlan, rng: Rng) -> Node | None:
    root = _grow(plan, plan.depth, plan.branching, rng)
    if len({(child.wins, child.visits) for child in root.children}) < plan.branching:
        return None
    decisions = plan.rule.select(root)
    end = decisions[-1].child
    if any(mistaken.line(root)[-1] is end for mistaken in plan.mistakes()):
        return None
    tied = any(len({*scores}) < len(scores) for _, scores, child in decisions if child.visits)
    return root if not tied and plan.rule.is_clear(decisions) else None


def _grow(plan: TreePlan, levels: int, degree: int, rng: Rng) -> Node:
    if levels:
        children = [_grow(plan, levels - 1, _FORK, rng) for _ in range(degree)]
        visits = sum(child.visits for child in children)
        wins = visits - sum(child.wins for child in children)
    else:
        children = [Node("") for _ in range(degree)]
        visits = rng.between(2, 10 if plan.depth == 1 else 8)
        wins = rng.between(0, visits)
    if plan.rule.policy == "puct":
        for child, prior in zip(children, _priors(degree, rng), strict=True):
            child.prior = prior
    return Node("", wins, visits, children=children)


def _priors(count: int, rng: Rng) -> Iterator[Fraction]:
    """Yield tenths that add up to 1. Two are never equal, since untried moves would then tie."""
    places = [cut for cut in range(1, 10) if count > 2 or cut != 5]
    cuts = [0, *sorted(rng.sample(places, count - 1)), 10]
    return (Fraction(high - low, 10) for low, high in pairwise(cuts))


def _name(root: Node) -> None:
    """Give letters to the visited nodes, level by level, and E1, E2 to the untried moves of E."""
    for letter, node in zip(_LETTERS, (n for n in root.walk() if n.visits), strict=False):
        node.name = letter
        for number, child in enumerate(node.children, 1):
            child.name = f"{letter}{number}"
