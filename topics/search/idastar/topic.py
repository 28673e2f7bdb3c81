"""Iterative deepening A*."""

from quizgen.topics.base import Request
from quizgen.topics.search.iterative import Iterative
from quizgen.topics.search.options import InformedOptions


class IdaStar(Iterative):
    Options = InformedOptions
    parts = {"limits": 4, **Iterative.parts}
    main_mistakes = ("children_by_f", "largest_cut_off", "limit_by_one")

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        admissible = request.options.heuristic in ("consistent", "admissible")
        return admissible and request.rules.repeats in ("path", "none")

    def why_not(self) -> str:
        # Here even h(start) counts, since it is the first limit.
        return self.overestimate(0) or self.say("misses")
