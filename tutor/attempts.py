"""What the tutor remembers of a student, and what it needs of the place where that is kept."""

import secrets
from collections.abc import Iterable
from copy import copy
from datetime import UTC, datetime
from typing import Protocol

from msgspec import Struct, field


class Attempt(Struct, array_like=True, kw_only=True):
    """One problem, as far as it was answered.

    `share` is of the marks. `unaided` is whether it was finished with no help. `made` has the
    titles of its mistakes by name, and `avoided` names those that it invited in vain.
    """

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    topic: str
    difficulty: str | None = None
    share: float = 0.0
    unaided: bool = False
    made: dict[str, str] = field(default_factory=dict)
    avoided: list[str] = field(default_factory=list)
    replay: str = ""


class AttemptStore(Protocol):
    def attempts(self) -> list[Attempt]:
        """Return every attempt, the oldest first."""

    def save(self, attempt: Attempt) -> None:
        """Save the attempt, in place of any earlier one with its id."""

    def course(self) -> str:
        """Return the name of the course that was last picked, or nothing."""

    def save_course(self, name: str) -> None: ...


class MemoryStore:
    """A store that lasts as long as the object does."""

    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self._by_id = {attempt.id: attempt for attempt in attempts}
        self._course = ""

    def attempts(self) -> list[Attempt]:
        return list(self._by_id.values())

    def save(self, attempt: Attempt) -> None:
        self._by_id[attempt.id] = copy(attempt)

    def course(self) -> str:
        return self._course

    def save_course(self, name: str) -> None:
        self._course = name
