"""Students' mistakes in search, each the real search with one rule changed."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from quizgen.model.numbers import Extended

from .conventions import SearchConventions, rules_for
from .frontier import STRATEGIES, FrontierEntry, Run, Strategy
from .iterative import METHODS, Method

_OTHER_TEST = {"removal": "generation", "generation": "removal"}


def _last_edge(entry: FrontierEntry) -> Extended:
    return entry.g - (entry.parent.g if entry.parent else 0) + entry.h


def _h_summed(entry: FrontierEntry) -> Extended:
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
    "cheapest-dfs": {"whole_frontier": STRATEGIES["ucs"], "unsorted": STRATEGIES["dfs"]},
    "local-best": {
        "whole_frontier": STRATEGIES["astar"],
        "h_alone": STRATEGIES["greedy"]._replace(deepest=True),
        "g_alone": STRATEGIES["cheapest-dfs"],
        "unsorted": STRATEGIES["dfs"],
    },
}


@cache
def search_mistakes(
    algorithm: str, rules: SearchConventions
) -> dict[str, tuple[Strategy, SearchConventions]]:
    """Return the strategy and the rules of each mistake that this algorithm allows."""
    right, rules = STRATEGIES[algorithm], rules_for(algorithm, rules)
    found = {name: (wrong, rules) for name, wrong in _ORDERINGS.get(algorithm, {}).items()}
    found[_OTHER_TEST[rules.goal_test]] = right, _other_test(rules)
    if rules.repeats == "reached":
        found["dearer_removed"] = right._replace(improves=True), replace(rules, repeats="reopen")
    if right.improves or rules.repeats == "reached":
        found["cheaper_ignored"] = (
            right._replace(improves=False),
            replace(rules, repeats="frontier"),
        )
    if algorithm == "astar" and rules.repeats in ("reopen", "reached"):
        found["not_reopened"] = right, replace(rules, repeats="frontier")
    elif algorithm == "astar" and rules.repeats in ("frontier", "closed"):
        found["reopened"] = right, replace(rules, repeats="reopen")
    if right.priority:
        other = "fifo" if rules.ties == "alphabetical" else "alphabetical"
        found["tie_rule"] = right, replace(rules, ties=other)
    else:
        found["successor_order"] = right, _backwards(rules)
    return found


def is_made(mistake: str, right: Run, wrong: Run) -> bool:
    """Return whether what the mistake's name says happens in these runs.

    A mistake about repeats runs under another rule for them, which can also move a tie.
    """
    if mistake == "reopened":
        return wrong.count("reopened") > 0
    if mistake == "not_reopened":
        return right.count("reopened") > 0
    if mistake == "cheaper_ignored":
        return right.finds_cheaper_path() or right.count("reopened") > 0
    return True


def _other_test(rules: SearchConventions) -> SearchConventions:
    return replace(rules, goal_test=_OTHER_TEST[rules.goal_test])


def _backwards(rules: SearchConventions) -> SearchConventions:
    return replace(rules, successors="listed" if rules.successors == "reversed" else "reversed")


def _by_one(limit: Extended, cut_off: Sequence[Extended]) -> Extended:
    return limit + 1


_IDS, _IDASTAR = METHODS["ids"], METHODS["idastar"]
_METHODS = {
    "ids": {
        "queue": _IDS._replace(strategy=STRATEGIES["bfs"]),
        "one_level_short": Method(lambda entry: entry.depth + bool(entry.depth), _by_one),
    },
    "idastar": {
        "children_by_f": _IDASTAR._replace(strategy=STRATEGIES["local-best"]),
        "goal_past_limit": _IDASTAR._replace(limits_goals=False),
        "largest_cut_off": _IDASTAR._replace(next_limit=lambda limit, cut_off: max(cut_off)),
        "limit_by_one": _IDASTAR._replace(next_limit=_by_one),
        "limit_on_g": Method(lambda entry: entry.g),
    },
}


@cache
def round_mistakes(
    algorithm: str, rules: SearchConventions
) -> dict[str, tuple[Method, SearchConventions]]:
    """Return the method and the rules of each mistake that an iterative search allows."""
    right = METHODS[algorithm]
    found = {name: (wrong, rules) for name, wrong in _METHODS[algorithm].items()}
    if rules.repeats in ("path", "none"):
        found["no_revisits"] = right, replace(rules, repeats="closed")
    found[_OTHER_TEST[rules.goal_test]] = right, _other_test(rules)
    return found | {"successor_order": (right, _backwards(rules))}
