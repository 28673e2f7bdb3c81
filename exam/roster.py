"""Class lists: our own two columns, or what Canvas, Moodle, Blackboard or Gradescope exports."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.model import limits
from quizgen.model.convert import read_text
from quizgen.model.errors import BadInput, quoted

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
    *("userid", "id", "email", "emailaddress", "邮箱", "电子邮件"),
)
ID_WORDS = r"student(?:id|number|no$)|^roll(?:no|number)$|^matric|学号|学生证号|准考证号"
NAME_HEADINGS = ("name", "fullname", "studentname", "姓名", "学生姓名")
#: Headings of a column that may hold either ids or names.
STUDENT_HEADINGS = ("student", "学生")
_FIRST, _LAST = (
    ("firstname", "givenname", "名", "名字"),
    ("lastname", "surname", "familyname", "姓", "姓氏"),
)
_NOT_STUDENTS = ("pointspossible", "manualposting", "muted", "studenttest", "teststudent")
_STAFF = ("instructor", "teacher", "ta", "reader", "grader", "designer", "observer", "教师", "助教")
HEADER_ROWS = 30


class Student(NamedTuple):
    """`aliases` are the roster's other ids, such as an address, by which a form may know them."""

    id: str | None
    name: str = ""
    aliases: tuple[str, ...] = ()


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
    known = {*ID_HEADINGS, *NAME_HEADINGS, *STUDENT_HEADINGS, *_FIRST, *_LAST}
    counts = [len(known & set(_titles(row))) for row in table.rows[:HEADER_ROWS]]
    return counts.index(max(counts)) if any(counts) else None


def _students(table: Table, at: int, notes: list[str]) -> list[Student]:
    header, titles = table.rows[at], _titles(table.rows[at])
    rows = [row for row in table.rows[at + 1 :] if _is_student(row, titles)]
    limits.at_most(len(rows), limits.VARIANTS, f"students in {table.source}")
    if not rows:
        raise BadInput(f"{table.source} lists no students.")
    ids = [column for column in _id_columns(titles) if any(row.cell(column) for row in rows)]
    if ids[1:]:
        notes.append(f"Students are identified by the column {quoted(header.cell(ids[0]))}.")
    first_row: dict[str | None, tuple[int, Student]] = {}
    for row in rows:
        student, where = _student(row, titles, ids), f"{table.source}, row {row.number}"
        if not student.id:
            raise BadInput(f"{where}: this student has no id.")
        if ids and not row.cell(ids[0]):
            notes.append(f"{where} has nothing in that column, so its id is {quoted(student.id)}.")
        number, earlier = first_row.setdefault(student.id, (row.number, student))
        if number != row.number and (earlier != student or not ids):
            both = f"rows {number} and {row.number} both have the id {quoted(student.id)}"
            raise BadInput(f"{table.source}: {both}.")
        if number != row.number:
            notes.append(f"{where} repeats row {number}, and gets no second exam.")
    return [student for _, student in first_row.values()]


def _student(row: Row, titles: list[str], ids: list[int]) -> Student:
    """Return the row's student. A list that has only names uses them as ids."""
    name = _name(row, titles, ids[0] if ids else None)
    filled = [(titles[at], text) for at in ids if (text := clean(row.cell(at)).removeprefix("'"))]
    if not filled:
        return Student(None if ids else name)
    aliases = (text for title, text in filled[1:] if title != "id")
    return Student(filled[0][1], name, tuple(aliases))


def _titles(row: Row) -> list[str]:
    """Return the row's headings, with any wording of "student number" made one."""
    return [
        "studentid" if re.search(ID_WORDS, title) else title for title in map(heading, row.cells)
    ]


def _is_student(row: Row, titles: list[str]) -> bool:
    filled = [heading(cell) for cell in row.cells if cell] or [""]
    role = next((heading(row.cell(c)) for c in columns(titles, ("role", "角色"))), "")
    return (
        any(filled)
        and filled[0] not in _NOT_STUDENTS
        and role not in _STAFF
        and filled != [t for t in titles if t]
    )


def _id_columns(titles: list[str]) -> list[int]:
    """Return the columns that identify students, the best first. `student` may be an id or a name."""
    found = columns(titles, ID_HEADINGS)
    if set(titles) & set(NAME_HEADINGS) or not found:
        return columns(titles, STUDENT_HEADINGS) + found
    return found


def _name(row: Row, titles: list[str], id_column: int | None) -> str:
    named = columns(titles, NAME_HEADINGS + STUDENT_HEADINGS)
    if whole := [column for column in named if column != id_column]:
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
