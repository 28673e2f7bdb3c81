"""What every topic promises, at every difficulty and in every language."""

import dataclasses
import pickle
import re
from functools import cache

import pytest
from support import a_class, assert_legible, key_of, marks_for, score_for

from quizgen import topics
from quizgen.api.solving import load_problems
from quizgen.exam import record
from quizgen.exam.posing import restore
from quizgen.exam.spec import load_spec
from quizgen.exam.variants import plan_problems
from quizgen.model.formula import AnyOf, evaluate
from quizgen.model.kinds import Map, Written
from quizgen.model.problem import Cover, Variant
from quizgen.render import html, pdf
from quizgen.render.figures.drawing import Drawing
from quizgen.render.pdf import glyphs
from quizgen.render.sheet import Row, Sheet, pieces, worksheet_view
from quizgen.templates.messages import Messages

LEVELS = ("easy", "medium", "hard")
every_topic = pytest.mark.parametrize("name", topics.TOPICS)
every_level = pytest.mark.parametrize("level", LEVELS)
every_language = pytest.mark.parametrize("lang", ["en", "zh"])


@cache
def students(name, level, lang="en"):
    return a_class(6, lang=lang, topic=name, difficulty=level)


def marked(problem):
    return [part for part in problem.parts if not isinstance(part.kind, Written)]


def drawings(blocks):
    for piece in pieces(blocks):
        items = piece.items if isinstance(piece, Row) else [piece]
        yield from (item for item in items if isinstance(item, Drawing))


def paper_of(problem, topic, lang):
    return Sheet(Cover("Quiz", lang), Variant("A2345", None, [problem]), [topic], "sheet")


@every_topic
@every_level
@every_language
def test_the_key_gets_full_marks_and_blanks_get_none(name, level, lang):
    for posed, _ in students(name, level, lang):
        problem = record.variant_of(record.encode(Variant("", None, [posed]))).problems[0]
        assert problem.points == pytest.approx(10)
        assert score_for(problem) == 0
        for part in marked(problem):
            kind = part.kind
            printed = kind.display(kind.read(part.answer), Messages(lang))
            for text in (part.answer, f" {part.answer.upper()} ", printed, *part.accept):
                mark = marks_for(problem, **{part.name: text})[part.name]
                assert (mark.status, mark.mistakes) == ("right", []), (part.name, text)
            wrong = kind.show(kind.wrong(kind.read(part.answer)))
            if wrong not in part.accept:
                mark = marks_for(problem, **{part.name: wrong})[part.name]
                assert mark.status in ("wrong", "partial"), (part.name, wrong)


@every_topic
@every_level
def test_every_variant_has_the_same_parts_and_points(name, level):
    outlines = {tuple((p.id, p.points) for p in q.parts) for q, _ in students(name, level)}
    assert len(outlines) == 1
    assert all(points > 0 for _, points in outlines.pop())


@every_topic
@every_level
def test_given_solves_to_the_same_answers_in_either_language(name, level):
    pairs = zip(students(name, level), students(name, level, "zh"), strict=True)
    for (problem, _), (chinese, _) in pairs:
        brought = load_problems({**problem.given, "ask": problem.asked})[0]
        assert key_of(brought.posed(1)) == key_of(problem)
        assert brought.result()["topic"] == name
        assert chinese.given == problem.given
        assert [p.answer for p in marked(chinese)] == [p.answer for p in marked(problem)]


@every_topic
@every_level
def test_each_known_mistake_loses_marks_and_is_named(name, level):
    for problem, _ in students(name, level):
        for mistake in problem.mistakes:
            answers = key_of(problem) | mistake.answers
            marks = marks_for(problem, **answers)
            assert mistake.note, mistake.name
            assert any(marks[part].share < 1 for part in mistake.answers), mistake.name
            assert all(mistake in marks[part].mistakes for part in mistake.answers), mistake.name


@every_topic
def test_rules_of_follow_through_give_the_key_from_the_key(name):
    """A rule may fail on an odd instance, where the grader ignores it, but not as a habit."""
    outcomes = []
    for problem, _ in (each for level in LEVELS for each in students(name, level)):
        keys = {part.name: part.keys()[0] for part in problem.parts}
        for part in problem.parts:
            for cell, rule in part.follows.items():
                table = isinstance(part.kind, Map)
                kind, key = (
                    (part.kind.cell, keys[part.name][cell])
                    if table
                    else (part.kind, keys[part.name])
                )
                result = evaluate(rule, keys)
                results = result if isinstance(result, AnyOf) else [result]
                outcomes.append(result is not None and kind.score(key, results) == 1)
    assert sum(outcomes) >= 0.9 * len(outcomes)


@every_topic
@every_level
@every_language
def test_it_prints_legibly(name, level, lang):
    for _, topic in students(name, level, lang)[:3]:
        for drawing in drawings([*topic.statement(), *topic.solution()]):
            assert_legible(drawing)
    problem, topic = students(name, level, lang)[0]
    paper = paper_of(problem, topic, lang)
    sources = pdf.sources(paper, None)
    assert sources == pdf.sources(paper_of(problem, restore(problem, Messages(lang)), lang), None)
    for source in sources.values():
        assert pdf.compile_pdf(source).startswith(b"%PDF")
        assert glyphs.unprintable(sorted(set(source))) == []
    assert all(problem.title.encode() in page for page in html.pages(paper, None).values())


@every_topic
@every_level
@every_language
def test_the_sheet_leaks_no_answer(name, level, lang):
    say, blanks = Messages(lang), set()
    for problem, topic in students(name, level, lang):
        paper = paper_of(problem, topic, lang)
        sheet = html.pages(paper, None)["students/sheet.html"].decode()
        sheet += pdf.sources(paper, None)["students/sheet.pdf"]
        views = worksheet_view(paper, say).problems[0].parts
        for part, view in zip(problem.parts, views, strict=True):
            assert (view.answer, view.cells, view.also, view.rubric) == ("", (), (), ())
            if len(part.answer) > 12 and not view.blank.options:
                assert part.answer not in sheet
                assert part.kind.display(part.keys()[0], say) not in sheet
        assert not any(len(m.note) > 30 and m.note in sheet for m in problem.mistakes)
        blanks.add(tuple((v.blank.shape, len(v.blank.cells), len(v.blank.slots)) for v in views))
    # The same blanks for everyone, so their number says nothing of one student's answer.
    assert len(blanks) == 1 or name == "concepts"


@every_topic
@every_level
@every_language
def test_it_can_be_practised(name, level, lang):
    _, topic = students(name, level, lang)[0]
    steps = list(topic.steps())
    assert steps
    for step in steps:
        typed = step.kind.read(step.kind.show(step.answer))
        assert step.kind.score(typed, [step.answer]) == 1, step.prompt
    for question in topic.asked():
        assert isinstance(question.kind, Written) or topic.hints(question.group), question.name
    assert Messages(lang)(f"{topic.section}.{name}.summary")


@every_topic
@every_language
def test_every_part_can_be_asked(name, lang):
    askable = list(topics.find(name).askable)
    problem, topic = a_class(1, lang=lang, topic=name, difficulty="hard", ask=askable)[0]
    assert all(part.prompt and part.answer for part in problem.parts)
    for source in pdf.sources(paper_of(problem, topic, lang), None).values():
        assert not re.search(r"\{[a-z_]+\}", source)
        assert pdf.compile_pdf(source).startswith(b"%PDF")


@every_topic
def test_a_worker_draws_what_the_parent_would(name):
    lot = plan_problems(load_spec(None, [name]).entries, "test")[0]
    sent = pickle.loads(pickle.dumps(dataclasses.replace(lot)))
    assert pickle.loads(pickle.dumps(sent.draw(3))) == lot.draw(3)
