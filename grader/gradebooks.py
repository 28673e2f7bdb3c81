"""Marks as tables: our own, and those that Canvas and Moodle import."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from quizgen.exam.headings import columns
from quizgen.exam.tables import Row, heading, read_tables
from quizgen.model.errors import BadInput, quoted
from quizgen.model.kinds.spelling import fold, words
from quizgen.model.numbers import marks

from .overrides import read_mark
from .results import Result
from .roster_index import RosterIndex

Cell = str | float
_CANVAS_IDS = ("sisuserid", "sisloginid", "integrationid")
#: Canvas ignores a column whose title holds any of these.
_CANVAS_TOTALS = re.compile(
    r"(?:current|final|override) (?:score|grade|points|status)", re.IGNORECASE
)


def grade_rows(results: Sequence[Result], points: Mapping[str, float]) -> list[list[Cell]]:
    """Return grades.csv. A mark that is not known is empty, not zero."""

    def known(mark: float | None) -> Cell:
        return "" if mark is None else mark

    most = round(sum(points.values()), 2)
    rows: list[list[Cell]] = [["student", "variant", "score", "max", *points, "name", "status"]]
    for r in results:
        rows.append(
            [
                r.student,
                r.variant,
                known(r.score),
                most,
                *map(known, r.marks.values()),
                r.name,
                r.standing,
            ]
        )
    return rows


def moodle_rows(results: Sequence[Result], register: RosterIndex, title: str) -> list[list[Cell]]:
    """Return Moodle's import file. It has no strangers, since one unknown user aborts an import."""
    enrolled = [
        r for r in results if (r.student in register.by_id if register.by_id else r.student)
    ]
    key = "email" if enrolled and all("@" in r.student for r in enrolled) else "idnumber"
    return [[key, title], *([r.student, r.score or 0] for r in enrolled)]


class CanvasGradebook:
    """The instructor's own export. Its `ID` column is Canvas's, and is never written."""

    def __init__(
        self, file: Path, title: str, most: float, lang: str, encoding: str | None
    ) -> None:
        rows = read_tables(file, lang, encoding)[0].rows
        header = next(
            (row for row in rows if {"id", "section"} <= set(map(heading, row.cells))), None
        )
        if header is None:
            raise BadInput(
                f"{file} is not a Canvas gradebook export: it has no `ID` and `Section` columns."
            )
        self.titles = [heading(cell) for cell in header.cells]
        self.rows = [self._padded(row) for row in rows if row.number >= header.number]
        self.column = self._column(title, most)

    def _padded(self, row: Row) -> list[str]:
        """Return the row at full width, with decimal points as the file that we write has them."""
        cells = [row.cell(at) for at in range(len(self.titles))]
        first = self.titles.index("section") + 1
        return cells[:first] + [
            re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", cell) for cell in cells[first:]
        ]

    def _column(self, title: str, most: float) -> int:
        header = self.rows[0]
        if _CANVAS_TOTALS.search(title):
            raise BadInput(
                f"Canvas ignores a column called {quoted(title)}. Name another with --column."
            )
        possible = next(
            (row for row in self.rows[1:3] if "pointspossible" in map(heading, row[:2])), None
        )
        if possible is None:
            possible = ["Points Possible"] + [""] * (len(header) - 1)
            self.rows.insert(1, possible)
        named = [
            at
            for at, c in enumerate(header)
            if fold(title) in (fold(c), fold(re.sub(r" \(\d+\)$", "", c)))
        ]
        if not (named := [at for at in named if at > self.titles.index("section")]):
            for row in self.rows:
                row.append(title if row is header else marks(most) if row is possible else "")
            return len(header) - 1
        if named[1:]:
            raise BadInput(
                f"two assignments are called {quoted(title)}. Give --column {quoted(header[named[0]])}."
            )
        worth = read_mark(possible[named[0]], 1e9)
        if worth is not None and abs(worth - most) > 0.005:
            raise BadInput(
                f"in Canvas, {quoted(header[named[0]])} is out of {marks(worth)}, but this exam is out of "
                f"{marks(most)}. Change its points in Canvas and export again."
            )
        return named[0]

    def fill(self, results: Sequence[Result], register: RosterIndex) -> list[Result]:
        """Write each score in, and return the results that match no row."""
        waiting = {result.student: result for result in results if result.student}
        for row in self.rows[1:]:
            student = next((s for s in self._students(row, register) if s in waiting), None)
            if student and row[self.column].casefold() != "ex":
                row[self.column] = marks(waiting[student].score or 0)
            waiting.pop(student or "", None)
        return list(waiting.values())

    def _students(self, row: list[str], register: RosterIndex) -> list[str]:
        """Return who the row may be. Canvas's own id counts only if the name agrees as well."""
        ids = [row[at] for at in columns(self.titles, _CANVAS_IDS) if row[at]]
        found = [(seat.student or "") if (seat := register.seat_of(text)) else text for text in ids]
        seat = register.by_id.get(row[self.titles.index("id")])
        name = " ".join(row[: self.titles.index("id")])
        if seat and sorted(words(fold(seat.name))) == sorted(words(fold(name))):
            found.append(seat.student or "")
        return found
