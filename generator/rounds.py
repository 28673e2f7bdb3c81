"""Random graphs for the iterative searches, and the measures of their rounds."""

from functools import cached_property

from ..model.conventions import Conventions
from ..solver.iterative import METHODS, Method, Round, deepen
from ..solver.search import Endless, Run
from ..solver.search_slips import round_slips
from .dice import Dice
from .graphs import GraphBreeder, GraphMeasures, Map
from .needs import SHOWS, Measure, Needs

#: More steps than this, in all rounds together, are no longer a problem to do by hand.
LONGEST = 60


class RoundsBreeder(GraphBreeder):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.attempts //= 2

    def vary(self, instance: Map, needs: Needs, dice: Dice) -> Map:
        # Without h, only another shape changes the number of rounds and the size of the early ones.
        if not self.informed and dice.chance(0.5):
            return self.fresh(needs, dice)
        return super().vary(instance, needs, dice)

    def measure(self, instance: Map) -> Measure:
        return RoundMeasures(instance, self)


class RoundMeasures(GraphMeasures):
    """The measures that it inherits are those of the last round."""

    def __call__(self, name: str) -> float:
        if not name.startswith(SHOWS):
            return super().__call__(name)
        slip = round_slips(self.breeder.algorithm, self.rules)[name.removeprefix(SHOWS)]
        wrong = self._attempt_rounds(*slip)
        return bool(wrong and self.all_rounds) and self._asked(wrong) != self._asked(
            self.all_rounds
        )

    def _attempt_rounds(self, method: Method, rules: Conventions) -> list[Round]:
        try:
            return deepen(self.space(rules), method, rules, LONGEST)
        except Endless:
            return []

    def _asked(self, rounds: list[Round]) -> list[object]:
        """Return the answers that `rounds` give to the parts on the sheet."""
        count, last = len(self.all_rounds), rounds[-1].run
        answers = {
            "limits": [each.limit for each in rounds[:count]],
            "rounds": [each.run.order for each in rounds[1 : count - 1]],
            "order": last.order,
            "path": last.path,
        }
        return [answers.get(name) for name in self.breeder.ask]

    @cached_property
    def all_rounds(self) -> list[Round]:
        return self._attempt_rounds(METHODS[self.breeder.algorithm], self.rules)

    @cached_property
    def run(self) -> Run:
        return self.all_rounds[-1].run if self.all_rounds else Run()

    def rounds(self) -> int:
        return len(self.all_rounds)

    def expansions(self) -> int:
        return sum(len(each.run.steps) for each in self.all_rounds)

    def revisits(self) -> bool:
        """Whether some round takes a node twice."""
        return any(len(set(run.order)) < len(run.steps) for _, run in self.all_rounds)
