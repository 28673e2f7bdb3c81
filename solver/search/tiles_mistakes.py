"""Students' mistakes in the search on a row of tiles, each with one rule changed."""

from collections.abc import Iterator

from .conventions import SearchConventions
from .frontier import STRATEGIES, Run, search
from .mistakes import search_mistakes
from .tiles import Puzzle

#: Those mistakes of A* on any graph that students also make here.
_COMMON = ("h_alone", "g_alone", "generation", "removal", "tie_rule")


def mistaken_runs(
    puzzle: Puzzle, rules: SearchConventions, longest: int
) -> Iterator[tuple[str, Puzzle, Run]]:
    """Yield each mistake, the puzzle as its maker sees it, and a run of at most `longest` steps."""
    misread = {"no_weight": puzzle._replace(weight=1), "unit_cost": puzzle._replace(per_tile=0)}
    for name, wrong in misread.items():
        yield name, wrong, search(wrong.space(), STRATEGIES["astar"], rules, stop_after=longest)
    common = search_mistakes("astar", rules)
    for name in filter(common.__contains__, _COMMON):
        yield name, puzzle, search(puzzle.space(), *common[name], stop_after=longest)
