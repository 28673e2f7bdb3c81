"""Answers to a game tree that come from no backing up: each node copies one leaf below it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import itemgetter

from quizgen.model.numbers import Extended
from quizgen.solver.games.game_tree import GameTree, Node


@dataclass
class CopiedLeaf:
    pick: Callable[[Sequence[Extended]], Extended]

    def values(self, tree: GameTree) -> dict[Node, Extended]:
        return {n: self.pick(tree.leaves[n.first : n.last + 1]) for n in tree.root.walk()}


SHORTCUTS = {
    "first_leaf": CopiedLeaf(itemgetter(0)),
    "last_leaf": CopiedLeaf(itemgetter(-1)),
    "largest_leaf": CopiedLeaf(max),
    "smallest_leaf": CopiedLeaf(min),
}
