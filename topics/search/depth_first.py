"""Depth-first searches that try the children just generated in order of g, or of f = g + h."""

from typing import ClassVar

from quizgen.generator.search.depth_first import DescentBreeder

from .frontier import DepthFirst
from .options import InformedOptions, Presets, presets


class CheapestFirst(DepthFirst):
    name = "cheapest-dfs"
    Breeder = DescentBreeder
    presets = presets((6, 5, {}), (8, 7, {"detours": "1..9"}), (11, 9, {"detours": "2..9"}))


_SIZES = presets((6, 5, {}), (8, 7, {"detours": "1..9"}), (10, 8, {"detours": "1..9"}))


class LocalBest(DepthFirst):
    name = "local-best"
    Breeder = DescentBreeder
    Options = InformedOptions
    informed = True
    # A good h for everyone, so that a dear path is the algorithm's fault and not the heuristic's.
    presets: ClassVar[Presets] = {
        level: {**size, "heuristic": "consistent"} for level, size in _SIZES.items()
    }
