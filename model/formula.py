"""How an answer follows from earlier ones, as data that the record can hold.

A formula is a number (an int, or a string such as "7/2") or a list `[operator, *operands]`.
`at` refers to an earlier answer; OPERATORS has the rest.
"""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Any

from . import numbers

Formula = Any


class AnyOf(list[Any]):
    """Several results that are equally right."""


class Term(list[Any]):
    """A formula that + − * and / combine with others and with numbers: `1 - at("p")`."""

    def __add__(self, other: Formula) -> Formula:
        return term("+", self, other)

    def __sub__(self, other: Formula) -> Formula:
        return term("-", self, other)

    def __mul__(self, other: Formula) -> Formula:
        return term("*", self, other)

    def __truediv__(self, other: Formula) -> Formula:
        return term("/", self, other)

    def __radd__(self, other: Formula) -> Formula:
        return term("+", other, self)

    def __rsub__(self, other: Formula) -> Formula:
        return term("-", other, self)

    def __rmul__(self, other: Formula) -> Formula:
        return term("*", other, self)

    def __rtruediv__(self, other: Formula) -> Formula:
        return term("/", other, self)

    # Those of a list would change it in place.
    __iadd__, __imul__ = __add__, __mul__


def term(name: str, *operands: Formula) -> Formula:
    """Apply an operator."""
    return Term([name, *operands])


def at(part: str, *place: str | int) -> Formula:
    """Refer to the answer of `part`, or to a cell and then a component of it."""
    return term("at", part, *place)


def literal(value: Any) -> Formula:
    """Hold a name, a truth value or other plain data as it is."""
    return ["literal", value]


def weighted_sum(weights: Sequence[numbers.Exact], terms: Sequence[Formula]) -> Formula:
    """Add up the `terms`, each times its weight."""
    pairs = zip(weights, terms, strict=True)
    return term("+", *(["*", numbers.to_json(weight), each] for weight, each in pairs))


def _best(pick: Callable[[Any], Any]) -> Callable[..., AnyOf]:
    def choose(names: Sequence[str], *values: Any) -> AnyOf:
        return AnyOf(n for n, value in zip(names, values, strict=True) if value == pick(values))

    return choose


def _walk(path: Sequence[str], start: str, goals: Sequence[str], arcs: Any) -> Any:
    """Return the cost of a path from the start to a goal; `arcs` is {from: {to: cost}}."""
    if path[0] != start or path[-1] not in goals:
        raise LookupError(path)
    return sum(Fraction(arcs[u][v]) for u, v in pairwise(path))


def _witnesses(nodes: Sequence[str], *fails: bool) -> Any:
    """Return the verdict of a test that each node passes or fails."""
    failing = AnyOf(((node,),) for node, failed in zip(nodes, fails, strict=True) if failed)
    return failing or True


def _smallest(names: Sequence[str], count: int, *values: Any) -> AnyOf:
    """Return the names of the `count` smallest values in order, with ties broken either way."""
    value = dict(zip(names, values, strict=True))
    return AnyOf(tuple(sorted(way, key=value.__getitem__)[:count]) for way in (names, names[::-1]))


def _vote(voters: Sequence[str], count: int, ballots: Mapping[str, str]) -> AnyOf:
    """Return what most of the first `count` voters choose."""
    votes = [ballots[voters[place]] for place in range(count)]
    return _best(max)(votes, *map(votes.count, votes))


def _centre(groups: Mapping[str, str], group: str, points: Mapping[str, Any]) -> Any:
    """Return the mean of the points that `groups` puts in `group`."""
    members = [point for name, point in points.items() if groups.get(name) == group]
    axes = range(len(members[0]))
    return tuple(sum(Fraction(point[axis]) for point in members) / len(members) for axis in axes)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda *terms: sum(terms),
    "*": lambda *factors: prod(factors),
    "-": operator.sub,
    "/": lambda a, b: Fraction(a) / Fraction(b),
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    "abs": abs,
    "max": lambda *values: max(values),
    "min": lambda *values: min(values),
    "if": lambda test, yes, no: yes if test else no,
    "tuple": lambda *values: values,
    "argmax": _best(max),
    "argmin": _best(min),
    "walk": _walk,
    "witnesses": _witnesses,
    "square": lambda value: value * value,
    "smallest": _smallest,
    "vote": _vote,
    "centre": _centre,
}


def evaluate(formula: Formula, answers: Mapping[str, Any]) -> Any:
    """Return the formula's value, or None if an answer that it needs is missing or unfit."""
    try:
        return _value(formula, answers)
    except (LookupError, TypeError, ValueError, ArithmeticError):
        return None


def _value(formula: Formula, answers: Mapping[str, Any]) -> Any:
    if not isinstance(formula, list):
        return numbers.parse(formula) if isinstance(formula, str) else formula
    name, *operands = formula
    if name == "literal":
        return operands[0]
    if name == "at":
        value: Any = answers
        for step in operands:
            value = value[step]
        return value
    return OPERATORS[name](*[_value(operand, answers) for operand in operands])


def sources(formula: Formula) -> Iterator[str]:
    """Yield the name of the part behind each reference."""
    if isinstance(formula, list) and formula[0] == "at":
        yield formula[1]
    elif isinstance(formula, list) and formula[0] != "literal":
        for operand in formula[1:]:
            yield from sources(operand)
