"""Scatter plots: marked points on a grid, with links and straight lines."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from quizgen.model.figures import Fill, Marker, Scatter, Straight
from quizgen.model.numbers import Exact, pretty, tidy

from .drawing import (
    BLACK,
    SMALL,
    WHITE,
    Drawing,
    Label,
    Line,
    Oval,
    Point,
    Rect,
    Style,
    Target,
    around,
    distance_to_segment,
    text_width,
)

#: Every grid has the same side, so that all variants of a problem break pages alike.
_SIDE, _MOST_SQUARES, _TOP = 180, 11, 16
# Filled shapes are painted in order, so a fill keeps these lines under the markers.
_GRID, _AXIS, _LINK = Style(0.4, 215, WHITE), Style(0.7, 90, WHITE), Style(0.9, 110, WHITE)
_SOLID, _DASHED = Style(1.3, fill=WHITE), Style(0.9, fill=WHITE, dashed=True)
_PATCH = Style(0, fill=WHITE)
_FILLS = {"white": WHITE, "grey": 175, "black": BLACK}
_CORNERS: dict[str, list[Point]] = {
    "square": [(-3, -3), (3, -3), (3, 3), (-3, 3)],
    "triangle": [(0, -4.4), (4, 3), (-4, 3)],
    "diamond": [(0, -4.4), (4, 0), (0, 4.4), (-4, 0)],
}
#: Where a name may stand beside its marker, the best place first.
_SIDES = [(1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1.3), (0, 1.3), (1.2, 0), (-1.2, 0)]


class Axis(NamedTuple):
    """`squares` squares of the grid, each `step` units wide, from the value `low`."""

    low: Exact
    step: Exact
    squares: int

    def ticks(self) -> list[Exact]:
        return [self.low + square * self.step for square in range(self.squares + 1)]


class Plot(NamedTuple):
    """The axes, with the place of the grid's left edge and the size of a square in points."""

    x: Axis
    y: Axis
    left: float
    width: float
    height: float

    def place(self, at: Sequence[Exact]) -> Point:
        across = float((at[0] - self.x.low) / self.x.step)
        up = float((at[1] - self.y.low) / self.y.step)
        return self.left + across * self.width, _TOP + (self.y.squares - up) * self.height

    @property
    def box(self) -> Rect:
        right = self.left + self.x.squares * self.width
        return Rect(self.left, _TOP, right, _TOP + self.y.squares * self.height)


def _step(values: Sequence[Exact]) -> Exact:
    """Return the finest of 1, 2, 5, 10, … that needs few enough squares."""
    start = 0 if all(value.denominator == 1 for value in values) else -1
    steps = (tidy(first * Fraction(10) ** power) for power in count(start) for first in (1, 2, 5))
    span = max(values) - min(values)
    return next(step for step in steps if span <= step * _MOST_SQUARES)


def _axis(values: Sequence[Exact], step: Exact) -> Axis:
    """Return an axis that leaves room beyond the outermost values, from 0 if that is near."""
    first, last = ceil(Fraction(min(values), step)) - 1, floor(Fraction(max(values), step)) + 1
    first = min(first, 0) if last <= _MOST_SQUARES + 1 else first
    return Axis(first * step, step, last - first)


def _widened(axis: Axis, squares: int) -> Axis:
    """Return the axis with that many squares. One with no negative values gets none."""
    low = axis.low - (squares - axis.squares) // 2 * axis.step
    return Axis(max(low, 0) if axis.low >= 0 else low, axis.step, squares)


def _plot(scatter: Scatter) -> Plot:
    points = [*(dot.at for dot in scatter.dots), *(end for link in scatter.links for end in link)]
    points += scatter.covers
    xs, ys = ([point[axis] for point in points] for axis in (0, 1))
    steps = [max(_step(xs), _step(ys))] * 2 if scatter.same_scale else [_step(xs), _step(ys)]
    x, y = _axis(xs, steps[0]), _axis(ys, steps[1])
    if scatter.same_scale:
        x, y = (_widened(axis, max(x.squares, y.squares)) for axis in (x, y))
    left = 8 + max(text_width(pretty(tick), SMALL) for tick in y.ticks())
    return Plot(x, y, left, _SIDE / x.squares, _SIDE / y.squares)


def _paint_grid(drawing: Drawing, plot: Plot, names: tuple[str, str]) -> None:
    left, top, right, bottom = plot.box
    widest = max(text_width(pretty(tick), SMALL) for tick in plot.x.ticks())
    every = ceil((widest + 2) / plot.width)
    for tick in plot.x.ticks():
        x, _ = plot.place((tick, 0))
        drawing.shapes.append(Line([(x, top), (x, bottom)], _GRID if tick else _AXIS))
        if tick // plot.x.step % every == 0 and widest / 2 <= x <= drawing.width - widest / 2:
            drawing.labels.append(Label(x, bottom + 8, pretty(tick), SMALL))
    for tick in plot.y.ticks():
        _, y = plot.place((0, tick))
        drawing.shapes.append(Line([(left, y), (right, y)], _GRID if tick else _AXIS))
        drawing.labels.append(Label(left - 4, y, pretty(tick), SMALL, "end"))
    drawing.shapes.append(plot.box.outline(Style(0.5, 130)))
    drawing.labels.append(Label(right + 4, bottom - 2, names[0], anchor="start"))
    drawing.labels.append(Label(left, top - 10, names[1]))


def _ends(line: Straight, plot: Plot) -> list[Point]:
    """Return where the line enters and leaves the grid; fewer than two points if it misses."""
    xs, ys = plot.x.ticks(), plot.y.ticks()
    a, b, c, _ = line
    cuts: list[tuple[Exact, Exact]] = []
    cuts += [(x, Fraction(-c - a * x, b)) for x in (xs[0], xs[-1]) if b]
    cuts += [(Fraction(-c - b * y, a), y) for y in (ys[0], ys[-1]) if a]
    inside = {(x, y) for x, y in cuts if xs[0] <= x <= xs[-1] and ys[0] <= y <= ys[-1]}
    return [plot.place(cut) for cut in sorted(inside)]


def _marker(at: Point, marker: Marker, fill: Fill) -> list[Line | Oval]:
    (x, y), style = at, Style(0.9, fill=_FILLS[fill])
    if marker == "circle":
        return [Oval(x, y, 3.2, 3.2, style)]
    if marker == "cross":
        ink = Style(1.9, BLACK if fill == "black" else 150)
        return [Line([(x - 3.8, y - rise), (x + 3.8, y + rise)], ink) for rise in (3.8, -3.8)]
    return [Line([(x + dx, y + dy) for dx, dy in _CORNERS[marker]], style, True)]


def _name(
    name: str,
    at: Point,
    places: Sequence[Point],
    taken: Sequence[Rect],
    lines: Sequence[Line],
    ring: float,
) -> Label | None:
    """Return the name where it covers nothing and is least easily misread, if there is room."""

    def trouble(label: Label) -> int:
        middle = (label.x, label.y)
        reach = around(*middle, text_width(name, SMALL) + 15, 21)
        ends = [(label.box.left + 2, label.y), (label.box.right - 2, label.y)]
        crossed = sum(distance_to_segment(p, *line.points) < 5 for line in lines for p in ends)
        return crossed + 2 * sum(reach.overlaps(around(*p, 1, 1)) for p in places if p != at)

    half = text_width(name, SMALL) / 2 + 3 + ring
    labels = (Label(at[0] + dx * half, at[1] + dy * (8 + ring), name, SMALL) for dx, dy in _SIDES)
    free = [label for label in labels if not any(map(label.box.overlaps, taken))]
    return min(free, key=trouble, default=None)


def _names(scatter: Scatter, plot: Plot, lines: Sequence[Line], taken: list[Rect]) -> list[Label]:
    places, labels = [plot.place(dot.at) for dot in scatter.dots], []
    taken = taken + [around(*place, 8, 8) for place in places]
    for dot, place in zip(scatter.dots, places, strict=True):
        ring = 2 * (dot.at in scatter.ringed)  # The name must clear it.
        if dot.name and (label := _name(dot.name, place, places, taken, lines, ring)):
            labels.append(label._replace(bold=dot.marker == "cross"))
            taken.append(label.box)
    return labels


def _patch(label: Label) -> Line:
    """Return a white patch that keeps the grid and the lines from running through a name."""
    return around(label.x, label.y, text_width(label.text, label.size) + 1, 8).outline(_PATCH)


def draw_scatter(scatter: Scatter) -> list[Drawing]:
    plot = _plot(scatter)
    _, top, right, bottom = plot.box
    margin = max([22, *(text_width(text, SMALL) + 24 for text, _, _ in scatter.legend)])
    drawing = Drawing(right + margin, bottom + 14, scatter.alt, scatter.caption)
    _paint_grid(drawing, plot, scatter.axes)
    lines = [Line([plot.place(a), plot.place(b)], _LINK) for a, b in scatter.links]
    for line in scatter.lines:
        if len(ends := _ends(line, plot)) == 2:
            lines.append(Line(ends, _DASHED if line.dashed else _SOLID))
    names = _names(scatter, plot, lines, [label.box for label in drawing.labels])
    drawing.shapes += [*lines, *map(_patch, names)]
    drawing.labels += names
    for row, (text, marker, fill) in enumerate(scatter.legend):
        drawing.shapes += _marker((right + 12, top + 5 + 13 * row), marker, fill)
        drawing.labels.append(Label(right + 20, top + 5 + 13 * row, text, SMALL, "start"))
    drawing.shapes += [Oval(*plot.place(point), 6, 6, Style(1.1)) for point in scatter.ringed]
    for dot in scatter.dots:
        place = plot.place(dot.at)
        drawing.shapes += _marker(place, dot.marker, dot.fill)
        if dot.name:
            drawing.targets.append(Target(dot.name, around(*place, 10, 10)))
    return [drawing]
