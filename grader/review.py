"""What a person should look at before the marks are final."""

from typing import NamedTuple


class ReviewItem(NamedTuple):
    """A row of review.csv. `cause` is in the exam's language."""

    file: str
    row: int | str
    column: str
    student: str
    value: str
    cause: str


def column_label(index: int, title: str) -> str:
    """Return `D (1b)`: a spreadsheet's letter for the column, and its title."""
    letters, number = "", index + 1
    while number:
        number, digit = divmod(number - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return f"{letters} ({title[:40]})" if title else letters
