"""Topics that are a chain of small calculations.

Such a topic gives its `answers`, rightly and under each mistake, and a line of `working` for each
answer. Its slips, the tutor's steps and the choice of fair instances all follow from those two.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple

from quizgen.generator.requirements import Unmet, draw_until
from quizgen.generator.rng import Rng
from quizgen.model.blocks import Block, Step
from quizgen.model.errors import BadInput
from quizgen.model.formula import Formula
from quizgen.model.kinds import AnyKind, Map, Number, Vector
from quizgen.model.numbers import Exact
from quizgen.templates.messages import Messages
from quizgen.topics.arithmetic import LARGEST, is_short, numbers_in, rounded
from quizgen.topics.base import G, Question, Request, Slip, Topic, about

Rate = Annotated[Exact, about("the learning rate η", ge=0, le=100)]
TOLERANCE = "0.01"
_ATTEMPTS, _PILOT_ATTEMPTS, _PILOTS = 5_000, 500, 3


class Working(NamedTuple):
    """How a part's answer, or one `cell` of it, comes about. The tutor shows `scene` before it."""

    part: str
    cell: str
    text: str
    scene: Sequence[Block] = ()


class Calculation(Topic[G]):
    #: The mistakes that `answers` knows, the commonest first; and those that should cost marks
    #: on every medium or hard instance.
    mistakes: ClassVar[tuple[str, ...]]
    main_mistakes: ClassVar[tuple[str, ...]]
    #: What `fair` asks for, to tell a user whose options never give it.
    fairness: ClassVar[str] = "short decimals for answers, and no tie"

    @classmethod
    def draw(cls, options: Any, rng: Rng) -> G | None:
        """Return a random candidate, or None for one that is plainly unfit."""
        raise NotImplementedError

    def fair(self) -> bool:
        """Return whether a candidate has easy numbers, no tie, and the class's amount of work."""
        return not self.tolerance and all(numbers_in(self.key))

    def answers(self, mistake: str = "") -> dict[str, Any]:
        """Return the answers by part name: the right ones, or those that `mistake` leads to."""
        raise NotImplementedError

    def working(self) -> Iterator[Working]:
        """Yield a line for each answer or cell, in the order in which they are worked out."""
        raise NotImplementedError

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> tuple[Request, tuple[str, ...]]:
        shown = () if request.difficulty == "easy" else cls.main_mistakes
        try:
            for _ in range(_PILOTS if shown else 0):
                cls._search(request, shown, rng, _PILOT_ATTEMPTS)
        except Unmet:
            request.notes.append("with its options, the main mistakes may cost no marks.")
            shown = ()
        return request, shown

    @classmethod
    def generate(cls, plan: tuple[Request, tuple[str, ...]], rng: Rng) -> G:
        return cls._search(*plan, rng, _ATTEMPTS)

    @classmethod
    def _search(cls, request: Request, shown: Sequence[str], rng: Rng, attempts: int) -> G:
        def attempt() -> G | None:
            if (given := cls.draw(request.options, rng)) is None:
                return None
            topic = cls(given, request.rules, request.ask, Messages("en"))
            fit = topic.fair() and all(topic.answers(name) != topic.exact for name in shown)
            return given if fit else None

        return draw_until(attempt, cls.fairness, attempts)

    @cached_property
    def exact(self) -> dict[str, Any]:
        return self.answers()

    @cached_property
    def key(self) -> dict[str, Any]:
        """The right answers, with a fraction that is too long to type rounded."""
        if not _typable(self.exact):
            raise BadInput(f"an answer is too large to ask for: the limit is {LARGEST:,}.")
        key: dict[str, Any] = rounded(self.exact)
        return key

    @cached_property
    def tolerance(self) -> str:
        return "" if all(map(is_short, numbers_in(self.exact))) else TOLERANCE

    def result(self) -> dict[str, Any]:
        return self.exact

    def words(self, key: str, /, **values: object) -> str:
        """Return a sentence from the topic's own wording."""
        return self.say(f"{self.section}.{key}", **values)

    def rounding_rule(self) -> str:
        key = "calculation.rounded" if self.tolerance else "calculation.exact"
        return self.say(key, tolerance=self.tolerance)

    def rounding_if_needed(self) -> str:
        """Return the rule on rounding, or nothing if every answer is a whole number."""
        whole = all(value.denominator == 1 for value in numbers_in(self.exact))
        return "" if whole else self.rounding_rule()

    def question(
        self,
        name: str,
        weight: float,
        follows: Mapping[str, Formula] | None = None,
        kind: AnyKind | None = None,
        **values: object,
    ) -> Question:
        """Return the part `name`, or `group_3`, worded at `ask.<group>`. By default it is numeric."""
        group, answer = name.rstrip("0123456789").rstrip("_"), self.key[name]
        number = Number(self.tolerance)
        kind = kind or (Map(tuple(answer), number) if isinstance(answer, dict) else number)
        prompt = self.words(f"ask.{group}", **values)
        return Question(name, kind, answer, prompt, weight, follows=follows or {}, group=group)

    def vector(self, labels: Sequence[str]) -> Vector:
        return Vector(tuple(labels), self.tolerance)

    @cached_property
    def lines(self) -> list[Working]:
        return list(self.working())

    def texts(self, *parts: str) -> list[str]:
        """Return the working of these parts, or of all."""
        return [line.text for line in self.lines if line.part in parts or not parts]

    def slips(self) -> Iterator[Slip]:
        for name in self.mistakes:
            wrong = rounded(self.answers(name))
            lines = (line for line in self.lines if _value(wrong, line) != _value(self.key, line))
            if (first := next(lines, None)) and _typable(wrong):
                note = self.say("calculation.first_wrong", step=first.text)
                yield Slip(f"{self.section}.mistakes.{name}", note, wrong)

    def steps(self) -> Iterator[Step]:
        asked = {question.name: question for question in self.asked()}
        for line in (line for line in self.lines if line.part in asked):
            question = asked[line.part]
            kind, prompt, accept = question.kind, question.prompt, question.accept
            if isinstance(kind, Map):
                kind, prompt = kind.cell, self.words(f"step.{question.group}", cell=line.cell)
                accept = [other[line.cell] for other in accept]
            yield Step(prompt, kind, _value(self.key, line), line.text, line.scene, accept)


def _value(answers: Mapping[str, Any], line: Working) -> Any:
    return answers[line.part][line.cell] if line.cell else answers[line.part]


def _typable(answers: Mapping[str, Any]) -> bool:
    return all(-LARGEST <= value <= LARGEST for value in numbers_in(answers))
