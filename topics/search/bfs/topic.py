"""Breadth-first search."""

from quizgen.topics.search.frontier import Search


class BreadthFirst(Search):
    two_way = True
    conventions = Search.conventions.in_courses("aima3", "aima4", goal_test="generation")
    main_mistakes = ("stack",)
    not_offered = ("ties", "replaced", "reopened")
