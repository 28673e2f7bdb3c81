"""The tables that a run of grading reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.grader.files.answer_files import WRITTEN, Reader
from quizgen.grader.files.answer_rows import AnswerTable
from quizgen.grader.review import ReviewItem
from quizgen.model.errors import BadInput

from .open_exam import OpenExam


@dataclass
class Inputs:
    """`named` and `named_marks` are the paths that the user gave, and `seen` all that were read."""

    answers: list[AnswerTable]
    marks: list[AnswerTable]
    named: list[Path]
    named_marks: list[Path]
    items: list[ReviewItem]
    notes: list[str]
    seen: set[Path]
    whole_folder: bool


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
    if whole_folder := not answers or named != answers:
        tables += reader.found(exam.files.answers)
    for table in (table for table in tables if table.columns.holds_marks):
        raise BadInput(f"{table.source} holds marks, not answers. Give it with --marks.")
    if not tables and not marked:
        raise BadInput(f"{exam.folder} holds no table of answers. Name the files to mark.")
    notes = [f"Marks given by hand were read from {file}." for file in exam.files.marks]
    return Inputs(
        _without_untouched_grids(tables, marked),
        marked,
        named,
        marks,
        [*reader.unread, *hand.unread, *(item for t in (*tables, *marked) for item in t.items)],
        list(dict.fromkeys([*notes, *reader.notes, *hand.notes])),
        reader.seen,
        whole_folder,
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
