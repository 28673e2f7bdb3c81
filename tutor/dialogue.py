"""Asking a student for one answer: commands, graded hints, and asking again at no cost."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec.structs import replace

from quizgen.grader.marking import explain
from quizgen.model.blocks import Block
from quizgen.model.boxes import Layout
from quizgen.model.errors import Unlisted, Unreadable, UnreadableCells
from quizgen.model.kinds import AnyKind, Map, Vocabulary, Written
from quizgen.model.kinds.spelling import fold
from quizgen.model.kinds.table import ShortRow
from quizgen.render.typed_answers import how_to_type, how_to_type_cell
from quizgen.templates.messages import Messages

from .commands import COMMANDS, Quit, command_in
from .conversation import Prompt, Script
from .display import Message, Scene, Statement

#: The commands that leave a question unanswered.
Leave = Literal["steps", "show", "skip"]


@dataclass
class Typed:
    """A readable answer."""

    text: str
    value: Any


def _is_a_name(text: str, kind: AnyKind) -> bool:
    """A node may be called Exit. The command is then `/exit`."""
    return fold(text) in map(fold, (*getattr(kind, "names", ()), *getattr(kind, "options", ())))


def _wrong_wherever_it_begins(error: Unreadable, kind: Map, keys: Sequence[Any]) -> dict[str, Any]:
    """Return a short row that no other first box would make any better. The tutor named the first."""
    if not (isinstance(error, ShortRow) and keys):
        return {}
    return {} if any(kind.right_cells(g, keys) for g in error.guesses) else dict(error.guesses[0])


@dataclass
class Dialogue:
    """`scene` and `rules` are what the commands show again. `hinted` is whether a hint was given.

    `vocabulary` has the words of the question that is being asked, and `layout` its boxes' labels.
    `known_wrong` are the answers of its known mistakes.
    """

    say: Messages
    scene: Sequence[Block]
    rules: Statement
    vocabulary: Vocabulary
    hinted: bool = False
    layout: Layout = field(default_factory=Layout)
    known_wrong: Sequence[str] = ()
    is_step: bool = False

    def ask(
        self,
        kind: AnyKind,
        hints: Iterator[str],
        boxes: Sequence[str] = (),
        keys: Sequence[Any] = (),
    ) -> Script[Typed | Leave]:
        """Return an answer, or a command that ends the question.

        An empty reply asks for a table box by box: all of them, or the `boxes` that need mending.
        With the `keys`, an answer is read just as the grader reads it.
        """
        how = how_to_type(kind, self.layout, self.say)
        while True:
            reply = yield from self._reply(kind, hints, how, keys=keys, to_mend=boxes)
            if reply is None and isinstance(kind, Map):
                reply = yield from self._box_by_box(kind, hints, boxes)
            if reply is not None:
                return reply
            yield Message("note", self.say("tutor.empty"))

    def _box_by_box(
        self, kind: Map, hints: Iterator[str], boxes: Sequence[str]
    ) -> Script[Typed | Leave | None]:
        advice = how_to_type_cell(kind, self.layout, self.say)
        yield Message("note", self.say.sentences(advice, self.say("tutor.empty_box")))
        reply = yield from self._fill_in(kind, hints, boxes or kind.keys, {})
        return reply if isinstance(reply, str) or reply.value or boxes else None

    def _fill_in(
        self, kind: Map, hints: Iterator[str], boxes: Iterable[str], value: dict[str, Any]
    ) -> Script[Typed | Leave]:
        """Ask for each of the boxes, and return the table that they make with those in `value`."""
        names, how = self._names(kind), how_to_type_cell(kind, self.layout, self.say)
        for box in boxes:
            reply = yield from self._reply(kind.cell, hints, how, names[box])
            if isinstance(reply, str):
                return reply
            if reply and reply.value is not None:
                value = value | {box: reply.value}
        return Typed(kind.show(value), value)

    def _reply(
        self,
        kind: AnyKind,
        hints: Iterator[str],
        how: str,
        box: str = "",
        keys: Sequence[Any] = (),
        to_mend: Sequence[str] = (),
    ) -> Script[Typed | Leave | None]:
        """Return the first reply that is not dealt with here; None for an empty one."""
        while True:
            text = yield Prompt("answer", COMMANDS, box)
            match None if _is_a_name(text, kind) else command_in(text, self.say):
                case "quit":
                    raise Quit
                case "steps" | "show" | "skip" as command:
                    return command
                case "hint":
                    yield self.hint(next(hints, ""))
                case "figure":
                    yield Scene(self.scene)
                case "rules":
                    yield self.rules
                case "help":
                    yield from self._help()
                case None if not text and not isinstance(kind, Written):
                    return None
                case None:
                    text = self._with_names(text, kind, to_mend)
                    if reply := (yield from self._read(text, kind, hints, how, keys)):
                        return reply

    def _with_names(self, text: str, kind: AnyKind, boxes: Sequence[str]) -> str:
        """Return the text with its boxes' names, if it is just a value for each of `boxes`."""
        if not (boxes and isinstance(kind, Map)) or re.search("[=:]", fold(text)):
            return text
        with suppress(Unreadable):
            if len(kind.read(text, self.vocabulary)) == len(kind.keys):
                return text
        others = tuple(key for key in (*kind.known, *kind.keys) if key not in boxes)
        wrong = replace(kind, keys=tuple(boxes), known=others, optional=False, columns=0)
        with suppress(Unreadable):
            if cells := wrong.read(text, self.vocabulary):
                return kind.show(cells)
        return text

    def _names(self, kind: AnyKind) -> dict[str, str]:
        return self.layout.names_by_key(kind.keys) if isinstance(kind, Map) else {}

    def _read(
        self, text: str, kind: AnyKind, hints: Iterator[str], how: str, keys: Sequence[Any]
    ) -> Script[Typed | Leave | None]:
        """Return the answer, or say why it cannot be read. Of a table, the readable boxes stay."""
        try:
            if keys:
                return Typed(text, kind.read_against(text, self.vocabulary, keys))
            return Typed(text, kind.read(text, self.vocabulary))
        except Unlisted as error:
            # No person will look at it. A near miss is typed again, and any other word is a try.
            words = kind.read(text)
            if not error.close or any(map(kind.matcher(words), self.known_wrong)):
                return Typed(text, words)
            yield from self._ask_again(error, kind, "")
        except Unreadable as error:
            if isinstance(kind, Map) and (value := _wrong_wherever_it_begins(error, kind, keys)):
                return Typed(kind.show(value), value)
            yield from self._ask_again(error, kind, how)
            if isinstance(kind, Map) and isinstance(error, UnreadableCells) and error.value:
                return (yield from self._fill_in(kind, hints, error.cells, error.value))
        return None

    def _ask_again(self, error: Unreadable, kind: AnyKind, how: str) -> Script[None]:
        cause = explain(error, self.say, self._names(kind))
        yield Message("unreadable", self.say("tutor.ask_again", cause=cause))
        if how:
            yield Message("advice", how)

    def hint(self, hint: str) -> Message:
        if not hint:
            return Message(
                "warning", self.say("tutor.no_step_hint" if self.is_step else "tutor.no_hint")
            )
        self.hinted = True
        return Message("hint", self.say("tutor.hint", hint=hint))

    def _help(self) -> Script[None]:
        for command in COMMANDS:
            key = f"tutor.command.{command}"
            yield Message("command", self.say(f"{key}.does"), self.say(f"{key}.word"))
