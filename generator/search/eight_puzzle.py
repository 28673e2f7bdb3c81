"""Random eight-puzzles, scrambled from their goal, and the measures of their first steps."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from quizgen.generator.legacy import SHOWS, Breeder, Measure, Needs
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import Ties
from quizgen.solver.search.eight_puzzle import (
    OPPOSITE,
    Heuristic,
    Puzzle,
    manhattan,
    misplaced,
    slides,
)
from quizgen.solver.search.frontier import Run


@dataclass
class PuzzleBreeder(Breeder[Puzzle]):
    """With no `goal`, each puzzle has a random one."""

    scramble: Span
    expansions: int
    heuristic: Heuristic
    order: str
    goal: str | None
    ties: Ties
    work = "generated"
    attempts = 12_000

    def fresh(self, needs: Needs, rng: Rng) -> Puzzle:
        board = goal = self.goal or "".join(rng.shuffled("012345678"))
        last = ""
        for _ in range(rng.between(*self.scramble)):
            onward = [slide for slide in slides(board).items() if OPPOSITE[slide[0]] != last]
            last, board = rng.pick(onward)
        return Puzzle(board, goal, self.heuristic, self.order)

    def measure(self, instance: Puzzle) -> Measure:
        return PuzzleMeasures(instance, self.expansions, self.ties)


@dataclass
class PuzzleMeasures:
    """Each method is the measure of its name."""

    puzzle: Puzzle
    expansions: int
    ties: Ties

    def __call__(self, name: str) -> float:
        measure: float = getattr(self, name.removeprefix(SHOWS))()
        return measure

    @cached_property
    def run(self) -> Run:
        return self.puzzle.first_steps(self.expansions, self.ties)

    def taken(self) -> int:
        return len(self.run.steps)

    def generated(self) -> int:
        """The boards that a student must score."""
        return sum(len(step.children) for step in self.run.steps[:-1])

    def switches(self) -> int:
        """The steps that do not take a child of the node before."""
        return sum(b.entry.parent is not a.entry for a, b in pairwise(self.run.steps))

    def heuristics_differ(self) -> bool:
        start, goal = self.puzzle.start, self.puzzle.goal
        return misplaced(start, goal) != manhattan(start, goal)

    def blank_counted(self) -> bool:
        start, goal = self.puzzle.start, self.puzzle.goal
        return misplaced(start, goal, ignored="") != misplaced(start, goal)

    def h_alone(self) -> bool:
        return self.puzzle.first_steps(self.expansions, self.ties, "greedy").order != self.run.order
