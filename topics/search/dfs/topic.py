"""Depth-first search."""

from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import presets


class DepthFirst(Search):
    name = "dfs"
    two_way = True
    conventions = Search.conventions.by_default(repeats="closed").in_courses(
        "cs50", successors="reversed"
    )
    presets = presets(
        (6, 6, {"detours": "1..9"}), (8, 7, {"detours": "1..9"}), (11, 9, {"detours": "2..9"})
    )
