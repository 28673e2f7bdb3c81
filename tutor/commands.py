"""The words that a student may type in place of an answer."""

from typing import Literal, get_args

from quizgen.model.kinds.spelling import fold
from quizgen.templates.messages import Messages

Command = Literal["hint", "figure", "rules", "steps", "show", "skip", "help", "quit"]
COMMANDS: tuple[Command, ...] = get_args(Command)


class Quit(Exception):
    """The student wants to stop."""


def command_in(text: str, say: Messages) -> Command | None:
    """Return the command that the text is, in English or in the tutor's language."""
    word = fold(text).removeprefix("/")
    word = "quit" if word == "exit" else word
    return next((c for c in COMMANDS if word in (c, say(f"tutor.command.{c}.word"))), None)
