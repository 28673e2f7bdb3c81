"""Uniform-cost search."""

from quizgen.topics.search.frontier import Search


class UniformCost(Search):
    main_mistakes = ("generation",)
    not_offered = ("reopened", "optimal")
