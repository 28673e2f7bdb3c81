"""What the tutor says of where a wrong answer goes wrong."""

from fractions import Fraction

import pytest

from quizgen.model.boxes import Layout
from quizgen.model.kinds import Number
from quizgen.templates.messages import Messages
from quizgen.tutor.pointers import pointer


@pytest.mark.parametrize(
    ("typed", "is_rounded"),
    [("0.7", True), ("0.67", True), ("0.66", False), ("0.6", False), ("1", False), ("5/7", False)],
)
def test_two_thirds_with_too_few_digits_is_called_close(typed, is_rounded):
    kind = Number(tolerance="0.001")
    said = pointer(kind, Layout(), kind.read(typed), [Fraction(2, 3)], Messages("en"))
    assert ("too few digits" in said) == is_rounded
