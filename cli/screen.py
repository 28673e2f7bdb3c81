"""The terminal, or the pipes that stand in for it."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress

from typer import echo

from quizgen.render.terminal.text import unstyled, wrap

_NARROWEST, _WIDEST = 20, 120


class Screen:
    def __init__(self) -> None:
        #: Whether a person types the answers.
        self.live = bool(sys.stdin and sys.stdin.isatty())
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.colour = sys.stdout.isatty() and not plain

    @property
    def columns(self) -> int:
        """Measured each time, so that the next figure fits a window that was resized."""
        return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))

    @property
    def rows(self) -> int:
        return shutil.get_terminal_size().lines

    def show(self, lines: Iterable[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        echo(text if self.colour else unstyled(text), nl=False, color=self.colour)

    def read(self, prompt: str) -> str:
        """Return what a person types, or raise EOFError."""
        with suppress(ImportError):  # It makes the arrow keys edit; Windows does so by itself.
            import readline  # noqa: F401
        return input(prompt).strip()

    def next_line(self) -> str:
        """Return the next line of piped input, and echo it. Past its end, lines are empty."""
        line = (sys.stdin.readline() if sys.stdin else "").removeprefix("\ufeff").strip()
        self.show(wrap(line[: 4 * _WIDEST], self.columns, lead="> "))
        return line
