"""Graphs. Each cost is written in a gap in its own edge, so it cannot be taken for another's."""

from collections.abc import Mapping, Sequence
from math import hypot
from typing import NamedTuple

from quizgen.model import limits
from quizgen.model.figures import GraphFigure

from .drawing import (
    HEAVY,
    NORMAL,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SHADE,
    THIN,
    Drawing,
    Label,
    Line,
    Oval,
    Point,
    Style,
    around,
    arrowhead,
    between,
    direction,
    distance_to_segment,
    text_width,
)

_RADIUS, _MARGIN, _APART = 12.0, 3.0, 6.5
#: How near the middle of a cost another edge may pass.
_CLEAR = 9.0


class _Edge(NamedTuple):
    ends: tuple[str, str]
    tail: Point
    tip: Point
    text: str


def draw_graph(figure: GraphFigure) -> list[Drawing | str]:
    """Return the drawing. A graph too tangled to be sure of also gets its edges in words."""
    if len(figure.nodes) > limits.DRAWN_NODES or len(figure.edges) > 3 * limits.DRAWN_NODES:
        return [figure.alt]
    if figure.layout:
        layouts: Sequence[Mapping[str, Point]] = [figure.layout]
    else:
        from .graph_layout import candidate_layouts

        layouts = candidate_layouts(figure, {node: _radii(node)[0] for node in figure.nodes})
    drawn = [_draw(figure, layout) for layout in layouts]
    drawing, faults = min(drawn, key=lambda pair: pair[1])
    return [drawing, figure.alt] if faults >= 1 else [drawing]


def _radii(name: str) -> tuple[float, float]:
    return max(_RADIUS, text_width(name) / 2 + 7), _RADIUS


def _fitted(layout: Mapping[str, Point]) -> tuple[dict[str, Oval], float, float]:
    """Return the nodes moved to the corner, and drawn closer if the page needs that."""
    side, top = max(_radii(node)[0] for node in layout) + _MARGIN, _RADIUS + _MARGIN
    xs, ys = zip(*layout.values(), strict=True)
    left, upper, wide, tall = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    across = min(1, (PAGE_WIDTH - 2 * side) / (wide or 1))
    down = min(1, (0.75 * PAGE_HEIGHT - 2 * top) / (tall or 1))
    ovals = {
        n: Oval(side + (x - left) * across, top + (y - upper) * down, *_radii(n))
        for n, (x, y) in layout.items()
    }
    return ovals, wide * across + 2 * side, tall * down + 2 * top


def _draw(figure: GraphFigure, layout: Mapping[str, Point]) -> tuple[Drawing, float]:
    """Return the drawing and its faults: 1 for each thing that misleads, less for a crossing."""
    ovals, width, height = _fitted(layout)
    drawing = Drawing(width, height, figure.alt, figure.caption)
    arcs = {(u, v) for u, v, _ in figure.edges}
    edges = [_edge(u, v, text, ovals, (v, u) in arcs) for u, v, text in figure.edges if u != v]
    marked = {*figure.marked, *(() if figure.directed else (arc[::-1] for arc in figure.marked))}
    faults = float(len(figure.edges) - len(edges))
    for edge in edges:
        share, clear = _place_for_cost(edge, edges, drawing.labels)
        _paint_edge(drawing, edge, share, edge.ends in marked, figure.directed)
        faults += not clear
    for name, oval in ovals.items():
        fill = SHADE if name in figure.shaded else None
        drawing.shapes.append(
            oval._replace(style=Style(1.7 if name == figure.start else 0.8, fill=fill))
        )
        if name in figure.goals:
            drawing.shapes.append(oval._replace(rx=oval.rx - 2.4, ry=oval.ry - 2.4))
        drawing.labels.append(Label(oval.x, oval.y, name, NORMAL + 0.5, bold=True))
    return drawing, faults + (
        0 if figure.layout and _is_roomy(ovals, edges) else _clashes(ovals, edges)
    )


def _edge(u: str, v: str, text: str, ovals: Mapping[str, Oval], has_twin: bool) -> _Edge:
    a, b = ovals[u], ovals[v]
    dx, dy = direction(a[:2], b[:2])
    aside = _APART if has_twin else 0
    out, back = (_reach(oval, dx, dy) * (0.86 if has_twin else 1) for oval in (a, b))
    tail = a.x + dx * out - dy * aside, a.y + dy * out + dx * aside
    return _Edge((u, v), tail, (b.x - dx * back - dy * aside, b.y - dy * back + dx * aside), text)


def _reach(oval: Oval, dx: float, dy: float) -> float:
    """Return the distance from the oval's middle to its rim, in this direction."""
    return 1 / (hypot(dx / oval.rx, dy / oval.ry) or 1)


def _place_for_cost(
    edge: _Edge, edges: Sequence[_Edge], placed: Sequence[Label]
) -> tuple[float, bool]:
    """Return how far along the edge its cost goes, and whether it is clear of all else there."""
    width = text_width(edge.text)
    if hypot(edge.tip[0] - edge.tail[0], edge.tip[1] - edge.tail[1]) < width + 16:
        return 0.5, not edge.text
    for share in (0.5, 0.4, 0.6, 0.3, 0.7) if edge.text else ():
        x, y = point = between(edge.tail, edge.tip, share)
        near = (e for e in edges if e is not edge and _spans(e, x, y, width + _CLEAR))
        if all(
            distance_to_segment(point, e.tail, e.tip) >= max(_CLEAR, width / 2 + 2) for e in near
        ):
            box = around(x, y, width + 2, NORMAL)
            if not any(abs(label.y - y) < NORMAL and box.overlaps(label.box) for label in placed):
                return share, True
    return 0.5, not edge.text


def _spans(edge: _Edge, x: float, y: float, reach: float) -> bool:
    (x1, y1), (x2, y2) = edge.tail, edge.tip
    return (
        abs(2 * x - x1 - x2) < abs(x2 - x1) + 2 * reach
        and abs(2 * y - y1 - y2) < abs(y2 - y1) + 2 * reach
    )


def _paint_edge(drawing: Drawing, edge: _Edge, share: float, marked: bool, directed: bool) -> None:
    (dx, dy), style, head = (
        direction(edge.tail, edge.tip),
        HEAVY if marked else THIN,
        9 if marked else 7,
    )
    end = (edge.tip[0] - dx * (head - 1), edge.tip[1] - dy * (head - 1)) if directed else edge.tip
    if edge.text:
        x, y = between(edge.tail, edge.tip, share)
        gap = min((text_width(edge.text) / 2 + 2.5) / (abs(dx) or 1e-9), 6.5 / (abs(dy) or 1e-9))
        drawing.shapes.append(Line([edge.tail, (x - dx * gap, y - dy * gap)], style))
        drawing.shapes.append(Line([(x + dx * gap, y + dy * gap), end], style))
        drawing.labels.append(Label(x, y, edge.text))
    else:
        drawing.shapes.append(Line([edge.tail, end], style))
    if directed:
        drawing.shapes.append(arrowhead(edge.tail, edge.tip, head))


def _is_roomy(ovals: Mapping[str, Oval], edges: Sequence[_Edge]) -> bool:
    """Return whether no edge runs through a node, which is all that a given layout is checked for."""
    return not any(
        distance_to_segment(oval[:2], edge.tail, edge.tip)
        < _reach(oval, *direction(edge.tail, edge.tip)[::-1]) + 3
        for edge in edges
        for name, oval in ovals.items()
        if name not in edge.ends and _spans(edge, oval.x, oval.y, oval.rx + 3)
    )


def _clashes(ovals: Mapping[str, Oval], edges: Sequence[_Edge]) -> float:
    boxes = [around(oval.x, oval.y, 2 * oval.rx + 2, 2 * oval.ry + 2) for oval in ovals.values()]
    touching = sum(box.overlaps(other) for at, box in enumerate(boxes) for other in boxes[:at])
    crossings = sum(_cross(edge, other) for at, edge in enumerate(edges) for other in edges[:at])
    return touching + (not _is_roomy(ovals, edges)) + min(0.9, crossings / 20)


def _cross(one: _Edge, other: _Edge) -> bool:
    def parts(edge: _Edge, a: Point, b: Point) -> bool:
        (x1, y1), (x2, y2) = edge.tail, edge.tip
        sides = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in (a, b)]
        return sides[0] * sides[1] < 0

    return parts(one, other.tail, other.tip) and parts(other, one.tail, one.tip)
