"""Depth-first search that tries the children just generated in order of g."""

from quizgen.generator.search.depth_first import DescentBreeder
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import presets


class CheapestFirst(Search):
    name = "cheapest-dfs"
    Breeder = DescentBreeder
    two_way = True
    conventions = Search.conventions.by_default(repeats="closed")
    presets = presets((6, 5, {}), (8, 7, {"detours": "1..9"}), (11, 9, {"detours": "2..9"}))
