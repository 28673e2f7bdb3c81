"""Text as TikZ outlines, for the characters that TeX's own fonts lack."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from quizgen.render.pdf import compiler, literal
from quizgen.render.pdf.glyphs import unprintable

_SVG, _LINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
#: At this size, a point is a hundredth of an em.
_PAGE = (
    "#set page(width:auto,height:auto,margin:0pt,fill:none)\n"
    '#set text(100pt,font:("Libertinus Serif","Noto Serif SC"),top-edge:"baseline")\n#'
)


class Outline(NamedTuple):
    """In hundredths of an em, from the left end of the baseline."""

    width: float
    path: str


def outline(text: str) -> Outline | None:
    """Return the shape of a word; None if no font here has one."""
    system_fonts = bool(unprintable([text]))
    if system_fonts and unprintable([text], system_fonts=True):
        return None
    data = compiler(system_fonts).compile((_PAGE + literal(text)).encode(), format="svg")
    assert isinstance(data, bytes)
    page = fromstring(data)
    glyphs = {
        f"#{symbol.get('id')}": symbol[0].get("d", "")
        for symbol in page.iter(f"{_SVG}symbol")
        if len(symbol) == 1
    }
    steps = [step for name, x, y in _placed(page, 0) for step in _tikz(glyphs.get(name, ""), x, y)]
    return Outline(float(page.attrib["viewBox"].split()[2]), "\n".join(steps)) if steps else None


def _placed(group: Element, left: float) -> Iterator[tuple[str, float, float]]:
    """Yield each glyph's name and place."""
    for child in group:
        if child.tag == f"{_SVG}use":
            yield child.attrib[_LINK], left + float(child.get("x", 0)), float(child.get("y", 0))
        elif child.tag == f"{_SVG}g":
            shift = re.match(
                r"(?:matrix\((?:\S+ ){4}|translate\()([-\d.]+)", child.get("transform", "")
            )
            yield from _placed(child, left + (float(shift[1]) if shift else 0))


def _tikz(path: str, left: float, base: float) -> Iterator[str]:
    """Yield a line of TikZ for each contour. Typst writes every step but `M` as relative."""
    x, y = start = left, base
    contour = ""
    for command, arguments in re.findall(r"([MmlhvcqZ])([^MmlhvcqZ]*)", path):
        numbers = [float(number) for number in arguments.split()]
        if command == "Z":
            yield f"{contour}--cycle"
            contour, (x, y) = "", start
            continue
        numbers = {"h": [*numbers, 0], "v": [0, *numbers]}.get(command, numbers)
        if command == "M":
            x, y = left, base
        points = [(x + dx, y + dy) for dx, dy in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "q":
            (cx, cy), end = points
            points = [((px + 2 * cx) / 3, (py + 2 * cy) / 3) for px, py in ((x, y), end)] + [end]
        texts, (x, y) = [f"({px:.1f},{py:.1f})" for px, py in points], points[-1]
        if command in "Mm":
            contour, start = texts[0], (x, y)
        else:
            contour += "..controls{}and{}..{}".format(*texts) if texts[1:] else f"--{texts[0]}"
