"""Students' mistakes in backing values up, each with one rule replaced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quizgen.model.numbers import Extended

from .game_tree import Minimax, Node


class Swapped(Minimax):
    def maximises(self, node: Node) -> bool:
        return node.player == "min"


class AllLeaves(Minimax):
    def expected(self, children: Sequence[Extended], leaves: Sequence[Extended]) -> Extended:
        return super().expected(leaves, leaves)


@dataclass
class NotAveraged(Minimax):
    combine: Callable[[Sequence[Extended]], Extended]

    def expected(self, children: Sequence[Extended], leaves: Sequence[Extended]) -> Extended:
        return self.combine(children)


MISTAKES: dict[str, Minimax] = {"swapped": Swapped()}
CHANCE_MISTAKES: dict[str, Minimax] = {
    "as_min": NotAveraged(min),
    "as_max": NotAveraged(max),
    "not_divided": NotAveraged(sum),
    "all_leaves": AllLeaves(),
    "rounded_down": NotAveraged(lambda children: sum(children) // len(children)),
}
