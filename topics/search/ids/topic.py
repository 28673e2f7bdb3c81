"""Iterative deepening search."""

from quizgen.topics.search.iterative import Iterative
from quizgen.topics.search.options import presets


class IterativeDeepening(Iterative):
    name = "ids"
    two_way = True
    askable = ("rounds", *Iterative.askable)
    presets = presets((6, 12, {"rounds": 3}), (7, 17, {"rounds": 4}), (9, 35, {"rounds": 5}))
