"""Asking a person for one answer: commands, graded hints, and asking again at no cost."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from quizgen.grader.marking import explain
from quizgen.model.errors import Unreadable
from quizgen.model.kinds import AnyKind, Map, Written
from quizgen.model.kinds.spelling import fold
from quizgen.render.terminal.text import padded, styled
from quizgen.templates.messages import Messages

from .screen import Screen

Command = Literal["hint", "figure", "steps", "show", "skip", "help", "quit"]
#: The commands that leave a question unanswered.
Leave = Literal["steps", "show", "skip"]


class Quit(Exception):
    """The student has had enough."""


@dataclass
class Typed:
    """A readable answer."""

    text: str
    value: Any


def command_in(text: str, say: Messages) -> Command | None:
    """Return the command that the text is, in English or in the tutor's language."""
    word = fold(text).removeprefix("/")
    word = "quit" if word == "exit" else word
    return next((c for c in get_args(Command) if word in (c, say(f"tutor.command.{c}.word"))), None)


def _is_a_name(text: str, kind: AnyKind) -> bool:
    """A node may be called Exit. The command is then `/exit`."""
    return fold(text) in map(fold, (*getattr(kind, "names", ()), *getattr(kind, "options", ())))


@dataclass
class Dialogue:
    """`figure` gives the lines that `figure` shows again. `hinted` is whether a hint was given."""

    screen: Screen
    say: Messages
    figure: Callable[[], Sequence[str]]
    hinted: bool = False

    def ask(self, kind: AnyKind, hints: Iterator[str], boxes: Sequence[str] = ()) -> Typed | Leave:
        """Return an answer, or a command that ends the question.

        An empty line asks for a table box by box: all of them, or the `boxes` that need mending.
        """
        while True:
            reply = self._reply(kind, hints)
            if reply is None and isinstance(kind, Map):
                reply = self._box_by_box(kind, hints, boxes)
            if reply is not None:
                return reply
            self.screen.tell(self.say("tutor.empty"), "dim")

    def _box_by_box(
        self, kind: Map, hints: Iterator[str], boxes: Sequence[str]
    ) -> Typed | Leave | None:
        slots = kind.blank(self.say).slots
        advice = self.say("tutor.each_box", slots=", ".join(slots)) if slots else ""
        self.screen.tell(self.say.sentences(advice, self.say("tutor.empty_box")), "dim")
        value = {}
        for box in boxes or kind.keys:
            reply = self._reply(kind.cell, hints, f"  {styled(box)} = ")
            if isinstance(reply, str):
                return reply
            if reply and reply.value is not None:
                value[box] = reply.value
        return Typed(kind.show(value), value) if value or boxes else None

    def _reply(
        self, kind: AnyKind, hints: Iterator[str], prompt: str = "> "
    ) -> Typed | Leave | None:
        """Return the first reply that is not dealt with here; None for an empty line."""
        while True:
            text = self.screen.read(prompt)
            match None if _is_a_name(text, kind) else command_in(text, self.say):
                case "quit":
                    raise Quit
                case "steps" | "show" | "skip" as command:
                    return command
                case "hint":
                    self._hint(next(hints, ""))
                case "figure":
                    self.screen.show(self.figure())
                case "help":
                    self._help()
                case None if not text and not isinstance(kind, Written):
                    return None
                case None:
                    try:
                        return Typed(text, kind.read(text))
                    except Unreadable as error:
                        self._ask_again(error, kind)

    def _ask_again(self, error: Unreadable, kind: AnyKind) -> None:
        cause = explain(error, self.say)
        self.screen.tell(self.say("tutor.ask_again", cause=cause), "warn", styled("? ", "warn"))
        if how := kind.how(self.say):
            self.screen.tell(how, "dim", "  ")

    def _hint(self, hint: str) -> None:
        self.hinted = self.hinted or bool(hint)
        self.screen.tell(
            self.say("tutor.hint", hint=hint) if hint else self.say("tutor.no_hint"), "warn"
        )

    def _help(self) -> None:
        for command in get_args(Command):
            word = styled(self.say(f"tutor.command.{command}.word"), "bold")
            self.screen.tell(self.say(f"tutor.command.{command}.does"), lead=f"  {padded(word, 8)}")
