"""Moodle and Canvas files, read back and marked by those platforms' rules."""

from fractions import Fraction
from functools import cache
from html import unescape
from types import SimpleNamespace

import pytest
from platforms import fill_in, pictures_of, read_canvas, read_moodle
from support import ENGLISH, a_class

from quizgen.api.making import make
from quizgen.model import kinds
from quizgen.model.problem import Cover, Mistake, Part, Problem, Variant
from quizgen.render.formats import FORMATS, Output
from quizgen.render.sheet import Sheet
from quizgen.templates.messages import Messages
from quizgen.topics import TOPICS

READERS = {"moodle": read_moodle, "canvas": read_canvas}
both = pytest.mark.parametrize("platform", READERS)
NAMES = tuple("SABCDG")
ORDER = kinds.Order(NAMES, "S", ("G",))
BOUNDS = kinds.Map(("A", "B", "C"), kinds.Vector(("α", "β")), optional=True)


def export(platform, posed, lang="en", title="Quiz"):
    """Return the pools and the notes for one problem, given (Problem, Topic) for each student."""
    papers = [
        Sheet(Cover(title, lang), Variant(f"CODE{at}", None, [problem]), [topic], "")
        for at, (problem, topic) in enumerate(posed)
    ]
    output = Output(label="x")
    files = FORMATS[platform].write(papers, output)
    return READERS[platform](*files.values()) if files else {}, output.notes


def made_up(*parts, text="Text", mistakes=()):
    """Return a posed problem from (kind, answer, other right answers...) for each part."""
    listed = [
        Part(f"1{letter}", letter, 2, answer, kind, text, accept)
        for letter, (kind, answer, *accept) in zip("abcdef", parts, strict=False)
    ]
    topic = SimpleNamespace(statement=lambda: [text], stated_rules=lambda: [text])
    return Problem({}, text, listed, [], list(mistakes)), topic


def question_for(platform, *parts, **more):
    ((question,),) = export(platform, [made_up(*parts, **more)])[0].values()
    return question


def mark(question, kind, text):
    return question.mark("1a", fill_in(kind, kind.read(text), question.parts["1a"], ENGLISH))


@cache
def a_student(topic, difficulty, lang):
    return a_class(1, lang=lang, topic=topic, difficulty=difficulty)


@both
@pytest.mark.parametrize(("difficulty", "lang"), [("easy", "zh"), ("hard", "en")])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_right_answer_gets_full_marks(platform, topic, difficulty, lang):
    posed, say = a_student(topic, difficulty, lang), Messages(lang)
    pools, notes = export(platform, posed, lang)
    (pool,) = pools.values()
    for at, (question, (problem, exposition)) in enumerate(zip(pool, posed, strict=True)):
        text = unescape(question.html)
        assert f"CODE{at}" in text
        assert all(rule in text for rule in exposition.stated_rules())
        assert all(data.startswith(b"\x89PNG") and alt for data, alt in pictures_of(question))
        for part in problem.parts:
            if not (boxes := question.parts.get(part.id)):
                assert isinstance(part.kind, kinds.Written | kinds.Expression)
                assert any(f"part {part.id} " in note and "left out" in note for note in notes)
                continue
            for key in part.keys():  # noqa: SIM118
                assert question.mark(part.id, fill_in(part.kind, key, boxes, say)) == 1, part


@both
@pytest.mark.parametrize(
    ("kind", "answers", "right", "wrong"),
    [
        (kinds.Number(), ["-3"], ["-3", "-3.0"], ["3", "-3.1", "-30"]),
        (kinds.Number(), ["0"], ["0", "0.0"], ["1"]),
        (kinds.Number(), ["-inf"], ["-inf", "-∞", "−∞", "-Infinity"], ["inf", "-"]),
        (kinds.Number(), ["inf"], ["inf", "+inf", "∞", "+∞"], ["-inf"]),
        (kinds.Number(), ["none"], ["none", "无", "-"], ["0"]),
        (kinds.Number(), ["3", "5"], ["3", "5"], ["4"]),
        (kinds.Number(symbols=("?",)), ["?"], ["?", "？"], ["1"]),
        (kinds.Number(fractions=True), ["7/2"], ["7/2", "3.5", "3.50"], ["3", "4"]),
        (kinds.Number(fractions=True), ["-1/3"], ["-1/3"], ["-0.33", "1/3"]),
        (kinds.Number("0.01"), ["2/3"], ["0.67", "0.66", "0.667", ".67"], ["0.65", "0.68", "0.7"]),
        (kinds.Number("0.05"), ["-1.25"], ["-1.2", "-1.3", "-1.25"], ["-1.19", "-1"]),
    ],
)
def test_numbers_as_students_type_them(platform, kind, answers, right, wrong):
    question = question_for(platform, (kind, *answers))
    assert [text for text in right + wrong if question.mark("1a", [text])] == right


@both
@pytest.mark.parametrize(
    ("kind", "answers", "also", "wrong"),
    [
        (ORDER, ["S A B G"], ["S A B"], ["S B A G", "S A B C G", "S A"]),
        (ORDER, ["S A B"], ["S A B G"], ["S A B C"]),
        (ORDER, ["S A B A B A B A B C G"], [], ["S A B G"]),
        (kinds.NamePath(NAMES), ["none"], [], ["S G"]),
        (kinds.NamePath(("B", "C", "D")), ["B C D", "C B D"], [], ["D C B", "B C"]),
        (kinds.NameSet(NAMES), ["A C"], [], ["A", "A B C", "none"]),
        (kinds.NameSet(NAMES), ["none"], [], ["A"]),
        (kinds.NameSet(NAMES), ["A B", "A C"], [], ["A D"]),
        (kinds.Verdict(NAMES, arcs=True), ["no A B", "no C D"], [], ["yes", "no B A"]),
        (kinds.Verdict(NAMES), ["yes"], [], ["no A"]),
        (kinds.Interval(least="0"), ["0<=x<=1", "0<x<=1"], [], ["0<=x<1", "none"]),
        (kinds.Interval(least="0"), ["none"], [], ["x>2"]),
        (BOUNDS, ["A=(3,inf); B=(-inf,3)"], [], ["A=(3,inf)", "A=(3,inf); B=(-inf,3); C=(1,2)"]),
    ],
)
def test_right_and_wrong_answers_are_told_apart(platform, kind, answers, also, wrong):
    for others in ([], [(kinds.Number(), "1")]):  # On Canvas, a number makes every box a typed one.
        question = question_for(platform, (kind, *answers), *others)
        full = [text for text in answers + also + wrong if mark(question, kind, text) == 1]
        assert full == answers + also


@both
@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        (ORDER, ["S G", "S A B C D G", "S A B A C D G"]),
        (kinds.NamePath(NAMES), ["none", "S G", "S A B C D G"]),
        (BOUNDS, ["A=(1,2)", "A=(-inf,10); B=(3,inf); C=(7,7)"]),
        (kinds.NameSet(NAMES), ["none", "A B"]),
        (kinds.Verdict(NAMES, arcs=True), ["yes", "no A B"]),
        (kinds.Interval(), ["none", "x>=1", "1<x<2"]),
        (kinds.Number(), ["1", "-1234"]),
    ],
)
def test_the_form_is_the_same_whatever_the_answer(platform, kind, answers):
    def seen(answer):
        question = question_for(platform, (kind, answer))
        boxes = question.parts["1a"]
        # Moodle sizes a box by its longest answer, without the tolerance.
        sized = [box for box in boxes if platform == "moodle" and not box.options]
        widths = [max(len(text.partition(":")[0]) for text, _ in box.answers) for box in sized]
        return question.html, [(box.style, box.options) for box in boxes], widths

    assert all(seen(answer) == seen(answers[0]) for answer in answers[1:])


def test_moodle_keeps_the_weights_and_pays_little_for_dashes():
    ((problem, topic),) = a_class(1, topic="alphabeta", difficulty="hard")
    ((question,),) = export("moodle", [(problem, topic)])[0].values()
    for part in problem.parts:
        assert abs(question.share(part.id) - Fraction(part.points / problem.points)) < 0.002
    path = kinds.NamePath(NAMES)
    assert mark(question_for("moodle", (path, "S A G")), path, "none") < 0.1


def test_canvas_reports_the_weights_that_it_cannot_keep():
    pools, notes = export("canvas", [made_up((BOUNDS, "A=(1,2)"), (kinds.Number(), "1"))])
    assert [points for _, points in pools] == [4]
    assert "1a 3.4 (not 2), 1b 0.6 (not 2), and dashes alone earn 57%" in notes[0]


@both
def test_a_written_part_is_named_and_a_problem_of_nothing_else_makes_no_file(platform):
    pools, notes = export(platform, [made_up((kinds.Written(), "Because."))])
    assert not pools
    assert "part 1a" in notes[0]


@both
def test_an_expression_is_a_choice_only_if_every_variant_has_distractors(platform):
    kind = kinds.Expression(("w",))
    slips = [Mistake("", "", "", {"a": text}) for text in ("w", "2*w", "w+1", "1+w")]
    enough, few = (made_up((kind, "w/2"), mistakes=some) for some in (slips, slips[1:]))
    ((question,),) = export(platform, [enough])[0].values()
    assert len(question.parts["1a"][0].options) == 4
    assert (mark(question, kind, "w/2"), mark(question, kind, "w")) == (1, 0)
    assert not export(platform, [enough, few])[0]


@both
def test_users_text_stays_text(platform):
    text = r"=<b>&amp; {1:SHORTANSWER:=x} ]]> a~b #c \} %5% $$x$$ \\"
    kind = kinds.Choice(("one", "two"), (text, "=" + text))
    pools, _ = export(platform, [made_up((kind, "two"), text=text + "\x01")], title="a/b\x01")
    ((question,),) = pools.values()
    assert "<b>" not in question.html
    assert text in unescape(question.html)
    assert question.parts["1a"][0].answers == [(text, False), ("=" + text, True)]
    assert platform == "canvas" or next(iter(pools)).startswith("$course$/top/a//b")


def test_canvas_leaves_out_a_text_that_it_would_discard():
    pools, notes = export("canvas", [made_up((kinds.Number(), "1"), text="x" * 6000)])
    assert not pools
    assert "problem 1 is left out" in notes[0]


def test_files_go_under_lms_and_name_no_student(tmp_path):
    (tmp_path / "class.csv").write_text("id,name\ns901,Ada Quill\ns902,Bo Reed\n", encoding="utf-8")
    out = tmp_path / "exam"
    make(topics=["bfs", "minimax"], roster=tmp_path / "class.csv", formats=list(READERS), out=out)
    assert not (out / "students").exists()
    for platform, name in (("moodle", "moodle-0001-0002.xml"), ("canvas", "canvas-0001-0002.zip")):
        pools = READERS[platform]((out / "lms" / name).read_bytes())
        assert [len(pool) for pool in pools.values()] == [2, 2]
        for question in (question for pool in pools.values() for question in pool):
            assert len(pictures_of(question)) == 1
            assert "Quill" not in question.html + question.name
