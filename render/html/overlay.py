"""What a web page lays over a tree: a control on each branch, and copies of the student's notes."""

from collections.abc import Mapping, Sequence
from html import escape

from quizgen.render.figures.drawing import Drawing, Label, Line, Rect, Target, between
from quizgen.render.figures.svg import baseline, path_data

#: The most room that a label takes between a branch's end and its node.
_EDGE_LABEL = 14
#: The most that a line of notes takes, and the room after its label.
_NOTE_LINE, _NOTE_ROOM = 14, 32


def pickable(drawing: Drawing, part: str, labels: Mapping[str, str]) -> str:
    """Return a checkbox over each branch and its node, for the nodes that `labels` names."""
    lines = [shape for shape in drawing.shapes if isinstance(shape, Line) and not shape.closed]
    in_rows = sorted(drawing.targets, key=lambda t: (t.box.top + t.box.bottom, t.box.left))
    picks = (
        _pick(target, branch, labels[target.name])
        for target in in_rows
        if target.name in labels and (branch := _branch_to(target.box, lines))
    )
    return f"<g class='picks' data-for='{escape(part)}'>{''.join(picks)}</g>"


def _branch_to(box: Rect, lines: Sequence[Line]) -> Line | None:
    """Return the line that ends on top of the box; a drawing's root has none."""
    middle = (box.left + box.right) / 2
    for line in lines:
        x, y = line.points[-1]
        if abs(x - middle) < 0.01 and -0.01 < box.top - y < _EDGE_LABEL:
            return line
    return None


def _pick(target: Target, branch: Line, label: str) -> str:
    left, top, right, bottom = target.box
    frame = path_data(Rect(left - 1.5, top - 1.5, right + 1.5, bottom + 1.5).outline())
    fork, end = branch.points[-2:]
    x, y = between(fork, end, 0.62)
    # Siblings' branches meet at the fork, where a click could mean any of them.
    reach = Line([between(fork, end, 0.35), end])
    return (
        f"<g class='pick' role='checkbox' aria-checked='false' aria-label='{escape(label)}' "
        f"data-name='{escape(target.name)}'>"
        f"<path class='reach' d='{path_data(reach)}'/><path class='branch' d='{path_data(branch)}'/>"
        f"<path class='node' d='{frame}'/>"
        f"<path class='cross' d='M{x - 4:.1f} {y - 4:.1f}l8 8m0 -8l-8 8'/></g>"
    )


def echoes(drawing: Drawing, part: str, cells: Sequence[str], slots: Sequence[str]) -> str:
    """Return a place for each slot of the part's table that has an empty note under its node."""
    notes = [label for label in drawing.labels if label.text in slots and label.anchor == "start"]
    return "".join(
        _echo(note, f"{part}.{cells.index(name)}.{slots.index(note.text)}")
        for name, box in drawing.targets
        if name in cells
        for note in notes
        if 0 < note.y - box.bottom < _NOTE_LINE * len(slots)
        and note.x < (box.left + box.right) / 2 < note.box.right + _NOTE_ROOM
    )


def _echo(note: Label, control: str) -> str:
    left, top, right, bottom = note.box
    room = path_data(Rect(left, top - 3, right + _NOTE_ROOM, bottom + 3).outline())
    place = f"x='{right + 2:.1f}' y='{baseline(note):.1f}' font-size='{note.size:g}'"
    return (
        f"<g class='echo' aria-hidden='true' data-of='{escape(control)}'>"
        f"<path d='{room}'/><text {place}></text></g>"
    )
