"""Slanting lines for a terminal, in Braille dots: a character has two across and four down."""

from collections.abc import Iterable, Sequence
from itertools import product

from .text import Canvas, Place, Style, styled, width

#: The dots of a line, as bits by character, from its start to its end.
Track = dict[Place, int]
_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def track(start: tuple[float, float], end: tuple[float, float], heavy: bool = False) -> Track:
    """Return the straight line between two points, given as (row, column)."""
    down, across = 4 * (end[0] - start[0]), 2 * (end[1] - start[1])
    steps, steep = round(max(abs(down), abs(across), 1)), abs(down) > abs(across)
    dots: Track = {}
    for step, aside in product(range(steps + 1), range(1 + heavy)):
        row, y = divmod(round(4 * start[0] + down * step / steps) + 1 + aside * (not steep), 4)
        column, x = divmod(round(2 * start[1] + across * step / steps) + aside * steep, 2)
        dots[row, column] = dots.get((row, column), 0) | _BITS[y][x]
    return dots


def draw_tracks(canvas: Canvas, tracks: Iterable[tuple[Track, Style]]) -> None:
    """Draw the lines wherever the canvas has no text."""
    dots: dict[Place, tuple[int, Style]] = {}
    for line, ink in tracks:
        for place, bits in line.items():
            old_bits, old_ink = dots.get(place, (0, ""))
            dots[place] = old_bits | bits, old_ink or ink
    for place, (bits, ink) in dots.items():
        write(canvas, [place], styled(chr(0x2800 + bits), ink))


def write(canvas: Canvas, places: Sequence[Place], line: str) -> bool:
    """Centre the line on the first of the places that has room, and return whether one had."""
    for row, column in places:
        if canvas.is_free(row, left := column - width(line) // 2, width(line)):
            canvas.put(row, left, line)
            return True
    return not line
