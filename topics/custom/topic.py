"""An instructor's own question. docs/own-questions.md describes how to write one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from quizgen.model.blocks import Beside, Bullets
from quizgen.model.boxes import BoxTable, WorkSpace
from quizgen.model.convert import plain
from quizgen.model.errors import inside
from quizgen.model.formula import term
from quizgen.model.images import Images, any_image
from quizgen.model.kinds import Map
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.custom.display import first_place, fixed, rounded
from quizgen.solver.custom.values import Inexact, Value
from quizgen.topics.base import Block, Layout, Mistake, Plan, Request, Rng, Step, Topic
from quizgen.topics.parts import Answers, Question
from quizgen.topics.search import graph_files
from quizgen.topics.snapshots import answer_of

from .answers import Answer, TrueFalseAnswer
from .drawing import planned, solved_at, variables_of
from .explain import Explanation
from .question import OwnQuestion, with_parts
from .solving import SolvedPart
from .tables import TableAnswer
from .texts import Text

#: The room for working that each calculation gets, in points.
_ROOM_A_PART, _MOST_ROOM = 30, 90
_JSON_DIGITS = 12
#: A statement of more characters would be too small to read beside a part.
_MOST_ON_A_SLIDE = 700


class Custom(Topic[OwnQuestion]):
    Given = Options = OwnQuestion
    parts = {"parts": 1}
    step_seconds = 70
    file_keys = graph_files.FILE_KEYS

    @classmethod
    def file_data(cls, key: str, contents: str | Sequence[tuple[int, list[str]]]) -> Any:
        return graph_files.file_data(key, contents)

    @classmethod
    def standard_keys(cls, entry: dict[str, Any]) -> dict[str, Any]:
        return with_parts(entry)

    @classmethod
    def varies(cls, request: Request) -> bool:
        return bool(variables_of(request.options).domains)

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[OwnQuestion]:
        return planned(request.options, rng.key)

    def setup(self) -> None:
        self.variables = variables_of(self.given)
        if self.variables.domains:  # `solve` takes the same draw every time.
            self.given = planned(self.given, "solve").draw(Rng("solve"))
            self.variables = variables_of(self.given)
        self.solved = solved_at(self.given, self.variables, {})
        self.by_name = {part.name: part for part in self.solved.parts}
        # All are asked. Each is a group of its own, so that it has hints of its own.
        self.ask = tuple(self.by_name)
        self.has_part_blocks = any(part.prompt.has_pictures for part in self.solved.parts)
        # Faulty Markdown is reported now, while its place in the spec is known.
        self._check_texts(any_image)
        self._hints = self._lines(self.solved.hints, "hints")

    def use_images(self, images: Images) -> None:
        self._check_texts(images)
        super().use_images(images)

    @property
    def explanation(self) -> Explanation:
        return Explanation(self.variables.formulas, self.images, self.say)

    def _check_texts(self, images: Images) -> None:
        _blocks(self.solved.text, "text", images)
        _blocks(self.solved.solution, "solution", images)
        for position, part in enumerate(self.solved.parts):
            with inside("parts", position):
                self._read_texts(part, images)

    def _read_texts(self, part: SolvedPart, images: Images) -> None:
        _blocks(part.solution, "solution", images)
        with inside("prompt"):
            part.prompt.prompt()
            part.prompt.pictures(images)
        self._lines([part.label] if part.label else [], "label")
        self._lines(part.hints, "hints")
        self._lines(part.rubric, "rubric")
        for position, step in enumerate(part.steps):
            with inside("steps", position):
                _blocks(step.solution, "solution", images)
                self._lines([step.prompt], "prompt")

    def _lines(self, texts: Sequence[Text], place: str) -> list[str]:
        lines = []
        for position, text in enumerate(texts):
            with inside(place, position):
                lines.append(text.line())
        return lines

    def title(self) -> str:
        """A question whose parts are all of one kind is called by it, as papers do."""
        kind, *others = {part.answer.stated_as for part in self.solved.parts}
        return self.say(
            "title" if others or not self.say.has(f"titles.{kind}") else f"titles.{kind}"
        )

    def answers(self, solver: Any) -> Answers:
        return {name: part.answer.key for name, part in self.by_name.items()}

    def result(self) -> dict[str, Any]:
        answers = {name: _result(part.answer) for name, part in self.by_name.items()}
        values = {name: _as_json(value) for name, value in self.solved.context.scope.items()}
        return answers | {"variables": values}

    def questions(self) -> Iterator[Question]:
        weights = [1 if part.points is None else float(part.points) for part in self.given.parts]
        for part, weight in zip(self.solved.parts, weights, strict=True):
            answer = part.answer
            rules = answer.rules() if answer.builds_on else {}
            yield Question(
                part.name,
                answer.kind,
                answer.key,
                self._prompt(part),
                weight if any(weights) else 1,
                answer.accept,
                {cell: term("as_written", rule) for cell, rule in rules.items()},
                [text.line() for text in part.rubric],
            )

    def _prompt(self, part: SolvedPart) -> str:
        prompt = part.prompt.prompt() or self.say(f"ask.{part.answer.stated_as}")
        if not (isinstance(part.answer, TableAnswer) and part.answer.words):
            return prompt
        *others, last = (f"“{word}”" for word in part.answer.words)
        return self.say.sentences(
            prompt, self.say("each_is", words=others, last=last) if others else ""
        )

    def statement(self) -> Sequence[Block]:
        figures = [made(self.say) for made in self.solved.figures]
        return [
            *_blocks(self.solved.text, "text", self.images),
            *([Beside(figures)] if figures[1:] else figures),
        ]

    def part_blocks(self, name: str) -> Sequence[Block]:
        return self.by_name[name].prompt.pictures(self.images)

    def layouts(self) -> Mapping[str, Layout]:
        return {
            name: replace(part.answer.layout, rows=[part.label.line()] if part.label else ())
            for name, part in self.by_name.items()
        }

    def box_tables(self) -> Sequence[BoxTable]:
        return [table for name, part in self.by_name.items() if (table := part.answer.table(name))]

    def work_space(self) -> WorkSpace:
        kinds = (part.answer.kind for part in self.solved.parts)
        count = sum(kind.numeric or isinstance(kind, Map) for kind in kinds)
        return WorkSpace(min(_MOST_ROOM, _ROOM_A_PART * count), brief=True)

    def hints(self, group: str) -> Sequence[str]:
        return [*(text.line() for text in self.by_name[group].hints), *self._hints]

    def solution(self) -> Sequence[Block]:
        return [
            *self.statement(),
            *_blocks(self.solved.solution, "solution", self.images),
            *self.explanation.solution(self.solved.parts),
        ]

    def steps(self) -> Iterator[Step]:
        for part, question in zip(self.solved.parts, self.asked(), strict=True):
            steps = self.explanation.steps(part, question.prompt)
            yield from (replace(step, part=question.name) for step in steps)

    def snapshots(self) -> Iterator[Snapshot]:
        """Every slide repeats the statement, since its numbers are needed for each part."""
        statement = self.statement()
        texts = (block.items if isinstance(block, Bullets) else [block] for block in statement)
        words = [text for items in texts for text in items if isinstance(text, str)]
        words = words if sum(map(len, words)) <= _MOST_ON_A_SLIDE else []
        for part, question in zip(self.solved.parts, self.asked(), strict=True):
            figures = [*visuals([*statement, *self.part_blocks(part.name)])]
            for step in self.explanation.steps(part, question.prompt):
                result = self.say("answer_is", answer=step.kind.display(step.answer, self.say))
                why = "" if step.why == result else step.why
                yield Snapshot(why, figures, [*words, step.prompt, *answer_of(step, self.say)])

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, part in self.by_name.items():
            if showing := [each for each in part.mistakes if each.fault in ("", "confused")]:
                note = str(self.say("should_read", working=self.explanation.line(part)))
            for each in showing:
                yield Mistake(
                    each.title, each.title, note, {name: part.answer.kind.show(each.answer)}
                )


def _blocks(text: Text | None, place: str, images: Images) -> list[Block]:
    with inside(place):
        return text.blocks(images) if text else []


def _as_json(value: Value, decimals: int | None = None) -> Any:
    """A root, a logarithm or a rounded number is a decimal string. Any other number is exact."""
    if isinstance(value, tuple):
        return [_as_json(item, decimals) for item in value]
    if type(value) is Inexact and decimals is None:
        decimals = min(20, first_place(value) + _JSON_DIGITS)
    if isinstance(value, Fraction) and decimals is not None:
        return fixed(value, decimals).replace("−", "-") if decimals else rounded(value)
    return plain(value)


def _result(answer: Answer) -> Any:
    """Numbers and truth values are data, and all else is as a student would type it."""
    if answer.number or isinstance(answer, TrueFalseAnswer | TableAnswer):
        return _as_json(answer.value, answer.step.decimals)
    return answer.kind.show(answer.key)
