"""Random rows of tiles, measured by the search that a student would do on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from quizgen.generator.local_search import InstanceGenerator
from quizgen.generator.plan import Plan, calibrate
from quizgen.generator.requirements import NO, YES, Measure, Measures, Requirements
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, search
from quizgen.solver.search.tiles import Puzzle, rows, tree_moves, tree_rows

from .measures import SearchMeasures

#: The most expansions that a random problem may need.
LONGEST = 16
EXPANSIONS, PATH_LENGTH = SearchMeasures.expansions, SearchMeasures.path_length
NODES, ADMISSIBLE, CONSISTENT = Measure("nodes"), Measure("admissible"), Measure("consistent")
#: Whether it is solved, and the tree itself holds the evidence for any verdict of "no".
EVIDENT = Measure("evident")
DIFFERS_FROM_GREEDY = Measure("differs_from_greedy")


@dataclass
class RowGenerator(InstanceGenerator[Puzzle]):
    """There are few rows, and similar ones have unlike searches, so each attempt is a fresh draw."""

    tiles: Span
    weights: Span
    jump: int
    rules: SearchConventions
    attempts = 24_000

    def plan(
        self, required: Requirements, preferred: Requirements, easy: bool, rng: Rng
    ) -> Plan[Puzzle]:
        """Return a plan with equal expansions, and each verdict for an equal share of the class."""
        if required.keys() & {EXPANSIONS, PATH_LENGTH} or self.jump > 1:
            preferred = {measure: span for measure, span in preferred.items() if measure != NODES}
        if not easy:
            preferred = {**preferred, DIFFERS_FROM_GREEDY: YES}
        admissible = [{ADMISSIBLE: YES}]
        if self.rules.monotone == "two-sided" and CONSISTENT not in required:
            admissible = [{ADMISSIBLE: YES, CONSISTENT: verdict} for verdict in (YES, NO)]
        balanced = [*admissible, {ADMISSIBLE: NO}]
        return calibrate([self], rng, {EVIDENT: YES, **required}, preferred, balanced, EXPANSIONS)

    def fresh(self, required: Requirements, rng: Rng) -> Puzzle:
        return Puzzle(rng.pick(_starts(self.tiles)), rng.between(*self.weights), self.jump)

    def measures(self, instance: Puzzle) -> Measures:
        return RowMeasures(_measures(instance, self.rules))


@dataclass
class RowMeasures(Measures):
    """A row is drawn many times, so all its measures are taken once and kept. Unsolved, all are 0."""

    values: Mapping[Measure, int]

    def value(self, wanted: Measure) -> float:
        return self.values.get(wanted, 0)


@lru_cache(maxsize=16)
def _starts(tiles: Span) -> list[str]:
    sizes = range(tiles.low, tiles.high + 1)
    return [row for size in sizes for black in range(1, size) for row in rows(black, size - black)]


@lru_cache(maxsize=256)
def _verdicts(tiles: Puzzle) -> tuple[bool, bool]:
    """Return whether h is admissible, and consistent, on all the rows of these tiles."""
    return not any(tiles.overestimates()), tiles.is_consistent()


@lru_cache(maxsize=32_768)
def _measures(puzzle: Puzzle, rules: SearchConventions) -> dict[Measure, int]:
    run = search(puzzle.space(), STRATEGIES["astar"], rules, stop_after=LONGEST)
    if not run.found:
        return {}
    arcs, true = tree_moves(run), puzzle.true_costs
    admissible, consistent = _verdicts(puzzle._replace(start="".join(sorted(puzzle.start))))
    over = any(puzzle.h(row) > true[row] for row in tree_rows(puzzle, run))
    broken = any(puzzle.breaks(arc, rules.monotone) for arc in arcs)
    greedy = search(puzzle.space(), STRATEGIES["greedy"], rules, stop_after=LONGEST)
    return {
        EXPANSIONS: len(run.steps),
        NODES: len(arcs) + 1,
        PATH_LENGTH: run.found.depth,
        ADMISSIBLE: admissible,
        CONSISTENT: not broken,
        SearchMeasures.optimal: run.cost == true[puzzle.start],
        EVIDENT: bool(arcs) and (admissible or over) and (consistent or broken),
        DIFFERS_FROM_GREEDY: greedy.order != run.order,
    }
