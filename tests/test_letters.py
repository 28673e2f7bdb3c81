"""The letters of parts, of a maze's columns and of a spreadsheet's."""

from xlsxwriter.utility import xl_col_to_name

from quizgen.model.numbers import letters


def test_they_are_those_of_a_spreadsheet():
    assert [letters(index) for index in range(800)] == [xl_col_to_name(n) for n in range(800)]
