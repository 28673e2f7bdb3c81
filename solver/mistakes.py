"""Mistakes as solvers: each is a subclass of the right solver that replaces one of its rules."""

import re
from typing import TypeVar

T = TypeVar("T")


def by_name(*mistakes: type[T]) -> dict[str, T]:
    """Return a solver of each class, under its name in the wording: `NoBias` is `no_bias`."""
    return {re.sub(r"\B([A-Z])", r"_\1", each.__name__).lower(): each() for each in mistakes}
