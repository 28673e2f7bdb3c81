"""Random trees with chance nodes, whose fractions are easy to handle."""

from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import cycle, islice

from quizgen.generator.requirements import NO, YES, Measures, Requirements, measure, shows
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.games.game_tree import GameTree, Node, best_moves
from quizgen.solver.games.minimax_mistakes import CHANCE_MISTAKES

from .minimax import TreeGenerator, TreeMeasures

#: In a tree with more leaves than this, some chance node is nearly always idle.
_SMALL = 24
_SHAPE_TRIES = 10


class ChanceMeasures(TreeMeasures):
    @cached_property
    def denominators(self) -> list[int]:
        """Those of the chance nodes' values that are not whole."""
        averages = (value for node, value in self.values.items() if node.player == "chance")
        return [value.denominator for value in averages if type(value) is Fraction]

    @measure
    def chance_nodes(self) -> int:
        return _chance_nodes(self.tree.root)

    @measure
    def fractions(self) -> int:
        return len(self.denominators)

    @measure
    def denominator(self) -> int:
        return max(self.denominators, default=1)

    @measure
    def idle_chance_nodes(self) -> int:
        """Those that need no averaging: the player above would pass over even their best child."""
        choices = (node for node in self.values if node.player != "chance")
        pairs = ((child, node) for node in choices for child in node.children if child.children)
        return sum(self._is_idle(child, node) for child, node in pairs if child.player == "chance")

    def _is_idle(self, node: Node, parent: Node) -> bool:
        children, chosen = [self.values[child] for child in node.children], self.values[parent]
        return max(children) <= chosen if parent.player == "max" else min(children) >= chosen

    @measure
    def chance_levels(self) -> int:
        """The most chance nodes that one game of best play meets."""

        def met(node: Node) -> int:
            if node.player == "chance":
                return max((1 + met(child) for child in node.children), default=0)
            return max((met(node.children[m]) for m in best_moves(node, self.values)), default=0)

        return met(self.tree.root)

    @measure
    def best_move(self) -> int:
        """The position of the only best move; −1 if there are several."""
        moves = best_moves(self.tree.root, self.values)
        return moves[0] if len(moves) == 1 else -1

    def shows(self, mistake: str) -> bool:
        return self.changes_root(CHANCE_MISTAKES[mistake].values(self.tree))


class ChanceGenerator(TreeGenerator):
    work = ChanceMeasures.chance_nodes
    patience, changes = 60, 2

    @property
    def unequal(self) -> bool:
        return bool(self.request.options.chances == "unequal")

    def fresh(self, required: Requirements, rng: Rng) -> GameTree:
        # Varying keeps the shape, so it pays to find one with the right chance nodes first.
        wanted = required.get(ChanceMeasures.chance_nodes)
        for _ in range(_SHAPE_TRIES):
            tree = super().fresh(required, rng)
            if not (wanted and wanted.gap(_chance_nodes(tree.root))):
                break
        for node in tree.root.walk() if self.unequal else ():
            if node.player == "chance" and len(node.children) > 1:
                node.probabilities = _probabilities(len(node.children), rng)
        return tree

    def measures(self, instance: GameTree) -> Measures:
        return ChanceMeasures(instance, self.request)

    def preferred(self) -> Requirements:
        preferred = dict(self.request.preferred)
        if not self.has_preset_shape:
            for count in (ChanceMeasures.fractions, ChanceMeasures.chance_nodes):
                preferred.pop(count, None)  # That number suits the preset's tree only.
        if self.request.difficulty == "easy":
            return preferred
        if self.size.leaves <= _SMALL and self.size.branching.low > 1:
            levels = [*islice(cycle(self.layers), self.size.depth)].count("chance")
            preferred[ChanceMeasures.idle_chance_nodes] = NO
            preferred[ChanceMeasures.chance_levels] = Span(min(levels, 2), levels)
        main = ["as_min", "equal_weights"] if self.unequal else ["as_min"]
        return preferred | {shows(mistake): YES for mistake in main}

    def only_best(self, move: Span) -> Requirements:
        return {ChanceMeasures.best_move: move}


@lru_cache(maxsize=1)  # One shape is measured many times in a row, with other leaves.
def _chance_nodes(root: Node) -> int:
    return sum(node.player == "chance" and bool(node.children) for node in root.walk())


def _probabilities(count: int, rng: Rng) -> list[Fraction]:
    """Return probabilities with a small denominator: one child is two or three times as likely."""
    weights = rng.shuffled([rng.between(2, 3) if count == 2 else 2, *[1] * (count - 1)])
    return [Fraction(weight, sum(weights)) for weight in weights]
