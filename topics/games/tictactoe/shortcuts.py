"""Answers about a position that come from no search."""

from math import inf

from quizgen.model.numbers import Extended
from quizgen.solver.games.tictactoe import OTHER, Method, Position, estimate
from quizgen.topics.parts import Answers

from .options import SQUARES


def guesses(position: Position, method: Method) -> dict[str, Answers]:
    """Return guesses of one value everywhere, and of a loss wherever a threat is left open."""
    level = estimate(position.board) if method.depth else 0
    gain = 1 if position.player == "X" else -1
    loss = -gain * inf if method.depth else -gain
    return {
        "all_level": _guess(position, level, level),
        "all_worse": _guess(position, level - gain, level - gain),
        "block_to_draw": _guess(position, level, loss),
        "block_to_win": _guess(position, level + gain, loss),
    }


def _guess(position: Position, usual: Extended, at_threat: Extended) -> Answers:
    moves = position.moves()
    threats = Position(position.board, OTHER[position.player]).winning_moves()
    replies = {
        SQUARES[move]: tuple(at_threat if r in threats else usual for r in moves if r != move)
        for move in moves
    }
    values = {move: at_threat if at_threat in row else usual for move, row in replies.items()}
    # A block if there is one, or else the centre, or else a corner.
    best = max(moves, key=lambda move: (move in threats, move == 4, move % 2 == 0))
    return {"replies": replies, "values": values, "value": usual, "best_move": SQUARES[best]}
