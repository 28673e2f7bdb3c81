"""Scatter plots for a terminal."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from quizgen.model.figures import Fill, Marker, Scatter, Straight
from quizgen.model.numbers import Exact, pretty

from .dots import Track, draw_tracks, track, write
from .text import Canvas, Place, Style, styled, widest, width, wrap

_MOST_SQUARES = 11
#: Each marker when it is white, grey and black.
_MARKERS = {"circle": "○◍●", "square": "□▦■", "triangle": "△◭▲", "diamond": "◇◈◆", "cross": "×××"}
_FILLS = ("white", "grey", "black")


class _Grid(NamedTuple):
    """The values at the grid's lines. A square is one row tall and `across` columns wide."""

    xs: range
    ys: range
    across: int

    def point(self, at: Sequence[Exact]) -> tuple[float, float]:
        row, square = (self.ys[-1] - at[1]) / self.ys.step, (at[0] - self.xs[0]) / self.xs.step
        return float(row), float(square * self.across)

    def place(self, at: Sequence[Exact]) -> Place:
        row, column = self.point(at)
        return round(row), round(column)


def scatter_lines(scatter: Scatter, columns: int) -> list[str]:
    """Return the plot, and the figure in words where the plot cannot show every point."""
    canvas, grid = Canvas(), _grid(scatter)
    _axes(canvas, grid, scatter.axes)
    places = [grid.place(dot.at) for dot in scatter.dots]
    pairs = list(zip(scatter.dots, places, strict=True))
    shown = [write(canvas, [at], styled(_marker(d.marker, d.fill), "bold")) for d, at in pairs]
    shown += [_name(canvas, at, styled(dot.name)) for dot, at in pairs]
    tracks: list[tuple[Track, Style]] = [(_straight(line, grid), "best") for line in scatter.lines]
    tracks += [(track(grid.point(one), grid.point(other)), "warn") for one, other in scatter.links]
    draw_tracks(canvas, tracks)
    for at in (grid.place((x, y)) for x in grid.xs for y in grid.ys):
        write(canvas, [at], styled("·", "dim"))
    if widest(lines := canvas.lines()) > columns:
        return wrap(scatter.alt, columns)
    legend = "   ".join(
        f"{_marker(marker, fill)}\xa0{name}" for name, marker, fill in scatter.legend
    )
    for text in filter(None, [legend, "" if all(shown) else scatter.alt]):
        lines += wrap(text, columns)
    return lines


def _marker(marker: Marker, fill: Fill) -> str:
    return _MARKERS[marker][_FILLS.index(fill)]


def _grid(scatter: Scatter) -> _Grid:
    """A character is twice as tall as it is wide, so two columns to a row keep distances true."""
    values = [[Fraction(dot.at[axis]) for dot in scatter.dots] for axis in (0, 1)]
    steps = [max(1, ceil((max(each) - min(each)) / _MOST_SQUARES)) for each in values]
    xs, ys = (
        range((ceil(min(each) / step) - 1) * step, (floor(max(each) / step) + 2) * step, step)
        for each, step in zip(
            values, [max(steps)] * 2 if scatter.same_scale else steps, strict=True
        )
    )
    return _Grid(xs, ys, 2 if scatter.same_scale else 4)


def _axes(canvas: Canvas, grid: _Grid, names: tuple[str, str]) -> None:
    bottom, right = len(grid.ys), (len(grid.xs) - 1) * grid.across + 1
    canvas.put(-1, -2, styled(names[1], "dim"))
    canvas.put(bottom, -2, styled(f"└{'─' * (right + 1)} {names[0]}", "dim"))
    for row, y in enumerate(reversed(grid.ys)):
        tick = styled(f"{pretty(y)} ┤", "dim")
        canvas.put(row, -1 - width(tick), tick)
    every = ceil((max(len(pretty(x)) for x in grid.xs) + 1) / grid.across)
    for square, x in enumerate(grid.xs):
        if x // grid.xs.step % every == 0:
            write(canvas, [(bottom + 1, square * grid.across)], styled(pretty(x), "dim"))


def _name(canvas: Canvas, at: Place, name: str) -> bool:
    """Write a name just right of its marker, or else above it, clear of any other text."""
    (row, column), size = at, width(name)
    for y, x, before in [(row, column + 1, 0), (row - 1, column, 1), (row + 1, column, 1)]:
        if canvas.is_free(y, x - before, size + before + 1):
            canvas.put(y, x, name)
            return True
    return not name


def _straight(line: Straight, grid: _Grid) -> Track:
    """Return the part of the line that lies on the grid."""
    xs, ys = (grid.xs[0], grid.xs[-1]), (grid.ys[0], grid.ys[-1])
    ends: list[tuple[Exact, Exact]] = [
        (x, Fraction(-line.c - line.a * x, line.b)) for x in xs if line.b
    ]
    ends += [(Fraction(-line.c - line.b * y, line.a), y) for y in ys if line.a]
    inside = sorted((x, y) for x, y in ends if xs[0] <= x <= xs[1] and ys[0] <= y <= ys[1])
    dots = track(grid.point(inside[0]), grid.point(inside[-1])) if inside else {}
    return dict(list(dots.items())[:: 1 + line.dashed])
