"""The points on which courses disagree about search. docs/conventions.md defines each value."""

from typing import Literal

from quizgen.model.conventions import Conventions

Successors = Literal["alphabetical", "listed", "reversed"]
Ties = Literal["alphabetical", "fifo", "lifo", "path"]
GoalTest = Literal["removal", "generation"]
Repeats = Literal["reopen", "frontier", "closed", "path", "none"]
Monotone = Literal["standard", "two-sided"]
Lists = Literal["frontier", "open-closed"]


class SearchConventions(Conventions, frozen=True):
    successors: Successors = "alphabetical"
    ties: Ties = "alphabetical"
    goal_test: GoalTest = "removal"
    repeats: Repeats = "reopen"
    monotone: Monotone = "standard"
    lists: Lists = "frontier"
