"""The tutor's lessons, driven by the actions that the page sends."""

from typing import Any

from quizgen.model.errors import Unreadable
from quizgen.render.html_text import html_text
from quizgen.tutor.conversation import Turn
from quizgen.tutor.display import MarkedAnswer, Message, PosedQuestion
from quizgen.tutor.exercises import Exercise
from quizgen.tutor.sheet_lesson import SheetLesson, ask_again, read_answer
from quizgen.tutor.steps_lesson import StepsLesson

from .feedback import line, part_feedback
from .links import Action


class WholeProblem:
    def __init__(self, exercise: Exercise) -> None:
        self.lesson = SheetLesson(exercise)

    def act(self, action: Action) -> None:
        match action.does:
            case "check":
                self.lesson.check(action.answers)
            case "hint":
                self.lesson.hint(action.part)
            case "show":
                self.lesson.show(action.part)
            case "hand_in":
                self.lesson.hand_in(action.answers)
            case "finish":
                self.lesson.finish()
            case "get_help":  # As in the terminal, going through the steps counts as a hint.
                self.lesson.dialogue.hinted = True

    def state(self) -> dict[str, Any]:
        lesson = self.lesson
        pairs = zip(lesson.problem.parts, lesson.parts, strict=True)
        parts = {part.id: part_feedback(lesson, part, view) for part, view in pairs}
        scored = (state for state in lesson.states.values() if state.earned is not None)
        is_mended = all(state.status == "right" for state in scored)
        return {"parts": parts, "isFinished": lesson.is_finished, "isMended": is_mended}


class StepByStep:
    """`earlier` has what was said of each decision so far."""

    def __init__(self, exercise: Exercise) -> None:
        self.lesson = StepsLesson(exercise)
        self.earlier: list[dict[str, Any]] = []
        self.hints: list[Message] = []
        self.unreadable: list[Message] = []
        self.label, self._asked, self._given = "", "", ""
        self._take(self.lesson.start())

    def act(self, action: Action) -> None:
        if not self.lesson.prompt:
            return
        self.unreadable = []
        if action.does == "check":
            self._reply(*action.answers.values())
        elif action.does == "show" or (action.does == "hint" and self._has_hint()):
            self._given = ""
            self._take(self.lesson.command(action.does))

    def _reply(self, text: str) -> None:
        """Only a readable answer goes to the lesson, which would ask for a table box by box."""
        step, dialogue = self.lesson.step, self.lesson.dialogue
        try:
            value = read_answer(step.kind, text, dialogue.vocabulary, [step.answer, *step.accept])
        except Unreadable as error:
            self.unreadable = [ask_again(error, step.kind, dialogue.layout, self.lesson.say)]
            return
        self._given = self.lesson.worded(value)
        self._take(self.lesson.reply(text))

    def _take(self, turn: Turn) -> None:
        for item in turn.items:
            if isinstance(item, PosedQuestion):
                self.label, self._asked, self.hints = item.label, item.text, []
            elif isinstance(item, MarkedAnswer):
                asked = {"asked": str(html_text(self._asked)), "given": str(html_text(self._given))}
                self.earlier.append({"status": item.status, "lines": [line(item)], **asked})
            elif isinstance(item, Message) and item.role in ("mistake", "detail"):
                self.earlier[-1]["lines"].append(line(item))
            elif isinstance(item, Message) and item.role == "hint":
                self.hints.append(item)

    def _has_hint(self) -> bool:
        return len(self.hints) < len(self.lesson.hints())

    def state(self) -> dict[str, Any]:
        from .problem_page import STEP, step_page

        is_open = self.lesson.prompt is not None
        part = {
            "status": "unreadable" if self.unreadable else None,
            "lines": [*map(line, self.unreadable)],
            "hints": [*map(line, self.hints)],
            "hasHint": self._has_hint(),
        }
        return {
            "page": step_page(self.lesson) if is_open else None,
            "label": self.label,
            "earlier": self.earlier,
            "parts": {STEP: part} if is_open else {},
            "isFinished": not is_open,
        }
