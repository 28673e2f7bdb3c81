"""The copy of the instructor's templates that an exam keeps, so that its folder can be moved."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from quizgen.templates.messages import Language

from . import folder, record
from .tables import is_clutter

FOLDER = "saved-templates"
TEMPLATE_SUFFIXES = (".j2", ".css", ".js")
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


def wording_files(templates: Path) -> list[Path]:
    """Return the folder's files LANG/SECTION.yaml."""
    files = (file for lang in get_args(Language) for file in templates.glob(f"{lang}/*.yaml"))
    return sorted(file for file in files if not is_clutter(file.name))


def _contents(templates: Path) -> dict[str, bytes]:
    """Return the templates, the files that they name, and the wording. There may be much else."""
    available = {file.relative_to(templates).as_posix(): file for file in _files(templates)}
    waiting = [name for name in available if name.endswith(TEMPLATE_SUFFIXES)]
    found: dict[str, bytes] = {}
    while waiting:
        if (name := waiting.pop()) in available and name not in found:
            found[name] = available[name].read_bytes()
            named = (text.decode(errors="replace") for text in _QUOTED.findall(found[name]))
            waiting += (text.removeprefix("./") for text in named)
    return found | {f"{f.parent.name}/{f.name}": f.read_bytes() for f in wording_files(templates)}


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
