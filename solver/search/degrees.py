"""Degrees of separation. A chain is a person, a film, a co-star in it, a film, and so on."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from math import inf

from quizgen.model.numbers import Extended

from .conventions import SearchConventions
from .frontier import STRATEGIES, FrontierEntry, Space, search

Films = Mapping[str, Sequence[str]]
Chain = tuple[str, ...]


class Links:
    """Who is linked to `start`, and how closely. `steps[person]` are their (film, co-star) pairs."""

    strategy, rules = STRATEGIES["bfs"], SearchConventions(repeats="frontier")

    def __init__(self, films: Films, start: str) -> None:
        self.start = start
        self.steps: dict[str, list[tuple[str, str]]] = {}
        for film, cast in films.items():
            for person in cast:
                self.steps.setdefault(person, []).extend((film, p) for p in cast if p != person)

    @cached_property
    def nearest(self) -> dict[str, FrontierEntry]:
        """The path by which the search reaches each person, in the order in which it does."""

        def co_stars(person: str) -> list[tuple[str, int]]:
            return list({other: 1 for _, other in self.steps[person]}.items())

        run = search(Space(self.start, co_stars, lambda person: False), self.strategy, self.rules)
        return {step.entry.state: step.entry for step in run.steps}

    def distance(self, person: str) -> Extended:
        return self.nearest[person].depth if person in self.nearest else inf

    def order(self) -> tuple[str, ...]:
        """Return the people as they are reached. Films and casts are read in their listed order."""
        return tuple(self.nearest)

    def levels(self) -> list[list[str]]:
        """Return the people at each distance from the start."""
        return [list(people) for _, people in groupby(self.nearest, self.distance)]

    def steps_back(self, person: str) -> list[tuple[str, str]]:
        """Return the (film, co-star) pairs that lead one degree nearer to the start."""
        here = self.distance(person)
        return [step for step in self.steps[person] if self.distance(step[1]) < here]

    def shortest_chains(self, person: str) -> Iterator[Chain]:
        """Yield every shortest chain from the start to `person`. There may be very many."""
        if person == self.start:
            yield (person,)
        else:
            for film, before in self.steps_back(person):
                yield from ((*chain, film, person) for chain in self.shortest_chains(before))

    def film_of(self, one: str, other: str) -> str:
        """Return the first film that two people share."""
        return next(film for film, person in self.steps[one] if person == other)

    def chain(self, person: str) -> Chain:
        """Return the chain that the search finds to a person; () if there is none."""
        if person not in self.nearest:
            return ()
        steps = ((self.film_of(*pair), pair[1]) for pair in pairwise(self.nearest[person].path))
        return (self.start, *(name for step in steps for name in step))
