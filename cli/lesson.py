"""One problem, from its statement to its solution. All marks come from the grader."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from quizgen.grader.marking import Mark, mark_problem
from quizgen.model.blocks import Block, Step
from quizgen.model.errors import Unreadable
from quizgen.model.kinds import Map, Written
from quizgen.model.numbers import marks
from quizgen.model.problem import Part
from quizgen.render.sheet import PartView
from quizgen.render.terminal.blocks import lines_of
from quizgen.render.terminal.problem import Page, guidance
from quizgen.render.terminal.text import Style, styled, wrap

from .dialogue import Dialogue, Typed
from .exercises import Exercise
from .pointers import pointer, wrong_boxes
from .progress import Attempt
from .screen import Screen

#: After this many wrong answers to a part, the right one is shown.
TRIES = 3
_VERDICTS: dict[str, tuple[str, Style]] = {
    "right": ("✓", "good"),
    "followed": ("≈", "warn"),
    "partial": ("≈", "warn"),
    "wrong": ("✗", "bad"),
    "blank": ("–", "dim"),
    "unreadable": ("?", "bad"),
}


@dataclass
class Score:
    earned: float = 0
    possible: float = 0

    def __str__(self) -> str:
        return f"{marks(self.earned)}/{marks(self.possible)}"


class Lesson:
    """`score` is always that of the work so far, and `keep` is given each new state of it."""

    def __init__(self, exercise: Exercise, screen: Screen, keep: Callable[[Attempt], None]) -> None:
        self.exercise, self.screen, self.keep = exercise, screen, keep
        self.problem, self.topic, self.say = exercise.problem, exercise.topic, exercise.topic.say
        self.page = Page(exercise.number, self.problem, self.topic, self.say)
        self.scene: Sequence[Block] = self.topic.statement()
        self.dialogue = Dialogue(screen, self.say, lambda: lines_of(self.scene, screen.columns))
        self.score = Score()
        self.attempt = Attempt(
            topic=self.topic.name, difficulty=exercise.difficulty, replay=exercise.replay.command()
        )

    def give(self) -> None:
        screen, level = self.screen, self.exercise.difficulty
        screen.show(self.page.heading(screen.columns))
        if level:
            screen.tell(self.say("tutor.difficulty", level=self.say(f"tutor.level.{level}")), "dim")
        # Not wrapped, so that it can be copied in one piece.
        screen.show([styled(self.say("tutor.replay", command=self.attempt.replay), "dim"), ""])
        screen.show(self.page.statement(screen.columns))
        self.work()
        screen.show(self.page.solution(screen.columns))

    def work(self) -> None:
        raise NotImplementedError

    def hints(self, part: Part | None = None) -> Iterator[str]:
        """Yield the hints for a part, or for them all from the weightiest, the gentlest first."""
        asked = sorted(self.topic.asked(), key=lambda question: -question.weight)
        groups = [q.group for q in asked if part is None or q.name == part.name]
        yield from dict.fromkeys(hint for group in groups for hint in self.topic.hints(group))

    def verdict(self, status: str, text: str, label: str = "") -> None:
        sign, style = _VERDICTS[status]
        self.screen.tell(text, style, styled(f"{label}{sign} ", style))

    def save(self, finished: bool) -> None:
        if self.score.possible:
            self.attempt.share = self.score.earned / self.score.possible
            self.attempt.unaided = finished and not self.dialogue.hinted
            self.keep(self.attempt)


class Walk(Lesson):
    """The algorithm's decisions one by one, a point each. A slip is corrected at once."""

    def work(self) -> None:
        steps = list(self.topic.steps())
        explained: set[str] = set()
        for number, step in enumerate(steps, 1):
            self._pose(step, f"{number}/{len(steps)}", explained)
            typed = self._answer(step)
            share = step.kind.score(typed.value, [step.answer, *step.accept]) if typed else 0
            self.score.earned += share
            self.score.possible += 1
            self.save(number == len(steps))
            answer = step.kind.display(step.answer, self.say)
            if share == 1:
                self.verdict("right", self.say("tutor.mark.right"))
            else:
                status = "wrong" if typed else "blank"
                self.verdict(status, self.say("tutor.should_be", answer=answer))
            self.screen.show(
                [*(wrap(step.why, self.screen.columns, "", "  ") if step.why else []), ""]
            )

    def _pose(self, step: Step, label: str, explained: set[str]) -> None:
        screen, how = self.screen, step.kind.how(self.say)
        if step.scene:
            self.scene = step.scene
            screen.show(lines_of(step.scene, screen.columns))
        screen.tell(step.prompt, "bold", styled(label, "best") + "  ")
        blank = step.kind.blank(self.say)
        screen.show(guidance("" if how in explained else how, blank, self.say, screen.columns))
        explained.add(how)

    def _answer(self, step: Step) -> Typed | None:
        if self.screen.live:
            hints = self.hints()
            while (reply := self.dialogue.ask(step.kind, hints)) == "steps":
                self.screen.tell(self.say("tutor.already_steps"), "dim")
            return reply if isinstance(reply, Typed) else None
        try:
            return Typed(text, step.kind.read(text)) if (text := self.screen.next_line()) else None
        except Unreadable:
            return None


class Quiz(Lesson):
    """The worksheet's parts. The first readable answer to each is the one that is scored."""

    def __init__(self, exercise: Exercise, screen: Screen, keep: Callable[[Attempt], None]) -> None:
        super().__init__(exercise, screen, keep)
        self.answers: dict[str, str] = {}

    def work(self) -> None:
        parts = list(zip(self.problem.parts, self.page.view.parts, strict=True))
        for part, view in parts:
            self._pose(view)
            if not self.screen.live:
                self.answers[part.id] = self.screen.next_line()
            elif isinstance(part.kind, Written):
                self.dialogue.ask(part.kind, self.hints(part))
            else:
                self._tutor(part, view)
            if isinstance(part.kind, Written):
                self._reveal(view, "tutor.model_answer")
            self.screen.tell()
        for part, mark in self._tally(finished=True):
            earned = Score(_earned(part, mark), part.points)
            self.verdict(mark.status, f"{earned}  {self._remark(mark)}", f"{part.id}  ")
            if not self.screen.live:
                self._name_mistakes(mark)
        self.screen.tell()

    def _pose(self, view: PartView) -> None:
        self.screen.show(self.page.question(view, self.screen.columns))
        if self.screen.live and (
            advice := {"cells": "by_box", "area": "written"}.get(view.blank.shape)
        ):
            self.screen.tell(self.say(f"tutor.{advice}"), "dim", "    ")

    def _tutor(self, part: Part, view: PartView) -> None:
        """Ask until the part is right, given up or out of tries."""
        hints, tries = self.hints(part), 0
        kept: dict[str, Any] = {}
        boxes: list[str] = []
        while tries < TRIES and (reply := self.dialogue.ask(part.kind, hints, boxes)) != "show":
            if reply == "skip":
                self.answers.setdefault(part.id, "")
                return
            if not isinstance(reply, Typed):
                self._walk_through(view)
                continue
            if kept:
                reply = Typed(part.kind.show(kept | reply.value), kept | reply.value)
            tries += 1
            if self._mark_try(part, reply.text).status == "right":
                return
            if where := pointer(part.kind, reply.value, part.keys(), self.say):
                self.screen.tell(where, lead="  ")
            if isinstance(part.kind, Map):
                boxes = wrong_boxes(part.kind, reply.value, part.keys())
                kept = {box: cell for box, cell in reply.value.items() if box not in boxes}
            if tries < TRIES:
                self.screen.tell(self.say("tutor.mend" if kept else "tutor.again"), "dim", "  ")
        self.answers.setdefault(part.id, "")
        self._reveal(view, "tutor.answer")

    def _mark_try(self, part: Part, text: str) -> Mark:
        self.answers.setdefault(part.id, text)
        self._tally(finished=False)
        found = mark_problem(self.problem, self.answers | {part.id: text}, self.say)
        mark = found[self.problem.parts.index(part)]
        self.verdict(mark.status, self._remark(mark))
        self._name_mistakes(mark)
        return mark

    def _walk_through(self, view: PartView) -> None:
        self.dialogue.hinted = True
        Walk(self.exercise, self.screen, lambda _: None).work()
        self._pose(view)

    def _reveal(self, view: PartView, label: str) -> None:
        self.screen.tell(self.say(label), "bold")
        self.screen.show(self.page.answer(view, self.screen.columns, "    "))

    def _remark(self, mark: Mark) -> str:
        share = f"{min(max(mark.share, 0.01), 0.99):.0%}"
        return self.say(f"tutor.mark.{mark.status}", share=share, cause=mark.cause)

    def _name_mistakes(self, mark: Mark) -> None:
        for at, mistake in enumerate(mark.mistakes[:2]):
            title = self.say("tutor.or_mistake" if at else "tutor.mistake", title=mistake.title)
            self.screen.tell(title, "bold", "  ")
            if mistake.note and (not at or mistake.note != mark.mistakes[0].note):
                self.screen.tell(mistake.note, lead="  ")

    def _tally(self, finished: bool) -> list[tuple[Part, Mark]]:
        """Score and save the work so far, and return the marks of the parts that count."""
        pairs = zip(
            self.problem.parts, mark_problem(self.problem, self.answers, self.say), strict=True
        )
        marked = [
            (p, mark) for p, mark in pairs if p.id in self.answers and mark.status != "by_hand"
        ]
        self.score = Score(
            sum(_earned(part, mark) for part, mark in marked), sum(p.points for p, _ in marked)
        )
        right = {part.name for part, mark in marked if mark.status == "right"}
        self.attempt.made = {m.name: m.title for _, mark in marked for m in mark.mistakes[:1]}
        self.attempt.avoided = [m.name for m in self.problem.mistakes if m.answers.keys() <= right]
        if any(self.answers.values()):  # Paging through a problem says nothing about the student.
            self.save(finished)
        return marked


def _earned(part: Part, mark: Mark) -> float:
    """Return a part's marks, rounded as in grades.csv."""
    return part.points if mark.share == 1 else round(part.points * mark.share, 2)
