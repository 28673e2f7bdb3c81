"""Finding instances that meet requirements, by local search.

A need is a measure's name and the Span that it must lie in; true is 1 and false is 0.
Effort is counted in attempts, never in seconds, so that a seed gives the same result everywhere.
"""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from statistics import median_low
from typing import Generic, NamedTuple, TypeVar

from quizgen.model.errors import BadInput
from quizgen.model.numbers import Span

from .rng import Rng

T = TypeVar("T")
Needs = Mapping[str, Span]
Measure = Callable[[str], float]
YES, NO = Span(1, 1), Span(0, 0)
#: Needs with this prefix run a solver of their own, so they are looked at last.
SHOWS = "shows "
_PILOTS = 3
_SHARE_FOR_WISHES = 12
_LONGER = 30


class Unmet(BadInput):
    """No instance met the needs."""


class Breeder(Generic[T]):
    """How to make, vary and measure one kind of instance."""

    #: The attempts that take about two seconds.
    attempts = 20_000
    #: The attempts without progress after which it is better to start afresh.
    patience = 25
    #: The measure that is to be equal for the whole class.
    work = ""

    def fresh(self, needs: Needs, rng: Rng) -> T:
        raise NotImplementedError

    def vary(self, instance: T, needs: Needs, rng: Rng) -> T:
        return self.fresh(needs, rng)

    def measure(self, instance: T) -> Measure:
        raise NotImplementedError


def climb(breeder: Breeder[T], needs: Needs, rng: Rng, share: float = 1) -> T:
    """Return an instance that meets `needs`, within 1/`share` of the breeder's attempts."""
    cheap = [(name, span) for name, span in needs.items() if not name.startswith(SHOWS)]
    dear = [(name, span) for name, span in needs.items() if name.startswith(SHOWS)]
    attempts = max(1, int(breeder.attempts / share))
    reached: dict[str, set[float]] = {name: set() for name in needs}
    current, loss, waited = breeder.fresh(needs, rng), inf, 0
    closest, least = current, inf
    for _ in range(attempts):
        candidate = current if loss == inf else breeder.vary(current, needs, rng)
        measure = breeder.measure(candidate)
        found = _loss(measure, cheap, reached, loss)
        found = found + len(dear) if found else _loss(measure, dear, reached, loss)
        if not found:
            return candidate
        waited = 0 if found < loss else waited + 1
        if found < least:
            closest, least = candidate, found
        if waited > breeder.patience:
            current, loss = breeder.fresh(needs, rng), inf
        elif found <= loss:
            current, loss = candidate, found
    raise _unmet(breeder.measure(closest), needs, reached, attempts)


def _loss(
    measure: Measure, needs: list[tuple[str, Span]], reached: dict[str, set[float]], most: float
) -> float:
    """Return the summed gaps, giving up once they are past `most`."""
    total = 0.0
    for name, span in needs:
        reached[name].add(value := measure(name))
        total += span.gap(value)
        if total > most:
            break
    return total


def _unmet(closest: Measure, needs: Needs, reached: dict[str, set[float]], attempts: int) -> Unmet:
    missed = [name for name, span in needs.items() if span.gap(closest(name))]
    lines = []
    for name in missed:
        values = reached[name] | {closest(name)}
        seen = Span(int(min(values)), int(max(values)))
        lines.append(f"{name}: {needs[name]} (values reached: {seen})")
    message = f"no instance in {attempts:,} attempts met {'; '.join(lines)}."
    truth = "True is 1 and false is 0. " * any(needs[name] in (YES, NO) for name in missed)
    advice = f"{truth}Loosen this or another requirement, or change the size."
    return Unmet(f"{message} {advice}", "require", *missed[:1])


def draw_until(draw: Callable[[], T | None], wanted: str, attempts: int = 5_000) -> T:
    """Return the first instance that `draw` does not reject by returning None."""
    for _ in range(attempts):
        if (instance := draw()) is not None:
            return instance
    raise Unmet(
        f"no instance in {attempts:,} attempts had {wanted}. Change this problem's options."
    )


class Recipe(NamedTuple):
    """What every variant of one problem meets. Each is also dealt one of `targets`."""

    breeder: Breeder  # type: ignore[type-arg]
    needs: Needs
    targets: Sequence[Needs]
    dropped: Sequence[str]

    def breed(self, rng: Rng) -> object:
        """Pilots have shown that the needs can be met, so one unlucky seat may try for longer."""
        needs = {**self.needs, **rng.deal("target", self.targets)}
        return climb(self.breeder, needs, rng, 1 / _LONGER)


def settle(
    sizes: Sequence[Breeder[T]], needs: Needs, wishes: Needs, targets: Sequence[Needs], rng: Rng
) -> Recipe:
    """Return a recipe with one of `sizes` and one amount of work, found by pilot runs.

    `needs` must hold. `wishes` and `targets` are kept where the needs leave room for them.
    """
    wishes = {name: span for name, span in wishes.items() if name not in needs}
    breeder, kept = sizes[0], {**needs, **wishes}
    if (
        targets
        and _is_fixed(breeder.work, kept)
        and _usable(breeder, kept, targets, rng) == targets
    ):
        return Recipe(breeder, kept, targets, [])  # The usual case, which needs no more pilots.
    pilots = _pilots(breeder, kept, rng)
    if not pilots:
        breeder, first = _first_that_works(sizes, needs, rng)
        kept, pilots = dict(needs), [first]
        for name, span in wishes.items():
            if better := _pilots(breeder, {**kept, name: span}, rng):
                kept[name], pilots = span, better
    if breeder.work:
        work = int(median_low(breeder.measure(pilot)(breeder.work) for pilot in pilots))
        kept[breeder.work] = Span(work, work)
    usable = _usable(breeder, kept, targets, rng)
    return Recipe(breeder, kept, usable or [{}], [name for name in wishes if name not in kept])


def _pilots(breeder: Breeder[T], needs: Needs, rng: Rng, count: int = _PILOTS) -> list[T]:
    """Return instances if they come so easily that a whole class is sure to get its own."""
    try:
        return [climb(breeder, needs, rng, _SHARE_FOR_WISHES) for _ in range(count)]
    except Unmet:
        return []


def _first_that_works(sizes: Sequence[Breeder[T]], needs: Needs, rng: Rng) -> tuple[Breeder[T], T]:
    for breeder in sizes[:-1]:
        try:
            return breeder, climb(breeder, needs, rng, len(sizes))
        except Unmet:
            continue
    return sizes[-1], climb(sizes[-1], needs, rng, len(sizes))


def _is_fixed(work: str, needs: Needs) -> bool:
    return not work or (work in needs and needs[work].low == needs[work].high)


def _usable(breeder: Breeder[T], needs: Needs, targets: Sequence[Needs], rng: Rng) -> list[Needs]:
    free = (target for target in targets if not target.keys() & needs.keys())
    return [target for target in free if _pilots(breeder, {**needs, **target}, rng, 1)]
