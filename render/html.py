"""Worksheets and keys as web pages, each one file that needs nothing else."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from markupsafe import Markup

from ..templates.catalogue import Words
from . import form
from .figures.drawing import Drawing, text_width
from .paper import Paper, ProblemView, key_view, worksheet_view
from .press import Press, html_press
from .svg import pickable, svg

#: The width of a row of boxes on a full-size page, in rem.
_ROW = 43


def pages(paper: Paper, overrides: Path | None) -> dict[str, bytes]:
    press = html_press(paper.cover.lang, overrides)
    key = press.render(
        "key.html.j2", cover=paper.cover, sheet=key_view(paper, press.say), grid=_grid
    )
    return {
        f"students/{paper.stem}.html": _worksheet(paper, press).encode(),
        f"keys/{paper.stem}.html": key.encode(),
    }


def _worksheet(paper: Paper, press: Press) -> str:
    sheet = worksheet_view(paper, press.say)
    fields = form.fields(sheet, paper.variant.problems, press.say)
    return press.render(
        "worksheet.html.j2",
        cover=paper.cover,
        sheet=sheet,
        fields=fields,
        grid=_grid,
        fingerprint=form.fingerprint(paper.cover, sheet),
        drawer=partial(_drawer, fields, press.say),
    )


def _grid(count: int, texts: Sequence[str], least: float, margin: float) -> str:
    """Return the style of `count` boxes that hold the texts, in rows of even length. Sizes are in rem."""
    width = min(_ROW, max(least, *(text_width(text, 1.1) + margin for text in texts)))
    rows = ceil(count / (_ROW // width))
    return f"--least: {width:.1f}rem; --across: {ceil(count / rows)}"


def _drawer(
    fields: Mapping[str, form.Field], say: Words, problem: ProblemView
) -> Callable[[Drawing], Markup]:
    """Return what draws the problem's figures, with controls on those that answer a part."""
    ids = {part.name: part.id for part in problem.parts if fields[part.id].tree}

    def draw(drawing: Drawing) -> Markup:
        if drawing.picks not in ids:
            return Markup(svg(drawing))
        part = ids[drawing.picks]
        labels = {name: say("form.prune", node=name) for name, _ in fields[part].tree}
        return Markup(svg(drawing, pickable(drawing, part, labels)))

    return draw
