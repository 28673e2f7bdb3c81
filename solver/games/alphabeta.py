"""α-β pruning, left to right, with a record of every step.

α is the most that MAX is already sure of on the way to a node, and β the least that MIN is.
A cutoff leaves a node's remaining children unvisited.
"""

from dataclasses import dataclass, field
from itertools import permutations
from math import inf
from typing import Literal, NamedTuple

from quizgen.model.numbers import Extended

from .conventions import GameConventions
from .game_tree import GameTree, Node

Slip = Literal["swapped", "parent_only", "equality", "reversed_test", "globals", "right_to_left"]


class Bound(NamedTuple):
    """A value of α or β, and the node that set it."""

    value: Extended
    owner: Node | None


NO_ALPHA, NO_BETA = Bound(-inf, None), Bound(inf, None)


class Return(NamedTuple):
    """`child` has returned `value` to `node`, whose best so far is then `best`.

    α and β are as updated. If the test `stops` the node, `skipped` are the children left over.
    """

    node: Node
    child: Node
    value: Extended
    best: Extended
    alpha: Bound
    beta: Bound
    stops: bool
    skipped: list[Node]

    @property
    def limit(self) -> Bound:
        """The ancestor's bound that the node is tested against."""
        return self.beta if self.node.player == "max" else self.alpha


@dataclass
class Trace:
    visited: list[int] = field(default_factory=list)
    entered: dict[Node, tuple[Extended, Extended]] = field(default_factory=dict)
    returned: dict[Node, Extended] = field(default_factory=dict)
    steps: list[Return] = field(default_factory=list)

    @property
    def cutoffs(self) -> list[Return]:
        return [step for step in self.steps if step.skipped]


def alphabeta(tree: GameTree, rules: GameConventions, slip: Slip | None = None) -> Trace:
    """Search the tree. A `slip` changes one rule, as a student might."""
    trace = Trace()
    strict = (rules.cutoff == "strict") != (slip == "equality")

    def search(node: Node, alpha: Bound, beta: Bound) -> Extended:
        if not node.children:
            trace.visited.append(node.first)
            return tree.leaves[node.first]
        trace.entered[node] = alpha.value, beta.value
        maximising = (node.player == "max") != (slip == "swapped")
        better = max if maximising else min
        children = node.children[::-1] if slip == "right_to_left" else node.children
        best: Extended = -inf if maximising else inf
        for tried, child in enumerate(children, 1):
            if slip == "parent_only":
                value = search(child, *_own_bound(node, best, maximising))
            else:
                value = search(child, alpha, beta)
            if slip == "globals" and child.children:
                alpha, beta = trace.steps[-1].alpha, trace.steps[-1].beta
            best = better(best, value)
            if maximising and best > alpha.value:
                alpha = Bound(best, node)
            elif not maximising and best < beta.value:
                beta = Bound(best, node)
            stops = alpha.value > beta.value if strict else alpha.value >= beta.value
            if slip == "reversed_test":
                stops = -inf < alpha.value <= beta.value < inf
            skipped = children[tried:] if stops else []
            trace.steps.append(Return(node, child, value, best, alpha, beta, stops, skipped))
            if stops:
                break
        if rules.bounds == "hard":
            best = alpha.value if maximising else beta.value
        trace.returned[node] = best
        return best

    search(tree.root, NO_ALPHA, NO_BETA)
    return trace


def _own_bound(node: Node, best: Extended, maximising: bool) -> tuple[Bound, Bound]:
    return (Bound(best, node), NO_BETA) if maximising else (NO_ALPHA, Bound(best, node))


Written = tuple[Extended | None, Extended | None]


def histories(
    trace: Trace, rules: GameConventions, swapped: bool = False
) -> dict[Node, list[Written]]:
    """Return each (α, β) that is written at each visited inner node, the final pair last."""
    own = rules.bounds == "own"
    written: dict[Node, list[Written]] = {n: [] if own else [b] for n, b in trace.entered.items()}
    for step in trace.steps:
        if own:
            maximising = (step.node.player == "max") != swapped
            written[step.node].append((step.best, None) if maximising else (None, step.best))
        elif not (step.stops and rules.bounds == "test-first"):
            written[step.node].append((step.alpha.value, step.beta.value))
    return written


def best_orders(tree: GameTree, rules: GameConventions) -> tuple[list[tuple[Node, ...]], int]:
    """Return the orders of the root's children that visit fewest leaves, and that number."""
    root, visits = tree.root, {}
    for order in permutations(root.children):
        reordered = Node("", root.player, list(order), root.first, root.last)
        visits[order] = len(alphabeta(GameTree(reordered, tree.leaves), rules).visited)
    fewest = min(visits.values())
    return [order for order, visited in visits.items() if visited == fewest], fewest
