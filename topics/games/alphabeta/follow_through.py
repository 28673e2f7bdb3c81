"""How each answer follows from the α and β that a student wrote at the nodes."""

from collections.abc import Iterator, Mapping

from quizgen.model.formula import Formula, at, literal
from quizgen.model.numbers import to_json
from quizgen.solver.games.alphabeta import Return, Trace
from quizgen.solver.games.game_tree import Node

#: A node's formula repeats those of its subtree, so past this they would outgrow the record.
MOST_LEAVES = 200


def _side(node: Node) -> int:
    """Return which of (α, β) the node updates."""
    return 0 if node.player == "max" else 1


class BoundFormulas:
    """The formulas follow the key's search: they take the same children to be visited."""

    def __init__(self, trace: Trace, names: Mapping[Node, str]) -> None:
        self.tree, self.bounds, self.names = trace.tree, trace.rules.bounds, names
        self.steps: dict[Node, list[Return]] = {}
        for step in trace.steps:
            self.steps.setdefault(step.node, []).append(step)
        self.returned: dict[Node, Formula] = {}
        self._find_returned(self.tree.root, None)

    def boxes(self) -> dict[str, Formula]:
        """Return a formula for each visited inner node."""
        return dict(self._boxes(self.tree.root, ["-inf", "inf"]))

    def value(self) -> Formula:
        return self.returned[self.tree.root]

    def best_move(self) -> Formula:
        """The first child to return the root's value: a later one may return it as a bound."""
        rule = literal(None)
        for child in reversed([step.child for step in self.steps[self.tree.root]]):
            gives_value = ["=", self.returned[child], self.value()]
            rule = ["if", gives_value, literal(self.names[child]), rule]
        return rule

    def _written(self, node: Node, side: int) -> Formula:
        return at("bounds", self.names[node], *([] if self.bounds == "own" else [side]))

    def _skips_update(self, step: Return) -> bool:
        return step.stops and self.bounds == "test-first"

    def _find_returned(self, node: Node, opponent: Node | None) -> None:
        """`opponent` is the nearest ancestor at which the other player moves."""
        for child in (step.child for step in self.steps.get(node, ())):
            self._find_returned(child, opponent if child.player == node.player else node)
        self.returned[node] = self._returned(node, opponent)

    def _returned(self, node: Node, opponent: Node | None) -> Formula:
        if not node.children:
            return to_json(self.tree.leaves[node.first])
        steps, side = self.steps[node], _side(node)
        bound = self._written(node, side)
        if self._skips_update(steps[-1]):
            return [node.player, bound, self.returned[steps[-1].child]]
        if self.bounds in ("own", "hard") or not opponent:
            return bound
        # A bound that the node only inherited is not its value, which its children then give.
        inherited = self._written(opponent, side)
        improved = ["<", inherited, bound] if node.player == "max" else ["<", bound, inherited]
        return ["if", improved, bound, [node.player, *(self.returned[s.child] for s in steps)]]

    def _boxes(self, node: Node, inherited: list[Formula]) -> Iterator[tuple[str, Formula]]:
        side, values = _side(node), list[Formula]()

        def pair(other: Formula, values: list[Formula]) -> list[Formula]:
            own = [node.player, inherited[side], *values] if values else inherited[side]
            return [other, own] if side else [own, other]

        for step in self.steps[node]:
            if step.child.children:
                yield from self._boxes(step.child, pair(self._written(node, 1 - side), values))
            values.append(self.returned[step.child])
        updated, kept = (["tuple", *pair(inherited[1 - side], v)] for v in (values, values[:-1]))
        if self.bounds == "own":
            yield self.names[node], [node.player, *values]
        elif not self._skips_update(step):
            yield self.names[node], updated
        else:  # At its last child there is nothing to prune, so a student may update.
            yield self.names[node], kept if step.skipped else ["either", kept, updated]
