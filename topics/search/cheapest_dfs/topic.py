"""Depth-first search that tries the children just generated in order of g."""

from quizgen.generator.search.depth_first import DescentGenerator
from quizgen.topics.search.conventions import DEPTH_FIRST
from quizgen.topics.search.frontier import Search


class CheapestFirst(Search):
    Generator = DescentGenerator
    two_way = True
    conventions = DEPTH_FIRST
    main_mistakes = ("whole_frontier", "unsorted")
    not_offered = ("reopened",)
