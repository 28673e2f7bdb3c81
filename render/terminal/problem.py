"""A problem, its questions and its worked solution, as lines for a terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from quizgen.model.blocks import Beside, Block, Bullets, Exposition, Heading
from quizgen.model.figures import Figure
from quizgen.model.kinds import Blank
from quizgen.model.problem import Cover, Problem, Variant
from quizgen.render.sheet import PartView, ProblemView, Sheet, key_view
from quizgen.templates.messages import Messages

from .blocks import lines_of
from .text import styled, wrap


@dataclass
class Page:
    number: int
    problem: Problem
    exposition: Exposition
    say: Messages

    @cached_property
    def view(self) -> ProblemView:
        paper = Sheet(Cover(""), Variant("", None, [self.problem]), [self.exposition], "")
        return key_view(paper, self.say, worked=False).problems[0]

    def heading(self, columns: int) -> list[str]:
        title = self.say("page.problem", number=self.number, title=self.problem.title)
        return [styled("━" * columns, "dim"), *wrap(title, columns, "bold")]

    def statement(self, columns: int) -> list[str]:
        """Return the problem with the rules before its figures, which so stay near the questions."""
        blocks = self.exposition.statement()
        opening = list(takewhile(lambda block: isinstance(block, str), blocks))
        return lines_of([*opening, *self._rules(), *blocks[len(opening) :]], columns)

    def solution(self, columns: int) -> list[str]:
        worked = [Heading(self.say("tutor.solution")), *self.exposition.solution()]
        return lines_of([*worked, Heading(self.say("page.answers"))], columns) + self._answers(
            columns
        )

    def solved(self, columns: int) -> list[str]:
        """Return all that `solve` prints. A figure that the solution has is not drawn twice."""
        again = [_identity(block) for block in _flat(self.exposition.solution())]
        blocks: list[Block] = []
        for block in self.exposition.statement():
            if isinstance(block, Beside):
                items = [item for item in block.items if _identity(item) not in again]
                blocks += [Beside(items)] if items else []
            elif _identity(block) not in again:
                blocks.append(block)
        opening = lines_of([*blocks, *self._rules()], columns)
        return [*self.heading(columns), "", *opening, *self.solution(columns)]

    def _rules(self) -> list[Block]:
        rules = self.view.rules
        return [Heading(self.say("page.rules")), Bullets(rules)] if rules else []

    def _answers(self, columns: int) -> list[str]:
        lines = []
        for part in self.view.parts:
            lines += wrap(part.prompt, columns, lead=_lead(part))
            lines += self.answer(part, columns, " " * (len(part.id) + 2))
        return [*lines, ""]

    def answer(self, part: PartView, columns: int, lead: str) -> list[str]:
        """Return the key's answer to a part, with the other right ones and its rubric."""
        lines = wrap(part.answer, columns, "good", lead)
        if part.also:
            others = self.say("page.also", answers=" | ".join(part.also))
            lines += wrap(others, columns, "dim", "    ")
        return lines + [line for item in part.rubric for line in wrap(item, columns, "", "    • ")]

    def question(self, part: PartView, columns: int) -> list[str]:
        prompt = self.say("tutor.question", prompt=part.prompt, points=part.points)
        lines = wrap(prompt, columns, "bold", _lead(part))
        return lines + guidance(part.how, part.blank, self.say, columns)


def guidance(how: str, blank: Blank, say: Messages, columns: int) -> list[str]:
    """Return what can be typed: the options, the names of a table's boxes, and an example."""
    options = [shown for _, shown in blank.options]
    lines = []
    if blank.shape == "options" and any(" " in option for option in options):
        lines = [line for option in options for line in wrap(option, columns, lead="    ")]
    elif options:
        lines = wrap(" / ".join(options), columns, lead="    ")
    boxes = say("tutor.boxes", boxes=say.listing(blank.cells)) if blank.cells else ""
    advice = say.sentences(boxes, how)
    return lines + (wrap(advice, columns, "dim", "    ") if advice else [])


def _lead(part: PartView) -> str:
    return styled(part.id, "best") + "  "


def _flat(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from block.items if isinstance(block, Beside) else [block]


def _identity(block: Block) -> object:
    return (type(block), block.alt) if isinstance(block, Figure) else block
