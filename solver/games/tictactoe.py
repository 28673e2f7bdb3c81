"""Tic-tac-toe: the rules, and minimax to the end of the game or to a depth.

A board is nine characters by row, each X, O or a dot. A move is a square's place in it.
X is MAX, whoever began.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from math import inf
from typing import Literal, NamedTuple

from quizgen.model.numbers import Extended

Mark = Literal["X", "O"]
Lines = tuple[tuple[int, int, int], ...]
EMPTY = "."
OTHER: dict[Mark, Mark] = {"X": "O", "O": "X"}
STRAIGHT: Lines = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8))
LINES: Lines = (*STRAIGHT, (0, 4, 8), (2, 4, 6))


def has_line(board: str, mark: Mark, lines: Lines = LINES) -> bool:
    return any(board[a] == board[b] == board[c] == mark for a, b, c in lines)


@cache
def utility(board: str, lines: Lines = LINES) -> int | None:
    """Return 1 if X has won, −1 if O has, 0 for a draw, and None if the game is not over."""
    if has_line(board, "X", lines):
        return 1
    if has_line(board, "O", lines):
        return -1
    return None if EMPTY in board else 0


def open_lines(board: str, mark: Mark, lines: Lines = LINES) -> int:
    """Return how many lines hold no mark of the opponent's."""
    return sum(OTHER[mark] not in (board[a], board[b], board[c]) for a, b, c in lines)


def estimate(board: str, lines: Lines = LINES) -> Extended:
    """Return e: the lines open to X less those open to O, or ±∞ once either has won."""
    if won := utility(board, lines):
        return won * inf
    return open_lines(board, "X", lines) - open_lines(board, "O", lines)


class Position(NamedTuple):
    board: str
    player: Mark

    @classmethod
    def of(cls, board: str, first: Mark) -> "Position":
        return cls(board, first if board.count("X") == board.count("O") else OTHER[first])

    def moves(self, lines: Lines = LINES) -> list[int]:
        if utility(self.board, lines) is not None:
            return []
        return [square for square, mark in enumerate(self.board) if mark == EMPTY]

    def after(self, move: int) -> "Position":
        board = self.board[:move] + self.player + self.board[move + 1 :]
        return Position(board, OTHER[self.player])

    def winning_moves(self) -> list[int]:
        return [move for move in self.moves() if utility(self.after(move).board)]


@cache
def positions(marks: int) -> tuple[Position, ...]:
    """Return every position with this many marks that a game begun by X can reach."""
    if not marks:
        return (Position(EMPTY * 9, "X"),)
    return tuple(dict.fromkeys(p.after(move) for p in positions(marks - 1) for move in p.moves()))


class Method(NamedTuple):
    """How to look ahead: `depth` moves and then e, or with None to the end of the game.

    A mistake replaces one of these rules.
    """

    depth: int | None = None
    lines: Lines = LINES
    x_picks: Callable[[Iterable[Extended]], Extended] = max
    o_picks: Callable[[Iterable[Extended]], Extended] = min

    def deeper(self) -> "Method":
        """Return the method for the positions one move on."""
        return self._replace(depth=self.depth - 1) if self.depth else self


class Analysis(NamedTuple):
    """A position's value, the value of each move, and the best moves."""

    value: Extended
    values: Mapping[int, Extended]
    best: tuple[int, ...]


@lru_cache(maxsize=50_000)
def analyse(position: Position, method: Method) -> Analysis:
    """Back values up one level at a time, so that a position that many games reach is solved once."""
    board, moves = position.board, position.moves(method.lines)
    if not moves or method.depth == 0:
        score = utility if method.depth is None else estimate
        return Analysis(score(board, method.lines) or 0, {}, ())
    below = method.deeper()
    values = {move: analyse(position.after(move), below).value for move in moves}
    best = (method.x_picks if position.player == "X" else method.o_picks)(values.values())
    return Analysis(best, values, tuple(move for move in moves if values[move] == best))


def worth_trying(position: Position, method: Method) -> list[int]:
    """Return the moves that a person would look at: a win at once makes the others needless."""
    if method.depth == 0:
        return []
    return position.winning_moves()[:1] or position.moves()


def ends(position: Position, method: Method, whole: int = 1) -> Iterator[Position]:
    """Yield the positions that a person must score to give a value to all, `whole` moves deep."""
    is_whole = whole > 0 and method.depth != 0
    if not (moves := position.moves() if is_whole else worth_trying(position, method)):
        yield position
    for move in moves:
        yield from ends(position.after(move), method.deeper(), whole - 1)


def replies(position: Position, method: Method) -> dict[int, Mapping[int, Extended]]:
    """Return the value of each reply to each move, for the moves that the search goes past."""
    after = {move: analyse(position.after(move), method.deeper()) for move in position.moves()}
    return {move: analysis.values for move, analysis in after.items() if analysis.values}
