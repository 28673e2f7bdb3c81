"""Degrees of separation. A chain is a person, a film, a co-star in it, a film, and so on."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from .conventions import SearchConventions
from .frontier import STRATEGIES, FrontierEntry, Space, search

Films = Mapping[str, Sequence[str]]
Chain = tuple[str, ...]


class Links:
    """Who is linked to `start`, and how closely. `steps[person]` are their (film, co-star) pairs."""

    def __init__(self, films: Films, start: str) -> None:
        self.start = start
        self.steps: dict[str, list[tuple[str, str]]] = {}
        for film, cast in films.items():
            for person in cast:
                self.steps.setdefault(person, []).extend((film, p) for p in cast if p != person)

    def reach(self, algorithm: str) -> dict[str, FrontierEntry]:
        """Return the path by which `bfs` or `dfs` reaches each person, in the order it does."""

        def co_stars(person: str) -> list[tuple[str, int]]:
            return list({other: 1 for _, other in self.steps[person]}.items())

        rules = SearchConventions(repeats="closed" if algorithm == "dfs" else "frontier")
        run = search(
            Space(self.start, co_stars, lambda person: False), STRATEGIES[algorithm], rules
        )
        return {step.entry.state: step.entry for step in run.steps}

    @cached_property
    def nearest(self) -> dict[str, FrontierEntry]:
        return self.reach("bfs")

    def steps_back(self, person: str) -> list[tuple[str, str]]:
        """Return the (film, co-star) pairs that lead one degree nearer to the start."""
        nearer = self.nearest[person].depth - 1
        return [step for step in self.steps[person] if self.nearest[step[1]].depth == nearer]

    def shortest_chains(self, person: str) -> Iterator[Chain]:
        """Yield every shortest chain from the start to `person`. There may be very many."""
        if person == self.start:
            yield (person,)
        elif person in self.nearest:
            for film, before in self.steps_back(person):
                yield from ((*chain, film, person) for chain in self.shortest_chains(before))

    def film_of(self, one: str, other: str) -> str:
        """Return the first film that two people share."""
        return next(film for film, person in self.steps[one] if person == other)

    def chain_of(self, entry: FrontierEntry) -> Chain:
        if not entry.parent:
            return (entry.state,)
        film = self.film_of(entry.parent.state, entry.state)
        return (*self.chain_of(entry.parent), film, entry.state)
