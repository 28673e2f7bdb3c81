"""The copy of the instructor's templates that an exam keeps, so that its folder can be moved."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from . import folder, record
from .tables import is_clutter

FOLDER = "saved-templates"
_SUFFIXES = (".j2", ".css", ".js")
_QUOTED = re.compile(rb"""["']([^"'\n\0]{1,200}\.\w{1,8})["']""")


def save(changes: folder.Transaction, exam: Path, given: Path) -> bool:
    """Make `given` the exam's templates, and return whether they differ from those it had.

    The old copy is set aside and not deleted, since the instructor may have edited it.
    """
    saved, files = exam / FOLDER, _contents(given)
    if files == _contents(saved):
        return False
    if saved.exists():
        changes.move(saved, folder.unused(exam / "replaced" / FOLDER))
    folder.write_all(changes.stage(exam) / FOLDER, files)
    return True


def _contents(templates: Path) -> dict[str, bytes]:
    """Return the templates and the files that they name. Their folder may hold much else."""
    available = {file.relative_to(templates).as_posix(): file for file in _files(templates)}
    waiting = [name for name in available if name.endswith(_SUFFIXES)]
    found: dict[str, bytes] = {}
    while waiting:
        if (name := waiting.pop()) in available and name not in found:
            found[name] = available[name].read_bytes()
            named = (text.decode(errors="replace") for text in _QUOTED.findall(found[name]))
            waiting += (text.removeprefix("./") for text in named)
    return found


def _files(templates: Path) -> Iterator[Path]:
    """Yield the files, but not those of any exam that is kept in the same folder."""
    for parent, folders, files in os.walk(templates):
        folders[:] = [
            name
            for name in folders
            if not (is_clutter(name) or name in (FOLDER, "replaced"))
            and not Path(parent, name, record.FILE).exists()
        ]
        yield from (Path(parent, name) for name in files if not is_clutter(name))
