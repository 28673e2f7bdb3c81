"""The nodes of a figure that a student can click, in place of typing their names."""

import re
from collections.abc import Collection, Sequence
from html import escape
from math import dist
from statistics import fmean

from quizgen.model.kinds import Choice, Kind, NamePath, NameSet
from quizgen.render.figures.drawing import Drawing, Label, Line, Oval, text_width

#: How far beyond a node a click still counts, and the side of the largest square, in points.
_REACH, _WIDEST_SQUARE = 6, 60
#: Where a node's number may stand, the most usual place first, and the distance that it needs.
_DIRECTIONS = ((0.8, -0.8), (-0.8, -0.8), (0, -1.1), (0.8, 0.8), (-0.8, 0.8), (1.1, 0), (0, 1.1))
_ENOUGH_ROOM = 11.0


class _Square(Oval):
    """A board's square, by its middle and half of its sides."""


def names_of(kind: Kind) -> Sequence[str]:
    """Return the names from which an answer of this kind is put together."""
    if isinstance(kind, NamePath | NameSet):
        return kind.names
    return kind.options if isinstance(kind, Choice) and not kind.labels else ()


def nodes_in(drawing: Drawing, names: Collection[str]) -> dict[str, Oval]:
    """Return where the names are. A number might be an edge's cost, so it must stand in a node."""
    bodies = {name: box for name, box in drawing.targets if name in names}
    found = {
        name: Oval((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2)
        for name, (left, top, right, bottom) in bodies.items()
    }
    ovals = [shape for shape in drawing.shapes if isinstance(shape, Oval)]
    for name in (name for name in names if name not in found):
        labels = [label for label in drawing.labels if label.text == name]
        nodes = [oval for label in labels if label.bold and (oval := _around(label, ovals))]
        if len(nodes) == 1:
            found[name] = nodes[0]
        elif len(labels) == 1 and not name.lstrip("-−").isdigit():
            found[name] = (
                _around(labels[0], ovals) or _square(labels[0], drawing) or _on_label(labels[0])
            )
    return found if len(found) >= min(2, len(names)) else {}


def _around(label: Label, ovals: Sequence[Oval]) -> Oval | None:
    inside = (o for o in ovals if abs(label.x - o.x) < o.rx and abs(label.y - o.y) < o.ry)
    return next(inside, None)


def _square(label: Label, drawing: Drawing) -> Oval | None:
    """Return the board's square, or the box, that has the name."""
    for shape in drawing.shapes:
        if isinstance(shape, Line) and shape.closed and len(shape.points) == 4:
            (left, top), _, (right, bottom), _ = shape.points
            if left < label.x < right < left + _WIDEST_SQUARE and top < label.y < bottom:
                across, down = (right - left) / 2, (bottom - top) / 2
                # A name in the middle leaves no room for a number, so that box counts as a node.
                shaped = Oval if abs(label.y - top - down) < _REACH else _Square
                return shaped(left + across, top + down, across, down)
    return None


def _on_label(label: Label) -> Oval:
    middle = (label.box.left + label.box.right) / 2
    return Oval(middle, label.y, max(7, text_width(label.text, label.size) / 2 + 2), 7)


def clickable(nodes: dict[str, Oval], drawing: Drawing) -> str:
    """Return SVG to lay over the drawing. The keyboard and screen readers have the boxes."""
    taken = [point for shape in drawing.shapes if isinstance(shape, Line) for point in shape.points]
    taken += [(label.x, label.y) for label in drawing.labels]
    groups = (
        f"<g class='node' data-node='{escape(name)}' transform='translate({at.x:.1f} {at.y:.1f})'>"
        f"{_over_square(at) if isinstance(at, _Square) else _around_node(at, taken)}</g>"
        for name, at in nodes.items()
    )
    return f"<g aria-hidden='true'>{''.join(groups)}</g>" if nodes else ""


def _around_node(node: Oval, taken: Sequence[tuple[float, float]]) -> str:
    """The node's number in the order goes where it hides no arrowhead and no label."""

    def room(place: tuple[float, float]) -> float:
        at = node.x + place[0], node.y + place[1]
        return min([_ENOUGH_ROOM, *(dist(at, point) for point in taken)])

    places = (((node.rx + _REACH) * dx, (node.ry + _REACH) * dy) for dx, dy in _DIRECTIONS)
    x, y = max(places, key=room)
    return (
        f"<ellipse class='reach' rx='{node.rx + _REACH:.1f}' ry='{node.ry + _REACH:.1f}'/>"
        f"<ellipse class='ring' rx='{node.rx + 1.5:.1f}' ry='{node.ry + 1.5:.1f}'/>"
        f"<text x='{x:.1f}' y='{y:.1f}'></text>"
    )


def _over_square(square: Oval) -> str:
    """A square has its name at the top, so its number in the order goes lower down."""
    across, down = square.rx - 1, square.ry - 1
    return (
        f"<rect class='ring' x='{-across:.1f}' y='{-down:.1f}'"
        f" width='{2 * across:.1f}' height='{2 * down:.1f}'/>"
        f"<text y='{0.4 * down:.1f}'></text>"
    )


def scroll_mark(drawing: Drawing, prompt: str) -> str:
    """Return SVG that makes a wide tree scroll to the nodes that the prompt names."""
    words = set(re.findall(r"\w+", prompt, re.ASCII))
    places = [(box.left + box.right) / 2 for name, box in drawing.targets if name in words]
    return f"<g class='changed' data-at='{fmean(places) / drawing.width:.2f}'/>" if places else ""
