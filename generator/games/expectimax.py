"""Random trees with chance nodes, whose fractions are easy to handle."""

from fractions import Fraction
from functools import cached_property

from quizgen.generator.legacy import Measure
from quizgen.model.numbers import Extended
from quizgen.solver.games.expectimax_mistakes import mistaken_values
from quizgen.solver.games.game_tree import GameTree, Node, best_moves, minimax

from .trees import TreeBreeder, TreeMeasures


class ChanceBreeder(TreeBreeder):
    def measure(self, instance: GameTree) -> Measure:
        return ChanceMeasures(instance, self.rules, self.ask)


class ChanceMeasures(TreeMeasures):
    @cached_property
    def values(self) -> dict[Node, Extended]:
        return minimax(self.tree)

    @cached_property
    def denominators(self) -> list[int]:
        """Those of the chance nodes' values that are not whole."""
        averages = (value for node, value in self.values.items() if node.player == "chance")
        return [value.denominator for value in averages if isinstance(value, Fraction)]

    def chance_nodes(self) -> int:
        return sum(node.player == "chance" and bool(node.children) for node in self.values)

    def fractions(self) -> int:
        return len(self.denominators)

    def denominator(self) -> int:
        return max(self.denominators, default=1)

    def best_move(self) -> int:
        moves = best_moves(self.tree.root, self.values)
        return moves[0] if len(moves) == 1 else -1

    def as_min(self) -> bool:
        """Whether taking chance for an opponent changes what is asked."""
        root, wrong = self.tree.root, mistaken_values(self.tree, "as_min")
        if root.player == "chance" or {"value", "values"} & set(self.ask):
            return wrong[root] != self.values[root]
        return best_moves(root, wrong)[0] not in best_moves(root, self.values)
