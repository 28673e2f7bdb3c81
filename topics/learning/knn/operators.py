"""Follow-through for the neighbours and their class. Stored exams hold these names."""

from collections.abc import Mapping, Sequence
from typing import Any

from quizgen.model.formula import AnyOf, best


def smallest(names: Sequence[str], count: int, *values: Any) -> AnyOf:
    """Return the names of the `count` smallest values in order, with ties broken either way."""
    value = dict(zip(names, values, strict=True))
    return AnyOf(tuple(sorted(way, key=value.__getitem__)[:count]) for way in (names, names[::-1]))


def vote(voters: Sequence[str], count: int, ballots: Mapping[str, str]) -> AnyOf:
    """Return what most of the first `count` voters choose."""
    votes = [ballots[voters[place]] for place in range(count)]
    return best(max)(votes, *map(votes.count, votes))


OPERATORS = {"smallest": smallest, "vote": vote}
