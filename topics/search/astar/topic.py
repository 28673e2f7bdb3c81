"""A* search."""

from quizgen.topics.base import Request
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import InformedOptions


class AStar(Search):
    Options = InformedOptions
    main_mistakes = ("generation", "h_alone", "g_alone")

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        quality, rules = request.options.heuristic, request.rules
        reopens = rules.repeats not in ("frontier", "closed")
        safe = quality == "consistent" or (quality == "admissible" and reopens)
        return safe and rules.goal_test == "removal"

    def why_not(self) -> str:
        early = self.rules.goal_test == "generation"
        return self.overestimate() or self.say("ucs.misses" if early else "misses")
