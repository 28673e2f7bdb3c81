"""The pieces of a page. Text in them is a `RichText` or plain, and is never read as markup."""

from collections import UserList
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from .boxes import BoxTable, Layout, WorkSpace
from .figures import Figure
from .images import Image
from .kinds import AnyKind


@dataclass
class Table:
    """With `prose`, cells are set flush left and the table fills the line.

    `strong` holds the (row, column) of each cell to stress. A `caption` is for a short table.
    """

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    prose: bool = False
    strong: Sequence[tuple[int, int]] = ()
    caption: str = ""


@dataclass
class Bullets:
    """With a `depth`, it is a list inside the last item of the list before it."""

    items: Sequence[str]
    numbered: bool = False
    start: int = 1
    depth: int = 0


@dataclass
class Code:
    """Lines in a fixed-width font, with their spaces kept."""

    text: str


@dataclass
class Picture:
    """A user's picture. Its `width` is in points."""

    image: Image
    width: float
    alt: str
    caption: str = ""

    @property
    def height(self) -> float:
        return round(self.width * self.image.height / self.image.width, 2)


@dataclass
class Heading:
    """In a key, the heading of a `part`'s working is only that part's id: the prompt stands above."""

    text: str
    part: str = ""


@dataclass
class Beside:
    """Small figures and tables side by side, on as many lines as they need."""

    items: Sequence[Figure | Table]


Block = str | Heading | Bullets | Table | Code | Picture | Figure | Beside


class Deferred(UserList[Block]):
    """A scene of one block, made when it is first looked at. Counting the steps needs none."""

    def __init__(self, make: Callable[[], Block]) -> None:
        self._make = make

    @cached_property
    def data(self) -> list[Block]:  # type: ignore[override]
        return [self._make()]


@dataclass
class Step:
    """One decision of an algorithm, for a student to make.

    `scene` shows the state before the decision, and `why` explains `answer` (a value of `kind`).
    A step that answers a `part`, or one `cell` of it, has that part's hints and known mistakes.
    Any other needs `hints` of its own, and may have `mistakes`: (a wrong answer, its title).
    """

    prompt: str
    kind: AnyKind
    answer: Any
    why: str = ""
    scene: Sequence[Block] = ()
    accept: Sequence[Any] = ()
    part: str | None = None
    cell: str = ""
    hints: Sequence[str] = ()
    mistakes: Sequence[tuple[Any, str]] = ()


class Exposition(Protocol):
    """What a topic has to say about one problem. Only `solution` holds answers."""

    def statement(self) -> Sequence[Block]: ...

    def stated_rules(self) -> Sequence[str]: ...

    def reminders(self) -> Sequence[str]: ...

    def layouts(self) -> Mapping[str, Layout]: ...

    def box_tables(self) -> Sequence[BoxTable]: ...

    def work_space(self) -> WorkSpace: ...

    def rich_texts(self) -> Mapping[str, str]: ...

    def solution(self) -> Sequence[Block]: ...
