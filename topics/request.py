"""What a spec asks of a topic, and the means to declare the options that it may use."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Meta, Struct

from quizgen.generator.requirements import Measure, Requirements
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span

Difficulty = Literal["easy", "medium", "hard"]
#: In `Annotated`: the option may name a YAML file beside the spec, whose data takes its place.
FROM_FILE = object()


def about(description: str, length: tuple[int, int] | None = None, **limits: Any) -> Meta:
    """In `Annotated`: what an option means, and its limits: `ge`, `le`, or a list's `length`."""
    if length:
        limits["min_length"], limits["max_length"] = length
    return Meta(description=description, **limits)


class NoOptions(Struct):
    pass


@dataclass(frozen=True)
class Request:
    """What a spec says of one random problem.

    `options` (the topic's `Options`) are the user's over the preset's; `stated` names those that
    the user gave. `required` is the user's `require`, and `preferred` the preset's.
    """

    options: Any
    stated: Set[str]
    required: Requirements
    preferred: Requirements
    difficulty: Difficulty
    rules: Any
    ask: tuple[str, ...]

    def mentions(self, *names: str | Measure) -> bool:
        """Return whether the user gave any of these options, or requires any of these measures."""
        return not {*self.stated, *self.required}.isdisjoint(names)

    def sizes(self, span: Span, rng: Rng) -> list[int]:
        """Return a few sizes from a range, in the order in which to try them for the class."""
        return rng.sample(range(span.low, span.high + 1), 4)
