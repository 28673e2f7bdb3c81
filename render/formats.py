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


def _pdf(papers: Sequence[Sheet], output: Output) -> Files:
    from . import pdf

    sources = pdf.sources(papers[0], output.templates)
    return {path: pdf.compile_pdf(source, output.system_fonts) for path, source in sources.items()}


def _print(papers: Sequence[Sheet], output: Output) -> Files:
    from . import pdf

    compiled = partial(pdf.compile_pdf, system_fonts=output.system_fonts)
    worksheets = (compiled(pdf.worksheet_source(paper, output.templates)) for paper in papers)
    return {
        f"print/worksheets-{output.label}.pdf": pdf.joined(worksheets),
        f"print/marking-key-{output.label}.pdf": compiled(
            pdf.marking_source(papers, output.templates)
        ),
    }


def _html(papers: Sequence[Sheet], output: Output) -> Files:
    from . import html

    return html.pages(papers[0], output.templates)


def _tex(papers: Sequence[Sheet], output: Output) -> Files:
    from . import tex

    return tex.sources(papers[0], output)


def _md(papers: Sequence[Sheet], output: Output) -> Files:
    from . import markdown

    return markdown.pages(papers[0], output)


def _moodle(papers: Sequence[Sheet], output: Output) -> Files:
    from .lms import moodle

    return moodle.bank(papers, output)


def _canvas(papers: Sequence[Sheet], output: Output) -> Files:
    from .lms import canvas

    return canvas.package(papers, output)


FORMATS = {
    "pdf": Format(_pdf),
    "html": Format(_html),
    "print": Format(_print, 100),
    "md": Format(_md),
    "tex": Format(_tex),
    "moodle": Format(_moodle, 0),
    "canvas": Format(_canvas, 0),
}
