"""How each node's final α and β follow from those that a student wrote at other nodes."""

from collections.abc import Mapping

from quizgen.model.formula import Formula, at
from quizgen.model.numbers import to_json
from quizgen.solver.games.alphabeta import Return, Trace
from quizgen.solver.games.game_tree import Node

#: Formulas repeat their ancestors', so past this they would outgrow the record.
_MOST_LEAVES = 200


def bound_formulas(trace: Trace, names: Mapping[Node, str]) -> dict[str, Formula]:
    """Return a formula for each visited node. A child's own bound stands for what it returned."""
    tree, rules, own = trace.tree, trace.rules, trace.rules.bounds == "own"
    returns: dict[Node, list[Return]] = {}
    for step in trace.steps:
        returns.setdefault(step.node, []).append(step)

    def side(node: Node) -> int:
        return 0 if node.player == "max" else 1

    def returned(child: Node) -> Formula:
        if not child.children:
            return to_json(tree.leaves[child.first])
        return at("bounds", names[child]) if own else at("bounds", names[child], side(child))

    def follow(node: Node, inherited: list[Formula]) -> dict[str, Formula]:
        found: dict[str, Formula] = {}
        now, terms = list(inherited), []
        for step in returns[node]:
            if step.child.children:
                down = list(now)
                down[1 - side(node)] = at("bounds", names[node], 1 - side(node))
                found |= follow(step.child, down)
            if not (step.stops and rules.bounds == "test-first"):
                terms.append(returned(step.child))
                now[side(node)] = [node.player, inherited[side(node)], *terms]
        return found | {names[node]: [node.player, *terms] if own else ["tuple", *now]}

    return follow(tree.root, ["-inf", "inf"]) if len(tree.leaves) <= _MOST_LEAVES else {}
