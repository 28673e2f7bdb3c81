"""Students' mistakes and shortcuts with degrees of separation."""

from quizgen.model.numbers import Extended

from .conventions import SearchConventions
from .degrees import Chain, Films, Links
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


class Shortcut(Links):
    """It copies the start's co-stars, spots the shortest chain, and guesses the rest."""

    def __init__(self, films: Films, start: str, goal: str) -> None:
        super().__init__(films, start)
        self.seen = {start, *(person for _, person in self.steps[start]), *self.chain(goal)}
        #: The commonest distance in a random list of this size.
        self.usual = 2 if len(films) < 8 else 3

    def order(self) -> tuple[str, ...]:
        near = (person for _, person in self.steps[self.start])
        return tuple(dict.fromkeys((self.start, *near, *self.steps)))

    def distance(self, person: str) -> Extended:
        return super().distance(person) if person in self.seen else self.usual
