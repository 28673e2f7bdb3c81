"""Where each course differs from the default conventions of search."""

from quizgen.solver.search.conventions import SearchConventions
from quizgen.topics.courses import ConventionSet

SEARCH = ConventionSet(
    SearchConventions,
    {
        "aima3": {"repeats": "frontier", "successors": "listed"},
        "aima4": {"repeats": "reached", "successors": "listed"},
        "cs188": {"repeats": "closed"},
        "cs50": {"repeats": "frontier", "successors": "listed"},
        "open-closed": {"monotone": "two-sided", "lists": "open-closed"},
    },
)

#: For a search on a graph, and for those that go depth-first.
GRAPH_SEARCH = SEARCH.using("successors", "ties", "goal_test", "repeats", "lists")
DEPTH_FIRST = GRAPH_SEARCH.by_default(repeats="closed").in_courses("aima4", repeats="closed")
#: For a topic that runs any of several searches. Each then follows its course as it does alone.
ANY_SEARCH = (
    GRAPH_SEARCH.by_default(repeats="closed")
    .in_courses("aima3", "aima4", goal_test="bfs-generation")
    .in_courses("cs50", successors="dfs-reversed")
)
