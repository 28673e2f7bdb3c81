"""What a topic provides. docs/adding-a-topic.md walks through a real one."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from quizgen.generator.requirements import Breeder, Needs, Recipe, settle
from quizgen.generator.rng import Rng
from quizgen.model.blocks import Block, Step
from quizgen.model.conventions import Conventions
from quizgen.model.convert import fields, reader
from quizgen.model.formula import Formula
from quizgen.model.kinds import AnyKind, Map, Written
from quizgen.model.numbers import Span
from quizgen.templates.messages import Messages

Difficulty = Literal["easy", "medium", "hard"]
G = TypeVar("G", bound=Struct)


def about(description: str, **limits: Any) -> Meta:
    """In `Annotated`: what an option means, for `quizgen topics` and the JSON Schema."""
    return Meta(description=description, **limits)


class NoOptions(Struct):
    pass


@dataclass
class Question:
    """A part before it has a number and points. `answer` and `accept` are values of `kind`.

    A spec's `ask` picks questions by `group`, which is their name unless several go together.
    """

    name: str
    kind: AnyKind
    answer: Any
    prompt: str
    weight: float = 1
    accept: Sequence[Any] = ()
    follows: Mapping[str, Formula] = field(default_factory=dict)
    rubric: Sequence[str] = ()
    group: str = ""

    def __post_init__(self) -> None:
        self.group = self.group or self.name


@dataclass
class Slip:
    """What a student who makes one mistake answers, by part name.

    `name` is a key in the wording, whose text is the mistake's title. `note` says where it first
    goes wrong and what should have happened there. Answers that lose no marks are dropped later.
    """

    name: str
    note: str
    answers: Mapping[str, Any]


@dataclass
class Request:
    """A spec's wishes for one generated problem.

    `options` are the user's over the preset's; `stated` names those that the user gave.
    `needs` is the user's `require`, and `wishes` the preset's. `notes` go to the user.
    """

    options: Any
    stated: Collection[str]
    needs: Needs
    wishes: Needs
    difficulty: Difficulty
    rules: Conventions
    ask: tuple[str, ...]
    notes: list[str] = field(default_factory=list)

    def sizes(self, span: Span, rng: Rng) -> list[int]:
        """Return a few sizes from a range, in the order in which to try them for the class."""
        return rng.sample(range(span.low, span.high + 1), 4)

    def settle(
        self, sizes: Sequence[Breeder[Any]], wishes: Needs, targets: Sequence[Needs], rng: Rng
    ) -> Recipe:
        """Return the class's recipe, and note the defaults that the spec leaves no room for."""
        recipe = settle(sizes, self.needs, wishes, targets, rng)
        if recipe.dropped:
            lost = ", ".join(f"{name}: {wishes[name]}" for name in recipe.dropped)
            self.notes.append(f"its options leave no room for these defaults: {lost}.")
        return recipe


class Topic(Generic[G]):
    """The class makes instances of a topic; an object of it is one instance, solved and worded."""

    name: ClassVar[str]
    #: The file of the wording that has `title`, `summary` and `hints` under the topic's name.
    section: ClassVar[str]
    #: The struct of a problem as `solve` reads it, and those of a spec's options and `require`.
    Given: ClassVar[type[Struct]]
    Options: ClassVar[type[Struct]] = NoOptions
    Require: ClassVar[type[Struct]] = NoOptions
    #: Options, `require` and `ask` by difficulty, as they would stand in a spec.
    presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    #: All that `ask` may name.
    askable: ClassVar[tuple[str, ...]]
    #: Those of them that are asked only if a spec or a preset names them.
    on_request: ClassVar[tuple[str, ...]] = ()
    #: Options that may name a YAML file beside the spec, whose data then takes the name's place.
    files: ClassVar[tuple[str, ...]] = ()
    #: The conventions that apply; its own defaults; and those that no course overrides.
    conventions: ClassVar[tuple[str, ...]] = ()
    defaults: ClassVar[Mapping[str, str]] = {}
    above_course: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def check_file(cls, option: str, data: object) -> None:
        """Raise BadInput if a file's data is no good for `option`, while its lines are known."""
        reader(fields(cls.Options)[option].type)(data)

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Any:
        """Fix what the whole class has in common. The result goes to `generate`, and is pickled."""
        return request

    @classmethod
    def generate(cls, plan: Any, rng: Rng) -> G:
        """Return one student's instance."""
        raise NotImplementedError

    @classmethod
    def ingredients(cls, given: G) -> frozenset[str]:
        """Return what an instance should not share with another problem on the same sheet."""
        return frozenset()

    def __init__(self, given: G, rules: Conventions, ask: Collection[str], say: Messages) -> None:
        self.given, self.rules, self.ask, self.say = given, rules, ask, say

    def result(self) -> dict[str, Any]:
        """Return what `solve --json` prints."""
        raise NotImplementedError

    def questions(self) -> Iterable[Question]:
        """Yield the questions in their printed order. Those not in `ask` are dropped."""
        raise NotImplementedError

    def slips(self) -> Iterable[Slip]:
        """Yield the known mistakes, the commonest first."""
        return ()

    def statement(self) -> Sequence[Block]:
        """Return the problem as the worksheet shows it. It holds no answer."""
        raise NotImplementedError

    def stated_rules(self) -> Sequence[str]:
        """Return, in plain words, the conventions that the answers depend on."""
        return ()

    def solution(self) -> Sequence[Block]:
        """Return the worked solution. With the rules, it is understood without the worksheet."""
        raise NotImplementedError

    def title(self) -> str:
        return self.say(f"{self.section}.{self.name}.title")

    def asked(self) -> list[Question]:
        return [question for question in self.questions() if question.group in self.ask]

    def hints(self, group: str) -> Sequence[str]:
        """Return hints for a question, the gentlest first."""
        keys = (f"{self.section}.{self.name}.hints.{group}", f"{self.section}.hints.{group}")
        return next((self.say.entry(key) for key in keys if self.say.has(key)), ())

    def steps(self) -> Iterator[Step]:
        """Yield the decisions of the algorithm. By default: each answer, and each cell of a table."""
        for question in self.asked():
            kind = question.kind
            if isinstance(kind, Map) and not kind.optional:
                for key, value in question.answer.items():
                    others = [other[key] for other in question.accept]
                    yield Step(f"{question.prompt} [{key}]", kind.cell, value, accept=others)
            elif not isinstance(kind, Written):
                yield Step(question.prompt, kind, question.answer, accept=question.accept)

    def written(self, name: str, key: str, weight: float = 2, **values: object) -> Question:
        """Return a question to mark by hand, worded at `<key>.prompt`, `.answer` and `.rubric`."""
        rubric = [line.format_map(values) for line in self.say.entry(f"{key}.rubric")]
        answer, prompt = self.say(f"{key}.answer", **values), self.say(f"{key}.prompt", **values)
        return Question(name, Written(), answer, prompt, weight, rubric=rubric)
