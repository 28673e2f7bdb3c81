"""Uniform-cost search."""

from quizgen.topics.base import Request
from quizgen.topics.search.frontier import Search


class UniformCost(Search):
    main_mistakes = ("generation",)

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        return bool(request.rules.goal_test == "removal")
