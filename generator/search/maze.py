"""Random mazes with no sealed-off square, and the measures that `require` can ask of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from quizgen.generator.legacy import SHOWS, Breeder, Measure, Needs
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, Endless, Run, Space, Strategy, search
from quizgen.solver.search.maze import Grid, Move, Square, name_of
from quizgen.solver.search.mistakes import search_mistakes

#: More steps than this are no longer a problem to do by hand.
LONGEST = 60


@dataclass
class MazeBreeder(Breeder[Grid]):
    """`moves` are in the order in which they are tried."""

    algorithm: str
    height: int
    width: int
    walls: int
    moves: Sequence[Move]
    rules: SearchConventions

    def __post_init__(self) -> None:
        self.work, self.patience = "expansions", 40
        self.squares = [(r, c) for r in range(self.height) for c in range(self.width)]
        self.attempts = 500_000 // (len(self.squares) + 20)

    def fresh(self, needs: Needs, rng: Rng) -> Grid:
        start, goal, *rest = rng.shuffled(self.squares)
        grid = Grid(self.height, self.width, frozenset(), start, goal)
        for square in rest:
            if len(grid.walls) < self.walls:
                grid = self._walled(grid, grid.walls | {square})
        return grid._replace(start=_likely_start(grid, needs, rng))

    def vary(self, instance: Grid, needs: Needs, rng: Rng) -> Grid:
        ends = (instance.start, instance.goal)
        square = rng.pick([square for square in instance.squares() if square not in ends])
        if rng.chance(0.35) or not instance.walls:
            start, goal = (square, instance.goal) if rng.chance(0.5) else (instance.start, square)
            return instance._replace(start=start, goal=goal)
        opened = rng.pick(sorted(instance.walls))
        return self._walled(instance, instance.walls - {opened} | {square})

    def _walled(self, grid: Grid, walls: frozenset[Square]) -> Grid:
        """Return the grid with these walls, or as it is if they would seal off a square."""
        walled = grid._replace(walls=walls)
        return walled if len(_distances(walled)) + len(walls) == len(self.squares) else grid

    def measure(self, instance: Grid) -> Measure:
        return MazeMeasures(instance, self)


def _likely_start(grid: Grid, needs: Needs, rng: Rng) -> Square:
    """Return a start behind a wall if that is needed, with a path of most of the expansions."""
    moves = _distances(grid._replace(start=grid.goal))
    del moves[grid.goal]
    aim = needs.get("expansions", Span(0, 0)).low * 2 // 3

    def misfit(square: Square) -> tuple[bool, int]:
        blocked = moves[square] > grid.manhattan(square)
        return needs.get("blocked") == YES and not blocked, abs(moves[square] - aim)

    return min(rng.sample(moves, len(moves) // 2 + 1), key=misfit)


def _distances(grid: Grid) -> dict[Square, int]:
    """Return the fewest moves to each square: a flood fill, far quicker than a traced search."""
    found, queue = {grid.start: 0}, [grid.start]
    for row, column in queue:
        for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            inside = 0 <= near[0] < grid.height and 0 <= near[1] < grid.width
            if inside and near not in found and near not in grid.walls:
                found[near] = found[row, column] + 1
                queue.append(near)
    return found


class MazeMeasures:
    """Each method is the measure of its name; `shows <mistake>` is whether the order changes."""

    def __init__(self, grid: Grid, breeder: MazeBreeder) -> None:
        self.grid, self.breeder = grid, breeder
        self.by_name = {name_of(square): square for square in grid.squares()}

    def __call__(self, name: str) -> float:
        if name.startswith(SHOWS):
            known = search_mistakes(self.breeder.algorithm, self.breeder.rules)
            wrong = self._attempt(*known[name.removeprefix(SHOWS)])
            return bool(wrong.found) and wrong.order != self.run.order
        measure: float = getattr(self, name)()
        return measure

    def _attempt(self, strategy: Strategy, rules: SearchConventions) -> Run:
        grid, squares, moves = self.grid, self.by_name, self.breeder.moves
        space = Space(
            name_of(grid.start),
            lambda name: [(name_of(near), 1) for near in grid.neighbours(squares[name], moves)],
            name_of(grid.goal).__eq__,
            lambda name: grid.manhattan(squares[name]),
        )
        try:
            return search(space, strategy, rules, limit=LONGEST)
        except Endless:
            return Run()

    @cached_property
    def run(self) -> Run:
        return self._attempt(STRATEGIES[self.breeder.algorithm], self.breeder.rules)

    @cached_property
    def _fewest_moves(self) -> int:
        return _distances(self.grid)[self.grid.goal]

    def solved(self) -> bool:
        return self.run.found is not None and len(self.grid.walls) == self.breeder.walls

    def expansions(self) -> int:
        return len(self.run.steps)

    def path_length(self) -> int:
        return self.run.found.depth if self.run.found else 0

    def detours(self) -> int:
        return len(set(self.run.order) - set(self.run.path))

    def distance(self) -> int:
        return self.grid.manhattan(self.grid.start)

    def blocked(self) -> bool:
        """Whether the walls make the shortest path longer than the Manhattan distance."""
        return self._fewest_moves > self.distance()

    def optimal(self) -> bool:
        return self.run.cost == self._fewest_moves
