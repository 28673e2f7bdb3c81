"""Grids of squares, for a terminal."""

from collections.abc import Sequence
from itertools import pairwise

from quizgen.model.figures import Board, Cell

from .text import Canvas, padded, styled, widest, width, wrap

Rows = Sequence[Sequence[Cell]]
_FILLS = {"white": " ", "grey": "░", "black": "█"}
_ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑"}


def _square(cell: Cell, size: int) -> str:
    spare, fill = size - width(styled(cell.text)), _FILLS[cell.fill]
    inverted = cell.fill == "black" or (cell.fill == "grey" and not spare)
    text = styled(cell.text, "shaded" if inverted else "bold" if cell.bold else "")
    return fill * ((spare + 1) // 2) + text + fill * (spare // 2)


def small_board(rows: Rows, gap: int) -> list[str]:
    """Return the squares with no rules between them, and a dot for an empty one."""
    size = max(1, widest([styled(cell.text) for row in rows for cell in row]))
    dotted = [[Cell("·") if cell[:2] == ("", "white") else cell for cell in row] for row in rows]
    between = " " * (gap or size > 1)
    return [between.join(_square(cell, size) for cell in row) for row in dotted]


def board_lines(board: Board, columns: int) -> list[str]:
    """Return the grid as roomy as fits; if none does, the figure in words."""
    texts = [text for row in board.rows for cell in row for text in (cell.text, cell.note)]
    least = max(1, widest([styled(text) for text in (*texts, *board.column_labels)]))
    for size in (max(3, least + 2), max(3, least), least):
        if widest(lines := _ruled(board, size)) <= columns:
            return lines
    lines = small_board(board.rows, 0)
    return (lines if widest(lines) <= columns else []) + wrap(board.alt, columns)


def _ruled(board: Board, size: int) -> list[str]:
    canvas, across = Canvas(), size + 1
    down = 3 if any(cell.note for row in board.rows for cell in row) else 2

    def outline(row: int, column: int, tall: int, wide: int, heavy: bool) -> None:
        top, bottom = row * down, (row + tall) * down
        left, right = column * across, (column + wide) * across
        corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left)]
        for one, other in pairwise(corners):
            canvas.rule(one, other, heavy, "best" if heavy else "dim")

    for row, cells in enumerate(board.rows):
        for column, cell in enumerate(cells):
            outline(row, column, 1, 1, False)
            note = styled(cell.note, "dim")
            note += _FILLS[cell.fill] * (size - width(note))
            canvas.put(row * down + 1, column * across + 1, note)
            canvas.put(row * down + down - 1, column * across + 1, _square(cell, size))
    for frame in board.frames:
        outline(*frame, True)
    for row, label in enumerate(styled(label, "dim") for label in board.row_labels):
        canvas.put(row * down + down - 1, -1 - width(label), label)
    for column, label in enumerate(styled(label, "dim") for label in board.column_labels):
        canvas.put(-1, column * across + 1, padded(label, size, "centre").rstrip())
    for (row, column), (next_row, next_column) in pairwise(board.path):
        if arrow := _ARROWS.get((next_row - row, next_column - column)):
            # The arrow stands in the wall between the two squares.
            y = max(row, next_row) * down + (down - 1 if row == next_row else 0)
            x = max(column, next_column) * across + (0 if row == next_row else 1 + size // 2)
            canvas.put(y, x, styled(arrow, "best"))
    return canvas.lines()
