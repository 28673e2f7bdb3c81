"""The means to declare the options that a spec may give a topic."""

from typing import Any

from msgspec import Meta, Struct

#: In `Annotated`: the option may name a YAML file beside the spec, whose data takes its place.
FROM_FILE = object()


def about(description: str, length: tuple[int, int] | None = None, **limits: Any) -> Meta:
    """In `Annotated`: what an option means, and its limits: `ge`, `le`, or a list's `length`."""
    if length:
        limits["min_length"], limits["max_length"] = length
    return Meta(description=description, **limits)


class NoOptions(Struct):
    pass
