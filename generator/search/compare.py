"""Random graphs on which several searches all go different ways."""

from collections.abc import Sequence
from functools import cached_property

from quizgen.generator.requirements import Requirements, measure
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.frontier import STRATEGIES, Run

from .graphs import GraphGenerator, GraphMeasures, GraphProblem

_SHAPES = 12


class ComparisonGenerator(GraphGenerator):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.attempts //= 2
        self.patience = 5

    def with_necessities(self, required: Requirements) -> Requirements:
        count = len(self.algorithms)
        return super().with_necessities({ComparisonMeasures.orders: Span(count, count), **required})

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
        return [self.attempt(STRATEGIES[name], self.rules) for name in self.algorithms]

    @measure
    def solved(self) -> bool:
        return all(run.found for run in self.runs)

    @measure
    def expansions(self) -> int:
        return sum(len(run.steps) for run in self.runs)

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
