"""Worksheets and keys as web pages, each one file that needs nothing else."""

from pathlib import Path

from .paper import Paper, key_view, worksheet_view
from .press import html_press


def pages(paper: Paper, overrides: Path | None) -> dict[str, bytes]:
    press = html_press(paper.cover.lang, overrides)
    worksheet, key = worksheet_view(paper, press.say), key_view(paper, press.say)
    return {
        f"students/{paper.stem}.html": press.render(
            "worksheet.html.j2", cover=paper.cover, sheet=worksheet
        ).encode(),
        f"keys/{paper.stem}.html": press.render(
            "key.html.j2", cover=paper.cover, sheet=key
        ).encode(),
    }
