"""The words and operators that marking takes from a problem's topic."""

import subprocess
import sys
from fractions import Fraction

import pytest
from support import ENGLISH

from quizgen.grader.marking import mark_problem
from quizgen.model.errors import Unreadable
from quizgen.model.formula import UnknownOperator, at, evaluate, literal
from quizgen.model.kinds import Choice, Map, NamePath, Number, Vector
from quizgen.model.problem import Part, Problem
from quizgen.topics.notation import notation_of

TABLE = Map(("A", "B"), Number())


def notation(topic):
    return notation_of(Problem({"topic": topic}, "", [], []))


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (Number(), "8 leaves", 8),
        (NamePath(("S", "G")), "No path", ()),
        (Choice(("A", "B")), "B类", "B"),
        (Vector(("α", "β")), "beta=3, alpha=1", (1, 3)),
        (TABLE, "h*(A)=3, V(B)=4", {"A": 3, "B": 4}),
    ],
)
def test_a_subjects_word_is_read_only_with_a_vocabulary(kind, typed, value):
    for topic in ("bfs", "knn", "not installed"):
        assert kind.read(typed, notation(topic).vocabulary) == value
    with pytest.raises(Unreadable):
        kind.read(typed)


@pytest.mark.parametrize(
    ("topic", "name", "operands", "value"),
    [
        ("ucs", "walk", ["SAG", "S", ["G"], {"S": {"A": 2}, "A": {"G": "1/2"}}], Fraction(5, 2)),
        ("heuristics", "witnesses", ["AB", False, True], [(("B",),)]),
        ("knn", "smallest", ["ABC", 2, 5, 1, 1], [("B", "C"), ("C", "B")]),
        ("knn", "vote", ["ABC", 1, {"A": "x", "B": "y", "C": "y"}], ["x"]),
        ("kmeans", "centre", [{"P": "A", "Q": "A"}, "A", {"P": [0, 1], "Q": [4, 5]}], (2, 3)),
    ],
)
def test_a_topics_operator_is_known_only_through_it(topic, name, operands, value):
    formula = [name, *map(literal, operands)]
    assert evaluate(formula, {}, notation(topic).operators) == value
    with pytest.raises(UnknownOperator, match=name):
        evaluate(["+", 1, formula], {})


def test_a_missing_answer_gives_no_value():
    assert evaluate(["+", 1, at("gone")], {}) is None


@pytest.mark.parametrize(
    ("first", "statuses"),
    [("5", ["right", "wrong", "wrong"]), ("7", ["wrong", "by_hand", "by_hand"])],
)
def test_parts_that_build_on_a_missing_operator_wait_for_a_person(first, statuses):
    doubled = {cell: ["times", at("a"), n] for cell, n in (("A", 2), ("B", 3))}
    total = ["+", at("b", "A"), at("b", "B")]
    parts = [
        Part("1a", "a", 1, "5", Number(), ""),
        Part("1b", "b", 1, "A=10; B=15", TABLE, "", follows=doubled),
        Part("1c", "c", 1, "25", Number(), "", follows={"": total}),
    ]
    answers = {"1a": first, "1b": "A=14; B=21", "1c": "35"}
    marks = mark_problem(Problem({"topic": "gone"}, "", parts, []), answers, ENGLISH)
    assert [mark.status for mark in marks] == statuses
    assert all("“gone”" in mark.cause for mark in marks if mark.status == "by_hand")


def test_no_topic_or_generator_is_imported_to_find_them():
    code = """
import sys
from quizgen.model.problem import Problem
from quizgen.topics import TOPICS, notation, plugins
for name in TOPICS:
    notation.notation_of(Problem({"topic": name}, "", [], []))
assert not [m for m in sys.modules if m.startswith("quizgen.generator") or m.endswith(".topic")]
assert not plugins.installed.cache_info().misses
"""
    subprocess.run([sys.executable, "-c", code], check=True)
