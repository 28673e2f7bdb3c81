"""The points on which courses disagree about search. docs/conventions.md defines each value."""

from functools import cache
from typing import Literal

from msgspec.structs import replace

from quizgen.model.conventions import Conventions

Successors = Literal["alphabetical", "listed", "reversed", "dfs-reversed"]
Ties = Literal["alphabetical", "fifo", "lifo", "path"]
GoalTest = Literal["removal", "generation", "bfs-generation"]
Repeats = Literal["reopen", "frontier", "closed", "path", "none", "reached"]
Monotone = Literal["standard", "two-sided"]
Lists = Literal["frontier", "open-closed"]


class SearchConventions(Conventions, frozen=True):
    successors: Successors = "alphabetical"
    ties: Ties = "alphabetical"
    goal_test: GoalTest = "removal"
    repeats: Repeats = "reopen"
    monotone: Monotone = "standard"
    lists: Lists = "frontier"


@cache
def rules_for(algorithm: str, rules: SearchConventions) -> SearchConventions:
    """Return the rules with each value that differs by algorithm replaced by its meaning here."""
    if rules.successors == "dfs-reversed":
        rules = replace(rules, successors="reversed" if algorithm == "dfs" else "listed")
    if rules.goal_test == "bfs-generation":
        rules = replace(rules, goal_test="generation" if algorithm == "bfs" else "removal")
    if rules.repeats == "reached" and algorithm not in ("ucs", "greedy", "astar"):
        rules = replace(rules, repeats="frontier" if algorithm == "bfs" else "closed")
    return rules
