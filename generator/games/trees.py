"""Random game trees, and the measures that `require` can ask of them."""

from collections.abc import Sequence
from functools import cached_property

from quizgen.generator.legacy import SHOWS, Breeder, Measure, Needs
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Extended, Span
from quizgen.solver.games.alphabeta import Slip, Trace, alphabeta, best_orders, histories
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.game_tree import GameTree, Node, Player, best_moves, build, minimax

from .tree_shapes import Size, random_shape

_CHANGES = 3


class TreeBreeder(Breeder[GameTree]):
    patience = 5

    def __init__(
        self,
        size: Size,
        values: Span,
        layers: Sequence[Player],
        rules: GameConventions,
        ask: Sequence[str],
        prunes: bool,
    ) -> None:
        self.size, self.values, self.layers, self.rules, self.ask = size, values, layers, rules, ask
        self.work = "visited_leaves" if prunes else ""
        self.attempts = 450_000 // (size.leaves + size.inner + 5)

    def fresh(self, needs: Needs, rng: Rng) -> GameTree:
        root = build(random_shape(self.size, rng), self.layers).root
        tree = GameTree(root, [rng.between(*self.values) for _ in range(self.size.leaves)])
        if "best_move" in needs:
            # Moving the best subtree into place is much quicker than waiting for it to be there.
            subtrees = tree.nested()
            best = subtrees.pop(best_moves(root, minimax(tree))[0])
            subtrees.insert(needs["best_move"].low, best)
            tree = build(subtrees, self.layers)
        return tree

    def vary(self, instance: GameTree, needs: Needs, rng: Rng) -> GameTree:
        leaves = list(instance.leaves)
        for _ in range(_CHANGES):
            leaves[rng.between(0, len(leaves) - 1)] = rng.between(*self.values)
        if needs.get("equality_cutoff") == YES:
            leaves[rng.between(0, len(leaves) - 1)] = rng.pick(leaves)
        return GameTree(instance.root, leaves)

    def measure(self, instance: GameTree) -> Measure:
        return TreeMeasures(instance, self.rules, self.ask)


class TreeMeasures:
    """Each method is the measure of its name."""

    def __init__(self, tree: GameTree, rules: GameConventions, ask: Sequence[str]) -> None:
        self.tree, self.rules, self.ask = tree, rules, ask

    def __call__(self, name: str) -> float:
        measure: float = getattr(self, name.removeprefix(SHOWS))()
        return measure

    @cached_property
    def trace(self) -> Trace:
        return alphabeta(self.tree, self.rules)

    @cached_property
    def values(self) -> dict[Node, Extended]:
        return minimax(self.tree)

    def visited_leaves(self) -> int:
        return len(self.trace.visited)

    def pruned_leaves(self) -> int:
        return len(self.tree.leaves) - len(self.trace.visited)

    def cutoffs(self) -> int:
        return len(self.trace.cutoffs)

    def alpha_cutoffs(self) -> int:
        return sum(cut.node.player == "min" for cut in self.trace.cutoffs)

    def beta_cutoffs(self) -> int:
        return sum(cut.node.player == "max" for cut in self.trace.cutoffs)

    def deep_cutoff(self) -> float:
        """1 if a bound from above the parent prunes what the parent's would not; 0 if none cuts."""
        if all(
            cut.limit.owner and cut.node in cut.limit.owner.children for cut in self.trace.cutoffs
        ):
            return 0
        return 1 if self._run("parent_only").visited != self.trace.visited else 0.5

    def equality_cutoff(self) -> bool:
        return self._run("equality").visited != self.trace.visited

    def best_move(self) -> int:
        """The position of the leftmost best move."""
        root = self.tree.root
        if "pruned" not in self.ask:
            return best_moves(root, self.values)[0]
        at_root = [step.value for step in self.trace.steps if step.node is root]
        return at_root.index(self.trace.returned[root])

    def one_best_move(self) -> bool:
        return len(best_moves(self.tree.root, self.values)) == 1

    def swapped(self) -> bool:
        root = self.tree.root
        right, wrong = self.values, minimax(self.tree, swapped=True)
        if {"value", "values"} & set(self.ask):
            return right[root] != wrong[root]
        if "best_move" in self.ask:
            return best_moves(root, wrong)[0] not in best_moves(root, right)
        return self._changes_pruning("swapped")

    def parent_only(self) -> bool:
        return self._changes_pruning("parent_only")

    def reordering(self) -> bool:
        """Whether the order of the root's children matters: few orders are best."""
        orders, _ = best_orders(self.tree, self.rules)
        return len(orders) <= len(self.tree.root.children) - 1

    def _run(self, slip: Slip) -> Trace:
        return alphabeta(self.tree, self.rules, slip)

    def _changes_pruning(self, slip: Slip) -> bool:
        wrong = alphabeta(self.tree, self.rules, slip)
        if "pruned" in self.ask:
            return wrong.visited != self.trace.visited
        if "cuts" in self.ask:
            return {cut.node for cut in wrong.cutoffs} != {cut.node for cut in self.trace.cutoffs}
        mine, right = (
            histories(wrong, self.rules, slip == "swapped"),
            histories(self.trace, self.rules),
        )
        return any(mine.get(node, [None])[-1] not in right[node] for node in right)
