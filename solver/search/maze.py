"""Mazes on a grid. A square is (row, column) from the top left, and is named as in `C2`."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from quizgen.model.numbers import letters

from .conventions import Successors
from .graph import Edge

Square = tuple[int, int]
Move = Literal["up", "down", "left", "right"]
MOVES: dict[Move, Square] = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


@cache
def name_of(square: Square) -> str:
    return f"{letters(square[1])}{square[0] + 1}"


def moves_tried(listed: Sequence[Move], order: Successors) -> Sequence[Move]:
    """Return the moves in the order in which they are tried. Alphabetical is by column, then row."""
    if order == "alphabetical":
        return sorted(listed, key=lambda move: MOVES[move][::-1])
    return listed[::-1] if order == "reversed" else listed


class Grid(NamedTuple):
    height: int
    width: int
    walls: frozenset[Square]
    start: Square
    goal: Square

    def squares(self) -> list[Square]:
        """Return the squares that are not walls, row by row."""
        every = ((row, column) for row in range(self.height) for column in range(self.width))
        return [square for square in every if square not in self.walls]

    def neighbours(self, square: Square, moves: Sequence[Move]) -> Iterator[Square]:
        for move in moves:
            row, column = square[0] + MOVES[move][0], square[1] + MOVES[move][1]
            inside = 0 <= row < self.height and 0 <= column < self.width
            if inside and (row, column) not in self.walls:
                yield row, column

    def edges(self, moves: Sequence[Move]) -> list[Edge]:
        """Return every move, each square's in the order of `moves`."""
        squares = self.squares()
        return [(name_of(a), name_of(b), 1) for a in squares for b in self.neighbours(a, moves)]

    def manhattan(self, square: Square) -> int:
        return abs(square[0] - self.goal[0]) + abs(square[1] - self.goal[1])

    def rows(self) -> tuple[str, ...]:
        signs = dict.fromkeys(self.walls, "#") | {self.start: "S", self.goal: "G"}
        return tuple(
            "".join(signs.get((row, column), ".") for column in range(self.width))
            for row in range(self.height)
        )
