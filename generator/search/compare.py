"""Random graphs on which several searches all go different ways."""

from collections.abc import Sequence
from functools import cached_property

from quizgen.generator.legacy import Measure, Needs
from quizgen.generator.rng import Rng
from quizgen.solver.search.frontier import STRATEGIES, Run

from .graphs import GraphBreeder, GraphMeasures, Map

_SHAPES = 12


class ComparisonBreeder(GraphBreeder):
    algorithms: Sequence[str] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.attempts //= 2

    @property
    def costs_steer(self) -> bool:
        return any(STRATEGIES[name].priority for name in self.algorithms)

    def fresh(self, needs: Needs, rng: Rng) -> Map:
        """No change of numbers parts the paths of BFS and DFS, so look for a shape that does."""
        blind = [name for name in self.algorithms if not STRATEGIES[name].priority]
        for _ in range(_SHAPES):
            instance = super().fresh(needs, rng)
            if ComparisonMeasures(instance, self, blind).paths() == len(blind):
                break
        return instance

    def measure(self, instance: Map) -> Measure:
        return ComparisonMeasures(instance, self, self.algorithms)


class ComparisonMeasures(GraphMeasures):
    def __init__(self, instance: Map, breeder: GraphBreeder, algorithms: Sequence[str]) -> None:
        super().__init__(instance, breeder)
        self.algorithms = algorithms

    @cached_property
    def runs(self) -> list[Run]:
        return [self.attempt(STRATEGIES[name], self.rules) for name in self.algorithms]

    def solved(self) -> bool:
        return all(run.found for run in self.runs)

    def expansions(self) -> int:
        return sum(len(run.steps) for run in self.runs)

    def orders(self) -> int:
        """The number of different orders."""
        return len({run.order for run in self.runs})

    def paths(self) -> int:
        """The number of different paths."""
        return len({run.path for run in self.runs})

    def ties(self) -> float:
        return any(step.tied for run in self.runs for step in run.steps)
