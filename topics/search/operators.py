"""Follow-through for the search topics. Stored exams hold these names."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any


def walk(path: Sequence[str], start: str, goals: Sequence[str], arcs: Any) -> Any:
    """Return the cost of a path from the start to a goal; `arcs` is {from: {to: cost}}."""
    if path[0] != start or path[-1] not in goals:
        raise LookupError(path)
    return sum(Fraction(arcs[u][v]) for u, v in pairwise(path))


OPERATORS = {"walk": walk}
