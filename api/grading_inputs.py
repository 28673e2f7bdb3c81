"""The tables that a run of grading reads, and the checks that it leaves none out by accident."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from quizgen.exam.tables import read_tables
from quizgen.grader.answer_files import WRITTEN, Reader
from quizgen.grader.answer_rows import AnswerTable
from quizgen.grader.attribution import Attribution
from quizgen.grader.regrades import Regrades
from quizgen.grader.results import Result
from quizgen.grader.review import ReviewItem
from quizgen.grader.student_answers import StudentAnswers
from quizgen.model.errors import BadInput

from .open_exam import OpenExam

#: In the grades folder: the files from outside the exam's folder that the marks came from.
SOURCES = ".sources.json"
_MOST_NAMED = 5


@dataclass
class Inputs:
    """`outside` are the named files and folders that are not in the exam's folder."""

    answers: list[AnswerTable]
    marks: list[AnswerTable]
    outside: list[Path]
    items: list[ReviewItem]
    notes: list[str]
    seen: set[Path]

    def sources(self) -> bytes:
        return json.dumps(list(map(str, self.outside))).encode()


def read_inputs(
    exam: OpenExam, answers: list[Path], marks: list[Path], encoding: str | None
) -> Inputs:
    """Read the named answers, or else the folder's; and the named marks with the folder's."""
    home = exam.folder.resolve()
    named = [path for path in answers if path.resolve() != home]
    hand = Reader(exam.printed, exam.raw, exam.say, encoding, by_hand=True)
    marked = hand.named([*exam.files.marks, *marks])
    reader = Reader(exam.printed, exam.raw, exam.say, encoding)
    for path in (path for path in named if path.resolve() in hand.seen):
        raise BadInput(f"{path} holds marks, not answers. Leave it out, or give it with --marks.")
    reader.seen |= hand.seen | {file.resolve() for file in exam.files.overrides}
    tables = reader.named(named)
    if not answers or named != answers:
        tables += reader.found(exam.files.answers)
    for table in (table for table in tables if table.columns.holds_marks):
        raise BadInput(f"{table.source} holds marks, not answers. Give it with --marks.")
    if not tables and not marked:
        raise BadInput(f"{exam.folder} holds no table of answers. Name the files to mark.")
    notes = [f"Marks given by hand were read from {file}." for file in exam.files.marks]
    return Inputs(
        _without_untouched_grids(tables, marked),
        marked,
        [path.resolve() for path in (*named, *marks) if not path.resolve().is_relative_to(home)],
        [*reader.unread, *hand.unread, *(item for t in (*tables, *marked) for item in t.items)],
        list(dict.fromkeys([*notes, *reader.notes, *hand.notes])),
        reader.seen,
    )


def _without_untouched_grids(
    tables: Sequence[AnswerTable], marks: Sequence[AnswerTable]
) -> list[AnswerTable]:
    """An empty grid beside the files that hold the answers does not say that anyone was present."""
    if any(table.has_answers for table in (*tables, *marks)):
        return [table for table in tables if table.has_answers or table.is_submitted]
    return list(tables)


def refuse_overwriting(inputs: Sequence[Path], target: Path) -> None:
    written = {(target / name).resolve() for name in WRITTEN}
    for path in (path for path in inputs if path.resolve() in written):
        raise BadInput(
            f"{path} would be overwritten by this run. Rename it, or choose another --out."
        )


def unnamed_files(
    exam: OpenExam, inputs: Inputs, sheets: Sequence[StudentAnswers], regrades: Regrades
) -> dict[str, bool]:
    """Return the folder's files of answers that were not read, and whether each fills an empty cell."""
    reader = Reader(exam.printed, exam.raw, exam.say, seen=set(inputs.seen))
    tables: list[AnswerTable] = []
    for path in exam.files.answers:
        with suppress(BadInput):
            tables += (table for table in reader.found([path]) if table.has_answers)
    answered = {s.label: s.answers.keys() | s.contested.keys() for s in sheets} if tables else {}
    answered |= {s.variant.id: answered[s.label] for s in sheets if tables and s.answers}
    found = dict.fromkeys((table.file for table in tables), False)
    for claim in Attribution(exam.roster, regrades, exam.say).claims(tables, by_hand=True):
        known = answered.get(claim.student or claim.variant.id, set())
        found[claim.row.table.file] |= not claim.row.answers.keys() <= known
    return found


def check_earlier_marks(
    exam: OpenExam, inputs: Inputs, results: Sequence[Result], target: Path, named: bool
) -> list[str]:
    """Refuse a run that would wipe the last one's marks by accident. Else say who has none now."""
    sat = {label for result in results if result.sat for label in (result.label, result.variant)}
    lost = [label for label in _marked_earlier(target) if label not in sat]
    if not lost:
        return []
    who = f"{len(lost)} student(s) ({some(lost)})"
    earlier = _earlier_sources(target)
    missing = [path for path in earlier or () if Path(path) not in inputs.outside]
    advice = (
        f"Name all the files, or move them into {exam.folder}. To start afresh, give another --out."
    )
    came_from = f" Their marks came from {some(missing)}." if missing else ""
    if not any(table.has_answers for table in (*inputs.answers, *inputs.marks)):
        raise BadInput(
            f"there are no answers to mark, and {who} have marks in {target}.{came_from} {advice}"
        )
    if not named and (missing or earlier is None):
        raise BadInput(
            f"{exam.folder} lacks the answers of {who}, who have marks in {target}.{came_from} {advice}"
        )
    return [f"{who} had marks after the last run, and have no answers in this one."]


def _marked_earlier(target: Path) -> list[str]:
    with suppress(BadInput, ValueError):
        header, *rows = read_tables(target / "grades.csv")[0].rows
        status = header.cells.index("status")
        sat = (row for row in rows if row.cell(status) in ("final", "provisional"))
        return [row.cell(0).removeprefix("'") or row.cell(1) for row in sat]
    return []


def _earlier_sources(target: Path) -> list[str] | None:
    with suppress(OSError, ValueError, TypeError):
        return list(map(str, json.loads((target / SOURCES).read_bytes())))
    return None


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
