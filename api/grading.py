"""Marking a class, and writing its grades folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from quizgen.exam import folder, record
from quizgen.exam.tables import csv_bytes, xlsx_bytes
from quizgen.grader import gradebooks, overrides
from quizgen.grader.gradebooks import CanvasGradebook
from quizgen.grader.lookalikes import Lookalike, find_lookalikes
from quizgen.grader.overrides import Overrides
from quizgen.grader.results import Result, Tally, mark_batch
from quizgen.grader.review import ReviewItem
from quizgen.grader.roster_index import RosterIndex
from quizgen.grader.student_answers import Sittings, StudentAnswers
from quizgen.grader.submissions import HAND_MARKS, WRITTEN, Reader, refuse_marks
from quizgen.model.convert import comma_separated
from quizgen.model.errors import BadInput, quoted
from quizgen.model.kinds import Written
from quizgen.model.kinds.spelling import fold
from quizgen.templates.messages import Messages

from . import reports
from .workers import Mapper, ProgressCallback, chunks, mapper, quietly

#: With fewer sheets than these, marks or feedback pages are done before a worker has started.
_WORTH_WORKERS, _WORTH_WORKERS_FOR_PAGES = 1_500, 60


@dataclass
class Graded:
    """`points` are each part's, after overrides. `review` is what review.csv holds."""

    folder: Path
    results: list[Result]
    points: dict[str, float]
    review: list[ReviewItem]
    lookalikes: list[Lookalike]
    notes: list[str]


class _Exam:
    """An exam's record, opened for marking."""

    def __init__(self, path: Path) -> None:
        self.folder = path.parent if path.name == record.FILE else path
        self.record = record.read_record(path)
        raws = [*self.record.variants, *self.record.replaced]
        self.seats = [record.seat_of(raw) for raw in raws]
        self.raw = {seat.id: raw for seat, raw in zip(self.seats, raws, strict=True)}
        current = len(self.record.variants)
        self.register = RosterIndex(self.seats[:current], self.seats[current:])
        self.samples = [record.variant_of(raw) for raw in raws[:6]]
        self.printed = {part.id: part.points for part in self.samples[0].parts}
        self.say = Messages(self.record.cover.lang)


def grade(
    exam: str | Path,
    answers: Sequence[str | Path] = (),
    *,
    marks: Sequence[str | Path] = (),
    void: Sequence[str] = (),
    out: str | Path | None = None,
    feedback: bool = True,
    canvas: str | Path | None = None,
    column: str | None = None,
    templates: str | Path | None = None,
    encoding: str | None = None,
    workers: int = 1,
    progress: ProgressCallback = quietly,
) -> Graded:
    """Mark the answers and write the grades folder, as `quizgen grade` does."""
    opened = _Exam(Path(exam))
    cover, target = opened.record.cover, Path(out) if out else opened.folder / "grades"
    _check_inputs_are_safe(
        [*_paths(answers), *_paths(marks), *([canvas] if canvas else [])], target
    )
    ruled, voided = _overrides(opened, void)
    points, title = opened.printed | ruled.points, column or cover.title
    pages = reports.Pages(cover, points, Path(templates) if templates else None, feedback)
    most = sum(points.values())
    book = CanvasGradebook(Path(canvas), title, most, cover.lang, encoding) if canvas else None
    worth = _WORTH_WORKERS_FOR_PAGES if feedback else _WORTH_WORKERS
    with mapper(workers) as pool:
        if len(opened.seats) >= worth:  # Workers start up while the files are read.
            pool(mark_batch, [(cover.lang, [])] * workers)
        reader = Reader(opened.printed, opened.say, encoding)
        sittings = _sittings(opened, reader, _paths(answers), _paths(marks), ruled)
        spread: Mapper = pool if len(sittings) >= worth else map
        tally = Tally(opened.printed, points, opened.say, reader.doubts)
        results = _results(opened, sittings, ruled, tally, spread, progress)
        graded = Graded(
            target, results, points, reader.doubts, [], list(dict.fromkeys(reader.notes))
        )
        files = _reports(opened, graded, pages, spread) | _gradebooks(
            graded, opened.register, title, book
        )
        with folder.staged(target, overwrite=True) as stage:
            folder.write_all(stage, files)
            pages.write_feedback(stage, results, opened.raw, spread, progress)
            if voided:
                overrides.record_voids(opened.folder / overrides.FILE, voided, cover.lang)
    pages.remove_stale_feedback(target, results, opened.raw)
    return graded


def _sittings(
    exam: _Exam, reader: Reader, answers: list[Path], marks: list[Path], ruled: Overrides
) -> list[StudentAnswers]:
    if not answers and not marks:
        raise BadInput(f"name the answers to mark, such as {exam.folder / 'answers.csv'}.")
    if not marks:
        marks = [file for name in HAND_MARKS if (file := exam.folder / name).exists()]
        reader.notes += [f"Marks given by hand were read from {file}." for file in marks]
    refuse_marks(typed := reader.read(answers))
    automatic = (part for part in exam.samples[0].parts if not isinstance(part.kind, Written))
    counted = [part.id for part in automatic if ruled.points.get(part.id, part.points)]
    sittings = Sittings(exam.register, counted, ruled.variants, exam.say, reader.doubts)
    sittings.add(typed)
    sittings.add(reader.read(marks), by_hand=True)
    sittings.flag_missing_columns()
    return sittings.all()


def _paths(given: Sequence[str | Path]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | Path) else [Path(path) for path in given]


def _check_inputs_are_safe(inputs: Sequence[str | Path], target: Path) -> None:
    written = {(target / name).resolve() for name in WRITTEN}
    for path in inputs:
        if Path(path).resolve() in written:
            raise BadInput(
                f"{path} would be overwritten by this run. Rename it, or choose another --out."
            )


def _overrides(exam: _Exam, void: Sequence[str]) -> tuple[Overrides, list[str]]:
    """Return the overrides with the `void` parts at no points, and those of them that are new."""
    ruled = overrides.read_overrides(
        exam.folder / overrides.FILE, exam.printed, exam.register, exam.say.lang
    )
    names = comma_separated(void)
    parts = dict.fromkeys(
        part for name in names for part in overrides.parts_named(name, list(exam.printed))
    )
    new = [part for part in parts if ruled.points.get(part) != 0]
    ruled.points |= dict.fromkeys(new, 0)
    return ruled, new


def _results(
    exam: _Exam,
    sittings: Sequence[StudentAnswers],
    ruled: Overrides,
    tally: Tally,
    spread: Mapper,
    progress: ProgressCallback,
) -> list[Result]:
    batches = chunks(sittings, 100)
    jobs = (
        (exam.say.lang, [(bytes(exam.raw[s.seat.id]), s.typed()) for s in batch])
        for batch in batches
    )
    unused, loose, results = dict(ruled.shares), {fold(who): who for who in ruled.shares}, []
    for batch, marked in zip(batches, spread(mark_batch, jobs), strict=True):
        for sitting, outcomes in zip(batch, marked, strict=True):
            who = sitting.student or sitting.seat.id
            key = who if who in exam.register.by_id else loose.get(fold(who), who)
            results.append(tally.result(sitting, outcomes, unused.pop(key, {})))
        progress("Marking", len(batch), len(sittings))
    for who in unused:
        cause = exam.say("review.unused_override")
        tally.doubts.append(
            ReviewItem(
                str(exam.folder / overrides.FILE), ruled.rows[who], "student", who, who, cause
            )
        )
    return results


def _reports(exam: _Exam, graded: Graded, pages: reports.Pages, spread: Mapper) -> dict[str, bytes]:
    results, points = graded.results, graded.points
    rows = gradebooks.grade_rows(results, points)
    workbook = spread(partial(xlsx_bytes, name="grades"), [rows])  # Slow, so it runs meanwhile.
    graded.lookalikes += find_lookalikes(
        results, exam.seats, points, lambda seat: record.variant_of(exam.raw[seat.id]), exam.say
    )
    return {
        "report.html": pages.report(exam.samples, results, graded.review, graded.lookalikes),
        "review.csv": csv_bytes([ReviewItem._fields, *graded.review]),
        "grades.csv": csv_bytes(rows),
        "grades.xlsx": next(workbook),
    }


def _gradebooks(
    graded: Graded, register: RosterIndex, title: str, book: CanvasGradebook | None
) -> dict[str, bytes]:
    # A gradebook cannot say "provisional", so a score with a part missing stays out of it.
    whole = [result for result in graded.results if result.is_whole(graded.points)]
    if waiting := sum(result.sat for result in graded.results) - len(whole):
        graded.notes.append(
            f"{waiting} sheet(s) with unmarked parts are left out of the gradebook files."
        )
    files = {"moodle.csv": csv_bytes(gradebooks.moodle_rows(whole, register, title), "utf-8")}
    if book:
        missing = book.fill(whole, register)
        graded.notes += [
            f"{quoted(r.student)} is not in the Canvas gradebook, and has no mark there."
            for r in missing
        ]
        files["canvas.csv"] = csv_bytes(book.rows, "utf-8")
    return files
