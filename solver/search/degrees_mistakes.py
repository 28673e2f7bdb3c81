"""Students' mistakes with degrees of separation, each the search with one rule changed."""

from quizgen.model.numbers import Extended

from .conventions import SearchConventions
from .degrees import Chain, Links
from .frontier import STRATEGIES


class DepthFirst(Links):
    strategy, rules = STRATEGIES["dfs"], SearchConventions(repeats="closed")


class PeopleCounted(Links):
    def distance(self, person: str) -> Extended:
        return super().distance(person) + 1


class BothCounted(Links):
    def distance(self, person: str) -> Extended:
        return 2 * super().distance(person)


class FilmsLeftOut(Links):
    def chain(self, person: str) -> Chain:
        return super().chain(person)[::2]


MISTAKES = {
    "not_shortest": DepthFirst,
    "people_counted": PeopleCounted,
    "both_counted": BothCounted,
    "films_left_out": FilmsLeftOut,
}
