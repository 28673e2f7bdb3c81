"""TEMPORARY: runs topics that still have `askable`, `slips`, `generate` and a request to change.

Delete this file when nothing imports it. Write new code with `quizgen.topics.base`.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar

from quizgen.generator.legacy import Breeder, Needs, Recipe, by_string, settle
from quizgen.generator.request import Difficulty
from quizgen.model.kinds import Written
from quizgen.model.numbers import Span

from . import base
from .base import G, Mistake, Plan, Rng
from .parts import OnRequest, Question


@dataclass
class Slip:
    name: str
    note: str
    answers: Mapping[str, Any]


@dataclass
class Request:
    options: Any
    stated: Collection[str]
    needs: Needs
    wishes: Needs
    difficulty: Difficulty
    rules: Any
    ask: tuple[str, ...]
    notes: list[str] = field(default_factory=list)

    def sizes(self, span: Span, rng: Rng) -> list[int]:
        return rng.sample(range(span.low, span.high + 1), 4)

    def settle(
        self, sizes: Sequence[Breeder[Any]], wishes: Needs, targets: Sequence[Needs], rng: Rng
    ) -> Recipe:
        recipe = settle(sizes, self.needs, wishes, targets, rng)
        self.notes += recipe.plan.notes
        return recipe


class LegacyTopic(base.Topic[G]):
    askable: ClassVar[tuple[str, ...]] = ()
    on_request: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.parts = {name: OnRequest() if name in cls.on_request else 1 for name in cls.askable}

    @classmethod
    def plan(cls, request: base.Request, rng: Rng) -> Plan[G]:
        needs, wishes = by_string(request.required), by_string(request.preferred)
        level, rules, ask = request.difficulty, request.rules, request.ask
        old = Request(request.options, request.stated, needs, wishes, level, rules, ask)
        draw = partial(cls.generate, cls.legacy_plan(old, rng))
        return Plan(draw, tuple(old.notes), tuple(name for name in ask if name not in old.ask))

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Any:
        return request

    @classmethod
    def generate(cls, plan: Any, rng: Rng) -> G:
        raise NotImplementedError

    def slips(self) -> Iterable[Slip]:
        return ()

    def known_mistakes(self) -> Iterable[Mistake]:
        for slip in self.slips():
            mistake = self.mistake(slip.name.rpartition(".")[2], dict(slip.answers), slip.note)
            mistake.title = self.say(slip.name)
            yield mistake

    def written(self, name: str, key: str, weight: float = 2, **values: object) -> Question:
        rubric = [line.format_map(values) for line in self.say.entry(f"{key}.rubric")]
        answer, prompt = self.say(f"{key}.answer", **values), self.say(f"{key}.prompt", **values)
        return Question(name, Written(), answer, prompt, weight, rubric=rubric)
