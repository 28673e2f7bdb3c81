"""Finding the header of a table of answers, and what each of its columns holds."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache

from quizgen.exam.headings import HEADER_ROWS, ID_HEADINGS, ID_WORDS, NAME_HEADINGS
from quizgen.exam.tables import FileTable, Row, heading

_CODE = (
    "variant",
    "variantcode",
    "variantid",
    "code",
    "version",
    "试卷编号",
    "试卷代码",
    "卷号",
    "试卷",
)
_TIME = (
    "completiontime",
    "timestamp",
    "submitted",
    "提交答卷时间",
    "提交时间",
    "时间戳记",
    "完成时间",
    "time",
)
_PART = ("part", "partid", "question", "题号", "小题")
MARKS = ("mark", "marks", "得分")
_ANSWER = ("answer", "response", "答案", "作答", *MARKS)
#: What forms add by themselves, and what else a class list holds.
_HARMLESS = frozenset(
    [
        *("starttime", "lastmodifiedtime", "totalscore", "totalpoints", "quizfeedback", "name2"),
        *("firstname", "lastname", "section", "group", "class", "note", "notes", "comment"),
        *(
            "序号",
            "所用时间",
            "来源",
            "来源详情",
            "来自ip",
            "提交者",
            "总分",
            "班级",
            "备注",
            "开始时间",
        ),
    ]
)
_FORM_EXTRA = re.compile(r"\[(?:score|feedback)\]$|^(?:points|feedback) - ")
_PART_ID = re.compile(
    r"(?<![a-z0-9])q?(\d+)(?: ?\(([a-z]{1,2})\)|(?:[._-]| (?=[a-z]$))?([a-z]{1,2})(?![a-z0-9*]))"
)


@dataclass
class Columns:
    """Positions of columns. `students` are in order of trust. `part` and `answer` are a long table's."""

    header: Row
    parts: dict[int, str] = field(default_factory=dict)
    students: list[int] = field(default_factory=list)
    name: int | None = None
    code: int | None = None
    time: int | None = None
    part: int | None = None
    answer: int | None = None
    unknown: list[int] = field(default_factory=list)

    @property
    def is_long(self) -> bool:
        return not self.parts and self.part is not None and self.answer is not None

    @property
    def names_someone(self) -> bool:
        return bool(self.students) or self.code is not None or self.name is not None


@lru_cache(maxsize=1024)
def _ids_in(title: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", title[:300]).casefold().strip()
    return [number + (bracketed or bare) for number, bracketed, bare in _PART_ID.findall(folded)]


def part_id(title: str, parts: Collection[str]) -> str | None:
    """Return the part that `1a`, `Q1(a)` or `3、1a What is …` names."""
    return next((found for found in _ids_in(title) if found in parts), None)


def find_columns(table: FileTable, parts: Collection[str]) -> Columns | None:
    """Return the columns of the row that looks most like a header of answers."""
    candidates = [_columns(row, parts) for row in table.rows[:HEADER_ROWS]]
    usable = [c for c in candidates if c.is_long or c.parts]
    return max(usable, key=lambda c: (c.names_someone, c.is_long, len(c.parts)), default=None)


def _columns(row: Row, parts: Collection[str]) -> Columns:
    found, titles = Columns(row), [heading(cell) for cell in row.cells]
    by_part = {at: part for at, cell in enumerate(row.cells) if (part := part_id(cell, parts))}
    extra = {at for at, cell in enumerate(row.cells) if _FORM_EXTRA.search(cell.casefold())}
    # Where two columns name one part, the plainer title is the answer.
    for at in sorted(by_part.keys() - extra, key=lambda at: len(row.cells[at])):
        if by_part[at] not in found.parts.values():
            found.parts[at] = by_part[at]
    rest = {at: title for at, title in enumerate(titles) if at not in by_part and at not in extra}
    if {"starttime", "开始时间"} & set(titles):  # Microsoft Forms numbers its responses under `ID`.
        rest = {at: title for at, title in rest.items() if title != "id"}
        extra |= {at for at, title in enumerate(titles) if title == "id"}
    found.students = _matching(rest, ("student", *ID_HEADINGS, "学生"), ID_WORDS)
    names, codes = (
        _matching(rest, NAME_HEADINGS, "yourname|姓名"),
        _matching(rest, _CODE, "variant|试卷编号"),
    )
    times, long_parts, answers = (
        _matching(rest, _TIME),
        _matching(rest, _PART),
        _matching(rest, _ANSWER),
    )
    found.name, found.code, found.time, found.part, found.answer = (
        next(iter(each), None) for each in (names, codes, times, long_parts, answers)
    )
    used = {*found.parts, *extra, *found.students, *names, *codes[:1], *times}
    used |= {*long_parts[:1], *answers[:1]} if found.is_long else set()
    found.unknown = [
        at for at, title in enumerate(titles) if at not in used and title not in _HARMLESS
    ]
    return found


def _matching(titles: dict[int, str], exact: tuple[str, ...], within: str = "") -> list[int]:
    """Return the columns with one of the `exact` titles, in that order, after any form's question."""
    named = [at for wanted in exact for at, title in titles.items() if title == wanted]
    asked = [
        at
        for at, title in titles.items()
        if within and at not in named and re.search(within, title)
    ]
    return list(dict.fromkeys(asked + named))
