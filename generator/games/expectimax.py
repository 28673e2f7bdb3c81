"""Random trees with chance nodes, whose fractions are easy to handle."""

from fractions import Fraction
from functools import cached_property

from quizgen.generator.requirements import YES, Measures, Requirements, measure, shows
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
        return self.changes_root(CHANCE_MISTAKES[mistake].values(self.tree))


class ChanceGenerator(TreeGenerator):
    work = ChanceMeasures.chance_nodes

    def measures(self, instance: GameTree) -> Measures:
        return ChanceMeasures(instance, self.request)

    def preferred(self) -> Requirements:
        preferred = dict(self.request.preferred)
        if self.request.mentions("depth", "branching", "leaves", "layers"):
            del preferred[ChanceMeasures.fractions]  # That number suits the preset's tree only.
        return preferred | ({} if self.request.difficulty == "easy" else {shows("as_min"): YES})

    def only_best(self, move: Span) -> Requirements:
        return {ChanceMeasures.best_move: move}
