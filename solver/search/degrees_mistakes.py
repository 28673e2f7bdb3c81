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
    def __init__(self, films: Films, start: str, goal: str) -> None:
        super().__init__(films, start)
        self.films, self.goal = films, goal


class ChainByEye(Shortcut):
    """It spots the shortest chain, and knows of nobody else."""

    def order(self) -> tuple[str, ...]:
        return self.chain(self.goal)[::2]

    def distance(self, person: str) -> Extended:
        return super().distance(person) if person in self.order() else 0


class FirstLevel(Shortcut):
    """It copies the start's co-stars, puts all others at 2, and follows links until a chain is found."""

    def order(self) -> tuple[str, ...]:
        near = (person for _, person in self.steps[self.start])
        return tuple(dict.fromkeys((self.start, *near, *self.steps)))

    def distance(self, person: str) -> Extended:
        return min(super().distance(person), 2)

    def chain(self, person: str) -> Chain:
        return DepthFirst(self.films, self.start).chain(person)


SHORTCUTS = {"chain_by_eye": ChainByEye, "first_level": FirstLevel}
