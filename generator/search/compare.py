"""Random graphs on which several searches all go different ways."""

from collections.abc import Sequence
from functools import cached_property

from quizgen.generator.requirements import YES, Requirements, measure
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import rules_for
from quizgen.solver.search.frontier import STRATEGIES, Run
from quizgen.solver.search.shortcuts import steps_right

from .graph_problem import GraphProblem
from .graphs import GraphGenerator, GraphMeasures

_SHAPES = 12


class ComparisonGenerator(GraphGenerator):
    def effort(self, usual_attempts: int) -> tuple[int, int]:
        return usual_attempts // 2, 5

    def required(self) -> Requirements:
        count = len(self.algorithms)
        first = {ComparisonMeasures.solved: YES, ComparisonMeasures.orders: Span(count, count)}
        return {**first, **super().required()}

    def preferred(self) -> Requirements:
        preferred, paths = dict(self.request.preferred), ComparisonMeasures.paths
        if self.request.mentions("nodes", "algorithms") or self.rules.goal_test != "removal":
            del preferred[ComparisonMeasures.expansions]
            most = max(2, len(self.algorithms) - 1)
            preferred[paths] = Span(min(preferred[paths].low, most), 7)
        if self.request.mentions("algorithms") and ComparisonMeasures.guessed_steps in preferred:
            preferred[ComparisonMeasures.guessed_steps] = Span(0, len(self.algorithms))
        return preferred

    def verdict_varies(self) -> bool:
        """There is no one verdict to deal out."""
        return False

    def fresh(self, required: Requirements, rng: Rng) -> GraphProblem:
        """No change of numbers parts the paths of BFS and DFS, so look for a shape that does."""
        blind = [name for name in self.algorithms if not STRATEGIES[name].priority]
        for _ in range(_SHAPES):
            instance = super().fresh(required, rng)
            if ComparisonMeasures(instance, self, blind).paths == len(blind):
                break
        return instance

    def measures(self, instance: GraphProblem) -> "ComparisonMeasures":
        return ComparisonMeasures(instance, self, self.algorithms)


class ComparisonMeasures(GraphMeasures):
    def __init__(
        self, instance: GraphProblem, generator: GraphGenerator, algorithms: Sequence[str]
    ) -> None:
        super().__init__(instance, generator)
        self.algorithms = algorithms

    @cached_property
    def runs(self) -> list[Run]:
        return [
            self.attempt(STRATEGIES[name], rules_for(name, self.rules)) for name in self.algorithms
        ]

    @measure
    def solved(self) -> bool:
        return all(run.found for run in self.runs)

    @measure
    def expansions(self) -> int:
        return sum(len(run.steps) for run in self.runs)

    @measure
    def guessed_steps(self) -> int:
        """The steps that one guess gets right, in all the orders together."""
        orders = [run.order for run in self.runs]
        return max(sum(steps_right(guess, order) for order in orders) for guess in self.guesses())

    @measure
    def orders(self) -> int:
        """The number of different orders."""
        return len({run.order for run in self.runs})

    @measure
    def paths(self) -> int:
        """The number of different paths."""
        return len({run.path for run in self.runs})

    @measure
    def ties(self) -> float:
        return any(step.tied for run in self.runs for step in run.steps)
