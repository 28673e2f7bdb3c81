"""Depth-first search that tries the children just generated in order of f = g + h."""

from quizgen.generator.search.depth_first import DescentBreeder
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import InformedOptions, presets

_SIZES = presets((6, 5, {}), (8, 7, {"detours": "1..9"}), (10, 8, {"detours": "1..9"}))


class LocalBest(Search):
    name = "local-best"
    Breeder = DescentBreeder
    Options = InformedOptions
    informed = two_way = True
    conventions = Search.conventions.by_default(repeats="closed")
    # A good h for everyone, so that a dear path is the algorithm's fault and not the heuristic's.
    presets = {level: {**size, "heuristic": "consistent"} for level, size in _SIZES.items()}
