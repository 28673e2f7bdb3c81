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


def _pair(node: Node, own: Formula, other: Formula) -> list[Formula]:
    """Return α and β, given the bound that the node updates and the other one."""
    return [other, own] if _side(node) else [own, other]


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
        side, steps = _side(node), self.steps[node]
        values = [self.returned[step.child] for step in steps]
        # The node's own bound at the start, and after each child.
        running = [inherited[side]]
        running += [[node.player, inherited[side], *values[: n + 1]] for n in range(len(values))]
        final = running[-2] if self._skips_update(steps[-1]) else running[-1]
        written, after_leaf = self._written(node, side), False
        for step, bound in zip(steps, running, strict=False):
            if not step.child.children:
                after_leaf = True
                continue
            if after_leaf and step.child.player != node.player:
                # A misread leaf has cost this node's box, and must not cost the next child's too.
                bound = ["if", ["=", written, final], bound, written]
            yield from self._boxes(step.child, _pair(node, bound, self._written(node, 1 - side)))
        box, updated = (
            ["tuple", *_pair(node, b, inherited[1 - side])] for b in (final, running[-1])
        )
        if self.bounds == "own":
            box = [node.player, *values]
        elif self._skips_update(steps[-1]) and not steps[-1].skipped:
            box = ["either", box, updated]  # With nothing left to prune, a student may update.
        yield self.names[node], box
