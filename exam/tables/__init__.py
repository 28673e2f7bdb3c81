"""Tables as people save them, CSV or spreadsheet, to rows of text; and tables that open safely."""

from quizgen.exam.headings import heading

from .adding import with_rows_added
from .reading import SUFFIXES, is_clutter, read_tables
from .rows import FileTable, Row, shape
from .writing import as_text, csv_bytes, xlsx_bytes

__all__ = [
    "SUFFIXES",
    "FileTable",
    "Row",
    "as_text",
    "csv_bytes",
    "heading",
    "is_clutter",
    "read_tables",
    "shape",
    "with_rows_added",
    "xlsx_bytes",
]
