"""Breadth-first search."""

from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import presets


class BreadthFirst(Search):
    name = "bfs"
    two_way = True
    conventions = Search.conventions.in_courses("aima3", "aima4", goal_test="generation")
    presets = presets((6, 5, {}), (8, 7, {}), (11, 9, {}))
