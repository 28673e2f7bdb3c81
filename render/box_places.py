"""Where each part of a problem is answered: on a figure, in a shared table, or under its prompt."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from quizgen.model.boxes import NONE, Box, BoxTable, Layout
from quizgen.model.kinds import Map, NamePath, NameSet
from quizgen.model.numbers import marks
from quizgen.model.problem import Part
from quizgen.model.rich_text import RichText, Styled
from quizgen.templates.messages import Messages

from .answer_space import (
    LINE_WIDTH,
    BoxGrid,
    Cell,
    Space,
    box_width,
    label_width,
    none_tick,
    own_spaces,
)
from .figures.drawing import Drawing

Place = Literal["figure", "table", "own"]
_TICK_COLUMN, _LEAST_ROOM = 30.0, 40.0


@dataclass
class BoxPlaces:
    """By part id: its place, and what is printed under its prompt. Boxes name parts by id.

    `working` are the tables that hold no answer.
    """

    places: dict[str, Place]
    spaces: dict[str, list[Space]]
    working: list[BoxGrid]
    #: The prompt of a table that has one, for the part under which it stands, and "" for its other parts.
    prompts: dict[str, str] = field(default_factory=dict)
    #: For each part in a table, the ids of all the parts in that table.
    together: dict[str, list[str]] = field(default_factory=dict)


def place_boxes(
    parts: Sequence[Part],
    layouts: Mapping[str, Layout],
    tables: Sequence[BoxTable],
    drawings: Sequence[Drawing],
    say: Messages,
    marked: bool = True,
) -> BoxPlaces:
    """Return the places, and leave the drawings only those boxes that hold an answer.

    Unless they are `marked`, all boxes are room for working: the answers go on another sheet.
    """
    asked = parts if marked else ()
    on_figures = _answered(asked, [box for drawing in drawings for box, _ in drawing.boxes])
    for drawing in drawings:
        drawing.boxes = [
            (box._replace(part=on_figures[box.part].id), rect)
            for box, rect in drawing.boxes
            if box.part in on_figures
        ]
    found = BoxPlaces({part.id: "own" for part in parts}, {part.id: [] for part in parts}, [])
    found.places |= {part.id: "figure" for part in on_figures.values()}
    for table in tables:
        inside = _answered([p for p in asked if found.places[p.id] == "own"], table.boxes())
        found.places |= {part.id: "table" for part in inside.values()}
        grid = _grid(_with_part_ids(table, inside, say), parts, inside, layouts)
        if inside:
            *others, last = (part.id for part in inside.values())
            found.spaces[last].append(grid)
            found.together |= {part.id: [*others, last] for part in inside.values()}
            if table.prompt:
                found.prompts |= dict.fromkeys(others, "") | {last: table.prompt}
        else:
            found.working.append(grid)
    in_tables = {box for table in tables for box in table.boxes()}
    for part in asked:
        add = own_spaces if found.places[part.id] == "own" else none_tick
        if found.places[part.id] != "table" or Box(part.name, option=NONE) not in in_tables:
            found.spaces[part.id][:0] = add(part, layouts.get(part.name, Layout()), say)
    return found


def _answered(parts: Iterable[Part], boxes: Sequence[Box]) -> dict[str, Part]:
    """Return, by name, the parts whose whole answer has room in these boxes."""
    by_part: dict[str, list[Box]] = {}
    for box in boxes:
        by_part.setdefault(box.part, []).append(box)
    return {p.name: p for p in parts if p.name in by_part and has_room(p, by_part[p.name])}


def has_room(part: Part, boxes: Sequence[Box]) -> bool:
    """The part is the record's, and an older one may not be what today's topic laid out."""
    kind, boxes = part.kind, [box for box in boxes if box.option != NONE] or boxes
    if isinstance(kind, Map):
        return {box.cell for box in boxes} == set(kind.keys)
    if isinstance(kind, NameSet) and boxes[0].option:
        return {box.option for box in boxes} == set(kind.names)
    if isinstance(kind, NameSet | NamePath):
        return len(part.keys()[0]) <= 1 + max(box.entry for box in boxes)
    return True


def _with_part_ids(table: BoxTable, inside: Mapping[str, Part], say: Messages) -> BoxTable:
    """Name each part over the columns that it has to itself, or else at the start of its row."""
    if len(inside) < 2 and not table.prompt:
        return table
    head, rows = list(table.head), [list(row) for row in table.rows]
    columns = [_parts_in(column) for column in zip(*rows, strict=True)]
    key = "page.in_table.with_points" if table.prompt else "page.in_table.label"
    for name, part in inside.items():
        shown = RichText([Styled(part.id, bold=True)]) if table.prompt else part.id
        points = say("page.points", count=marks(part.points))
        facts = {"id": shown, "points": points.replace(" ", "\u00a0")}
        own = [at for at, names in enumerate(columns) if name in names]
        row = next(row for row in rows if name in _parts_in(row))
        if head and all(columns[at] == {name} for at in own):
            for at in own:
                head[at] = say(key, label=head[at], **facts)
        elif isinstance(row[0], str):
            row[0] = say(key, label=row[0], **facts)
    return replace(table, head=head, rows=rows)


def _parts_in(cells: Iterable[Cell]) -> set[str]:
    return {cell.part for cell in cells if isinstance(cell, Box)}


def _grid(
    table: BoxTable,
    parts: Sequence[Part],
    inside: Mapping[str, Part],
    layouts: Mapping[str, Layout],
) -> BoxGrid:
    widths = {part.name: box_width(part.kind, layouts.get(part.name, Layout())) for part in parts}

    def width(cell: Cell) -> float:
        if isinstance(cell, Box):
            return _TICK_COLUMN if cell.option else widths.get(cell.part, _LEAST_ROOM)
        return label_width([cell or ""])

    def by_id(cell: Cell) -> Cell:
        if not isinstance(cell, Box):
            return cell
        return cell._replace(part=inside[cell.part].id) if cell.part in inside else None

    columns = list(zip(*filter(None, [table.head, *table.rows]), strict=True))
    wanted = [0 if _is_room(column) else max(map(width, column)) for column in columns]
    wanted = [table.widths.get(at, usual) for at, usual in enumerate(wanted)]
    shrink = min(1, (LINE_WIDTH - _LEAST_ROOM * wanted.count(0)) / (sum(wanted) or 1))
    rows = [[by_id(cell) for cell in row] for row in table.rows]
    return BoxGrid(table.head, rows, [each * shrink for each in wanted])


def _is_room(column: Sequence[Cell]) -> bool:
    return None in column and not any(isinstance(cell, Box) for cell in column)
