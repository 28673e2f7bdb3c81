"""Rows of answers from users' files, before anyone knows whose they are."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizgen.exam.tables import SUFFIXES, FileTable, Row, heading, read_tables
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages

from .columns import MARKS, Columns, find_columns, part_id
from .review import ReviewItem, column_label

_NO_ANSWER = frozenset(("", "(空)", "(跳过)", "（空）", "（跳过）"))
_ABSENT = frozenset(("absent", "abs", "缺考", "缺席"))
#: A row above the header with more cells than this is data rather than a title.
_TITLE_CELLS = 2
#: Marks given by hand, which every run reads if they are in the exam's folder.
HAND_MARKS = ("marks.csv", "marks.xlsx")
#: The tables that grading writes.
WRITTEN = ("grades.csv", "grades.xlsx", "review.csv", "canvas.csv", "moodle.csv")


@dataclass(slots=True)
class Submission:
    """`cells` has a text for each part that the row has a column for. `faulty` rows are suspect."""

    source: str
    row: Row
    columns: Columns
    cells: dict[str, str]
    absent: bool = False
    faulty: bool = False

    @property
    def ids(self) -> list[str]:
        return [
            text.removeprefix("'") for at in self.columns.students if (text := self.row.cell(at))
        ]

    @property
    def answered(self) -> set[str]:
        return {part for part, text in self.cells.items() if text}

    def doubt(self, column: int | None, cause: str, student: str = "") -> ReviewItem:
        label = "" if column is None else column_label(column, self.columns.header.cell(column))
        who = student or next(iter(self.ids), "")
        return ReviewItem(
            self.source, self.row.number, label, who, self.row.cell(column)[:200], cause
        )

    def column_of(self, part: str) -> int | None:
        return next((at for at, p in self.columns.parts.items() if p == part), self.columns.answer)


@dataclass
class Reader:
    """Reads files of answers. Whatever it cannot place goes to `doubts`, never nowhere."""

    parts: Collection[str]
    say: Messages
    encoding: str | None = None
    doubts: list[ReviewItem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def read(self, paths: Iterable[Path]) -> list[Submission]:
        found: list[Submission] = []
        for path in paths:
            found += self._folder(path) if path.is_dir() else self._file(path)
        return found

    def _folder(self, folder: Path) -> list[Submission]:
        """One bad file among a class's must not stop the rest. Newer files come later."""
        files = [
            f for f in folder.rglob("*") if f.is_file() and not _is_clutter(f.relative_to(folder))
        ]
        found, tables = [], 0
        for file in sorted(files, key=lambda file: (file.stat().st_mtime, file)):
            try:
                if file.suffix.casefold() not in SUFFIXES:
                    raise BadInput(self.say("review.not_a_table"))
                found += self._file(file)
                tables += 1
            except BadInput as error:
                self.doubts.append(ReviewItem(str(file), "", "", "", "", error.message))
        if not tables:
            raise BadInput(f"the folder {folder} holds no table of answers to this exam.")
        return found

    def _file(self, file: Path) -> list[Submission]:
        tables = [
            (t, find_columns(t, self.parts))
            for t in read_tables(file, self.say.lang, self.encoding)
        ]
        if not any(columns for _, columns in tables):
            first = ", ".join(list(self.parts)[:3])
            raise BadInput(
                f"{file} has no header row for this exam. It needs the columns "
                f"student, variant, {first}, … or else student, part, answer."
            )
        found: list[Submission] = []
        for table, columns in tables:
            if columns:
                self.notes += filter(None, [table.note])
                found += self._rows(table, columns)
            elif table.rows:
                self.doubts.append(
                    ReviewItem(table.source, "", "", "", "", self.say("review.no_header"))
                )
        return found

    def _rows(self, table: FileTable, columns: Columns) -> Iterator[Submission]:
        header = columns.header
        rows = [
            row for row in table.rows if row.number > header.number and row.cells != header.cells
        ]
        for row in table.rows[: table.rows.index(header)]:
            if sum(map(bool, row.cells)) > _TITLE_CELLS:
                cause = self.say("review.above_header")
                self.doubts.append(
                    ReviewItem(table.source, row.number, "", "", row.cells[0], cause)
                )
        for at in columns.unknown:
            if any(row.cell(at) for row in rows):
                label, cause = column_label(at, header.cells[at]), self.say("review.unknown_column")
                self.doubts.append(
                    ReviewItem(table.source, header.number, label, "", header.cells[at], cause)
                )
        for row in rows:
            submission = Submission(table.source, row, columns, self._cells(row, columns))
            if any(row.cells[len(header.cells) :]):
                submission.faulty = True
                self.doubts.append(submission.doubt(len(header.cells), self.say("review.long_row")))
            if columns.is_long and not submission.cells:
                submission.faulty = True
                self.doubts.append(submission.doubt(columns.part, self.say("review.unknown_part")))
            yield _with_absence(submission)

    def _cells(self, row: Row, columns: Columns) -> dict[str, str]:
        if columns.is_long:
            part = part_id(row.cell(columns.part), self.parts)
            places: Sequence[tuple[int | None, str]] = [(columns.answer, part)] if part else []
        else:
            places = list(columns.parts.items())
        return {part: "" if (text := row.cell(at)) in _NO_ANSWER else text for at, part in places}


def refuse_marks(submissions: Iterable[Submission]) -> None:
    """Refuse a table of marks that was given as answers: it would all be marked wrong."""
    for source, columns in {each.source: each.columns for each in submissions}.items():
        if columns.is_long and heading(columns.header.cell(columns.answer)) in MARKS:
            raise BadInput(f"{source} holds marks, not answers. Give it with --marks.")


def _with_absence(submission: Submission) -> Submission:
    texts = {text for text in submission.cells.values() if text}
    if len(texts) == 1 and texts.pop().casefold() in _ABSENT:
        submission.absent, submission.cells = True, {}
    return submission


def _is_clutter(file: Path) -> bool:
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.parts)
    return hidden or file.name in (*WRITTEN, *HAND_MARKS, "overrides.csv")
