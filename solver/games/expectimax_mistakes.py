"""Students' mistakes at chance nodes, each a wrong rule in place of the average."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from quizgen.model.numbers import Extended, tidy

from .game_tree import GameTree, Node

#: A chance node's value, from its children's values and from all the leaves below it.
Rule = Callable[[Sequence[Extended], Sequence[Extended]], Extended]

RULES: dict[str, Rule] = {
    "as_min": lambda children, leaves: min(children),
    "as_max": lambda children, leaves: max(children),
    "not_divided": lambda children, leaves: sum(children),
    "all_leaves": lambda children, leaves: tidy(Fraction(sum(leaves)) / len(leaves)),
    "rounded_down": lambda children, leaves: sum(children) // len(children),
}


def mistaken_values(tree: GameTree, slip: str) -> dict[Node, Extended]:
    """Return every node's value under the mistake, children before their parents."""
    values: dict[Node, Extended] = {}
    for node in reversed(list(tree.root.walk())):
        children = [values[child] for child in node.children]
        if not children:
            values[node] = tree.leaves[node.first]
        elif node.player == "chance":
            values[node] = RULES[slip](children, tree.leaves[node.first : node.last + 1])
        else:
            values[node] = max(children) if node.player == "max" else min(children)
    return values
