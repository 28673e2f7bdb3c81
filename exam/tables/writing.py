"""Tables that open safely in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from quizgen.model.numbers import marks

_FORMULA = re.compile(r"(?!-[0-9.]+$)(?:[\t\r]|\s*[-=+@＝＋－＠])")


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
