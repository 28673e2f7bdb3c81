"""Random game trees, and what is measured of every one."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from quizgen.generator.local_search import InstanceGenerator
from quizgen.generator.requirements import (
    YES,
    Measure,
    Measures,
    Requirements,
    measure,
    shows,
    slow_measure,
)
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Extended, Span
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.game_tree import (
    GameTree,
    Minimax,
    Node,
    Player,
    best_moves,
    build,
    minimax,
)
from quizgen.solver.games.minimax_mistakes import MISTAKES

from .tree_shapes import Size, random_shape

_CHANGES = 3


@dataclass
class TreeMeasures(Measures):
    tree: GameTree
    rules: GameConventions
    ask: Collection[str]

    @cached_property
    def values(self) -> dict[Node, Extended]:
        return minimax(self.tree)

    @measure
    def best_move(self) -> int:
        """The position of the leftmost best move."""
        return best_moves(self.tree.root, self.values)[0]

    @slow_measure
    def one_best_move(self) -> bool:
        return len(best_moves(self.tree.root, self.values)) == 1

    def shows(self, mistake: str) -> bool:
        return self.changes_root(MISTAKES[mistake])

    def changes_root(self, mistaken: Minimax) -> bool:
        """Return whether a mistake changes the root's value or, if that is not asked, its move."""
        root, wrong = self.tree.root, mistaken.values(self.tree)
        if root.player == "chance" or "value" in self.ask or "values" in self.ask:
            return wrong[root] != self.values[root]
        return best_moves(root, wrong)[0] not in best_moves(root, self.values)


@dataclass
class TreeGenerator(InstanceGenerator[GameTree]):
    size: Size
    values: Span
    layers: Sequence[Player]
    rules: GameConventions
    ask: Collection[str]

    patience = 5

    def __post_init__(self) -> None:
        self.attempts = 450_000 // (self.size.leaves + self.size.inner + 5)

    def fresh(self, required: Requirements, rng: Rng) -> GameTree:
        root = build(random_shape(self.size, rng), self.layers).root
        tree = GameTree(root, [rng.between(*self.values) for _ in range(self.size.leaves)])
        if move := required.get(TreeMeasures.best_move):
            # Moving the best subtree into place is much quicker than waiting for it to be there.
            subtrees = tree.nested()
            best = subtrees.pop(best_moves(root, minimax(tree))[0])
            subtrees.insert(move.low, best)
            tree = build(subtrees, self.layers)
        return tree

    def vary(self, instance: GameTree, required: Requirements, rng: Rng) -> GameTree:
        leaves = list(instance.leaves)
        for _ in range(_CHANGES):
            leaves[rng.between(0, len(leaves) - 1)] = rng.between(*self.values)
        return GameTree(instance.root, leaves)

    def measures(self, instance: GameTree) -> Measures:
        return TreeMeasures(instance, self.rules, self.ask)

    def preferred(
        self, preset: Requirements, required: Requirements, stated: Set[str], subtle: bool
    ) -> Requirements:
        """Return what a tree should have if there is room, given the options that were `stated`.

        On a `subtle` tree the main mistakes lose marks.
        """
        return {shows("swapped"): YES} if subtle else {}

    def work(self) -> Measure | None:
        """Return the measure that should be equal for the whole class."""
        return None

    def balanced(self) -> list[Requirements]:
        """Return the requirements that make each move the best for an equal share of the class."""
        moves = range(0 if self.layers[0] == "chance" else self.size.root_degree)
        return [self.only_best(Span(move, move)) for move in moves]

    def only_best(self, move: Span) -> Requirements:
        return {TreeMeasures.best_move: move, TreeMeasures.one_best_move: YES}
