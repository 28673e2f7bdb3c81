"""Telling the files that students saved from an instructor's grids, which are trusted further."""

import re
from collections.abc import Collection, Sequence

from quizgen.exam.codes import tidy
from quizgen.exam.folder import file_stem

from .answer_rows import AnswerTable

CODE_IN_NAME = re.compile(r"(?<!answers)-([A-Z][2-9][A-Z2-9]{3})(?![A-Za-z0-9])[^/\\]*$")


def code_in_name(file: str, codes: Collection[str]) -> str:
    """Return the variant's code in a name such as `00123-K7QF2 (1).csv`, or an empty text."""
    match = CODE_IN_NAME.search(file)
    return match[1] if match and match[1] in codes else ""


def is_one_sheet(table: AnswerTable, parts: Collection[str]) -> bool:
    """Return whether the table has the shape of a saved file: one row, with every part."""
    columns = table.columns
    return len(table.rows) == 1 and columns.code is not None and len(columns.parts) == len(parts)


def _has_pages_name(table: AnswerTable, codes: Collection[str]) -> bool:
    """The page names its file after the student and the code. A grid may have a code alone."""
    if not (code := code_in_name(table.file, codes)):
        return False
    names = (file_stem(student, code) for row in table.rows for student in row.ids[:1])
    return len(table.rows) == 1 or any(name in table.file for name in names)


def recognise_saved_files(
    tables: Sequence[AnswerTable], parts: Collection[str], codes: Collection[str], collected: bool
) -> None:
    """Set `saved` on the students' files among these. `collected` ones came in one folder or zip.

    A student can rename a file or delete a column, so where at least half of the files are
    students', the rest are taken to be so too. A table with every code is not: no student has those.
    """
    for table in tables:
        table.saved = table.columns.is_saved or _has_pages_name(table, codes)
    known = sum(table.saved or (collected and is_one_sheet(table, parts)) for table in tables)
    if 2 * known >= len(tables) and (collected or known > 1):
        for table in tables:
            listed = {tidy(row.code) for row in table.rows}
            whole_class = len(table.rows) > 1 and len(listed) >= len(codes) and listed >= set(codes)
            table.saved |= not whole_class and table.columns.time is None
