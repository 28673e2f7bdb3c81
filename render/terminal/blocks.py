"""Blocks and figures as lines for a terminal of a given width."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from quizgen.model.blocks import Beside, Block, Bullets, Code, Heading, Picture, Table
from quizgen.model.figures import (
    Board,
    Figure,
    GraphFigure,
    Network,
    Scatter,
    StateDiagram,
    TreeFigure,
    Trellis,
)
from quizgen.model.graph_with_tables import GraphWithTables

from .board import board_lines
from .graph import graph_lines
from .scatter import scatter_lines
from .state_diagram import state_diagram_lines
from .text import padded, side_by_side, styled, widest, width, wrap
from .tree import tree_lines
from .trellis import trellis_table

_FIGURES: dict[type[Figure], Callable[[Any, int], list[str]]] = {
    Board: board_lines,
    GraphFigure: graph_lines,
    GraphWithTables: lambda figure, columns: _stacked(
        _block(each, columns) for each in figure.apart()
    ),
    Network: lambda network, columns: _block(Beside(list(_layers(network))), columns),
    Scatter: scatter_lines,
    StateDiagram: state_diagram_lines,
    TreeFigure: tree_lines,
    Trellis: lambda trellis, columns: _block(trellis_table(trellis), columns),
}
_GAP, _APART = 2, 4
#: A column of a table is wrapped to no less than this.
_NARROWEST = 12


def lines_of(blocks: Iterable[Block], columns: int) -> list[str]:
    """Return the blocks' lines, with an empty one after each block but a heading."""
    lines: list[str] = []
    for block in filter(None, blocks):
        lines += _block(block, columns) + [""] * (not isinstance(block, Heading))
    return lines


def _block(block: Block, columns: int) -> list[str]:
    match block:
        case str():
            return wrap(block, columns)
        case Heading():
            return wrap(block.text, columns, "bold")
        case Bullets():
            return _list(block, columns)
        case Code():
            return wrap(block.text, columns, lead="    ")
        case Table():
            return _caption(block.caption, columns) + _table(block, columns)
        case Beside():
            return _stacked(_rows_of([_block(item, columns) for item in block.items], columns))
    if isinstance(block, Picture):
        lines = wrap(f"[{block.alt}]", columns)
    else:
        draw = _FIGURES.get(type(block))
        lines = draw(block, columns) if draw else wrap(block.alt, columns)
    return _caption(block.caption, columns) + lines


def _caption(text: str, columns: int) -> list[str]:
    return wrap(text, columns, "bold") if text else []


def _list(bullets: Bullets, columns: int) -> list[str]:
    lines = []
    for number, item in enumerate(bullets.items, bullets.start):
        mark = f"{number}. " if bullets.numbered else "• "
        lines += wrap(item, columns, lead="   " * bullets.depth + mark)
    return lines


def _layers(network: Network) -> Iterator[Table]:
    """Yield a table a layer, with a row for each unit and a column for the weights from each source."""
    titles = iter(network.titles)
    for at, units in enumerate(network.layers):
        weights = network.weights[at - 1] if at and network.weights else [[]] * len(units)
        sources = [f"{unit.name} →" for unit in network.layers[at - 1]] if weights[0] else []
        rows = [
            [unit.name, *incoming, *filter(None, (unit.above, unit.below))]
            for unit, incoming in zip(units, weights, strict=True)
        ]
        yield Table([next(titles, ""), *sources], rows)


def _rows_of(items: Sequence[list[str]], columns: int) -> Iterator[list[str]]:
    row: list[list[str]] = []
    for item in items:
        if row and sum(widest(each) + _APART for each in row) + widest(item) > columns:
            yield side_by_side(row, _APART)
            row = []
        row.append(item)
    yield side_by_side(row, _APART)


def _stacked(groups: Iterable[list[str]]) -> list[str]:
    return [line for group in groups for line in ["", *group]][1:]


def _table(table: Table, columns: int) -> list[str]:
    """Return the table, wrapped to fit, or else cut into several that repeat its first column."""
    count = max(map(len, [table.head, *table.rows]))
    rows = [[*row, *[""] * (count - len(row))] for row in [table.head, *table.rows]]
    for row, column in table.strong:  # Brackets, because bold alone is lost without colour.
        rows[row + 1][column] = f"[{rows[row + 1][column]}]"
    sizes = [widest([styled(text) for text in column]) for column in zip(*rows, strict=True)]
    groups = [list(range(count))]
    if not _squeezed(sizes, columns, _NARROWEST // (2 if table.prose else 1)):
        groups = _column_groups(sizes, columns)
    return _stacked(_ruled(table, rows, {at: sizes[at] for at in group}) for group in groups)


def _squeezed(sizes: list[int], columns: int, least: int) -> bool:
    """Narrow the widest of `sizes` until they fit, and return whether they do."""
    while (excess := sum(sizes) + _GAP * (len(sizes) - 1) - columns) > 0 and max(sizes) > least:
        sizes[sizes.index(max(sizes))] -= max(1, min(excess, max(sizes) // 8))
    return excess <= 0


def _column_groups(sizes: Sequence[int], columns: int) -> list[list[int]]:
    groups = [[0]]
    for at in range(1, len(sizes)):
        if groups[-1][1:] and sum(sizes[each] + _GAP for each in groups[-1]) + sizes[at] > columns:
            groups.append([0])
        groups[-1].append(at)
    return groups


def _ruled(table: Table, rows: Sequence[Sequence[str]], sizes: dict[int, int]) -> list[str]:
    worded = {at for at in sizes if any(c.isalpha() for row in rows[1:] for c in row[at])}

    def cell(row: int, column: int) -> list[str]:
        stressed = row == 0 or (row - 1, column) in table.strong
        lines = wrap(rows[row][column], sizes[column], "bold" if stressed else "")
        flush_left = table.prose or not column or column in worded
        return [padded(line, sizes[column], "left" if flush_left else "right") for line in lines]

    head, *body = [side_by_side([cell(row, at) for at in sizes], _GAP) for row in range(len(rows))]
    rule = styled("─" * (sum(sizes.values()) + _GAP * (len(sizes) - 1)), "dim")
    return ([*head, rule] if any(map(width, head)) else []) + [line for row in body for line in row]
