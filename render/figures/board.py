"""Grids of squares."""

from collections.abc import Sequence

from quizgen.model.figures import Board, Cell

from .drawing import (
    BLACK,
    HEAVY,
    NORMAL,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SHADE,
    SMALL,
    WHITE,
    Drawing,
    Label,
    Line,
    Rect,
    Style,
    text_width,
)

Rows = Sequence[Sequence[Cell]]
_FILLS = {"white": None, "grey": SHADE, "black": 50}
_MARGIN = 2


def square_size(rows: Rows, size: float, least: float) -> tuple[float, float]:
    """Return the width and the height of a square that holds any of the cells."""
    widest = max(text_width(cell.text, size) for row in rows for cell in row)
    return max(least, widest + (6 if size > SMALL else 3)), least


def paint_grid(
    drawing: Drawing,
    rows: Rows,
    corner: tuple[float, float],
    square: tuple[float, float],
    size: float,
) -> None:
    (left, top), (width, height) = corner, square
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            x, y = left + across * width, top + down * height
            drawing.shapes.append(
                Rect(x, y, x + width, y + height).outline(Style(0.6, fill=_FILLS[cell.fill]))
            )
            ink = WHITE if cell.fill == "black" else BLACK
            if cell.text:
                middle = y + height / 2 + (3 if cell.note else 0)
                drawing.labels.append(
                    Label(x + width / 2, middle, cell.text, size, bold=cell.bold, grey=ink)
                )
            if cell.note:
                drawing.labels.append(Label(x + 1.8, y + 5.5, cell.note, SMALL, "start", grey=ink))


def draw_board(board: Board) -> list[Drawing]:
    rows, columns = len(board.rows), max(map(len, board.rows))
    left = _MARGIN + max((text_width(label, SMALL) + 5 for label in board.row_labels), default=0)
    top = _MARGIN + (13 if board.column_labels else 0)
    roomy = 27 if any(cell.note for row in board.rows for cell in row) or board.path else 22
    side = max(13, min(roomy, (PAGE_WIDTH - left - _MARGIN) / columns, (PAGE_HEIGHT - top) / rows))
    size = NORMAL + 1 if side > 18 else SMALL
    width, height = square_size(board.rows, size, side)
    drawing = Drawing(
        left + columns * width + _MARGIN, top + rows * height + _MARGIN, board.alt, board.caption
    )
    paint_grid(drawing, board.rows, (left, top), (width, height), size)
    for down, label in enumerate(board.row_labels):
        drawing.labels.append(Label(left - 4, top + (down + 0.5) * height, label, SMALL, "end"))
    for across, label in enumerate(board.column_labels):
        drawing.labels.append(Label(left + (across + 0.5) * width, top - 7, label, SMALL))
    for row, column, tall, wide in board.frames:
        x, y = left + column * width, top + row * height
        drawing.shapes.append(Rect(x, y, x + wide * width, y + tall * height).outline(HEAVY))
    if board.path:
        centres = [(left + (c + 0.5) * width, top + (r + 0.62) * height) for r, c in board.path]
        drawing.shapes.append(Line(centres, Style(3.2, 165)))
    return [drawing]
