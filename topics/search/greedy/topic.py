"""Greedy best-first search."""

from quizgen.topics.search.frontier import Search
from quizgen.topics.search.graph_input import InformedOptions


class Greedy(Search):
    Options = InformedOptions
    two_way = True
    not_offered = ("replaced", "reopened")
