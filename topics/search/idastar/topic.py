"""Iterative deepening A*."""

from quizgen.topics.search.graph_input import InformedOptions
from quizgen.topics.search.iterative import Iterative


class IdaStar(Iterative):
    Options = InformedOptions
    parts = {"limits": 4, **Iterative.parts}
    main_mistakes = ("children_by_f", "largest_cut_off", "limit_by_one")

    def why_not(self) -> str:
        # Here even h(start) counts, since it is the first limit.
        return self.overestimate(0) or self.say("misses")
