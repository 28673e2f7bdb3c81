"""What `eight-puzzle` reads: two boards that a user brings, or the options for random ones."""

import re
from typing import Annotated

from msgspec import Struct

from quizgen.model.convert import ReadBy, read_text
from quizgen.model.errors import BadInput
from quizgen.model.kinds.spelling import fold
from quizgen.model.numbers import Span
from quizgen.solver.search.eight_puzzle import MOVES, Heuristic, inversions
from quizgen.topics.base import about

Tiles = tuple[int, ...]


def _run_together(data: object) -> str:
    """Return the characters of text, a list or a list of rows, less what separates them."""
    rows = data if isinstance(data, list | tuple) else [data]
    cells = [cell for row in rows for cell in (row if isinstance(row, list | tuple) else [row])]
    # In a list of numbers, 12 is a typo, not the tiles 1 and 2.
    if len(cells) > 3 and any(len(read_text(cell)) != 1 for cell in cells):
        return ""
    return re.sub(r"[\s,/|]", "", fold("".join(map(read_text, cells))))


def _read_tiles(data: object) -> Tiles:
    board = _run_together(data).replace("_", "0")
    if sorted(board) != list("012345678"):
        raise BadInput("a board is the numbers 0 to 8 by row, each once, with 0 for the blank.")
    return tuple(map(int, board))


def _read_moves(data: object) -> str:
    order = _run_together(data).upper()
    if sorted(order) != sorted(MOVES):
        raise BadInput("the move order is the letters U, D, L and R, each once, such as LURD.")
    return order


def digits(tiles: Tiles) -> str:
    """Return the board as the solver holds it."""
    return "".join(map(str, tiles))


_SCHEMA = {"type": ["array", "string"]}
Board = Annotated[Tiles, ReadBy(_read_tiles, _SCHEMA)]
Moves = Annotated[str, ReadBy(_read_moves, _SCHEMA), about("the order of the blank's moves")]
Guide = Annotated[Heuristic, about("the h of A*: misplaced or manhattan")]
Expansions = Annotated[int, about("nodes of the order to list, the start included", ge=2, le=8)]


class EightPuzzleGiven(Struct):
    start: Annotated[Board, about("nine numbers by row, 0 the blank")]
    goal: Annotated[Board, about("the same for the goal")] = (1, 2, 3, 4, 5, 6, 7, 8, 0)
    heuristic: Guide = "manhattan"
    expansions: Expansions = 5
    moves: Moves = "UDLR"

    def __post_init__(self) -> None:
        start, goal = inversions(digits(self.start)), inversions(digits(self.goal))
        if (start - goal) % 2:
            raise BadInput(
                f"this puzzle has no solution. The start has {start} pair(s) of tiles out of order "
                f"and the goal has {goal}, and no move turns an odd number into an even one. "
                "Swap any two tiles to make it solvable.",
                "start",
            )


class EightPuzzleOptions(Struct):
    scramble: Annotated[Span, about("random moves from the goal to the start", ge=1, le=40)]
    heuristic: Guide = "manhattan"
    expansions: Expansions = 5
    moves: Moves = "UDLR"
    goal: Annotated[Board | None, about("one goal for all; if left out, it varies")] = None


class EightPuzzleRequire(Struct):
    generated: Annotated[Span | None, about("boards to score, the start left out", ge=2, le=18)] = (
        None
    )
    switches: Annotated[
        Span | None, about("steps that do not take a child of the node before", ge=0, le=6)
    ] = None
    first_switch: Annotated[
        Span | None, about("the place in the order of the first such step", ge=3, le=8)
    ] = None
