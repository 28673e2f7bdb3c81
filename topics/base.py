"""What a topic provides. docs/adding-a-topic.md walks through a real one.

A topic gives its `answers`, rightly and under each mistake, and a line of `working` for each
answer. Its questions, its mistakes' notes and the tutor's steps follow from those.
This module also has the names that nearly every topic imports.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, structs

from quizgen.generator.plan import Plan
from quizgen.generator.request import Request
from quizgen.generator.rng import Rng
from quizgen.model.blocks import Block, Bullets, Step
from quizgen.model.boxes import BoxTable, Layout, WorkSpace
from quizgen.model.errors import BadInput, check, quoted
from quizgen.model.formula import Formula
from quizgen.model.i18n import tr
from quizgen.model.images import Image, Images
from quizgen.model.kinds import AnyKind, Choice, Map, Number, Select, Vector, Written, YesNo
from quizgen.model.problem import Mistake
from quizgen.model.rich_text import RichText
from quizgen.model.snapshots import Snapshot
from quizgen.templates.messages import Messages

from . import files
from .courses import ConventionSet
from .mistakes import worked_for
from .parts import Answers, ByHand, OnRequest, Question, Working
from .request import NoOptions, about
from .snapshots import from_steps

__all__ = ["BadInput", "Block", "Mistake", "Plan", "Request", "Rng", "Step", "Topic"]
__all__ += ["G", "Layout", "about", "check"]

G = TypeVar("G", bound=Struct)


def _no_images(name: str) -> Image:
    raise BadInput(tr("the picture {name} is not at hand.", name=quoted(name)))


class Topic(Generic[G]):
    """The class makes instances of a topic; an object of it is one instance, solved and worded."""

    #: By default, a class in TOPIC/topic.py has the name of its folder.
    name: ClassVar[str]
    #: The struct of a problem as `solve` reads it, and those of a spec's options and `require`.
    Given: ClassVar[type[Struct]]
    Options: ClassVar[type[Struct]] = NoOptions
    Require: ClassVar[type[Struct]] = NoOptions
    #: The fields of `Require` that are the same for all instances under the default conventions.
    #: A spec may state them, but `quizgen topics` does not list them.
    not_offered: ClassVar[tuple[str, ...]] = ()
    #: All that `ask` may name, each with the weight of one of its questions.
    parts: Mapping[str, float | OnRequest]
    conventions: ClassVar[ConventionSet] = ConventionSet()
    #: What `answers` takes to give the key; and what it takes to give each mistake's answers, the
    #: commonest first. `setup` sets them if they depend on the instance.
    solver: Any = None
    mistakes: Mapping[str, Any] = {}
    #: The names of those mistakes of which any two may be made together, and are then both named.
    paired: ClassVar[tuple[str, ...]] = ()
    #: The same as `mistakes`, for each shortcut: a way to answer without running the algorithm.
    shortcuts: ClassVar[Mapping[str, Any]] = {}
    #: What a shortcut may earn on a single instance by luck, where the generator itself holds the
    #: class's mean down. It counts only if it is above the usual limit.
    lucky_share: ClassVar[float] = 0
    #: The seconds that a prepared student needs for one of `steps`, to estimate a paper's time.
    step_seconds: ClassVar[float] = 20
    #: The keys that `standard_keys` reads in more forms than an editor's schema can describe.
    typed_keys: ClassVar[tuple[str, ...]] = ()
    #: The keys that may name a table or a text file beside the spec, which `file_data` reads.
    file_keys: ClassVar[tuple[str, ...]] = ()
    #: The kind of a question that names none.
    number = Number()
    #: Whether `part_blocks` may return any.
    has_part_blocks = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        folder, _, module = cls.__module__.rpartition(".")
        if module == "topic" and "name" not in vars(cls):
            cls.name = folder.rpartition(".")[2].replace("_", "-")

    def __init__(self, given: G, rules: Any, ask: Collection[str], say: Messages) -> None:
        self.given, self.rules, self.ask = given, rules, ask
        self.say = files.wording(type(self), say)
        self.images: Images = _no_images
        self.setup()

    # What a topic writes.

    def setup(self) -> None:
        """Raise BadInput for what the types cannot check, and work out what other methods share."""

    def answers(self, solver: Any) -> Answers:
        """Return the answers that this solver leads to: the right one, or a mistaken one."""
        raise NotImplementedError

    def statement(self) -> Sequence[Block]:
        """Return the problem as the worksheet shows it. It holds no answer."""
        raise NotImplementedError

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[G]:
        """Fix what the class has in common, and return how to draw each variant's instance."""
        raise NotImplementedError

    # What a topic may replace.

    @classmethod
    def standard_keys(cls, entry: dict[str, Any]) -> dict[str, Any]:
        """Return a spec's entry with other ways of writing it turned into `Given` or `Options`."""
        return entry

    @classmethod
    def file_data(cls, key: str, contents: str | Sequence[tuple[int, list[str]]]) -> Any:
        """Return the value of `key` from a text, or from a table's rows with their lines' indexes."""
        raise NotImplementedError

    @classmethod
    def class_for(cls, entry: Mapping[str, Any]) -> "type[Topic[Any]]":
        """Return the class that poses this entry, where a topic has two sorts of problem."""
        return cls

    @classmethod
    def varies(cls, request: Request) -> bool:
        """Return whether two draws can be different problems, and not just one in another order."""
        return True

    def title(self) -> str:
        """Return the problem's heading, where the spec gives it none."""
        return self.say("title")

    def questions(self) -> Iterable[Question]:
        """Yield the questions in their printed order. Those not in `ask` are dropped later."""
        return (self.question(name) for name in self.parts if name in self.key)

    def working(self) -> Iterable[Working]:
        """Yield a line for each answer or cell, in the order in which they are worked out."""
        for question in self.asked():
            if isinstance(question.kind, Map) and not question.kind.optional:
                yield from (Working(question.name, cell, "") for cell in question.answer)
            elif not isinstance(question.kind, Written):
                yield Working(question.name, "", "")

    def result(self) -> dict[str, Any]:
        """Return what `solve --json` prints."""
        return self.key

    def use_images(self, images: Images) -> None:
        """Take the pictures that an instructor's texts may name. Answers never need them."""
        self.images = images

    def part_blocks(self, name: str) -> Sequence[Block]:
        """Return a question's own pictures and tables, which are printed after the statement."""
        return ()

    def stated_rules(self) -> Sequence[str]:
        """Return, in a line or two, the conventions that decide this problem's answers."""
        return ()

    def reminders(self) -> Sequence[str]:
        """Return the definitions and formulas that are being examined. An exam may omit them."""
        return ()

    def layouts(self) -> Mapping[str, Layout]:
        """Return, by a question's name, how its boxes are labelled and arranged."""
        return {}

    def box_tables(self) -> Sequence[BoxTable]:
        """Return the tables in which several parts are answered, or in which the work is done."""
        return ()

    def work_space(self) -> WorkSpace:
        """Return the room for working that the problem needs on paper."""
        return WorkSpace()

    def solution(self) -> Sequence[Block]:
        """Return the worked solution. With the rules, it is understood without the worksheet."""
        return [*self.statement(), Bullets(self.texts())]

    def known_mistakes(self) -> Iterable[Mistake]:
        return (self.mistake(name, self.answers(wrong)) for name, wrong in self.mistakes.items())

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """Return each shortcut's answers. Instances on which one earns much are drawn again."""
        return {name: self.answers(solver) for name, solver in self.shortcuts.items()}

    def steps(self) -> Iterator[Step]:
        """Yield the decisions of the algorithm. By default: one for each line of working."""
        asked = {question.name: question for question in self.asked()}
        for line in (line for line in self.lines if line.part in asked):
            question = asked[line.part]
            if line.cell:
                yield self._cell_step(question, line)
            else:
                yield question.step(line.text, line.scene)

    def snapshots(self) -> Iterator[Snapshot]:
        """Yield how things stand after each step, for slides. By default: one for each of `steps`."""
        return from_steps(self.steps(), self.statement(), self.say)

    def outcome(self) -> Snapshot | None:
        """Return the last slide. Without one, that is a table of the answers."""
        return None

    def hints(self, group: str) -> Sequence[str]:
        """Return hints for a part, the gentlest first."""
        key = f"hints.{group}"
        return self.say.each(key, **self.hint_values()) if self.say.has(key) else ()

    def hint_values(self) -> Mapping[str, object]:
        """Return this problem's names and numbers, for the fields of its hints."""
        return {}

    # What a topic, or its user, calls.

    @classmethod
    def default_parts(cls) -> tuple[str, ...]:
        return tuple(name for name, part in cls.parts.items() if not isinstance(part, OnRequest))

    @cached_property
    def key(self) -> Answers:
        """The right answers."""
        return self.answers(self.solver)

    @cached_property
    def lines(self) -> list[Working]:
        return list(self.working())

    def texts(self, *parts: str) -> list[str]:
        """Return the working of these questions, or of all."""
        return [line.text for line in self.lines if line.part in parts or not parts]

    def asked(self) -> list[Question]:
        """Return the questions in `ask`, and last the `ByHand` part `why` if `questions` has none."""
        return list(self._asked)

    def rich_texts(self) -> Mapping[str, str]:
        """Return the questions' texts that have formulas, by the plain form that the record has."""
        texts = (
            text
            for each in self._asked
            for text in (each.prompt, each.answer, *each.rubric, *_option_labels(each))
        )
        return {str(text): text for text in texts if isinstance(text, RichText)}

    def question(
        self,
        name: str,
        kind: AnyKind | None = None,
        follows: Formula | dict[str, Formula] = None,
        *,
        accept: Sequence[Any] = (),
        times: float = 1,
        group: str = "",
        wording: str = "",
        from_result: Callable[[Mapping[str, Any]], Any] | None = None,
        **values: object,
    ) -> Question:
        """Return the question whose answer is `key[name]`, with `times` its part's weight.

        A name such as `class_3` belongs to the part `class`. The prompt is `ask.<part>`, or at the
        key `wording`, with `values` filled in. `follows` is one formula, or one for each cell.
        """
        answer, group = self.key[name], group or self._group_of(name)
        prompt = self.say(wording or f"ask.{group}", **values)
        if not isinstance(follows, dict):
            follows = {} if follows is None else {"": follows}
        part, kind = self.parts[group], kind or self._usual_kind(answer)
        weight = times * (part.weight if isinstance(part, OnRequest) else part)
        return Question(name, kind, answer, prompt, weight, accept, follows, (), group, from_result)

    def by_hand(self, name: str, wording: str = "", **values: object) -> Question:
        """Return a question of a `ByHand` part. Its wording is under its name, or at `wording`."""
        group, key = self._group_of(name), wording or name
        part = self.parts[group]
        assert isinstance(part, ByHand), name
        rubric = self.say.each(f"{key}.rubric", **values)
        answer, prompt = self.say(f"{key}.answer", **values), self.say(f"{key}.prompt", **values)
        return Question(name, part.kind, answer, prompt, part.weight, rubric=rubric, group=group)

    def mistake(self, name: str, answers: Answers, note: str | None = None) -> Mistake:
        """Return the mistake titled at `mistakes.<name>`, with those `answers` that lose marks.

        `note` says where it first goes wrong. By default each part has its own: the first line
        that the mistake changes in the working of that part.
        """
        wrong = {
            question.name: question.kind.show(answers[question.name])
            for question in self._asked
            if question.name in answers and question.loses_marks(answers[question.name])
        }
        notes = {part: self._first_wrong(part, answers) for part in wrong if note is None}
        note = note or next(filter(None, notes.values()), "")
        others = {part: text for part, text in notes.items() if text not in ("", note)}
        return Mistake(name, self.say(f"mistakes.{name}"), note, wrong, others)

    def _first_wrong(self, part: str, answers: Answers) -> str:
        lines = (line for line in self.lines if line.part in self._worked_for[part])
        step = next((line.text for line in lines if line.differs(answers, self.key)), "")
        return step and self.say("calculation.first_wrong", step=step)

    @cached_property
    def _worked_for(self) -> dict[str, set[str]]:
        return worked_for(self._questions, self._asked)

    @cached_property
    def _layouts(self) -> Mapping[str, Layout]:
        return self.layouts()

    @cached_property
    def _questions(self) -> list[Question]:
        return list(self.questions())

    @cached_property
    def _asked(self) -> list[Question]:
        asked = [question for question in self._questions if question.group in self.ask]
        groups = {question.group for question in asked}
        if "why" in self.ask and isinstance(self.parts["why"], ByHand) and "why" not in groups:
            asked.append(self.by_hand("why"))
        return asked

    def _group_of(self, name: str) -> str:
        return name if name in self.parts else name.rpartition("_")[0]

    def _usual_kind(self, answer: Any) -> AnyKind:
        if isinstance(answer, dict):
            return Map(tuple(answer), self.number)
        return YesNo() if isinstance(answer, bool) else self.number

    def _cell_step(self, question: Question, line: Working) -> Step:
        assert isinstance(question.kind, Map), line
        cell, key = line.cell, f"step.{question.group}"
        layout, at = self._layouts.get(question.name, Layout()), question.kind.keys.index(cell)
        if self.say.has(key):
            prompt = self.say(key, cell=cell, label=layout.labels_of(question.kind.keys)[at])
        else:
            prompt = f"{question.prompt} [{layout.names(question.kind.keys)[at]}]"
        kind = question.kind.cell
        if isinstance(kind, Vector) and len(layout.rows) == len(kind.labels):
            kind = structs.replace(kind, labels=tuple(layout.rows))
        answer, *accept = (each[cell] for each in (question.answer, *question.accept))
        return Step(prompt, kind, answer, line.text, line.scene, accept, question.name, cell)


def _option_labels(question: Question) -> list[str]:
    kind = question.kind.cell if isinstance(question.kind, Map) else question.kind
    return [*kind.labels] if isinstance(kind, Choice | Select) else []
