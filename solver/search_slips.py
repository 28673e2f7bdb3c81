"""Students' mistakes in search, each the real search with one rule changed."""

from functools import cache

from msgspec.structs import replace

from ..model.conventions import Conventions
from ..model.numbers import Extended
from .search import STRATEGIES, Entry, Strategy

#: The mistakes that a medium or hard problem must expose, where they apply.
MAIN_SLIPS = {
    "bfs": ("stack",),
    "dfs": ("queue",),
    "ucs": ("generation",),
    "astar": ("generation", "h_alone", "g_alone"),
}


def _last_edge(entry: Entry) -> Extended:
    return entry.g - (entry.parent.g if entry.parent else 0) + entry.h


def _h_summed(entry: Entry) -> Extended:
    return entry.h + (entry.parent.priority + entry.g - entry.parent.g if entry.parent else 0)


_ORDERINGS = {
    "bfs": {"stack": STRATEGIES["dfs"]},
    "dfs": {"queue": STRATEGIES["bfs"]},
    "ucs": {"last_edge": Strategy(_last_edge, improves=True)},
    "greedy": {"g_added": STRATEGIES["astar"]},
    "astar": {
        "h_alone": STRATEGIES["greedy"],
        "g_alone": STRATEGIES["ucs"],
        "last_edge": Strategy(_last_edge, improves=True),
        "h_summed": Strategy(_h_summed, improves=True),
    },
}


@cache
def slips(algorithm: str, rules: Conventions) -> dict[str, tuple[Strategy, Conventions]]:
    """Return the strategy and the rules of each mistake that this algorithm allows."""
    right = STRATEGIES[algorithm]
    found = {name: (wrong, rules) for name, wrong in _ORDERINGS.get(algorithm, {}).items()}
    if rules.goal_test == "removal":
        found["generation"] = right, replace(rules, goal_test="generation")
    else:
        found["removal"] = right, replace(rules, goal_test="removal")
    if right.improves:
        found["cheaper_ignored"] = (
            right._replace(improves=False),
            replace(rules, repeats="frontier"),
        )
    if algorithm == "astar" and rules.repeats == "reopen":
        found["not_reopened"] = right, replace(rules, repeats="frontier")
    elif algorithm == "astar" and rules.repeats in ("frontier", "closed"):
        found["reopened"] = right, replace(rules, repeats="reopen")
    if right.priority:
        other = "fifo" if rules.ties == "alphabetical" else "alphabetical"
        found["tie_rule"] = right, replace(rules, ties=other)
    else:
        other = "listed" if rules.successors == "reversed" else "reversed"
        found["successor_order"] = right, replace(rules, successors=other)
    return found
