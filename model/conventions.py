"""The points on which courses disagree. docs/conventions.md defines each value."""

from typing import Literal

from msgspec import Struct

Cutoff = Literal["equal", "strict"]
Bounds = Literal["soft", "test-first", "hard", "own"]
Successors = Literal["alphabetical", "listed", "reversed"]
Ties = Literal["alphabetical", "fifo", "lifo", "path"]
GoalTest = Literal["removal", "generation"]
Repeats = Literal["reopen", "frontier", "closed", "path", "none"]
Monotone = Literal["standard", "two-sided"]
Lists = Literal["frontier", "open-closed"]


class Conventions(Struct, frozen=True):
    cutoff: Cutoff = "equal"
    bounds: Bounds = "soft"
    successors: Successors = "alphabetical"
    ties: Ties = "alphabetical"
    goal_test: GoalTest = "removal"
    repeats: Repeats = "reopen"
    monotone: Monotone = "standard"
    lists: Lists = "frontier"
