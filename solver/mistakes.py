"""Mistakes as solvers: each is a subclass of the right solver that replaces one of its rules."""

import re
from copy import copy
from functools import cache
from typing import TypeVar

T = TypeVar("T")


def by_name(*mistakes: type[T]) -> dict[str, T]:
    """Return a solver of each class, under its name in the wording: `NoBias` is `no_bias`."""
    return {re.sub(r"\B([A-Z])", r"_\1", each.__name__).lower(): each() for each in mistakes}


def together(first: T, second: T) -> T:
    """Return the solver that makes both mistakes.

    Where both replace one rule, that of `first` holds, and its `super()` is that of `second`.
    """
    bases: tuple[type, ...] = (type(first), type(second))
    both = copy(first)
    both.__class__ = _subclass_of(bases)
    return both


@cache
def _subclass_of(bases: tuple[type, ...]) -> type:
    return type("And".join(base.__name__ for base in bases), bases, {})
