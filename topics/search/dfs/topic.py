"""Depth-first search."""

from quizgen.topics.search.frontier import Search


class DepthFirst(Search):
    two_way = True
    conventions = Search.conventions.by_default(repeats="closed")
    conventions = conventions.in_courses("cs50", successors="reversed")
    main_mistakes = ("queue",)
    not_offered = ("ties", "reopened")
