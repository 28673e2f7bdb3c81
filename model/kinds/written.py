"""Answers in prose or drawing, which a person marks."""

from typing import Any

from quizgen.templates.messages import Messages

from .base import Blank, Kind
from .vocabulary import NO_WORDS, Vocabulary


class Written(Kind, tag="written", frozen=True):
    """`lines` is the room to leave on the page."""

    lines: int = 4

    def read(self, text: str, vocabulary: Vocabulary = NO_WORDS) -> str:
        return text

    def read_key(self, text: str) -> str:
        return text

    def show(self, value: Any) -> str:
        return str(value)

    def blank(self, say: Messages) -> Blank:
        return Blank("area", slots=("",) * self.lines)
