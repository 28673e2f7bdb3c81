"""Users' files as bytes and as text."""

from pathlib import Path

from quizgen.model import limits
from quizgen.model.errors import BadInput


def read_bytes(file: Path, limit: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {file}: {error.strerror}.") from None
    limits.at_most(len(data), limit, f"bytes in {file}")
    return data


def read_text(file: Path, limit: int) -> str:
    """Return a file that must be UTF-8, as specs must."""
    try:
        return read_bytes(file, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(
            f"{file}, line {line}: this is not UTF-8 text. Save the file as UTF-8."
        ) from None
