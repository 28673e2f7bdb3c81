"""The base of each chapter's or topic's conventions. docs/conventions.md defines our own."""

from msgspec import Struct


class Conventions(Struct, frozen=True):
    """Points on which courses disagree. Each field of a subclass is a `Literal` with a default."""

    def check(self) -> None:
        """Raise BadInput if the values do not go together."""
