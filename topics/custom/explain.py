"""The worked solution of an own question, and the tutor's steps."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from quizgen.model.blocks import Block, Bullets, Step
from quizgen.model.images import Images
from quizgen.model.kinds import Map, Written
from quizgen.model.numbers import letters
from quizgen.model.rich_text import joined
from quizgen.solver.custom.display import shown
from quizgen.solver.custom.evaluation import Evaluator
from quizgen.solver.custom.syntax import Node
from quizgen.solver.custom.values import leaves
from quizgen.templates.messages import Messages

from .answers import Answer, TrueFalseAnswer
from .equations import condition, derivations, equation, is_calculation
from .options import OptionsAnswer
from .solving import SolvedPart, SolvedStep
from .tables import TableAnswer


class Explanation:
    """`derived` has the formulas of the variables that are not random."""

    def __init__(self, derived: Mapping[str, Node], images: Images, say: Messages) -> None:
        self.derived, self.images, self.say = derived, images, say

    def solution(self, parts: Sequence[SolvedPart]) -> Iterator[Block]:
        """Yield the working of each part of which there is more to say than its answer."""
        said: set[str] = set()
        for position, part in enumerate(parts):
            lines = [joined(" ", [s.prompt.line(), self.line(s, said)]) for s in part.steps]
            lines += [] if part.solution else self._lines(part, said)
            if lines or part.solution:
                number = f"({letters(position).lower()})" if parts[1:] else ""
                yield joined(" ", filter(None, [number, part.prompt.prompt()]))
            yield from [Bullets(lines)] if lines else ()
            yield from part.solution.blocks(self.images) if part.solution else ()

    def line(self, step: SolvedStep, said: set[str] | None = None) -> str:
        """Return the working as one text, without any table or picture."""
        if not step.solution:
            lines = self._lines(step, set() if said is None else said)
            result = step.answer.kind.display(step.answer.key, self.say)
            return joined("; ", lines) or self.say("answer_is", answer=result)
        blocks = step.solution.blocks(self.images)
        texts = (block.items if isinstance(block, Bullets) else [block] for block in blocks)
        return joined(" ", (text for items in texts for text in items if isinstance(text, str)))

    def steps(self, part: SolvedPart, prompt: str) -> Iterator[Step]:
        for step in part.steps:
            yield Step(step.prompt.line(), step.answer.kind, step.answer.key, self.line(step))
        answer, kind = part.answer, part.answer.kind
        if isinstance(answer, TableAnswer) and isinstance(kind, Map):
            cells = zip(
                kind.keys, answer.layout.labels, self._cell_lines(answer, kind), strict=True
            )
            for key, label, why in cells:
                asked, accept = [prompt, " [", label, "]"], [each[key] for each in answer.accept]
                yield Step(
                    joined("", asked), kind.cell, answer.key[key], why, accept=accept, cell=key
                )
        elif not isinstance(kind, Written):
            yield Step(prompt, kind, answer.key, self.line(part), accept=answer.accept)

    def _lines(self, step: SolvedStep, said: set[str]) -> list[str]:
        """Return the derived values that are not `said` yet, and then how the answer follows."""
        answer = step.answer
        label = step.label.line() if isinstance(step, SolvedPart) and step.label else ""
        lines = [*derivations(answer.formula, self.derived, answer.context.known, said)]
        return [*lines, *self._calculations(answer, label)]

    def _calculations(self, answer: Answer, label: str) -> Iterator[str]:
        kind, known, formula = answer.kind, answer.context.known, answer.formula
        if isinstance(answer, OptionsAnswer) and answer.tests:
            for option, test in answer.tests.items():
                yield from self._verdict(test, answer, option)
        elif not any(node.kind not in ("value", "list") for node in formula.walk()):
            return
        elif isinstance(answer, TrueFalseAnswer):
            yield from self._verdict(formula, answer)
        elif isinstance(answer, TableAnswer) and isinstance(kind, Map):
            lines = list(self._cell_lines(answer, kind))
            is_worked = any(is_calculation(each, known) for each in answer.cell_formulas().values())
            yield from lines if is_worked else ()
        elif answer.number:
            yield equation(label, formula, known, kind.display(answer.key, self.say), answer.value)
        elif isinstance(answer, OptionsAnswer) and type(answer.value) in (int, Fraction):
            yield equation(label, formula, known, shown(answer.value), answer.value)

    def _verdict(self, test: Node, answer: Answer, option: str = "") -> Iterator[str]:
        if text := condition(test, answer.context.known):
            holds = Evaluator().value(test, answer.context.known)
            line = self.say("holds" if holds else "fails", test=text)
            yield self.say("cell", label=option, working=line) if option else line

    def _cell_lines(self, answer: TableAnswer, kind: Map) -> Iterator[str]:
        formulas, labels = answer.cell_formulas(), answer.layout.labels
        for key, label, exact in zip(kind.keys, labels, leaves(answer.value), strict=True):
            result = kind.cell.display(answer.key[key], self.say)
            line = equation("", formulas[key], answer.context.known, result, exact)
            yield self.say("cell", label=label, working=line)
