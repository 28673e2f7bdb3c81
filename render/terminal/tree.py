"""Trees for a terminal: from the top down where they fit, and sideways where they do not.

A node's *face* is its lines, each with its offset from the column of the node's branch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from quizgen.model.figures import Note, TreeFigure, TreeNode

from .board import small_board
from .text import Canvas, Style, hanging, padded, styled, widest, width

Face = list[tuple[int, str]]
_GLYPHS = {"up": "▲", "down": "▼", "circle": "○"}
_CUT = styled("╳", "bad")


class Spacing(NamedTuple):
    """`gap` is between neighbours; `roomy` boxes the leaves; notes wrap past `note_width`."""

    gap: int
    roomy: bool
    note_width: int


_SPACINGS = [
    *(Spacing(gap, True, 24) for gap in (3, 2, 1)),
    *(Spacing(gap, False, 24) for gap in (3, 2)),
    Spacing(2, False, 6),
    Spacing(1, False, 24),
    Spacing(1, False, 6),
    Spacing(1, False, 0),
]


def tree_lines(figure: TreeFigure, columns: int) -> list[str]:
    """Return the roomiest drawing that fits. Where shapes tell who moves, labels give way first."""
    labels = [styled(layer, "dim") for layer in figure.layers]
    if figure.root.shape in _GLYPHS:
        choices = [(spacing, shown) for spacing in _SPACINGS for shown in (labels, [])]
    else:
        choices = [(spacing, shown) for shown in (labels, []) for spacing in _SPACINGS]
    leaves = sum(not node.children for node in figure.root.walk())
    for spacing, shown in choices if leaves <= columns else ():
        placed = _place(figure.root, spacing)
        lows, highs = zip(*placed.outline, strict=True)
        starts = (low - width(label) - 2 for low, label in zip(lows, shown, strict=False))
        if max(highs) - (margin := min([*lows, *starts])) <= columns:
            return _top_down(placed, shown, margin)
    return list(_sideways(figure.root, "", "", columns))


def _ink(node: TreeNode, usual: Style = "") -> Style:
    return "faded" if node.faded else "best" if node.mark == "best" else usual


def _centred(lines: Sequence[str]) -> Face:
    size = widest(lines)
    return [(-(size // 2), padded(line, size)) for line in lines if line]


def _framed(node: TreeNode, roomy: bool) -> list[str]:
    rows = small_board(node.board, int(roomy))
    frame = "╔═╗║╚╝" if node.shape == "double" else "┏━┓┃┗┛" if node.mark == "best" else "┌─┐│└┘"
    ink, bar = _ink(node), frame[1] * widest(rows)
    side = styled(frame[3], ink)
    top, bottom = styled(frame[0] + bar + frame[2], ink), styled(frame[4] + bar + frame[5], ink)
    return [top, *(side + row + side for row in rows), bottom]


def _body(node: TreeNode, roomy: bool) -> str:
    """Return the text of a node that is no triangle, circle or board."""
    boxed = node.shape == "box" and bool(roomy or node.children or not node.text)
    text = (
        f"[[{node.text}]]"
        if node.shape == "double"
        else f"[{node.text or ' '}]"
        if boxed
        else node.text
    )
    return styled(text, _ink(node, "bold"))


def _head(node: TreeNode, roomy: bool) -> Face:
    name, space = styled(node.name, _ink(node)), " " * roomy
    if node.board:
        return _centred([name]) + _centred(_framed(node, roomy))
    if node.shape in _GLYPHS:
        before = name and name + space
        # With no value of its own it keeps a space, lest a neighbouring leaf be taken for one.
        after = space + styled(node.text, _ink(node, "bold")) if node.text else " "
        return [(-width(before), before + styled(_GLYPHS[node.shape], _ink(node)) + after)]
    body = _body(node, roomy)
    if node.children and name and body:
        return [(-(width(body) // 2) - width(name) - 1, f"{name} {body}")]
    return _centred([body]) + _centred([styled(node.name, "dim" if body else _ink(node))])


def _notes(node: TreeNode, room: int) -> list[str]:
    """A note with no value is room to write, which a screen has no use for."""
    return [line for note in node.notes if note.values for line in _note_lines(note, room)]


def _note_lines(note: Note, room: int) -> list[str]:
    """Return a label with its values, each superseded one struck and followed by an arrow."""
    *old, last = note.values
    first, *rest = [*(styled(value, "struck") for value in old), styled(last)]
    lines = [f"{styled(note.label, 'warn')} {first}" if note.label else first]
    for value in rest:
        if width(lines[-1] + value) >= room:
            lines.append(" ")
        lines[-1] += styled("→", "dim") + value
    return lines


@dataclass
class _Placed:
    """`outline` has each level's first column and the one past its last, from the node's own."""

    node: TreeNode
    face: Face
    outline: list[tuple[int, int]]
    children: list[tuple[int, "_Placed"]] = field(default_factory=list)


def _place(node: TreeNode, spacing: Spacing) -> _Placed:
    """Return the subtree, with each child as near its left neighbour as their outlines allow."""
    face = _head(node, spacing.roomy) + _centred(_notes(node, spacing.note_width))
    reach = [*face, *_centred([_branch_label(node)]), (0, " ")]
    own = min(at for at, _ in reach), max(at + width(line) for at, line in reach)
    children, offsets = [_place(child, spacing) for child in node.children], []
    below: list[tuple[int, int]] = []
    for child in children:
        pairs = list(zip(below, child.outline, strict=False))
        at = max((high - low + spacing.gap for (_, high), (low, _) in pairs), default=0)
        offsets.append(at)
        below[: len(pairs)] = [(low, at + high) for (low, _), (_, high) in pairs]
        below += [(at + low, at + high) for low, high in child.outline[len(below) :]]
    middle = (offsets[0] + offsets[-1]) // 2 if offsets else 0
    middle = next((at for at in offsets if abs(at - middle) <= 1), middle)
    outline = [own, *((low - middle, high - middle) for low, high in below)]
    return _Placed(
        node, face, outline, [(at - middle, c) for at, c in zip(offsets, children, strict=True)]
    )


def _branch_label(node: TreeNode) -> str:
    return _CUT * (node.mark == "cut") + styled(node.edge, _ink(node))


def _top_down(root: _Placed, labels: Sequence[str], margin: int) -> list[str]:
    canvas, level, top, names = Canvas(), [(0, root)], 0, iter(labels)
    while level:
        canvas.put(top, margin, next(names, ""))
        below = [(x + at, child) for x, placed in level for at, child in placed.children]
        bar = top + max(len(placed.face) or 1 for _, placed in level)
        next_top = bar + 1 + any(_branch_label(child.node) for _, child in below)
        for x, placed in level:
            for row, (at, line) in enumerate(placed.face, top):
                canvas.put(row, x + at, line)
            for at, child in placed.children:
                heavy, ink = child.node.mark == "best", _ink(child.node)
                canvas.rule((top + len(placed.face) - 1, x), (bar, x), heavy, ink)
                canvas.rule((bar, x), (bar, x + at), heavy, ink)
                canvas.rule((bar, x + at), (next_top, x + at), heavy, ink)
                for offset, label in _centred([_branch_label(child.node)]):
                    canvas.put(next_top - 1, x + at + offset, label)
        level, top = below, next_top
    return canvas.lines()


def _inline(node: TreeNode, room: int) -> list[str]:
    """Return a node's lines in a sideways tree."""
    head = [line for _, line in _head(node, True)]
    if not node.board:
        head = [" ".join(reversed(head)).rstrip()]
    lines = hanging(node.edge and styled(f"{node.edge}: ", _ink(node)), head)
    for note in _notes(node, room):
        if node.board or width(lines[-1] + note) + 2 > room:
            lines.append(note)
        else:
            lines[-1] += "  " + note
    return lines


def _sideways(node: TreeNode, lead: str, indent: str, columns: int) -> Iterator[str]:
    first, *more = _inline(node, columns - width(indent) - 2)
    yield lead + first
    yield from (indent + "│ " * bool(node.children) + line for line in more)
    if row := _row_of_leaves(node, columns - width(indent)):
        yield indent + row
        return
    for child in node.children:
        last = child is node.children[-1]
        fork = "┝┕"[last] + "━" if child.mark == "best" else "├└"[last] + "─"
        fork = styled(fork[0], "dim") + _CUT if child.mark == "cut" else styled(fork, _ink(child))
        yield from _sideways(
            child, f"{indent}{fork} ", indent + ("   " if last else "│  "), columns
        )


def _row_of_leaves(node: TreeNode, room: int) -> str:
    """Return the children on one line, if they are all bare leaves and it fits."""
    if not node.children or any(c.children or c.board or _notes(c, room) for c in node.children):
        return ""
    marks = {"cut": _CUT, "best": styled("━", "best"), "plain": ""}
    row = "└─ " + "  ".join(marks[c.mark] + _inline(c, room)[0] for c in node.children)
    return row if width(row) <= room else ""
