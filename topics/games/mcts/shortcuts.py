"""Ways to pick a path through the tree with no score worked out."""

from collections.abc import Callable
from fractions import Fraction

from quizgen.model.numbers import Exact
from quizgen.solver.games.mcts import Node

Preference = Callable[[Node], tuple[Exact, ...]]


def _win_rate(node: Node) -> Exact:
    return Fraction(node.wins, node.visits) if node.visits else 1


#: The child with the highest key is taken.
PREFERENCES: dict[str, Preference] = {
    "fewest_visits": lambda node: (-node.visits, node.wins, node.prior),
    "best_win_rate": lambda node: (_win_rate(node), -node.visits),
    "highest_prior": lambda node: (node.prior, -node.visits),
    "few_visits_for_prior": lambda node: (Fraction(node.prior, 1 + node.visits), node.wins),
}


def line_by_eye(root: Node, preference: Preference) -> list[Node]:
    line = [root]
    while line[-1].children:
        line.append(max(line[-1].children, key=preference))
    return line
