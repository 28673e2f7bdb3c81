"""Uniform-cost search."""

from quizgen.topics.legacy import Request
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import presets


class UniformCost(Search):
    name = "ucs"
    presets = presets((5, 5, {}), (8, 7, {"replaced": True}), (10, 9, {"replaced": True}))

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        return bool(request.rules.goal_test == "removal")
