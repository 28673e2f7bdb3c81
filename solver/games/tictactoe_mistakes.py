"""Students' mistakes in tic-tac-toe, each with one rule replaced."""

from collections.abc import Callable

from .tictactoe import EMPTY, OTHER, STRAIGHT, Method, Position, utility

#: What a student takes in place of `utility`.
UTILITIES: dict[str, Callable[[str], int | None]] = {
    "only_full": lambda board: None if EMPTY in board else utility(board),
    "full_is_draw": lambda board: utility(board) if EMPTY in board else 0,
    "winner_gets_one": lambda board: 1 if utility(board) else utility(board),
}


def searches(position: Position, method: Method) -> dict[str, tuple[Position, Method]]:
    """Return, by mistake, what a student analyses in place of this position by this method."""
    own = max if position.player == "X" else min
    return {
        "swapped": (position, method._replace(x_picks=min, o_picks=max)),
        "helpful": (position, method._replace(x_picks=own, o_picks=own)),
        "diagonals": (position, method._replace(lines=STRAIGHT)),
        "shallow": (position, method if method.depth == 1 else method.deeper()),
        "turn": (position._replace(player=OTHER[position.player]), method),
    }
