"""What a figure shows, with no geometry: render/figures lays each kind out for every medium."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Shape = Literal["up", "down", "circle", "box", "double", "plain"]
Fill = Literal["white", "grey", "black"]


@dataclass(kw_only=True)
class Figure:
    """`alt` tells a reader who cannot see the figure all that it shows."""

    alt: str
    caption: str = ""


class Cell(NamedTuple):
    """A square of a board: `text` in its middle, `note` small in its corner."""

    text: str = ""
    fill: Fill = "white"
    note: str = ""
    bold: bool = False


@dataclass(kw_only=True)
class Board(Figure):
    """A grid: a maze, a row of tiles, a matrix.

    A frame (row, column, height, width) is outlined heavily; `path` joins (row, column) squares.
    """

    rows: Sequence[Sequence[Cell]]
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()
    frames: Sequence[tuple[int, int, int, int]] = ()
    path: Sequence[tuple[int, int]] = ()


class Note(NamedTuple):
    """A line under a tree's node. All values but the last are struck through; none leaves room."""

    label: str
    values: Sequence[str] = ()


@dataclass(eq=False)
class TreeNode:
    """`text` goes inside the shape and `name` beside it; `board` replaces the text by a grid.

    `edge` labels, and `mark` styles, the branch from the parent.
    """

    shape: Shape
    name: str = ""
    text: str = ""
    children: list["TreeNode"] = field(default_factory=list)
    notes: Sequence[Note] = ()
    board: Sequence[Sequence[Cell]] = ()
    edge: str = ""
    mark: Literal["plain", "best", "cut"] = "plain"
    faded: bool = False

    def walk(self) -> Iterator["TreeNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(kw_only=True)
class TreeFigure(Figure):
    """`layers` label the levels. `picks` names the part that a reader answers by picking nodes."""

    root: TreeNode
    layers: Sequence[str] = ()
    picks: str = ""


@dataclass(kw_only=True)
class GraphFigure(Figure):
    """`edges` are (from, to, label). Without `layout` (points, y downward) one is computed.

    `marked` edges are drawn heavy, and `shaded` nodes grey.
    """

    nodes: Sequence[str]
    edges: Sequence[tuple[str, str, str]]
    directed: bool = True
    layout: Mapping[str, tuple[int, int]] | None = None
    start: str = ""
    goals: Sequence[str] = ()
    marked: Sequence[tuple[str, str]] = ()
    shaded: Sequence[str] = ()
