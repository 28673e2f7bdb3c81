"""Students' mistakes in the search on a row of tiles, each with one rule changed."""

from collections.abc import Iterator

from .conventions import SearchConventions
from .frontier import STRATEGIES, Run, search
from .mistakes import search_mistakes
from .tiles import Puzzle, moves, pairs

#: Those mistakes of A* on any graph that students also make here.
_COMMON = ("h_alone", "g_alone", "generation", "removal", "tie_rule")


def mistaken_runs(
    puzzle: Puzzle, rules: SearchConventions, longest: int
) -> Iterator[tuple[str, Run]]:
    """Yield each mistake with its run, which is cut short after `longest` steps."""

    def unit_costs(row: str) -> list[tuple[str, int]]:
        return [(after, 1) for after, _ in moves(row, puzzle.jump)]

    space, common = puzzle.space(), search_mistakes("astar", rules)
    spaces = {
        "no_weight": space._replace(h=pairs),
        "unit_cost": space._replace(successors=unit_costs),
    }
    for name, wrong in spaces.items():
        yield name, search(wrong, STRATEGIES["astar"], rules, stop_after=longest)
    for name in filter(common.__contains__, _COMMON):
        yield name, search(space, *common[name], stop_after=longest)
