"""What a spreadsheet made of an answer goes to a person. A real attempt is marked."""

import pytest
from support import ENGLISH

from quizgen.grader.marking import mark_problem
from quizgen.model.kinds import Number
from quizgen.model.problem import Part, Problem


def mark(key, typed):
    problem = Problem({}, "", [Part("1a", "value", 1, key, Number(), "")], [])
    return mark_problem(problem, {"1a": typed}, ENGLISH)[0]


@pytest.mark.parametrize(
    "typed",
    [
        *("45293", "45293.0", "1:02", "01:02:00", "12:00 AM", "上午 1:02", "3-Mar", "2 January"),
        *("2024-03-05 10:04:09", "1/2/2024 12:00:00 AM", "2024年1月"),
    ],
)
def test_dates_and_times_are_damage(typed):
    marked = mark("3/2", typed)
    assert (marked.status, "spreadsheet" in marked.cause) == ("unreadable", True)


@pytest.mark.parametrize(
    ("key", "typed", "status"),
    [
        ("45000", "45000.0", "right"),
        ("45000", "45293", "wrong"),
        ("4500", "45000", "wrong"),
        ("3", "12345", "wrong"),
    ],
)
def test_a_plausible_number_is_marked(key, typed, status):
    assert mark(key, typed).status == status


@pytest.mark.parametrize("typed", ["3 marks", "2 decisions", "1 maybe"])
def test_a_word_that_starts_like_a_month_is_no_date(typed):
    assert "spreadsheet" not in mark("3", typed).cause
