"""PDF through Typst. Every value reaches Typst as a string literal, never as markup."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pylopdf_fonts_zh_cn
import typst
from markupsafe import Markup

from ..model.errors import BadInput
from ..templates.catalogue import Language
from .figures.drawing import Drawing, Label
from .paper import Paper, key_view, worksheet_view
from .press import Press
from .svg import shapes_only

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "", "\t": " "})
_FONTS = Path(pylopdf_fonts_zh_cn.__file__).parent
_ALIGN = {"start": ("left", 0.0), "middle": ("center", 0.5), "end": ("right", 1.0)}


def literal(value: Any) -> str:
    """Return a value as a Typst expression."""
    if isinstance(value, str):
        return f'"{value.translate(_ESCAPES)}"'
    if isinstance(value, list | tuple):
        return f"({''.join([literal(item) + ',' for item in value])})"
    return (
        "none"
        if value is None
        else str(value).lower()
        if isinstance(value, int | float)
        else literal(str(value))
    )


def figure(drawing: Drawing) -> Markup:
    """Return a Typst box of the drawing."""
    image = f'image(bytes("{shapes_only(drawing)}"),format:"svg")'
    labels = "".join([_label(label, drawing) for label in drawing.labels])
    return Markup(
        f"box(width:{drawing.width:.1f}pt,height:{drawing.height:.1f}pt,{{place({image});{labels}}})"
    )


def _label(label: Label, drawing: Drawing) -> str:
    side, share = _ALIGN[label.anchor]
    style = (
        f"{label.size:g}pt,"
        + ("weight:700," if label.bold else "")
        + (f"luma({label.grey})," if label.grey else "")
    )
    offset = f"dx:{label.x - share * drawing.width:.1f}pt,dy:{label.y - 0.33 * label.size:.1f}pt"
    return f"place(top+{side},{offset},text({style}{literal(label.text)}));"


@cache
def press(lang: Language, overrides: Path | None) -> Press:
    return Press(lang, overrides, literal, {"figure": figure})


@cache
def compiler(system_fonts: bool = False) -> typst.Compiler:
    # Typst can read the files under its root, so that is a folder with nothing private in it.
    return typst.Compiler(root=_FONTS, font_paths=typst.Fonts(system_fonts, True, [_FONTS]))


def compile_pdf(source: str, system_fonts: bool = False) -> bytes:
    try:
        pdf = compiler(system_fonts).compile(
            source.encode(), format="pdf", timestamp=0, pdf_tags=False
        )
    except typst.TypstError as error:
        raise BadInput(
            f"Typst could not set the page: {error.message}. Check your templates."
        ) from None
    assert isinstance(pdf, bytes)
    return pdf


def sources(paper: Paper, overrides: Path | None) -> dict[str, str]:
    """Return the Typst source of a variant's worksheet and key, by the PDF's path."""
    cover, typeset = paper.cover, press(paper.cover.lang, overrides)
    worksheet, key = worksheet_view(paper, typeset.say), key_view(paper, typeset.say)
    return {
        f"students/{paper.stem}.pdf": typeset.render(
            "worksheet.typ.j2", cover=cover, sheets=[worksheet], duplex=False
        ),
        f"keys/{paper.stem}.pdf": typeset.render("key.typ.j2", cover=cover, sheet=key),
    }


def for_printer(papers: Sequence[Paper], overrides: Path | None, label: str) -> dict[str, str]:
    """Return the source of the joined worksheets and of their compact key."""
    cover, typeset = papers[0].cover, press(papers[0].cover.lang, overrides)
    worksheets = [worksheet_view(paper, typeset.say) for paper in papers]
    keys = [key_view(paper, typeset.say, worked=False) for paper in papers]
    return {
        f"print/worksheets-{label}.pdf": typeset.render(
            "worksheet.typ.j2", cover=cover, sheets=worksheets, duplex=True
        ),
        f"print/marking-key-{label}.pdf": typeset.render(
            "marking.typ.j2", cover=cover, sheets=keys
        ),
    }
