"""A table of a user's file, whatever its format was."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    """`number` is the row as a spreadsheet would count it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class FileTable(NamedTuple):
    """The rows that are not empty. `source` names the table in messages.

    `file` is the same for all sheets of a workbook, and differs between the members of a zip.
    `note` is for the user, if the encoding was a guess. `error` says why a member has no rows.
    """

    source: str
    rows: list[Row]
    note: str = ""
    file: str = ""
    error: str = ""


def filled_rows(rows: Iterable[Sequence[str]]) -> list[Row]:
    numbered = (Row(number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1))
    return [row for row in numbered if any(row.cells)]


def shape(cell: str) -> str:
    """Return what the cells of one column have in common: `a0-00` for `K7-12`, `@a.aaa` for an address."""
    return re.sub(r"\d", "0", re.sub(r"[^\W\d]", "a", re.sub(r"^[^@]+@", "@", cell)))
