"""Practising an exam in the language that it was not made in."""

import re
from pathlib import Path

import pytest
from support import read_record, run

from quizgen import api
from quizgen.api.exercises import load_exercises
from quizgen.api.translation import in_language
from quizgen.templates.messages import Messages
from quizgen.tutor.exercises import PracticeOptions

STORED = Path(__file__).parents[1] / "format-1"


@pytest.mark.parametrize(("made_in", "shown_in"), [("en", "zh"), ("zh", "en")])
def test_it_reads_as_if_it_had_been_made_in_that_language(made_in, shown_in, tmp_path):
    names = ["alphabeta", "heuristics", "weighted", "concepts"]
    shown = []
    for lang in (made_in, shown_in):
        (place := tmp_path / lang).mkdir()
        api.make(
            topics=names, difficulty="hard", seed=5, lang=lang, formats="md", out=place / "exam"
        )
        (found,) = read_record(tmp_path / made_in / "exam")["variants"]
        wrong = [
            next((m["answers"][n] for m in p.get("mistakes", ()) if n in m["answers"]), "")
            for p in found["problems"]
            for n in (part["name"] for part in p["parts"])
        ]
        shown.append(
            run("self-check", "exam", "--lang", shown_in, stdin="\n".join(wrong), cwd=place)
        )
    assert shown[0].stdout == shown[1].stdout
    assert re.search("Likely mistake|可能的错因", shown[0].stdout)


def test_the_instructors_words_and_a_recorded_key_stay():
    written = [{"prompt": "Why?", "answer": "Because."}]
    problem = api.generate("minimax", seed=1, title="Warm-up", ask=["value"], written=written)
    problem.parts[0].answer = "12345"
    translated, _ = in_language(problem, Messages("en"), Messages("zh"))
    assert (translated.title, translated.parts) == ("Warm-up", problem.parts)


def test_a_stored_exam_keeps_its_keys_and_points_in_both_languages():
    stored = read_record(STORED)["variants"][0]
    parts = [part for problem in stored["problems"] for part in problem["parts"]]
    for lang in ("en", "zh"):
        exercises = load_exercises(PracticeOptions(str(STORED), variant=stored["id"], lang=lang))
        found = [part for exercise in exercises for part in exercise.problem.parts]
        assert [(p.id, p.points) for p in found] == [(p["id"], p["points"]) for p in parts]
        for part, recorded in zip(found, parts, strict=True):
            assert recorded["kind"]["type"] == "written" or part.answer == recorded["answer"]
