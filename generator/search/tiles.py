"""Random rows of tiles, measured by the search that a student would do on them."""

from dataclasses import dataclass
from functools import lru_cache

from quizgen.generator.legacy import Breeder, Measure, Needs
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, search
from quizgen.solver.search.tiles import Puzzle, rows, tree_moves

#: The most expansions that a random problem may need.
LONGEST = 16


@dataclass
class RowBreeder(Breeder[Puzzle]):
    """There are few rows, and similar ones have unlike searches, so each attempt is a fresh draw."""

    tiles: Span
    weights: Span
    jump: int
    rules: SearchConventions

    attempts = 24_000
    work = "expansions"

    def fresh(self, needs: Needs, rng: Rng) -> Puzzle:
        return Puzzle(rng.pick(_starts(self.tiles)), rng.between(*self.weights), self.jump)

    def measure(self, instance: Puzzle) -> Measure:
        return lambda name: _measures(instance, self.rules).get(name, 0)


@lru_cache(maxsize=16)
def _starts(tiles: Span) -> list[str]:
    sizes = range(tiles.low, tiles.high + 1)
    return [row for size in sizes for black in range(1, size) for row in rows(black, size - black)]


@lru_cache(maxsize=256)
def _verdicts(tiles: Puzzle) -> tuple[bool, bool]:
    """Return whether h is admissible, and consistent, on all the rows of these tiles."""
    consistent = not any(tiles.breaks(move, "standard") for move in tiles.all_moves())
    return not any(tiles.overestimates()), consistent


@lru_cache(maxsize=32_768)
def _measures(puzzle: Puzzle, rules: SearchConventions) -> dict[str, int]:
    """`evident`: it is solved, and the tree itself holds the evidence for any verdict of "no"."""
    run = search(puzzle.space(), STRATEGIES["astar"], rules, stop_after=LONGEST)
    if not run.found:
        return {}
    arcs, true = tree_moves(run), puzzle.true_costs
    admissible, consistent = _verdicts(puzzle._replace(start="".join(sorted(puzzle.start))))
    over = any(puzzle.h(row) > true[row] for row in (puzzle.start, *(arc.after for arc in arcs)))
    broken = any(puzzle.breaks(arc, rules.monotone) for arc in arcs)
    greedy = search(puzzle.space(), STRATEGIES["greedy"], rules, stop_after=LONGEST)
    return {
        "expansions": len(run.steps),
        "nodes": len(arcs) + 1,
        "path_length": run.found.depth,
        "admissible": admissible,
        "consistent": not broken,
        "optimal": run.cost == true[puzzle.start],
        "evident": bool(arcs) and (admissible or over) and (consistent or broken),
        "differs_from_greedy": greedy.order != run.order,
    }
