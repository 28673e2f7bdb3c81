"""Answers to a race that come from no game tree."""

from collections.abc import Callable

from quizgen.solver.games import race
from quizgen.solver.games.race import UNKNOWN, WIN, Row, State, Value


def forward(state: State, row: Row) -> State:
    """Return the state after the move that takes the player nearest to its goal."""
    return race.moves(state, row)[-1 if state.turn == "A" else 0]


def run_forward(state: State, row: Row) -> State:
    """Return the end of the game in which both players hurry to their goals."""
    while race.score(state, row) is None:
        state = forward(state, row)
    return state


#: Ways to guess a node's value from its state alone.
GUESSES: dict[str, Callable[[State, Row], Value]] = {
    "run_forward": lambda state, row: race.score(run_forward(state, row), row) or UNKNOWN,
    "mover_wins": lambda state, row: WIN[state.turn],
    "all_unknown": lambda state, row: UNKNOWN,
}
