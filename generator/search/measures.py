"""What can be required of a search, whether its space is a graph or a maze."""

from functools import cached_property
from typing import TypeVar

from quizgen.generator.plan import Plan
from quizgen.generator.request import Request
from quizgen.generator.requirements import NO, YES, Measures, measure
from quizgen.model.numbers import Extended
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, Endless, Run, Space, Strategy, search
from quizgen.solver.search.mistakes import search_mistakes

T = TypeVar("T")


class SearchMeasures(Measures):
    """A subclass sets the attributes, and gives the `space` and the `least_cost` in it."""

    algorithm: str
    rules: SearchConventions
    #: More steps than this are no longer a problem to do by hand.
    longest: int

    def space(self, rules: SearchConventions) -> Space:
        raise NotImplementedError

    def least_cost(self) -> Extended:
        raise NotImplementedError

    def attempt(self, strategy: Strategy, rules: SearchConventions) -> Run:
        """Return the run, or an empty one if it is too long."""
        try:
            return search(self.space(rules), strategy, rules, limit=self.longest)
        except Endless:
            return Run()

    @cached_property
    def run(self) -> Run:
        return self.attempt(STRATEGIES[self.algorithm], self.rules)

    def shows(self, mistake: str) -> bool:
        wrong = self.attempt(*search_mistakes(self.algorithm, self.rules)[mistake])
        return bool(wrong.found) and self.loses_marks(wrong)

    def loses_marks(self, wrong: Run) -> bool:
        return wrong.order != self.run.order

    @measure
    def solved(self) -> bool:
        return self.run.found is not None

    @measure
    def expansions(self) -> int:
        return len(self.run.steps)

    @measure
    def path_length(self) -> int:
        return self.run.found.depth if self.run.found else 0

    @measure
    def optimal(self) -> bool:
        return self.run.cost == self.least_cost()


#: Half of the class gets a search that finds a cheapest path, and half one that does not.
BOTH_VERDICTS = [{SearchMeasures.optimal: YES}, {SearchMeasures.optimal: NO}]


def without_free_verdict(plan: Plan[T], request: Request) -> Plan[T]:
    """Leave out `optimal` if the whole class has one answer to it, unless the spec asks for it."""
    return plan if len(plan.balanced) > 1 or "ask" in request.stated else plan.without("optimal")
