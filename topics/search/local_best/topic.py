"""Depth-first search that tries the children just generated in order of f = g + h."""

from quizgen.generator.search.depth_first import DescentGenerator
from quizgen.topics.search.conventions import DEPTH_FIRST
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.graph_input import InformedOptions


class LocalBest(Search):
    Generator, Options = DescentGenerator, InformedOptions
    two_way = True
    conventions = DEPTH_FIRST
    main_mistakes = ("whole_frontier", "h_alone", "g_alone")
    not_offered = ("reopened",)
