"""Worksheets and keys as web pages, each one file that needs nothing else."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from pathlib import Path

from markupsafe import Markup

from quizgen.model.kinds import Blank
from quizgen.render.figures.drawing import Drawing, text_width
from quizgen.render.figures.svg import svg
from quizgen.render.sheet import PartView, ProblemView, Sheet, key_view, worksheet_view
from quizgen.render.template_env import TemplateEnv, html_templates
from quizgen.templates.messages import Messages

from . import form
from .overlay import echoes, pickable

#: The width of a row of boxes on a full-size page, in rem.
_ROW = 43


def pages(sheet: Sheet, overrides: Path | None) -> dict[str, bytes]:
    templates = html_templates(sheet.cover.lang, overrides)
    key = templates.render(
        "key.html.j2", cover=sheet.cover, sheet=key_view(sheet, templates.say), grid=_grid
    )
    return {
        f"students/{sheet.stem}.html": _worksheet(sheet, templates).encode(),
        f"keys/{sheet.stem}.html": key.encode(),
    }


def _worksheet(sheet: Sheet, templates: TemplateEnv) -> str:
    view = worksheet_view(sheet, templates.say)
    fields = form.fields(view, sheet.variant.problems, templates.say)
    return templates.render(
        "worksheet.html.j2",
        cover=sheet.cover,
        sheet=view,
        fields=fields,
        grid=_grid,
        fingerprint=form.fingerprint(sheet.cover, view),
        drawer=partial(_drawer, fields, templates.say),
    )


def _grid(blank: Blank, texts: Sequence[str], least: float, margin: float) -> str:
    """Return the style of the boxes that hold the texts, in rows of even length. Sizes are in rem."""
    width = min(_ROW, max(least, *(text_width(text, 1.1) + margin for text in texts)))
    count = len(blank.cells)
    rows = ceil(count / min(_ROW // width, blank.columns or count))
    if count % rows and count % (rows + 1) == 0:
        rows += 1  # Nine boxes stand better as 3 × 3 than as 5 and 4.
    return f"--least: {width:.1f}rem; --across: {ceil(count / rows)}"


def _drawer(
    fields: Mapping[str, form.PartControls], say: Messages, problem: ProblemView
) -> Callable[[Drawing], Markup]:
    """Return what draws the problem's figures, tied to the parts that are about their nodes."""

    def tie(drawing: Drawing, part: PartView) -> str:
        if part.name == drawing.picks and (tree := fields[part.id].tree):
            labels = {name: say("form.prune", node=name) for name, _ in tree}
            return pickable(drawing, part.id, labels)
        return echoes(drawing, part.id, part.blank.cells, part.blank.slots)

    return lambda drawing: Markup(svg(drawing, "".join(tie(drawing, p) for p in problem.parts)))
