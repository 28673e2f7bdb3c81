"""The sliding-tile row. A row is a string of B (black), W (white) and one E (the gap).

A pair is a B that stands somewhere left of a W. The goal is a row with no pair.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from quizgen.model.numbers import Exact, tidy

from .conventions import Monotone
from .frontier import Run, Space
from .graph import Graph
from .heuristics import breaks


class Move(NamedTuple):
    before: str
    after: str
    cost: int


@lru_cache(maxsize=8192)
def pairs(row: str) -> int:
    return sum(row.count("B", 0, at) for at, tile in enumerate(row) if tile == "W")


def is_goal(row: str) -> bool:
    return not pairs(row)


@lru_cache(maxsize=16_384)
def moves(row: str, jump: int, per_tile: int) -> tuple[tuple[str, int], ...]:
    """Return (row, cost) for each tile that can reach the gap, from left to right.

    A move costs 1, and `per_tile` more for each tile that it jumps over.
    """
    gap, found = row.index("E"), []
    for at, tile in enumerate(row):
        if 0 < abs(at - gap) <= jump + 1:
            after = list(row)
            after[gap], after[at] = tile, "E"
            found.append(("".join(after), 1 + per_tile * (abs(at - gap) - 1)))
    return tuple(found)


@lru_cache(maxsize=64)
def rows(black: int, white: int) -> tuple[str, ...]:
    """Return every row of these tiles, in alphabetical order. Each can reach every other."""
    tiles = [
        "".join("B" if at in places else "W" for at in range(black + white))
        for places in combinations(range(black + white), black)
    ]
    return tuple(sorted(f"{t[:gap]}E{t[gap:]}" for t in tiles for gap in range(len(t) + 1)))


@lru_cache(maxsize=256)
def true_costs(black: int, white: int, jump: int, per_tile: int) -> dict[str, int]:
    """Return h* of every row, nearest the goal first."""
    every = rows(black, white)
    edges = [(row, *move) for row in every for move in moves(row, jump, per_tile)]
    costs = Graph(edges, True, tuple(filter(is_goal, every))).true_costs
    return {row: int(costs[row]) for row in sorted(every, key=costs.__getitem__)}


class Puzzle(NamedTuple):
    start: str
    weight: Exact
    jump: int
    per_tile: int

    @property
    def true_costs(self) -> dict[str, int]:
        return true_costs(self.start.count("B"), self.start.count("W"), self.jump, self.per_tile)

    def moves(self, row: str) -> tuple[tuple[str, int], ...]:
        return moves(row, self.jump, self.per_tile)

    def h(self, row: str) -> Exact:
        return tidy(self.weight * pairs(row))

    def space(self) -> Space:
        return Space(self.start, self.moves, is_goal, self.h)

    def cheapest_path(self, row: str) -> list[str]:
        true, path = self.true_costs, [row]
        while true[path[-1]]:
            path.append(min(self.moves(path[-1]), key=lambda m: m[1] + true[m[0]])[0])
        return path

    def overestimates(self) -> Iterator[str]:
        """Yield the rows at which h exceeds h*, nearest the goal first."""
        return (row for row, cost in self.true_costs.items() if self.h(row) > cost)

    def all_moves(self) -> Iterator[Move]:
        return (Move(row, *move) for row in self.true_costs for move in self.moves(row))

    def breaks(self, move: Move, rule: Monotone) -> bool:
        return breaks(self.h(move.before) - self.h(move.after), move.cost, rule)

    def is_consistent(self) -> bool:
        return not any(self.breaks(move, "standard") for move in self.all_moves())

    def violations(self, run: Run, rule: Monotone) -> Iterator[Move]:
        """Yield the moves that break the rule, those of the search tree first.

        Every move can be undone, so the two-sided rule is put to the tree's moves alone.
        """
        yield from (move for move in tree_moves(run) if self.breaks(move, rule))
        if rule == "standard":
            yield from (move for move in self.all_moves() if self.breaks(move, rule))


def tree_moves(run: Run) -> list[Move]:
    """Return the arcs of the search tree, in the order in which they were generated."""
    return [
        Move(step.entry.state, child.state, int(child.g - step.entry.g))
        for step in run.steps
        for child, fate in step.children
        if fate != "repeat"
    ]


def tree_rows(puzzle: Puzzle, run: Run) -> set[str]:
    return {puzzle.start, *(move.after for move in tree_moves(run))}
