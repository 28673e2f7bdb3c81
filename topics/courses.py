"""Which conventions each course uses, and whose word wins."""

from collections.abc import Mapping
from typing import Literal

from quizgen.model.conventions import Conventions
from quizgen.model.convert import convert
from quizgen.model.errors import BadInput

Course = Literal["aima3", "aima4", "cs188", "cs50", "open-closed"]

_COURSES: dict[str, dict[str, str]] = {
    "aima3": {"bounds": "test-first", "repeats": "frontier", "successors": "listed"},
    "aima4": {"successors": "listed"},
    "cs188": {"bounds": "test-first", "repeats": "closed"},
    "cs50": {"repeats": "frontier", "successors": "listed"},
    "open-closed": {"bounds": "hard", "monotone": "two-sided", "lists": "open-closed"},
}
_FOR_ONE_TOPIC: dict[tuple[str | None, str], dict[str, str]] = {
    ("aima3", "bfs"): {"goal_test": "generation"},
    ("aima4", "bfs"): {"goal_test": "generation"},
    ("cs50", "dfs"): {"successors": "reversed"},
}


def of_course(course: Course | None, topic: str) -> dict[str, str]:
    """Return the conventions in which a course differs from the defaults."""
    return _COURSES.get(course or "", {}) | _FOR_ONE_TOPIC.get((course, topic), {})


def combine(*layers: Mapping[str, str]) -> Conventions:
    """Return the conventions in force when each layer overrides those before it."""
    rules = convert({key: value for layer in layers for key, value in layer.items()}, Conventions)
    if rules.bounds == "hard" and rules.cutoff == "strict":
        advice = "Use `cutoff: equal`, or other bounds such as `bounds: soft`."
        raise BadInput(f"`bounds: hard` does not go with `cutoff: strict`. {advice}", "conventions")
    return rules
