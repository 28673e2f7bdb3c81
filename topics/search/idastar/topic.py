"""Iterative deepening A*."""

from quizgen.topics.legacy import Request
from quizgen.topics.search.iterative import Iterative
from quizgen.topics.search.options import InformedOptions


class IdaStar(Iterative):
    name = "idastar"
    Options = InformedOptions
    informed = True
    askable = ("limits", "rounds", *Iterative.askable)
    presets = {
        "easy": {"nodes": 6, "heuristic": "consistent", "require": {"expansions": 9, "rounds": 3}},
        "medium": {
            "nodes": 8,
            "heuristic": "consistent",
            "require": {"expansions": 11, "rounds": 3},
        },
        "hard": {"nodes": 9, "require": {"expansions": 16, "rounds": 4}},
    }

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        admissible = request.options.heuristic in ("consistent", "admissible")
        return admissible and request.rules.repeats in ("path", "none")

    def why_not(self) -> str:
        # Here even h(start) counts, since it is the first limit.
        return self.overestimate(0) or self.say("misses")
