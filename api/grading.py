"""Marking a class, and writing its grades folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from quizgen.exam import folder
from quizgen.exam.tables import csv_bytes, with_rows_added, xlsx_bytes
from quizgen.grader import gradebooks, overrides
from quizgen.grader.attribution import Attribution
from quizgen.grader.canvas_gradebook import CanvasGradebook
from quizgen.grader.lookalikes import Lookalike
from quizgen.grader.other_keys import OtherKeys
from quizgen.grader.outcomes import Batch, Outcome, mark_batch
from quizgen.grader.overrides import OverrideReader, in_force
from quizgen.grader.regrades import Regrades
from quizgen.grader.results import Result, Tally
from quizgen.grader.review import GROUPS, Place, ReviewItem, review_item, review_rows
from quizgen.grader.saved_files import code_in_name
from quizgen.grader.student_answers import Gatherer, StudentAnswers
from quizgen.model.convert import comma_separated
from quizgen.model.errors import BadInput
from quizgen.model.kinds import Written

from . import grading_inputs
from .grading_inputs import Inputs, some
from .open_exam import OpenExam
from .reports import Pages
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
    opened = OpenExam(Path(exam), templates)
    named, hand = list(map(Path, answers)), list(map(Path, marks))
    export = [Path(canvas)] if canvas else []
    cover, target = opened.cover, Path(out) if out else opened.folder / "grades"
    grading_inputs.refuse_overwriting([*named, *hand, *export], target)
    regrades, new_overrides = _regrades(opened, void)
    points, title = opened.printed | regrades.points, column or cover.title
    pages = Pages(cover, points, opened.templates, feedback)
    most = sum(points.values())
    book = CanvasGradebook(export[0], title, most, cover.lang, encoding) if export else None
    worth = _WORTH_WORKERS_FOR_PAGES if feedback else _WORTH_WORKERS
    with mapper(workers) as pool:
        if len(opened.raw) >= worth:  # Workers start up while the files are read.
            pool(mark_batch, [Batch(cover.lang, frozenset(), [])] * workers)
        inputs = grading_inputs.read_inputs(opened, named, hand, encoding)
        marker = _ClassMarker(opened, regrades, points, inputs)
        spread: Mapper = pool if len(marker.sheets) >= worth else map
        graded = marker.graded(target, spread, progress, others_allowed=bool(out))
        graded.notes += grading_inputs.check_earlier_marks(
            opened, inputs, graded.results, target, bool(named)
        )
        graded.notes += pages.notes(opened.first)
        files = _reports(opened, graded, pages, spread) | _gradebooks(opened, graded, title, book)
        with folder.transaction() as changes:
            stage = changes.stage(target)
            folder.write_all(stage, files | {grading_inputs.SOURCES: inputs.sources()})
            pages.write_feedback(stage, graded.results, opened.raw, spread, progress)
            for stale in [*pages.earlier_feedback(target, opened.raw), target / "canvas.csv"]:
                changes.remove(stale)
            if new_overrides:
                folder.write_all(changes.stage(opened.folder), {overrides.FILE: new_overrides})
    return graded


def _regrades(exam: OpenExam, void: Sequence[str]) -> tuple[Regrades, bytes]:
    """Return the overrides with the `void` parts among them, and overrides.csv if that changes it."""
    reader = OverrideReader(exam.printed, exam.roster, exam.cover.lang)
    found = in_force(reader.read(exam.files.overrides))
    regrades, file = Regrades(found, exam.roster, exam.variant_of), exam.folder / overrides.FILE
    rows = []
    for text in comma_separated(void):
        row = regrades.void_row(text, list(exam.printed))
        decided = reader.row(row, Place(str(file), "(new)"))
        holding = {(each.subject, each.value) for each in found}
        if any((each.subject, each.value) not in holding for each in decided):
            rows.append(row)
            found = in_force([*found, *decided])
    if not rows:
        return regrades, b""
    content = with_rows_added(file, overrides.HEADER, rows, exam.cover.lang)
    return Regrades(found, exam.roster, exam.variant_of), content


class _ClassMarker:
    """From rows of answers to results: whose they are, what they earn, and what needs review."""

    def __init__(
        self, exam: OpenExam, regrades: Regrades, points: dict[str, float], inputs: Inputs
    ) -> None:
        self.exam, self.regrades, self.points, self.inputs = exam, regrades, points, inputs
        self.attribution = Attribution(exam.roster, regrades, exam.say)
        self.claims = self.attribution.claims(inputs.answers)
        automatic = (part.id for part in exam.first.parts if not isinstance(part.kind, Written))
        needed = [part for part in automatic if points[part]]
        gatherer = Gatherer(exam.roster, exam.variant_of, exam.printed, needed, exam.say)
        self.sheets = gatherer.gather(
            self.claims, self.attribution.claims(inputs.marks, by_hand=True)
        )

    def graded(
        self, target: Path, spread: Mapper, progress: ProgressCallback, others_allowed: bool
    ) -> Graded:
        exam, notes = self.exam, self.inputs.notes + self._unnamed_files(others_allowed)
        tally = Tally(exam.printed, self.points, exam.variant_of, exam.say)
        self._flag_unread_files()
        regrades = [self.regrades.of_sheet(self._names(s), s.variant.id) for s in self.sheets]
        results = list(map(tally.result, self.sheets, self._outcomes(spread, progress), regrades))
        other_keys = OtherKeys(exam.roster, self.points, exam.variant_of, exam.say)
        lookalikes = other_keys.check(list(zip(self.sheets, results, strict=True)), self.claims)
        items = [*self.inputs.items, *self.attribution.items]
        for sheet, result, regrade in zip(self.sheets, results, regrades, strict=True):
            result.name = self._name(sheet.student) or (sheet.row.name if sheet.row else "")
            items += tally.settle(sheet, result, regrade)
        for each in self.regrades.unused():
            items.append(review_item(exam.say, "unread.unused_override", each.place, each.student))
        known = {result.label: result for result in results}
        items = [
            item._replace(name=own.name, score=own.score)
            if (own := known.get(item.student))
            else item
            for item in items
        ]
        items.sort(key=lambda item: GROUPS.index(item.group))
        return Graded(target, results, self.points, items, lookalikes, notes)

    def _name(self, student: str) -> str:
        variant = self.exam.roster.by_id.get(student)
        return variant.name if variant else ""

    def _names(self, sheet: StudentAnswers) -> list[str]:
        """Return what an override may call the student: also the code, if nobody else has it."""
        alone = self.attribution.students_on(sheet.variant.id) == {sheet.student}
        return [sheet.variant.id, sheet.student] if alone else [sheet.label]

    def _unnamed_files(self, allowed: bool) -> list[str]:
        found = grading_inputs.unnamed_files(self.exam, self.inputs, self.sheets, self.regrades)
        if (needed := [file for file, adds in found.items() if adds]) and not allowed:
            raise BadInput(
                f"{some(needed)} holds answers that are not in the files that you named. Name it "
                f"too, or name none: `quizgen grade {self.exam.folder}` reads all that the folder "
                "holds. To mark only some files, give another --out."
            )
        return [f"You did not name {some(list(found))}, so it was not read."] * bool(found)

    def _flag_unread_files(self) -> None:
        """A file that could not be read may be the latest work of the student whom its name gives."""
        unread = {
            code: item.file
            for item in self.inputs.items
            if not item.row and (code := code_in_name(item.file, self.exam.raw))
        }
        for sheet in (sheet for sheet in self.sheets if sheet.variant.id in unread):
            file = unread[sheet.variant.id]
            if sheet.variant.student or sheet.student in Path(file).name:
                sheet.flag(self.exam.say, "conflict.unread_file", Place(file))

    def _outcomes(self, spread: Mapper, progress: ProgressCallback) -> Iterator[list[Outcome]]:
        lang, raw, drawn = self.exam.cover.lang, self.exam.raw, self.regrades.drawn
        templates = self.exam.templates
        batches = (
            Batch(lang, drawn, [(bytes(raw[s.variant.id]), s.typed()) for s in batch], templates)
            for batch in chunks(self.sheets, 100)
        )
        for marked in spread(mark_batch, batches):
            progress("Marking", len(marked), len(self.sheets))
            yield from marked


def _reports(exam: OpenExam, graded: Graded, pages: Pages, spread: Mapper) -> dict[str, bytes]:
    rows = gradebooks.grade_rows(graded.results, graded.points)
    workbook = spread(partial(xlsx_bytes, name="grades"), [rows])  # Slow, so it runs meanwhile.
    samples = [exam.variant_of(variant.id) for variant in exam.roster.variants[:6]]
    return {
        "report.html": pages.report(samples, graded.results, graded.review, graded.lookalikes),
        "review.csv": csv_bytes(review_rows(graded.review, exam.say)),
        "grades.csv": csv_bytes(rows),
        "grades.xlsx": next(workbook),
    }


def _gradebooks(
    exam: OpenExam, graded: Graded, title: str, book: CanvasGradebook | None
) -> dict[str, bytes]:
    """A gradebook cannot say "provisional", so it gets only the marks that nothing contests."""
    final = [result for result in graded.results if result.standing == "final"]
    rows, left_out = gradebooks.moodle_rows(final, exam.roster, title)
    files = {"moodle.csv": csv_bytes(rows, "utf-8")}
    if left_out:
        graded.notes.append(
            f"moodle.csv names students by {rows[0][0]}, and none is known for "
            f"{', '.join(result.student for result in left_out)}. Enter their marks by hand."
        )
    if book:
        table, left_out = book.filled(final, exam.roster)
        files["canvas.csv"] = csv_bytes(table, "utf-8")
        graded.notes += [
            f"'{result.student}' is not in the Canvas gradebook, or is there twice. Enter this "
            "mark by hand."
            for result in left_out
        ]
    elif (graded.folder / "canvas.csv").exists():
        graded.notes.append(
            "canvas.csv held older marks, and was removed. --canvas writes it anew."
        )
    return files
