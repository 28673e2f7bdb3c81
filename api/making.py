"""Making an exam's folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Raw

from quizgen.exam import codes, folder, record
from quizgen.exam.record import Record, VariantHeader
from quizgen.exam.roster import Student, read_roster
from quizgen.exam.spec import Spec, load_spec
from quizgen.exam.tables import csv_bytes, xlsx_bytes
from quizgen.exam.variants import Distinct, draw_variants, plan_problems
from quizgen.model import limits
from quizgen.model.errors import BadInput
from quizgen.render.template_env import check_overrides

from .printing import Printer, pose_and_print, print_batches, read_formats
from .workers import ProgressCallback, chunks, mapper, quietly

#: Fewer problems than this are done before a worker would have started.
_WORTH_WORKERS = 60
_SAFE_SEED_LENGTH = 16


@dataclass
class Made:
    """`variants` are the new ones. `notes` are what the user should know."""

    folder: Path
    variants: list[VariantHeader]
    notes: list[str]


def make(
    spec: str | Path | dict[str, Any] | None = None,
    *,
    topics: Sequence[str] = (),
    difficulty: str | None = None,
    count: int | None = None,
    variants: int | None = None,
    roster: str | Path | None = None,
    seed: str | int | None = None,
    lang: str | None = None,
    course: str | None = None,
    paper: str | None = None,
    formats: Sequence[str] = ("pdf",),
    templates: str | Path | None = None,
    out: str | Path | None = None,
    encoding: str | None = None,
    workers: int = 1,
    progress: ProgressCallback = quietly,
) -> Made:
    """Write a new exam folder, as `quizgen make` does."""
    loaded = load_spec(
        spec, topics, count, difficulty=difficulty, lang=lang, course=course, paper=paper
    )
    notes: list[str] = []
    students = class_list(variants, roster, loaded.cover.lang, encoding, notes)
    target = Path(out) if out else folder.fresh_name("exam")
    if (target / record.FILE).exists():
        raise BadInput(
            f"{target} already holds an exam, which is never overwritten. Choose another --out."
        )
    if seed is not None and len(str(seed)) < _SAFE_SEED_LENGTH and len(students) > 1:
        notes.append(
            "This seed is short enough to guess. For a real exam, leave --seed out to get a secret one."
        )
    secret = codes.fresh_seed() if seed is None else str(seed)
    exam = Record(
        record.FORMAT,
        record.VERSION,
        secret,
        loaded.document.data,
        loaded.cover,
        read_formats(formats),
        [],
    )
    seats = new_seats(exam, students)
    with folder.staged(target, overwrite=False) as stage:
        notes += fill_seats(
            exam, loaded, seats, printer_for(exam, stage, templates), workers, progress
        )
        folder.write_all(stage, {**grids(exam, seats, "answers"), record.FILE: record.encode(exam)})
    return Made(target, seats, notes)


def class_list(
    variants: int | None,
    roster: str | Path | None,
    lang: str,
    encoding: str | None,
    notes: list[str],
) -> list[Student]:
    if roster is not None and variants is not None:
        raise BadInput("give --variants or --roster, not both.")
    if roster is not None:
        return read_roster(Path(roster), lang, encoding, notes)
    if variants is not None and variants < 1:
        raise BadInput("--variants must be at least 1.")
    limits.at_most(variants or 1, limits.VARIANTS, "variants")
    return [Student(None)] * (variants or 1)


def printer_for(exam: Record, stage: Path, templates: str | Path | None) -> Printer:
    if templates:
        check_overrides(Path(templates))
    return Printer(
        exam.cover,
        exam.formats,
        stage.absolute(),
        Path(templates).absolute() if templates else None,
    )


def new_seats(exam: Record, students: Sequence[Student]) -> list[VariantHeader]:
    """Return a seat and a code for each student, after all that the exam has ever had."""
    taken = {record.seat_of(raw).id for raw in [*exam.variants, *exam.replaced]}
    limits.at_most(len(taken) + len(students), limits.VARIANTS, "variants")
    seats = []
    for number, student in enumerate(students, len(taken)):
        taken.add(code := codes.new_code(exam.seed, number, taken))
        seats.append(
            VariantHeader(
                code, student.id, student.name, number, student.aliases, dict(student.ids)
            )
        )
    return seats


def fill_seats(
    exam: Record,
    spec: Spec,
    seats: Sequence[VariantHeader],
    printer: Printer,
    workers: int,
    progress: ProgressCallback,
    seen: set[bytes] | None = None,
) -> list[str]:
    """Draw and print a variant for each seat, add them to `exam`, and return notes for the user."""
    problems = len(seats) * len(spec.entries)
    limits.at_most(problems, limits.INSTANCES, "problems in all variants together")
    notes = printer.check_fonts(exam.spec, seats)
    batches = chunks(seats, max(1, min(10, 40 // len(spec.entries), len(seats) // (4 * workers))))
    fresh: list[bytes] = []
    with (
        spec.document.located(),
        mapper(workers if problems >= _WORTH_WORKERS and seats[1:] else 1) as spread,
    ):
        lots = plan_problems(spec.entries, exam.seed)
        distinct = Distinct(lots, seen or set())
        drawn = spread(
            partial(draw_variants, lots), ([seat.seat for seat in batch] for batch in batches)
        )
        jobs = (
            (
                printer,
                lots,
                [
                    (seat, distinct.admit(seat.seat, givens))
                    for seat, givens in zip(batch, all_givens, strict=True)
                ],
            )
            for batch, all_givens in zip(batches, drawn, strict=True)
        )
        for variants, found in spread(pose_and_print, jobs):
            fresh += variants
            notes += found
            progress("Making", len(variants), len(seats))
        notes += print_batches(printer, fresh, seats[0].seat, spread, progress)
    exam.variants += map(Raw, fresh)
    return list(dict.fromkeys([*notes, *distinct.notes()]))


def grids(exam: Record, seats: Sequence[VariantHeader], stem: str) -> dict[str, bytes]:
    """Return the empty grid of answers, as CSV and as a workbook."""
    parts = [part.id for part in record.variant_of(exam.variants[0]).parts]
    rows = [
        ["student", "variant", *parts],
        *([s.student or "", s.id, *[""] * len(parts)] for s in seats),
    ]
    return {f"{stem}.csv": csv_bytes(rows), f"{stem}.xlsx": xlsx_bytes(rows, "answers")}
