"""Tables as people save them, CSV or spreadsheet, to rows of text; and tables that open safely."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from quizgen.model import limits
from quizgen.model.errors import BadInput
from quizgen.model.numbers import marks

from .text_file import read_bytes

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".zip")
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_LINES = 40
_FORMULA = re.compile(r"(?!-[0-9.]+$)(?:[\t\r]|\s*[-=+@＝＋－＠])")


class Row(NamedTuple):
    """`number` is the row as a spreadsheet would count it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    """The rows that are not empty. `note` is for the user, if the file's reading was a guess."""

    source: str
    rows: list[Row]
    note: str = ""


def read_tables(file: Path, lang: str = "en", encoding: str | None = None) -> list[Table]:
    """Return the table of a text file, or one for each sheet of a workbook or file of a zip."""
    data = read_bytes(file, limits.TABLE_BYTES)
    if data.startswith(_WORKBOOK[0]):
        with _archive(data, str(file)) as archive:
            if file.suffix.casefold() == ".zip":
                names = [
                    n
                    for n in archive.namelist()
                    if n.casefold().endswith(".csv") and "__MACOSX" not in n
                ]
                return [_text_table(archive.read(n), f"{file}/{n}", lang, encoding) for n in names]
            data = _errors_as_text(archive) or data
    if data.startswith(_WORKBOOK):
        return list(_sheets(data, str(file)))
    return [_text_table(data, str(file), lang, encoding)]


@contextmanager
def _archive(data: bytes, source: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            limits.at_most(unpacked, 4 * limits.TABLE_BYTES, f"bytes in {source}, unpacked")
            yield archive
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise BadInput(f"{source} is damaged or locked: {error}.") from None


def _errors_as_text(archive: zipfile.ZipFile) -> bytes | None:
    """Return the workbook with cells such as #NAME? made text, if it has any.

    Calamine reads them as empty, and a damaged answer must not pass for a blank one.
    """
    members = {name: archive.read(name) for name in archive.namelist()}
    if not any(b' t="e"' in xml for name, xml in members.items() if "worksheets/" in name):
        return None
    with zipfile.ZipFile(mended := io.BytesIO(), "w") as copy:
        for name, xml in members.items():
            copy.writestr(name, re.sub(rb'(<c [^<>]*?)t="e"', rb'\1t="str"', xml))
    return mended.getvalue()


def _sheets(data: bytes, source: str) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            limits.at_most(
                sheet.total_height * sheet.total_width, limits.TABLE_CELLS, f"cells in {source}"
            )
            rows = ([_cell_text(c) for c in row] for row in sheet.to_python(skip_empty_area=False))
            yield Table(
                f"{source} [{name}]" if len(book.sheet_names) > 1 else source, _filled(rows)
            )
    except CalamineError as error:
        raise BadInput(f"cannot read the workbook {source}: {error}.") from None


def _cell_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _text_table(data: bytes, source: str, lang: str, encoding: str | None) -> Table:
    chosen = encoding or _detect(data, lang)
    try:
        text = data.decode(chosen).removeprefix("\ufeff")
    except (UnicodeError, LookupError):
        raise BadInput(
            f"cannot read {source} as {chosen} text. Name its encoding with --encoding."
        ) from None
    guessed = (
        not encoding and not chosen.casefold().startswith(("utf", "ascii")) and not text.isascii()
    )
    note = f"{source} was read as {chosen}. If names look wrong, use --encoding." if guessed else ""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=_delimiter(text), skipinitialspace=True
    )
    try:
        return Table(source, _filled(reader), note)
    except csv.Error as error:
        raise BadInput(
            f"{source}, line {reader.line_num}: {error}. Is a quote left open?"
        ) from None


def _detect(data: bytes, lang: str) -> str:
    import chardet

    legacy = ["gb18030"] if lang == "zh" else ["gb18030", "cp1252"]
    found = chardet.detect(
        data,
        max_bytes=max(1, len(data)),
        include_encodings=_UNICODE + legacy,
        no_match_encoding=legacy[-1],
        empty_input_encoding="utf-8",
    )
    return found["encoding"] or "utf-8"


def _delimiter(text: str) -> str:
    """Return the separator that cuts some early line into the most short, plain headings.

    Answers are full of commas and semicolons, so the header is the only line to trust.
    """
    lines = text[:100_000].splitlines()[:_SAMPLE_LINES]
    if lines and (stated := re.fullmatch(r'"?sep=(.)"?', lines[0], re.IGNORECASE)):
        return stated[1]

    def headings(delimiter: str) -> int:
        rows = csv.reader(
            (line[:20_000] for line in lines), delimiter=delimiter, skipinitialspace=True
        )
        return max(
            (sum(bool(_KNOWN.match(heading(cell))) for cell in row) for row in rows), default=0
        )

    return max(",;\t|，", key=headings)


_KNOWN = re.compile(
    r"(?:\d+[a-z]{1,2}|student\w*|\w*name|\w*id|variant|part|answer|marks?|points|e?mail\w*|section"
    r"|timestamp|学号|姓名|序号|班级|试卷\w*|题号|答案|得分)$"
)


def _filled(rows: Iterable[Sequence[str]]) -> list[Row]:
    numbered = (Row(number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1))
    return [row for row in numbered if any(row.cells)]


def heading(text: str) -> str:
    """Return a column's title without case, spaces, punctuation, or a form's decorations."""
    folded = unicodedata.normalize("NFKC", text[:200]).casefold()
    folded = re.sub(r"^\d+[、.] *(?=\D\D|\d)|\((?:必填|自动|required)\)", "", folded)
    return re.sub(r"[\W_]+", "", folded)


def as_text(cell: str | float) -> str:
    """Return the cell as text, with a guard before it if a spreadsheet would run it as a formula."""
    if not isinstance(cell, str):
        return marks(cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def csv_bytes(rows: Iterable[Sequence[str | float]], encoding: str = "utf-8-sig") -> bytes:
    """Return CSV in which no cell is a formula. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode(encoding)


def appended(
    file: Path, header: Sequence[str], rows: Iterable[Mapping[str, str]], lang: str
) -> bytes:
    """Return the bytes that add ASCII rows to a CSV file, in the file's own encoding and columns."""
    data = file.read_bytes() if file.exists() else b""
    encoding = _detect(data, lang)
    text = data.decode(encoding, errors="replace")
    if not text.strip("\ufeff \r\n"):
        return csv_bytes(
            [header, *([row.get(t, "") for t in header] for row in rows)],
            "utf-8" if data else "utf-8-sig",
        )
    titles = [
        [heading(cell) for cell in row.cells]
        for row in _text_table(data, str(file), lang, None).rows
    ]
    own = max(titles, key=lambda row: len(set(row) & set(header)))
    added = io.StringIO()
    added.write("" if text.endswith(("\n", "\r")) else "\r\n")
    for row in rows:
        if missing := row.keys() - set(own) - {"note"}:
            raise BadInput(f"{file} needs a column headed {min(missing)}.")
        csv.writer(added, delimiter=_delimiter(text)).writerow(
            [row.get(title, "") for title in own]
        )
    wide = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
    return added.getvalue().encode(wide.get(data[:2], "ascii"))


def xlsx_bytes(rows: Sequence[Sequence[str | float]], name: str) -> bytes:
    """Return a workbook in which all but numbers is text, as is whatever is typed into it later.

    The same rows give the same bytes, which shows whether a grid has been touched.
    """
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet(name)
        text, number = book.add_format({"num_format": "@"}), book.add_format()
        sheet.set_column(0, len(rows[0]) - 1, 14, text)
        sheet.freeze_panes(1, 2)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(down, across, cell, number)
                elif cell:
                    sheet.write_string(down, across, cell, text)
    return stream.getvalue()
