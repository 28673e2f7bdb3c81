"""Races to set. There are few with trees small enough to draw, so they are all listed."""

from itertools import zip_longest
from typing import NamedTuple, get_args

from quizgen.generator.request import Request
from quizgen.generator.rng import Rng
from quizgen.model.errors import BadInput
from quizgen.model.numbers import Span
from quizgen.solver.games import race
from quizgen.solver.games.race import UNKNOWN, WIN, Node, Player, Side, State

#: The size of tree to use for a length that the difficulty has no tree for.
_USUAL_NODES = {3: Span(2, 4), 4: Span(11, 14), 5: Span(24, 26)}


class Setup(NamedTuple):
    squares: int
    start: State
    order: Side


def setups(request: Request, rng: Rng) -> list[list[Setup]]:
    """Return the setups that A wins and those that B wins, on a row of one length."""
    options, stated = request.options, request.stated
    lengths = request.sizes(options.length, rng)
    if "nodes" in stated and "length" not in stated:
        lengths = list(_USUAL_NODES)
    choices = [(length, options.nodes) for length in lengths]
    if "nodes" not in stated:
        choices.append((lengths[0], _USUAL_NODES[lengths[0]]))
    for length, nodes in choices:
        if found := _by_winner(length, nodes, options.first, options.order):
            return found
    sizes = "2..4 on 3 squares; 11, 12 or 14 on 4; and 24..26, 31, 32, 40, 46, 48 or 51 on 5"
    raise BadInput(f"no tree has {options.nodes} nodes here. The sizes are {sizes}.", "nodes")


def _by_winner(
    squares: int, nodes: Span, first: Player | None, order: Side | None
) -> list[list[Setup]]:
    """Return the setups with trees of this size: a list for each player who wins any."""
    starts = (state for state in race.states(squares) if race.score(state, squares) is None)
    trees = [race.game_tree(start, squares) for start in starts if first in (None, start.turn)]
    trees = [tree for tree in trees if not nodes.gap(len(list(tree.walk())))]
    sides = [order] if order else get_args(Side)
    won = ([tree.state for tree in trees if tree.value == win] for win in WIN.values())
    return [[Setup(squares, start, side) for start in own for side in sides] for own in won if own]


def nodes_to_ask_about(tree: Node, count: int) -> list[Node]:
    """Return inner nodes in their order: of every value, and first those where "?" is weighed."""
    inner = [node for node in tree.walk() if node.children][1:]
    ranked = sorted(inner, key=lambda n: (-len(n.children), UNKNOWN not in n.child_values()))
    by_value = ([node for node in ranked if node.value == value] for value in (UNKNOWN, 1, -1))
    picked = [node for turn in zip_longest(*by_value) for node in turn if node][:count]
    return [node for node in inner if node in picked]


def other_lengths(setup: Setup, key: str) -> tuple[int, ...]:
    """Return three longer rows, odd and even.

    They depend on the setup and the class's `key` alone, so that two students with the same tree
    are counted as having the same problem.
    """
    rng = Rng(f"{key}\0{setup}")
    even, odd = (rng.sample(range(least, 16, 2), 2) for least in (6, 7))
    return tuple(sorted([even[0], odd[0], rng.pick((even[1], odd[1]))]))
