"""Taking turns with a student: a reply goes in, and what to show comes out.

The tutor's side is written as generators, so that it reads in the order in which things happen.
`yield item` shows something, and `text = yield Prompt(...)` waits for the student's reply.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal, TypeVar

from quizgen.model.errors import unknown

from .commands import Command, Quit
from .display import Gap, Item

T = TypeVar("T")


@dataclass(frozen=True)
class Prompt:
    """What the tutor waits for: an answer, a choice of topics or of a course, or any reply to go on.

    `box` names the one box of a table that is asked for. `commands` are those that apply now.
    """

    expects: Literal["answer", "topics", "course", "continue"]
    commands: tuple[Command, ...] = ()
    box: str = ""


@dataclass
class Turn:
    """What to show, and then what to ask for. With no `prompt`, the conversation is over."""

    items: list[Item]
    prompt: Prompt | None


Script = Generator[Item | Prompt, str, T]


class Conversation:
    """Call `start`, then `reply` or `command` for as long as the last turn has a prompt."""

    def __init__(self) -> None:
        self.prompt: Prompt | None = None
        self._script = self.script()

    def script(self) -> Script[None]:
        raise NotImplementedError

    def summary(self) -> list[Item]:
        """Return what is shown last, however the conversation ends."""
        return []

    def start(self) -> Turn:
        if self.prompt:
            raise RuntimeError("the conversation has already started")
        return self._advance(None)

    def reply(self, text: str) -> Turn:
        """Take what the student typed, which may be a command's word."""
        if not self.prompt:
            raise RuntimeError("the conversation is not waiting for a reply")
        return self._advance(text.strip())

    def command(self, name: Command) -> Turn:
        """Take a command, as from a button. It is never mistaken for a node of the same name."""
        if self.prompt and name not in self.prompt.commands:
            raise unknown("command", name, self.prompt.commands)
        return self.reply(f"/{name}")

    def stop(self) -> Turn:
        """End the conversation now. What was answered has already been scored and saved."""
        self._script.close()
        self.prompt = None
        return Turn(self.summary(), None)

    def _advance(self, text: str | None) -> Turn:
        items: list[Item] = []
        try:
            item = next(self._script) if text is None else self._script.send(text)
            while not isinstance(item, Prompt):
                items.append(item)
                item = next(self._script)
        except Quit:
            return Turn([*items, Gap(), *self.stop().items], None)
        except StopIteration:
            return Turn([*items, *self.stop().items], None)
        self.prompt = item
        return Turn(items, item)
