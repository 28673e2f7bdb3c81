"""A lesson that asks for each decision of the algorithm."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from quizgen.model.blocks import Step
from quizgen.model.boxes import Layout
from quizgen.model.errors import Unreadable
from quizgen.model.kinds import Choice, Map, Verdict, YesNo
from quizgen.render.key_answers import named_cells
from quizgen.render.typed_answers import blank_on_screen, how_to_type

from .conversation import Prompt, Script
from .dialogue import Typed
from .display import Gap, MarkedAnswer, Message, PosedQuestion, Scene
from .lesson import Lesson, hints_for

#: More names than these are not listed under a step: the figure shows them.
_MOST_LISTED = 12


class StepsLesson(Lesson):
    """Each decision is worth a point and gets one try. A wrong one is corrected at once."""

    #: The decision that is being asked for.
    step: Step

    def questions(self) -> Script[None]:
        steps = list(self.topic.steps())
        explained: set[str] = set()
        for number, step in enumerate(steps, 1):
            yield from self._pose(step, f"{number}/{len(steps)}", explained)
            typed = yield from self._read_once(step) if self.one_try else self._ask(step)
            share = step.kind.score(typed.value, [step.answer, *step.accept]) if typed else 0
            self.score.earned += share
            self.score.possible += 1
            self.save(finished=number == len(steps))
            yield self._verdict(step, typed, share)
            if typed and share < 1 and (title := self._mistake(step, typed.value)):
                yield Message("mistake", self.say("tutor.mistake", title=title))
            if step.why:
                yield Message("detail", step.why)
            yield Gap()

    def _pose(self, step: Step, label: str, explained: set[str]) -> Script[None]:
        self.step, self.dialogue.is_step = step, True
        if step.scene:
            self.dialogue.scene = step.scene
            yield Scene(step.scene)
        self.dialogue.layout = layout = self._layout(step)
        how = how_to_type(step.kind, layout, self.say)
        yield PosedQuestion(
            label,
            step.prompt,
            blank_on_screen(step.kind, layout, self.say),
            "" if how in explained else how,
        )
        explained.add(how)

    def _layout(self, step: Step) -> Layout:
        """A step has no boxes on paper. It is typed like the problem's parts."""
        pairs = zip(self.problem.parts, self.parts, strict=True)
        alike = (view.layout for part, view in pairs if part.kind == step.kind)
        infinite = step.kind.numeric and any(view.layout.infinite for view in self.parts)
        is_long = isinstance(step.kind, Choice) and len(step.kind.options) > _MOST_LISTED
        own = Layout(infinite=infinite, ticks=False if is_long else None)
        return own if step.kind.numeric else next(alike, own)

    def hints(self) -> Sequence[str]:
        """Return the open step's hints, the gentlest first."""
        return self.step.hints or [*hints_for(self.topic, self.step.part)]

    def _mistake(self, step: Step, value: Any) -> str:
        """Return the title of the first known mistake that gives this wrong answer, if any does."""
        known = chain(step.mistakes, self._mistakes_of_part(step))
        return next((title for wrong, title in known if step.kind.score(value, [wrong]) == 1), "")

    def _mistakes_of_part(self, step: Step) -> Iterator[tuple[Any, str]]:
        """One choice among a few would match a mistake by chance, so it says nothing."""
        part = next((each for each in self.problem.parts if each.name == step.part), None)
        if not part or step.kind.guessable:
            return

        def answer_to_step(text: str) -> Any:
            value: Any = part.kind.read_key(text)
            return value.get(step.cell) if step.cell else value

        # A step on the way to a part has another answer, and other mistakes.
        if (step.cell or step.kind == part.kind) and answer_to_step(part.answer) == step.answer:
            for mistake in (each for each in self.problem.mistakes if part.name in each.answers):
                if (wrong := answer_to_step(mistake.answers[part.name])) is not None:
                    yield wrong, mistake.title

    def _ask(self, step: Step) -> Script[Typed | None]:
        hints, keys = iter(self.hints()), [step.answer, *step.accept]
        while (reply := (yield from self.dialogue.ask(step.kind, hints, keys=keys))) == "steps":
            yield Message("note", self.say("tutor.already_steps"))
        return reply if isinstance(reply, Typed) else None

    def _read_once(self, step: Step) -> Script[Typed | None]:
        text = yield Prompt("answer")
        try:
            return Typed(text, step.kind.read(text, self.dialogue.vocabulary)) if text else None
        except Unreadable:
            return None

    def worded(self, value: Any) -> str:
        """Return an answer to the open step. A table's cells have the names that its boxes have."""
        kind = self.step.kind
        if isinstance(kind, Map) and value:
            return named_cells(kind, value, self.dialogue.layout, self.say)
        return kind.display(value, self.say)

    def _verdict(self, step: Step, typed: Typed | None, share: float) -> MarkedAnswer:
        if share == 1:
            return MarkedAnswer("right", self.say("tutor.mark.right"))
        answer, kind = self.worded(step.answer), step.kind
        # Without quotation marks, an answer in words would run into the sentence around it.
        if isinstance(kind, YesNo | Verdict) or (isinstance(kind, Choice) and kind.labels):
            answer = self.say("tutor.quoted", answer=answer)
        if typed:
            return MarkedAnswer("wrong", self.say("tutor.should_be", answer=answer))
        return MarkedAnswer("blank", self.say("tutor.answer_is", answer=answer))
