"""Writing files so that a failure, a kill or a full disk loses nothing that was there."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from quizgen.model.errors import BadInput

from . import record


def fresh_name(prefix: str) -> Path:
    """Return a folder name of today's that is not in use."""
    stem = f"{prefix}-{date.today()}"
    names = (Path(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def file_stem(student: str | None, code: str) -> str:
    """Return a name that is safe anywhere. The code keeps it unique, whatever the letter case."""
    safe = re.sub(r"[^\w-]+", "_", student or "").strip("_-")[:40]
    return f"{safe}-{code}" if safe else code


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@contextmanager
def staged(out: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield a hidden folder, whose files move into `out` only if the block finishes."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, not a folder.")
    beside = out if out.exists() else out.absolute().parent
    beside.mkdir(parents=True, exist_ok=True)
    stage = beside / f".quizgen-unfinished-{secrets.token_hex(4)}"
    stage.mkdir()
    try:
        yield stage
        _flush(stage / record.FILE)
        if out.exists():
            _move_in(stage, out, overwrite)
        else:
            stage.rename(out)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _flush(file: Path) -> None:
    if file.exists():
        with file.open("rb+") as stream:
            os.fsync(stream.fileno())


def _move_in(stage: Path, out: Path, overwrite: bool) -> None:
    """Move the files one by one, the record last: until then the exam is as it was."""
    files = [file.relative_to(stage) for file in stage.rglob("*") if file.is_file()]
    if taken := [] if overwrite else [name for name in files if (out / name).exists()]:
        raise BadInput(f"{out / taken[0]} exists and would be overwritten. Choose another --out.")
    for name in sorted(files, key=lambda name: name == Path(record.FILE)):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).replace(out / name)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep two runs from changing one record at once. The system lifts the lock on a kill."""
    from filelock import FileLock, Timeout

    if not (folder / record.FILE).is_file():
        raise BadInput(f"{folder} is not an exam's folder: it has no {record.FILE}.")
    try:
        with FileLock(folder / ".lock", timeout=60):
            yield
    except Timeout:
        raise BadInput(
            f"another quizgen is changing {folder}. Try again when it is done."
        ) from None
