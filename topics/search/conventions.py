"""Where each course differs from the default conventions of search."""

from quizgen.solver.search.conventions import SearchConventions
from quizgen.topics.courses import ConventionSet

SEARCH = ConventionSet(
    SearchConventions,
    {
        "aima3": {"repeats": "frontier", "successors": "listed"},
        "aima4": {"successors": "listed"},
        "cs188": {"repeats": "closed"},
        "cs50": {"repeats": "frontier", "successors": "listed"},
        "open-closed": {"monotone": "two-sided", "lists": "open-closed"},
    },
)
