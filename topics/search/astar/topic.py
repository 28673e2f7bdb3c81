"""A* search."""

from quizgen.topics.legacy import Request
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import InformedOptions


class AStar(Search):
    name = "astar"
    Options = InformedOptions
    informed = True
    presets = {
        "easy": {"nodes": 6, "heuristic": "consistent", "require": {"expansions": 5}},
        "medium": {"nodes": 8, "require": {"expansions": 6}},
        "hard": {
            "nodes": 10,
            "heuristic": "admissible",
            "require": {"expansions": 9, "replaced": True, "reopened": True},
        },
    }

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        quality, rules = request.options.heuristic, request.rules
        reopens = rules.repeats not in ("frontier", "closed")
        safe = quality == "consistent" or (quality == "admissible" and reopens)
        return safe and rules.goal_test == "removal"

    def why_not(self) -> str:
        early = self.rules.goal_test == "generation"
        return self.overestimate() or self.say("ucs.misses" if early else "misses")
