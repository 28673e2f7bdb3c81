"""Students' mistakes in backing values up, each with one rule replaced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor

from quizgen.model.numbers import Extended

from .game_tree import GameTree, Minimax, Node, average


class Swapped(Minimax):
    def maximises(self, node: Node) -> bool:
        return node.player == "min"


class AllLeaves(Minimax):
    def expected(self, node: Node, children: Sequence[Extended], tree: GameTree) -> Extended:
        return average(tree.leaves[node.first : node.last + 1])


class RoundedDown(Minimax):
    def expected(self, node: Node, children: Sequence[Extended], tree: GameTree) -> Extended:
        return floor(super().expected(node, children, tree))


@dataclass
class Combined(Minimax):
    """A chance node's children are combined in some way that ignores their probabilities."""

    combine: Callable[[Sequence[Extended]], Extended]

    def expected(self, node: Node, children: Sequence[Extended], tree: GameTree) -> Extended:
        return self.combine(children)


MISTAKES: dict[str, Minimax] = {"swapped": Swapped()}
CHANCE_MISTAKES: dict[str, Minimax] = {
    "equal_weights": Combined(average),
    "as_min": Combined(min),
    "as_max": Combined(max),
    "not_divided": Combined(sum),
    "all_leaves": AllLeaves(),
    "rounded_down": RoundedDown(),
}
