"""Changing an exam that exists: a late student, a fresh variant for one, another format."""

import re
from collections.abc import Sequence
from pathlib import Path

from quizgen.exam import codes, folder, record
from quizgen.exam.record import Record, VariantHeader
from quizgen.exam.roster import Student, clean
from quizgen.exam.spec import load_spec
from quizgen.exam.variants import fingerprint
from quizgen.grader.roster_index import RosterIndex
from quizgen.model.errors import BadInput, quoted

from .making import Made, class_list, fill_seats, grids, new_seats, printer_for
from .printing import print_batches, read_formats
from .workers import ProgressCallback, mapper, quietly


def add(
    exam: str | Path,
    *,
    student: str | None = None,
    name: str = "",
    roster: str | Path | None = None,
    variants: int | None = None,
    templates: str | Path | None = None,
    encoding: str | None = None,
    workers: int = 1,
    progress: ProgressCallback = quietly,
) -> Made:
    """Give a variant to a student, to each student of a roster who has none, or to nobody yet."""
    if [student, roster, variants].count(None) != 2:
        raise BadInput("give one of --student, --roster and --variants.")
    if student is not None and not clean(student):
        raise BadInput("--student needs an id.")
    path = Path(exam)
    notes: list[str] = []
    with folder.locked(path):
        opened = record.read_record(path)
        register = _register(opened)
        listed = (
            [Student(clean(student), clean(name))]
            if student
            else class_list(variants, roster, opened.cover.lang, encoding, notes)
        )
        late = _without_a_variant(listed, register)
        if student and not late:
            raise BadInput(
                f"{quoted(student)} already has a variant. `quizgen replace` gives a new one."
            )
        if not late:
            return Made(path, [], [*notes, "Everyone on this roster already has a variant."])
        seats = new_seats(opened, late)
        return Made(path, seats, notes + _extend(path, opened, seats, templates, workers, progress))


def _without_a_variant(listed: Sequence[Student], register: RosterIndex) -> list[Student]:
    """Return the newcomers. 123 is 00123 as a spreadsheet saved it, unless 00123 is listed too."""
    ids = {student.id for student in listed}

    def has_one(student: Student) -> bool:
        alike = register.seat_of(student.id) if student.id else None
        known = any(map(register.has, (student.id, *student.aliases)))
        return known or bool(alike and alike.student not in ids)

    return [student for student in listed if not has_one(student)]


def replace(exam: str | Path, student: str, *, templates: str | Path | None = None) -> Made:
    """Give a student (or the holder of a code) a new variant. The old one stays in the record."""
    path = Path(exam)
    with folder.locked(path):
        opened = record.read_record(path)
        register = _register(opened)
        old = register.seat_of(student) or register.by_code.get(codes.tidy(student))
        if old is None:
            raise BadInput(f"no variant in use has the student or the code {quoted(student)}.")
        seats = new_seats(opened, [Student(old.student, old.name, old.aliases, old.ids)])
        notes = _extend(path, opened, seats, templates, 1, quietly, register.seats.index(old))
        _withdraw(path, old)
    return Made(path, seats, notes)


def render(
    exam: str | Path,
    formats: Sequence[str] = ("pdf",),
    *,
    templates: str | Path | None = None,
    workers: int = 1,
    progress: ProgressCallback = quietly,
) -> Made:
    """Write an exam's recorded variants again, in these formats. Nothing is generated anew."""
    path = Path(exam)
    opened = record.read_record(path)
    opened.formats = read_formats(formats)
    seats = _register(opened).seats
    with (
        folder.staged(path, overwrite=True) as stage,
        mapper(workers if len(seats) > 20 else 1) as spread,
    ):
        printer = printer_for(opened, stage, templates)
        notes = printer.check_fonts(opened.spec, seats)
        notes += print_batches(
            printer, list(map(bytes, opened.variants)), 0, spread, progress, singly=True
        )
        written = {file.relative_to(stage) for file in stage.glob("*/*")}
    _remove_older_batches(path, written)
    return Made(path, list(seats), list(dict.fromkeys(notes)))


def _remove_older_batches(path: Path, written: set[Path]) -> None:
    """Remove joined files such as worksheets-0001-0003.pdf that the new ones take the place of."""

    def family(name: Path) -> str:
        return re.sub(r"\d{4,}-\d{4,}", "*", name.as_posix())

    for pattern in {family(name) for name in written if name.parent.name in ("print", "lms")}:
        for file in list(path.glob(pattern)):
            if file.relative_to(path) not in written and family(file.relative_to(path)) == pattern:
                file.unlink()


def _register(opened: Record) -> RosterIndex:
    return RosterIndex([record.seat_of(raw) for raw in opened.variants], [])


def _extend(
    path: Path,
    opened: Record,
    seats: Sequence[VariantHeader],
    templates: str | Path | None,
    workers: int,
    progress: ProgressCallback,
    in_place_of: int | None = None,
) -> list[str]:
    variants = map(record.variant_of, [*opened.variants, *opened.replaced])
    seen = {
        fingerprint(p.given["topic"], p.given) for variant in variants for p in variant.problems
    }
    with folder.staged(path, overwrite=True) as stage:
        notes = fill_seats(
            opened,
            load_spec(opened.spec),
            seats,
            printer_for(opened, stage, templates),
            workers,
            progress,
            seen,
        )
        _check_same_parts(opened)
        before = [record.seat_of(raw) for raw in opened.variants[: -len(seats)]]
        if in_place_of is not None:
            opened.replaced.append(opened.variants[in_place_of])
            opened.variants[in_place_of] = opened.variants.pop()
        files, note = _new_grids(path, opened, before, seats)
        folder.write_all(stage, {**files, record.FILE: record.encode(opened)})
    return notes + note


def _check_same_parts(opened: Record) -> None:
    old, new = (
        [(p.id, p.points) for p in record.variant_of(opened.variants[at]).parts] for at in (0, -1)
    )
    if old != new:
        raise BadInput(
            f"this exam was made by quizgen {opened.version}, which posed other parts. Use that version."
        )


def _new_grids(
    path: Path, opened: Record, before: Sequence[VariantHeader], seats: Sequence[VariantHeader]
) -> tuple[dict[str, bytes], list[str]]:
    """Return the grids anew if nobody has touched them, or else grids of the new rows alone."""
    untouched = grids(opened, before, "answers").items()
    if all(
        not (path / name).exists() or (path / name).read_bytes() == data for name, data in untouched
    ):
        return grids(opened, _register(opened).seats, "answers"), []
    stem = f"answers-{seats[0].id}"
    return grids(opened, seats, stem), [
        f"The grid has been edited, so the new rows are in {stem}.csv. Grade both files."
    ]


def _withdraw(path: Path, old: VariantHeader) -> None:
    """Move the old sheet and key aside, so that they are not handed out by mistake."""
    for side in ("students", "keys"):
        for file in list((path / side).glob(f"{folder.file_stem(old.student, old.id)}*")):
            (path / "replaced" / side).mkdir(parents=True, exist_ok=True)
            file.replace(path / "replaced" / side / file.name)
