"""The eight-puzzle, as spaces for the one search.

A board is nine digits by row, with 0 for the blank. A move is the way that the blank goes.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from .conventions import SearchConventions, Ties
from .frontier import STRATEGIES, Run, Space, search

Heuristic = Literal["misplaced", "manhattan"]
BLANK, START = "0", "S"
#: Each move's step in rows and columns.
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
#: The boards that can be reached from any one: 9! / 2.
REACHABLE = 181_440
_DISTANCE = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]


@cache
def _targets(blank: int, order: str) -> list[tuple[str, int]]:
    places = ((move, blank // 3 + MOVES[move][0], blank % 3 + MOVES[move][1]) for move in order)
    return [(move, 3 * row + column) for move, row, column in places if {row, column} <= {0, 1, 2}]


def slides(board: str, order: str = "UDLR") -> dict[str, str]:
    """Return the board after each legal move."""
    return {
        move: board.replace(BLANK, "_").replace(board[at], BLANK).replace("_", board[at])
        for move, at in _targets(board.index(BLANK), order)
    }


def distances(board: str, goal: str) -> dict[str, int]:
    """Return how many rows and columns each tile, and the blank, is from its place."""
    return {tile: _DISTANCE[at][goal.index(tile)] for at, tile in enumerate(board)}


def misplaced(board: str, goal: str, ignored: str = BLANK) -> int:
    return sum(
        [tile != wanted and tile != ignored for tile, wanted in zip(board, goal, strict=True)]
    )


def manhattan(board: str, goal: str, ignored: str = BLANK) -> int:
    return sum([far for tile, far in distances(board, goal).items() if tile != ignored])


HEURISTICS: dict[Heuristic, Callable[[str, str, str], int]] = {
    "misplaced": misplaced,
    "manhattan": manhattan,
}


def inversions(board: str) -> int:
    """Return the pairs of tiles that are out of numerical order. No move changes their parity."""
    return sum(a > b for a, b in combinations(board.replace(BLANK, ""), 2))


class Puzzle(NamedTuple):
    """`ignored` is what the heuristic leaves out: the blank, or in a student's mistake nothing."""

    start: str
    goal: str
    heuristic: Heuristic = "manhattan"
    order: str = "UDLR"
    ignored: str = BLANK

    def h(self, board: str) -> int:
        return HEURISTICS[self.heuristic](board, self.goal, self.ignored)

    def board(self, node: str) -> str:
        """Return the board of a node, which is named by its moves from the start."""
        board = self.start
        for move in node.removeprefix(START):
            board = slides(board)[move]
        return board

    def children(self, node: str) -> list[str]:
        """Return a node's children in the move order, less the one that undoes its last move."""
        moves = slides(self.board(node), self.order)
        return [node.removeprefix(START) + move for move in moves if OPPOSITE[move] != node[-1]]

    def nodes(self, depth: int) -> Iterator[str]:
        """Yield every node as far down as `depth`."""
        level = [START]
        for _ in range(depth):
            yield from level
            level = [child for node in level for child in self.children(node)]
        yield from level

    def first_steps(self, count: int, ties: Ties, algorithm: str = "astar") -> Run:
        """Return the run, as it is done by hand, until `count` nodes have been taken."""
        space = Space(
            START,
            lambda node: [(child, 1) for child in self.children(node)],
            lambda node: self.board(node) == self.goal,
            lambda node: self.h(self.board(node)),
        )
        rules = SearchConventions(ties=ties, repeats="none")
        return search(space, STRATEGIES[algorithm], rules, snapshots=count, stop_after=count)

    def shortest_moves(self) -> str:
        """Return the moves of a shortest solution. The puzzle must have one."""
        space = Space(
            self.start,
            lambda board: [(after, 1) for after in slides(board).values()],
            self.goal.__eq__,
            lambda board: manhattan(board, self.goal),
        )
        # Newest first goes deep among equal f, and so meets the goal soonest.
        path = search(
            space, STRATEGIES["astar"], SearchConventions(ties="lifo"), limit=REACHABLE
        ).path
        return "".join(
            move
            for board, following in pairwise(path)
            for move, after in slides(board).items()
            if after == following
        )
