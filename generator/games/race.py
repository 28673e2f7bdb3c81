"""Races to set. There are few with trees small enough to draw, so they are all listed."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.games.race import WIN, Player, Side, State, game_tree, score, states


class Setup(NamedTuple):
    squares: int
    start: State
    order: Side


def setups_by_winner(
    squares: int, nodes: Span, first: Player | None, orders: Sequence[Side]
) -> list[list[Setup]]:
    """Return the setups with trees of this size: a list for each player who wins any."""
    starts = [s for s in states(squares) if score(s, squares) is None and first in (None, s.turn)]
    trees = [game_tree(start, squares) for start in starts]
    trees = [tree for tree in trees if not nodes.gap(len(list(tree.walk())))]
    won = (
        [
            Setup(squares, tree.state, order)
            for tree in trees
            if tree.value == win
            for order in orders
        ]
        for win in WIN.values()
    )
    return [setups for setups in won if setups]


def other_lengths(setup: Setup, key: str) -> tuple[int, ...]:
    """Return three longer rows, odd and even.

    They depend on the setup and the class's `key` alone, so that two students with the same tree
    are counted as having the same problem.
    """
    rng = Rng(f"{key}\0{setup}")
    even, odd = (rng.sample(range(least, 16, 2), 2) for least in (6, 7))
    return tuple(sorted([even[0], odd[0], rng.pick((even[1], odd[1]))]))
