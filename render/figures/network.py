"""Diagrams of fully connected networks."""

from itertools import pairwise, product

from quizgen.model.figures import Network

from .drawing import (
    PAGE_WIDTH,
    SHADE,
    SMALL,
    WHITE,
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
    text_width,
)

_RADIUS, _ROW, _COLUMN, _TITLES = 12, 58, 150, 18
# Filled shapes are painted in order, so a fill keeps an edge under the patch behind its weight.
# The patch has an outline, or the edge could be read as a minus sign.
_EDGE, _PATCH = Style(0.6, 70, WHITE), Style(0.4, 120, WHITE)


def _edge(start: Point, end: Point) -> list[Line]:
    dx, dy = direction(start, end)
    tip = (end[0] - dx * _RADIUS, end[1] - dy * _RADIUS)
    return [Line([start, tip], _EDGE), arrowhead(start, tip, 5)]


def _weights(network: Network, places: list[list[Point]]) -> list[Label]:
    """Return each weight near its source, where the edges have fanned out but not yet crossed."""
    return [
        Label(*between(start, end, 1 / max(3, len(ends) + 1)), text, SMALL + 1)
        for rows, (starts, ends) in zip(network.weights, pairwise(places), strict=False)
        for row, end in zip(rows, ends, strict=True)
        for text, start in zip(row, starts, strict=True)
    ]


def draw_network(network: Network) -> list[Drawing]:
    layers, tallest = network.layers, max(map(len, network.layers))
    texts = [*network.titles, *(t for layer in layers for u in layer for t in (u.above, u.below))]
    margin = max(_RADIUS, *(text_width(text, SMALL) / 2 for text in texts)) + 2
    column = min(_COLUMN, (PAGE_WIDTH - 2 * margin) / (len(layers) - 1))
    width = 2 * margin + column * (len(layers) - 1)
    drawing = Drawing(width, _TITLES + tallest * _ROW, network.alt, network.caption)
    places = [
        [
            (margin + across * column, _TITLES + (down + (tallest - len(layer) + 1) / 2) * _ROW)
            for down in range(len(layer))
        ]
        for across, layer in enumerate(layers)
    ]
    for starts, ends in pairwise(places):
        drawing.shapes += [line for pair in product(starts, ends) for line in _edge(*pair)]
    for label in _weights(network, places):
        patch = around(label.x, label.y, text_width(label.text, label.size) + 5, 11)
        drawing.shapes.append(patch.outline(_PATCH))
        drawing.labels.append(label)
    for across, title in enumerate(network.titles):
        drawing.labels.append(Label(margin + across * column, 7, title, SMALL, bold=True))
    for layer, centres in zip(layers, places, strict=True):
        for unit, (x, y) in zip(layer, centres, strict=True):
            style = Style(0.9, fill=SHADE if unit.shaded else WHITE)
            drawing.shapes.append(Oval(x, y, _RADIUS, _RADIUS, style))
            drawing.labels.append(Label(x, y, unit.name))
            notes = ((unit.above, y - _RADIUS - 7), (unit.below, y + _RADIUS + 7))
            drawing.labels += [Label(x, height, text, SMALL) for text, height in notes if text]
    return [drawing]
