"""Exams that quizgen 0.1.0 made keep their keys, parts and points. The files are never regenerated."""

import gzip
from pathlib import Path

import pytest
from support import read_record

from quizgen import api
from quizgen.exam import record
from quizgen.exam.posing import restore
from quizgen.model.kinds import Written
from quizgen.templates.messages import Messages

TESTS = Path(__file__).parents[1]


@pytest.fixture(params=["easy", "medium", "hard"])
def stored(request, tmp_path):
    """Every topic: easy under aima4, medium by default, and hard under open-closed with all parts."""
    if request.param == "medium":
        data = (TESTS / "format-1" / "exam.json").read_bytes()
    else:
        data = gzip.decompress(
            (TESTS / "fixtures" / f"exam-1-{request.param}.json.gz").read_bytes()
        )
    (tmp_path / "exam.json").write_bytes(data)
    return tmp_path


def outline(variant):
    return [
        (
            problem["given"]["topic"],
            problem["given"]["conventions"],
            problem["asked"],
            [(p["id"], p["name"], p["points"], p["kind"]["type"]) for p in problem["parts"]],
        )
        for problem in variant["problems"]
    ]


def test_a_late_or_replaced_variant_has_the_recorded_parts_points_and_conventions(stored):
    before = read_record(stored)["variants"]
    api.add(stored, student="late")
    api.replace(stored, "late")
    api.render(stored, ["html"])
    after = read_record(stored)
    assert after["variants"][:-1] == before
    for new in (after["variants"][-1], after["replaced"][0]):
        for mine, theirs in zip(outline(new), outline(before[0]), strict=True):
            assert mine == theirs


def test_the_worked_solution_still_leads_to_the_recorded_key(stored):
    exam = record.read_record(stored)
    for problem in record.variant_of(exam.variants[0]).problems:
        asked = {q.name: q for q in restore(problem, Messages(exam.cover.lang)).asked()}
        for part in (part for part in problem.parts if not isinstance(part.kind, Written)):
            now = asked[part.name]
            assert now.kind.show(now.answer) == part.answer, (problem.topic, part.name)
