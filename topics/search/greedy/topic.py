"""Greedy best-first search."""

from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import InformedOptions, presets


class Greedy(Search):
    name = "greedy"
    Options = InformedOptions
    informed = two_way = True
    presets = presets((6, 4, {}), (8, 5, {"detours": "1..9"}), (11, 7, {"detours": "1..9"}))
