"""Class lists: our own two columns, or what Canvas, Moodle, Blackboard or Gradescope exports."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..model import limits
from ..model.convert import read_text
from ..model.errors import BadInput, quoted
from .tables import Row, Table, heading, read_tables

#: Headings of a column that identifies students, the best first. Canvas's `ID` is internal to it.
ID_HEADINGS = (
    *(
        "studentid",
        "studentnumber",
        "studentno",
        "学号",
        "学生学号",
        "学生编号",
        "sisuserid",
        "sid",
    ),
    *(
        "idnumber",
        "matriculationnumber",
        "sisloginid",
        "sisid",
        "username",
        "用户名",
        "netid",
        "login",
    ),
    *("userid", "id", "email", "emailaddress", "邮箱", "电子邮件", "student", "学生"),
)
NAME_HEADINGS = ("name", "fullname", "studentname", "姓名", "学生姓名", "student", "学生")
_FIRST, _LAST = (
    ("firstname", "givenname", "名", "名字"),
    ("lastname", "surname", "familyname", "姓", "姓氏"),
)
_NOT_STUDENTS = ("pointspossible", "manualposting", "muted", "studenttest", "teststudent")
_STAFF = ("instructor", "teacher", "ta", "reader", "grader", "designer", "observer", "教师", "助教")
HEADER_ROWS = 30


class Student(NamedTuple):
    id: str | None
    name: str = ""


def columns(titles: Sequence[str], wanted: Iterable[str]) -> list[int]:
    """Return the columns that have these headings, in the order of `wanted`."""
    return [titles.index(title) for title in wanted if title in titles]


def read_roster(file: Path, lang: str, encoding: str | None, notes: list[str]) -> list[Student]:
    tables = read_tables(file, lang, encoding)
    for table in tables:
        if (at := _header(table)) is not None:
            notes += filter(None, [table.note])
            return _students(table, at, notes)
    raise BadInput(
        f"{file} has no header row. It needs a column headed `student`, `id` or `学号`, "
        "and may have one headed `name` or `姓名`."
    )


def _header(table: Table) -> int | None:
    known = {*ID_HEADINGS, *NAME_HEADINGS, *_FIRST, *_LAST}
    counts = [len(known & set(map(heading, row.cells))) for row in table.rows[:HEADER_ROWS]]
    return counts.index(max(counts)) if any(counts) else None


def _students(table: Table, at: int, notes: list[str]) -> list[Student]:
    header, titles = table.rows[at], [heading(cell) for cell in table.rows[at].cells]
    rows = [row for row in table.rows[at + 1 :] if _is_student(row, titles)]
    limits.at_most(len(rows), limits.VARIANTS, f"students in {table.source}")
    if not rows:
        raise BadInput(f"{table.source} lists no students.")
    column = _id_column(table, titles, rows)
    if column is not None and len(columns(titles, ID_HEADINGS)) > 1:
        notes.append(f"Students are identified by the column {quoted(header.cell(column))}.")
    first_row: dict[str, tuple[int, Student]] = {}
    for row in rows:
        name = _name(row, titles, column)
        student = Student(clean(row.cell(column)).removeprefix("'"), name)
        student = student if column is not None else Student(name)
        number, earlier = first_row.setdefault(student.id or "", (row.number, student))
        if number != row.number and (earlier != student or column is None):
            raise BadInput(
                f"{table.source}: rows {number} and {row.number} both have the id {quoted(student.id)}."
            )
        if number != row.number:
            notes.append(
                f"Row {row.number} of the roster repeats row {number}, and gets no second exam."
            )
    return [student for _, student in first_row.values()]


def _is_student(row: Row, titles: list[str]) -> bool:
    filled = [heading(cell) for cell in row.cells if cell] or [""]
    role = next((heading(row.cell(c)) for c in columns(titles, ("role", "角色"))), "")
    return (
        filled[0] not in _NOT_STUDENTS and role not in _STAFF and filled != [t for t in titles if t]
    )


def _id_column(table: Table, titles: list[str], rows: list[Row]) -> int | None:
    """Return the best column that has every student's id; None if the file has only names."""
    found = columns(titles, ID_HEADINGS)
    found = [
        c
        for c in found
        if titles[c] not in NAME_HEADINGS or not set(titles) & set(ID_HEADINGS[:-2])
    ]
    if "student" in titles and set(titles) & set(NAME_HEADINGS[:-2]):
        found.insert(0, titles.index("student"))
    if complete := [column for column in found if all(row.cell(column) for row in rows)]:
        return complete[0]
    if found:
        number = next(row.number for row in rows if not row.cell(found[0]))
        raise BadInput(f"{table.source}, row {number}: this student has no id.")
    return None


def _name(row: Row, titles: list[str], id_column: int | None) -> str:
    if whole := [column for column in columns(titles, NAME_HEADINGS) if column != id_column]:
        return clean(row.cell(whole[0]))
    first, last = (
        next((row.cell(c) for c in columns(titles, part)), "") for part in (_FIRST, _LAST)
    )
    chinese = all("\u3400" <= character <= "\u9fff" for character in first + last)
    return clean(last + first if chinese else f"{first} {last}")


def clean(text: str) -> str:
    """Return a name or an id on one line."""
    limits.at_most(len(text), 200, "characters in a student's name or id")
    return " ".join(read_text(text).split())
