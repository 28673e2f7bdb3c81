"""Follow-through for a cluster's centre. Stored exams hold these names."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any


def centre(groups: Mapping[str, str], group: str, points: Mapping[str, Any]) -> Any:
    """Return the mean of the points that `groups` puts in `group`."""
    members = [point for name, point in points.items() if groups.get(name) == group]
    axes = range(len(members[0]))
    return tuple(sum(Fraction(point[axis]) for point in members) / len(members) for axis in axes)


OPERATORS = {"centre": centre}
