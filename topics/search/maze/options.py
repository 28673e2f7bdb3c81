"""What the maze topic reads: a maze that a user draws in text, or the options for random ones."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from quizgen.generator.search.maze import LONGEST
from quizgen.model import limits
from quizgen.model.convert import ReadBy
from quizgen.model.errors import BadInput, check, quoted
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import Successors
from quizgen.solver.search.maze import MOVES, Grid, Move, Square, moves_tried
from quizgen.topics.base import about

#: The most rows, and the most columns, that fit a page.
SIDE = 32
_SIGNS = {"#": "wall", ".": "open", " ": "open", "S": "start", "G": "goal"}
_SIGNS |= {"A": "start", "B": "goal"}


def _read_rows(data: object) -> tuple[str, ...]:
    rows = data.strip("\r\n").splitlines() if isinstance(data, str) else data
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) and row for row in rows):
        example = 'such as ["S.#", "#.G"]. Put each in quotes, since # starts a comment'
        raise BadInput(f"a maze is rows of text, {example}.")
    return tuple(rows)


Algorithm = Annotated[Literal["bfs", "dfs", "greedy", "astar"], about("bfs, dfs, greedy or astar")]
Moves = Annotated[tuple[Move, ...], about("up, down, left and right, in the order to try them")]


class MazeGiven(Struct, kw_only=True):
    maze: Annotated[
        tuple[str, ...],
        ReadBy(_read_rows, {"type": ["array", "string"], "items": {"type": "string"}}),
        about("rows of # (wall), . (open), S (start) and G (goal)"),
    ]
    algorithm: Algorithm = "bfs"
    moves: Moves = tuple(MOVES)

    @classmethod
    def of(cls, options: "MazeOptions", grid: Grid) -> "MazeGiven":
        return cls(maze=grid.rows(), algorithm=options.algorithm, moves=options.moves)


class MazeOptions(Struct, kw_only=True):
    algorithm: Algorithm
    rows: Annotated[int, about("rows of the grid", ge=3, le=9)]
    columns: Annotated[int, about("columns of the grid", ge=3, le=12)]
    walls: Annotated[int, about("percentage of the squares that are walls", ge=0, le=45)] = 30
    moves: Moves = tuple(MOVES)


class MazeRequire(Struct):
    expansions: Annotated[
        Span | None, about("length of the order, the goal included", ge=2, le=LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("moves on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("explored squares off that path", ge=0)] = None
    distance: Annotated[Span | None, about("Manhattan distance from start to goal", ge=1)] = None
    blocked: Annotated[bool | None, about("walls make every path longer than that")] = None
    optimal: Annotated[bool | None, about("the path that is found is a shortest one")] = None


def checked_moves(moves: Sequence[Move], order: Successors) -> Sequence[Move]:
    """Return the moves in the order in which they are tried."""
    check(sorted(moves) == sorted(MOVES), "list each of up, down, left and right once.", "moves")
    return moves_tried(moves, order)


def checked_grid(rows: Sequence[str]) -> Grid:
    limits.at_most(len(rows), SIDE, "rows in the maze", "maze")
    found: dict[str, list[Square]] = {meaning: [] for meaning in _SIGNS.values()}
    for at, row in enumerate(rows):
        limits.at_most(len(row), SIDE, "columns in the maze", "maze", at)
        if len(row) != len(rows[0]):
            sizes = f"row {at + 1} has {len(row)} squares, but row 1 has {len(rows[0])}"
            raise BadInput(f"{sizes}. Write . for an open square at the end of a row.", "maze", at)
        for column, sign in enumerate(row):
            if sign.upper() not in _SIGNS:
                valid = "Use # for a wall, . for an open square, S and G"
                raise BadInput(f"row {at + 1} has the sign {quoted(sign)}. {valid}.", "maze", at)
            found[_SIGNS[sign.upper()]].append((at, column))
    for end, sign in ("start", "S"), ("goal", "G"):
        if len(found[end]) != 1:
            raise BadInput(f"a maze needs one {end}, {sign}, but has {len(found[end])}.", "maze")
    limits.at_most(len(found["open"]) + 2, limits.GRAPH_NODES, "open squares", "maze")
    return Grid(
        len(rows), len(rows[0]), frozenset(found["wall"]), found["start"][0], found["goal"][0]
    )
