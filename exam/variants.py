"""From a spec and a seed to each seat's problems, no two the same."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct

from quizgen.generator.rng import Rng
from quizgen.model.convert import plain
from quizgen.model.errors import inside
from quizgen.model.problem import Problem
from quizgen.templates.messages import Messages
from quizgen.topics.base import Topic

from .entry import Entry
from .posing import instance, pose

_RETRIES = 40
#: After this many seats in a row find nothing new, a problem is taken to have run out.
_PATIENCE = 3


@dataclass
class ProblemPlan:
    """One problem of an exam, planned for the whole class. It can be sent to a worker."""

    entry: Entry
    number: int
    key: str
    plan: Any

    def draw(self, seat: int, retry: int = 0) -> Struct:
        if self.entry.given is not None:
            return self.entry.given
        with inside("problems", self.entry.index):
            given: Struct = self.entry.topic.generate(self.plan, Rng(self.key, seat, retry))
        return given

    def pose(self, given: Struct, say: Messages) -> tuple[Problem, Topic[Any]]:
        with inside("problems", self.entry.index):
            topic = instance(self.entry, given, say)
            return pose(self.entry, topic, self.number), topic


def plan_problems(entries: Sequence[Entry], seed: str) -> list[ProblemPlan]:
    """Return a lot for each problem. Copies of one entry share a plan, and so are equally hard."""
    plans: dict[int, Any] = {}
    lots = []
    for number, entry in enumerate(entries, 1):
        if entry.request and entry.index not in plans:
            with inside("problems", entry.index):
                plans[entry.index] = entry.topic.plan(entry.request, Rng(f"{seed}\0plan {number}"))
            entry.ask = entry.request.ask
        lots.append(ProblemPlan(entry, number, f"{seed}\0{number}", plans.get(entry.index)))
    return lots


def draw_variants(lots: Sequence[ProblemPlan], seats: Iterable[int]) -> list[list[Struct]]:
    return [[lot.draw(seat) for lot in lots] for seat in seats]


def fingerprint(topic: str, given: dict[str, Any]) -> bytes:
    """Return what tells instances apart. Where the nodes are drawn does not."""
    essence = {k: v for k, v in given.items() if k not in ("topic", "layout", "conventions")}
    return blake2b(msgspec.json.encode([topic, essence], order="sorted"), digest_size=12).digest()


@dataclass
class Distinct:
    """Redraws, seat by seat, any instance that an earlier seat has."""

    lots: Sequence[ProblemPlan]
    seen: set[bytes] = field(default_factory=set)
    repeats: dict[int, int] = field(default_factory=dict)
    _misses: dict[int, int] = field(default_factory=dict)

    def admit(self, seat: int, givens: Sequence[Struct]) -> list[Struct]:
        mine: set[bytes] = set()
        pairs = zip(self.lots, self._apart(seat, givens), strict=True)
        return [
            self._one(lot, seat, given, mine) if lot.entry.request else given
            for lot, given in pairs
        ]

    def _apart(self, seat: int, givens: Sequence[Struct]) -> Iterator[Struct]:
        """Yield the instances, each redrawn to share as little as it can with those before it."""
        used: set[str] = set()
        for lot, given in zip(self.lots, givens, strict=True):
            ingredients = lot.entry.topic.ingredients
            for retry in range(2 * _RETRIES, 5 * _RETRIES):
                if used.isdisjoint(ingredients(given)):
                    break
                given = min(given, lot.draw(seat, retry), key=lambda g: len(used & ingredients(g)))
            used |= ingredients(given)
            yield given

    def _one(self, lot: ProblemPlan, seat: int, given: Struct, mine: set[bytes]) -> Struct:
        run_out = self._misses.get(lot.number, 0) >= _PATIENCE
        for retry in range(1, 2 * _RETRIES):
            mark = fingerprint(lot.entry.topic.name, plain(given))
            # Sharing with a classmate is better than the same problem twice on one sheet.
            if mark not in (mine if run_out or retry > _RETRIES else self.seen):
                break
            given = lot.draw(seat, retry)
        if mark in self.seen:
            self.repeats[lot.number] = self.repeats.get(lot.number, 0) + 1
            self._misses[lot.number] = self._misses.get(lot.number, 0) + 1
        elif not run_out:
            self._misses[lot.number] = 0
        self.seen.add(mark)
        mine.add(mark)
        return given

    def notes(self) -> Iterator[str]:
        """Yield what the user should know of each problem."""
        for lot in self.lots:
            label = f"Problem {lot.number} ({lot.entry.topic.name})"
            yield from (
                f"{label}: {note}"
                for note in (lot.entry.request.notes if lot.entry.request else ())
            )
            if repeats := self.repeats.get(lot.number):
                yield f"{label} ran out of different instances: {repeats} variant(s) repeat one."


def first_variant(
    entries: Sequence[Entry], seed: str, say: Messages
) -> list[tuple[Problem, Topic[Any]]]:
    """Return the problems that `make` prints first for this seed."""
    lots = plan_problems(entries, seed)
    givens = Distinct(lots).admit(0, draw_variants(lots, [0])[0])
    return [lot.pose(given, say) for lot, given in zip(lots, givens, strict=True)]
