"""The output formats. Each is imported only when it is asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from .output import Files, Output
from .sheet import Sheet


class Format(NamedTuple):
    """`write` gets `batch` variants at a time (0 for the whole class), and returns files by path."""

    write: Callable[[Sequence[Sheet], Output], Files]
    batch: int = 1


def _pdf(sheets: Sequence[Sheet], output: Output) -> Files:
    from . import pdf

    sources = pdf.sources(sheets[0], output.templates)
    return {path: pdf.compile_pdf(source, output.system_fonts) for path, source in sources.items()}


def _print(sheets: Sequence[Sheet], output: Output) -> Files:
    from . import pdf

    compiled = partial(pdf.compile_pdf, system_fonts=output.system_fonts)
    worksheets = (compiled(pdf.worksheet_source(sheet, output.templates)) for sheet in sheets)
    return {
        f"print/worksheets-{output.label}.pdf": pdf.joined(worksheets),
        f"print/marking-key-{output.label}.pdf": compiled(
            pdf.marking_source(sheets, output.templates)
        ),
    }


def _html(sheets: Sequence[Sheet], output: Output) -> Files:
    from . import html

    return html.pages(sheets[0], output.templates)


def _tex(sheets: Sequence[Sheet], output: Output) -> Files:
    from . import tex

    return tex.sources(sheets[0], output)


def _md(sheets: Sequence[Sheet], output: Output) -> Files:
    from . import markdown

    return markdown.pages(sheets[0], output)


def _moodle(sheets: Sequence[Sheet], output: Output) -> Files:
    from .lms import moodle

    return moodle.bank(sheets, output)


def _canvas(sheets: Sequence[Sheet], output: Output) -> Files:
    from .lms import canvas

    return canvas.package(sheets, output)


def _canvas_versions(sheets: Sequence[Sheet], output: Output) -> Files:
    from .lms import canvas_versions

    return canvas_versions.package(sheets, output)


FORMATS = {
    "pdf": Format(_pdf),
    "html": Format(_html),
    "print": Format(_print, 100),
    "md": Format(_md),
    "tex": Format(_tex),
    "moodle": Format(_moodle, 0),
    "canvas": Format(_canvas, 0),
    "canvas-versions": Format(_canvas_versions, 0),
}
