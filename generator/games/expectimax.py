"""Random trees with chance nodes, whose fractions are easy to handle."""

from collections.abc import Set
from fractions import Fraction
from functools import cached_property

from quizgen.generator.requirements import YES, Measure, Measures, Requirements, measure, shows
from quizgen.model.numbers import Span
from quizgen.solver.games.game_tree import GameTree, best_moves
from quizgen.solver.games.minimax_mistakes import CHANCE_MISTAKES

from .minimax import TreeGenerator, TreeMeasures


class ChanceMeasures(TreeMeasures):
    @cached_property
    def denominators(self) -> list[int]:
        """Those of the chance nodes' values that are not whole."""
        averages = (value for node, value in self.values.items() if node.player == "chance")
        return [value.denominator for value in averages if isinstance(value, Fraction)]

    @measure
    def chance_nodes(self) -> int:
        return sum(node.player == "chance" and bool(node.children) for node in self.values)

    @measure
    def fractions(self) -> int:
        return len(self.denominators)

    @measure
    def denominator(self) -> int:
        return max(self.denominators, default=1)

    @measure
    def best_move(self) -> int:
        """The position of the only best move; −1 if there are several."""
        moves = best_moves(self.tree.root, self.values)
        return moves[0] if len(moves) == 1 else -1

    def shows(self, mistake: str) -> bool:
        return self.changes_root(CHANCE_MISTAKES[mistake])


class ChanceGenerator(TreeGenerator):
    def measures(self, instance: GameTree) -> Measures:
        return ChanceMeasures(instance, self.rules, self.ask)

    def preferred(
        self, preset: Requirements, required: Requirements, stated: Set[str], subtle: bool
    ) -> Requirements:
        preferred = dict(preset)
        if stated & {"depth", "branching", "leaves", "layers"}:
            del preferred[ChanceMeasures.fractions]  # That number suits the preset's tree only.
        return preferred | ({shows("as_min"): YES} if subtle else {})

    def work(self) -> Measure:
        return ChanceMeasures.chance_nodes

    def only_best(self, move: Span) -> Requirements:
        return {ChanceMeasures.best_move: move}
