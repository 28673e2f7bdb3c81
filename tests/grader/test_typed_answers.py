"""Right answers are right however they are written, and no way of writing makes a wrong one right."""

import re
from pathlib import Path
from random import Random

import msgspec
import pytest
from support import ENGLISH

from quizgen.grader.marking import mark_problem
from quizgen.model.kinds import AnyKind, Verdict, YesNo
from quizgen.model.problem import Part, Problem


class Row(msgspec.Struct):
    topic: str
    part: str
    kind: AnyKind
    key: str
    right: str
    wrong: str = ""
    unreadable: str = ""


ROWS = msgspec.yaml.decode(
    Path(__file__).with_name("typed_answers.yaml").read_bytes(), type=list[Row]
)


def mark(row, text):
    part = Part("1a", row.part, 1, row.key, row.kind, "")
    return mark_problem(Problem({"topic": row.topic}, "", [part], []), {"1a": text}, ENGLISH)[0]


def texts(joined):
    return [text.strip() for text in re.split("[¦\n]", joined) if text]


def outcome(row, text):
    status = mark(row, text).status
    return "wrong" if status == "partial" else status


each_row = pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.topic}-{row.part}")


@each_row
def test_each_text_has_its_outcome(row):
    expected = {
        text: status
        for status in ("right", "wrong", "unreadable")
        for text in texts(getattr(row, status))
    }
    assert {text: outcome(row, text) for text in expected} == expected


DECORATIONS = [
    *("{}.", "answer: {}", "答案：{}。", "The answer is {}", " {} ", '"{}"', "${}$"),
    *(
        "{} (final)",
        "{}, because I ran it",
        "{}（因为如此）",
        "my best try: {}",
        "{} (as I see it)",
    ),
]


@each_row
def test_no_decoration_makes_another_answer_right(row):
    others = texts(row.wrong) + texts(row.unreadable)
    decorated = [form.format(text) for text in others for form in DECORATIONS]
    assert [text for text in decorated if outcome(row, text) == "right"] == []


@each_row
def test_no_decoration_makes_a_right_answer_wrong(row):
    decorated = [form.format(text) for text in texts(row.right) for form in DECORATIONS]
    assert [text for text in decorated if outcome(row, text) == "wrong"] == []


@each_row
def test_a_denial_or_a_second_answer_is_never_right(row):
    forms = (
        "not {0}",
        "不是{0}",
        "{0} or {1}",
        "{1} or {0}",
        "{0}或{1}",
        "{0} (or {1})",
    )
    if isinstance(row.kind, YesNo | Verdict):
        forms = forms[2:]  # "Not no" is too odd to rule on.
    hedged = [form.format(row.key, other) for other in texts(row.wrong) for form in forms]
    assert [text for text in hedged if outcome(row, text) == "right"] == []


@each_row
def test_spliced_answers_get_a_mark_or_a_reason(row):
    rng = Random(row.key)
    own = texts(row.right) + texts(row.wrong) + texts(row.unreadable)
    signs = [*"()[]{},;:=-+*/^.<>|%√½²'_ \n", "->", "inf", "0", "9" * 30, "ß", "max", "so", "因为"]
    for _ in range(150):
        one, other = rng.choice(own), rng.choice(own)
        glue = "".join(rng.choices(signs, k=rng.randrange(3)))
        marked = mark(row, one[: rng.randrange(30)] + glue + other[rng.randrange(30) :])
        assert 0 <= marked.share <= 1
        assert bool(marked.cause) == (marked.status == "unreadable")


@pytest.mark.parametrize(
    "piece", ["(", "-", "9^9*", "1/7+", "A=", "(1)", "√2*", "a ", "SA", "so ", "1,"]
)
def test_the_longest_answers_end_in_a_mark_or_a_reason(piece):
    """Any rule that tried every way to cut these would never finish."""
    for row in {type(row.kind): row for row in ROWS}.values():
        assert mark(row, (piece * 2000)[:1998] + "@1").status == "unreadable"
