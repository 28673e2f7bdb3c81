"""One node of a tree: from the top, its edge's label, its shape, and a box of notes."""

from quizgen.model.figures import Note, TreeNode

from .board import paint_grid, square_size
from .drawing import (
    BLACK,
    FADED,
    NORMAL,
    SMALL,
    Drawing,
    Label,
    Line,
    Oval,
    Rect,
    Style,
    Target,
    around,
    text_width,
)

_LINE, _GAP, _ROOM = 10.5, 3.0, 32.0
_SQUARE = 11.5


class NodeShape:
    """Sizes are in points; `left` and `right` are its reach from its own middle line."""

    def __init__(self, node: TreeNode) -> None:
        self.node = node
        self.width, self.tall = self._body()
        self.above = _LINE + 1 if node.edge else 0
        self.name_below = not (node.children or node.notes) and node.shape in ("box", "double")
        self.note_width = max(map(_note_width, node.notes), default=0)
        self.note_line = _LINE if all(note.values for note in node.notes) else _LINE + 2
        notes = len(node.notes) * self.note_line + 3 if node.notes else 0
        below = _LINE + 1 if self.name_below and node.name else 0
        self.height = self.above + self.tall + notes + below
        name = text_width(node.name, SMALL if self.name_below else NORMAL)
        self.right = max(self.width, self.note_width, text_width(node.edge, SMALL)) / 2
        if self.name_below:
            self.left = self.right = max(self.right, name / 2)
        else:
            self.left = max(self.right, self._name_offset() + name if node.name else 0)

    def _body(self) -> tuple[float, float]:
        node, text = self.node, text_width(self.node.text)
        if node.board:
            width, height = square_size(node.board, SMALL, _SQUARE)
            border = 5 if node.shape == "double" else 0
            return len(node.board[0]) * width + border, len(node.board) * height + border
        if node.shape in ("up", "down"):
            return max(32, text * 1.75 + 3), 25
        if node.shape == "circle":
            return max(23, text + 9), 23
        if node.shape == "double":
            return max(23, text + 10), 22
        return max(18, text + 3.5), 17 if node.shape == "box" else 14

    def _name_offset(self) -> float:
        """A triangle's name sits in the corner that the triangle leaves free."""
        return self.width * 0.27 + 2 if self.node.shape in ("up", "down") else self.width / 2 + 3

    def paint(self, drawing: Drawing, x: float, top: float) -> None:
        node, ink = self.node, FADED if self.node.faded else BLACK
        body = around(x, top + self.above + self.tall / 2, self.width, self.tall)
        if node.edge:
            drawing.labels.append(Label(x, top + _LINE / 2, node.edge, SMALL, grey=ink))
        self._paint_body(drawing, body, ink)
        middle = (body.top + body.bottom) / 2
        if node.name and self.name_below:
            drawing.labels.append(Label(x, body.bottom + 7, node.name, SMALL, grey=ink))
        elif node.name:
            y = {"up": body.top + 5, "down": body.bottom - 6}.get(node.shape, middle)
            drawing.labels.append(
                Label(x - self._name_offset(), y, node.name, NORMAL, "end", True, ink)
            )
        if node.notes:
            self._paint_notes(drawing, x, body.bottom, ink)
        if node.name:
            drawing.targets.append(Target(node.name, body))

    def _paint_body(self, drawing: Drawing, body: Rect, ink: int) -> None:
        node, (left, top, right, bottom) = self.node, body
        style = Style(1.5 if node.mark == "best" else 0.8, ink)
        x, y = (left + right) / 2, (top + bottom) / 2
        if node.shape == "double" or (node.board and node.mark == "best"):
            drawing.shapes.append(body.outline(style))
        inner = (
            Rect(left + 2.5, top + 2.5, right - 2.5, bottom - 2.5)
            if node.shape == "double"
            else body
        )
        if node.board:
            paint_grid(
                drawing, node.board, inner[:2], square_size(node.board, SMALL, _SQUARE), SMALL
            )
            return
        if node.shape in ("up", "down"):
            tip, base = (top, bottom) if node.shape == "up" else (bottom, top)
            drawing.shapes.append(Line([(x, tip), (right, base), (left, base)], style, True))
            y = base + (tip - base) * 0.27
        elif node.shape == "circle":
            drawing.shapes.append(Oval(x, y, self.width / 2, self.tall / 2, style))
        elif node.shape != "plain":
            drawing.shapes.append(inner.outline(style))
        if node.text:
            drawing.labels.append(Label(x, y, node.text, grey=ink))

    def _paint_notes(self, drawing: Drawing, x: float, top: float, ink: int) -> None:
        left, bottom = x - self.note_width / 2, top + len(self.node.notes) * self.note_line + 3
        drawing.shapes.append(
            Rect(left, top, left + self.note_width, bottom).outline(Style(0.5, 150))
        )
        for row, note in enumerate(self.node.notes):
            y, at = top + 1.5 + (row + 0.5) * self.note_line, left + 2.5
            *old, last = note.values or [""]
            if not old:
                text = f"{note.label} {last}".strip()
                drawing.labels.append(Label(at, y, text, SMALL, "start", grey=ink))
                continue
            for index, text in enumerate([note.label, *old, last]):
                width, struck = text_width(text, SMALL), 0 < index <= len(old)
                drawing.labels.append(
                    Label(at, y, text, SMALL, "start", grey=90 if struck else ink)
                )
                if struck:
                    drawing.shapes.append(
                        Line([(at - 0.6, y + 3), (at + width, y - 2.6)], Style(0.5))
                    )
                at += width + _GAP


def _note_width(note: Note) -> float:
    values = sum(text_width(value, SMALL) + _GAP for value in note.values) or _ROOM
    return text_width(note.label, SMALL) + values + 5
