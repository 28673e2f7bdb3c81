"""overrides.csv: the instructor's last word on marks, weights and variants. It is only appended to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizgen.exam import codes
from quizgen.exam.record import VariantHeader
from quizgen.exam.tables import Row, appended, heading, read_tables
from quizgen.model.errors import BadInput, Unreadable, quoted, unknown
from quizgen.model.kinds import Number
from quizgen.model.numbers import marks

from .columns import part_id
from .roster_index import RosterIndex

FILE = "overrides.csv"
HEADER = ("student", "part", "mark", "points", "variant", "note")


@dataclass
class Overrides:
    """`shares` are by student (or code) and part; `points` are new weights; `rows` are for messages."""

    shares: dict[str, dict[str, float]] = field(default_factory=dict)
    points: dict[str, float] = field(default_factory=dict)
    variants: dict[str, VariantHeader] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)


def read_mark(text: str, most: float) -> float | None:
    """Return the number from 0 to `most` that the text is; None if it is anything else."""
    try:
        # A teacher's `3/5` is three marks out of five, not 0.6.
        earned, *out_of = [Number().read(piece) for piece in text.split("/")]
    except Unreadable:
        return None
    if earned is None or out_of[1:] or any(abs((given or 0) - most) > 0.005 for given in out_of):
        return None
    return min(float(earned), most) if 0 <= earned <= most + 0.005 else None


def parts_named(text: str, parts: Sequence[str]) -> list[str]:
    """Return the part that `2b` names, or all the parts of problem `2`."""
    if part := part_id(text, parts):
        return [part]
    if whole := [
        part for part in parts if part.rstrip("abcdefghijklmnopqrstuvwxyz") == text.strip()
    ]:
        return whole
    raise unknown("part", text, parts)


def read_overrides(
    file: Path, points: Mapping[str, float], register: RosterIndex, lang: str
) -> Overrides:
    """Return the overrides, if the file exists. Later rows win over earlier ones."""
    found = Overrides()
    rows = read_tables(file, lang)[0].rows if file.exists() else []
    at = next(
        (at for at, row in enumerate(rows) if {"part", "student"} & set(map(heading, row.cells))),
        None,
    )
    if at is None:
        if rows:
            raise BadInput(f"{file} has no header row. It should be: {','.join(HEADER)}")
        return found
    titles = [heading(cell) for cell in rows[at].cells]
    for row in rows[at + 1 :]:
        try:
            _apply(found, _named(row, titles), points, register, row.number)
        except BadInput as error:
            raise BadInput(f"{file}, row {row.number}: {error.message}") from None
    return found


def _named(row: Row, titles: Sequence[str]) -> dict[str, str]:
    return {title: row.cell(titles.index(title)) if title in titles else "" for title in HEADER}


def _apply(
    found: Overrides,
    row: Mapping[str, str],
    points: Mapping[str, float],
    register: RosterIndex,
    number: int,
) -> None:
    student = row["student"].removeprefix("'")
    seat = register.seat_of(student) or register.by_code.get(codes.tidy(student))
    who = (seat.student or seat.id) if seat else student
    if student and row["part"] and row["mark"] and not row["points"]:
        part, *more = parts_named(row["part"], list(points))
        if more or (mark := read_mark(row["mark"], points[part])) is None:
            raise BadInput(
                f"{quoted(row['mark'])} is not a mark from 0 to {marks(points[part])} for one part."
            )
        found.shares.setdefault(who, {})[part] = mark / points[part] if points[part] else 0
        found.rows[who] = number
    elif not student and row["part"] and row["points"] and not row["mark"]:
        worth = 0 if row["points"].casefold() == "void" else read_mark(row["points"], 10_000)
        if worth is None:
            raise BadInput(f"{quoted(row['points'])} is not a number of points.")
        named = parts_named(row["part"], list(points))
        printed = sum(points[part] for part in named)
        found.points |= {
            p: worth * (points[p] / printed if printed else 1 / len(named)) for p in named
        }
    elif student and row["variant"] and not row["part"]:
        if not (sat := register.by_code.get(codes.tidy(row["variant"]))):
            raise BadInput(f"no variant has the code {quoted(row['variant'])}.")
        found.variants[who] = sat
    elif any(text for title, text in row.items() if title != "note"):
        raise BadInput(
            "fill in student, part and mark; or part and points; or student and variant."
        )


def record_voids(file: Path, parts: Sequence[str], lang: str) -> None:
    """Add a row that makes each part worth nothing, after what the file already holds."""
    rows = [{"part": part, "points": "0", "note": "voided"} for part in parts]
    added = appended(file, HEADER, rows, lang)
    with file.open("ab") as stream:
        stream.write(added)
