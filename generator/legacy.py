"""TEMPORARY: runs generators that still name their requirements by string.

Delete this file when nothing imports it. Write new code with `InstanceGenerator` and `calibrate`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from quizgen.model.numbers import Span

from . import requirements
from .local_search import InstanceGenerator
from .plan import Plan, calibrate
from .requirements import Measures, Requirements
from .rng import Rng

T = TypeVar("T")
Needs = Mapping[str, Span]
Measure = Callable[[str], float]
SHOWS = "shows "


class Breeder(Generic[T]):
    attempts = 20_000
    patience = 25
    work = ""

    def fresh(self, needs: Needs, rng: Rng) -> T:
        raise NotImplementedError

    def vary(self, instance: T, needs: Needs, rng: Rng) -> T:
        return self.fresh(needs, rng)

    def measure(self, instance: T) -> Measure:
        raise NotImplementedError


def by_string(required: Requirements) -> Needs:
    return {str(measure): span for measure, span in required.items()}


def _typed(needs: Needs) -> Requirements:
    return {
        requirements.Measure(name.removeprefix(SHOWS), name.startswith(SHOWS)): span
        for name, span in needs.items()
    }


@dataclass
class _Measures(Measures):
    by_name: Measure

    def value(self, wanted: requirements.Measure) -> float:
        return self.by_name(str(wanted))


class _Generator(InstanceGenerator[T]):
    def __init__(self, breeder: Breeder[T]) -> None:
        self.breeder, self.attempts, self.patience = breeder, breeder.attempts, breeder.patience

    def fresh(self, required: Requirements, rng: Rng) -> T:
        return self.breeder.fresh(by_string(required), rng)

    def vary(self, instance: T, required: Requirements, rng: Rng) -> T:
        return self.breeder.vary(instance, by_string(required), rng)

    def measures(self, instance: T) -> Measures:
        return _Measures(self.breeder.measure(instance))


class Recipe(NamedTuple):
    breeder: Breeder[Any]
    needs: Needs
    targets: Sequence[Needs]
    plan: Plan[Any]

    def breed(self, rng: Rng) -> object:
        return self.plan.draw(rng)


def settle(
    sizes: Sequence[Breeder[T]], needs: Needs, wishes: Needs, targets: Sequence[Needs], rng: Rng
) -> Recipe:
    work = requirements.Measure(sizes[0].work) if sizes[0].work else None
    generators = [_Generator(size) for size in sizes]
    plan = calibrate(generators, rng, _typed(needs), _typed(wishes), [*map(_typed, targets)], work)
    assert isinstance(plan.draw, partial)
    balanced = [*map(by_string, plan.balanced)]
    return Recipe(plan.draw.args[0].breeder, by_string(plan.required), balanced, plan)
