"""Overrides: each kind of regrade that an instructor makes."""

import json

import pytest
from grading_support import class_exam, grade, only, override, standing
from support import key_grid, read_csv, read_record, write_csv

from quizgen import api
from quizgen.exam.tables import xlsx_bytes

ANN, WANG, CHLOE = "00123", "00456", "b-7"


@pytest.fixture
def answered(exam):
    """Ann has all right, Wang is wrong on 1a (1 point), and Chloé is absent."""
    header, ann, wang, _ = key_grid(exam)
    write_csv(exam / "answers.csv", [header, ann, [*wang[:2], "999", *wang[3:]]])
    return exam


def scores(exam, **more):
    return [row["score"] for row in grade(exam, **more).values()]


def page_of(exam, student):
    api.grade(exam)
    return next((exam / "grades" / "feedback").glob(f"{student}-*")).read_text("utf-8")


@pytest.mark.parametrize(
    "row",
    [
        {"part": "1a", "mark": "full"},
        {"part": "1", "mark": "满分"},
        {"student": "All", "part": "1A", "mark": "1"},
    ],
)
def test_full_credit_for_everyone_who_sat(answered, row):
    override(answered, row)
    assert scores(answered) == ["40", "40", ""]


def test_a_further_accepted_answer(answered):
    code = key_grid(answered)[2][1]
    for whose in ({"variant": code}, {"student": WANG}):
        override(answered, {"part": "1a", "accept": "1998/2", **whose})
        assert scores(answered) == ["40", "40", ""]
    override(answered, {"part": "1a", "accept": "999", "student": ANN})
    assert scores(answered) == ["40", "39", ""]
    override(answered, {"part": "1a", "accept": "999"})
    with pytest.raises(api.BadInput, match="differs between the variants"):
        grade(answered)


def test_an_accepted_answer_to_a_fixed_problem_holds_for_all(tmp_path):
    exam = class_exam(
        tmp_path, 3, {"problems": [{"topic": "minimax", "tree": [1, 2], "ask": ["value"]}]}
    )
    write_csv(exam / "answers.csv", [["student", "1a"], ["101", "1"], ["102", "Two"], ["103", "3"]])
    override(exam, {"part": "1a", "accept": "1"}, {"part": "1a", "accept": "two"})
    assert scores(exam) == ["10", "10", "0"]


def test_a_void_for_one_student_scales_their_other_marks(answered):
    override(answered, {"student": WANG, "part": "2", "mark": "void"})
    row = grade(answered)[WANG]
    assert (row["score"], row["max"], row["2a"], row["status"]) == (
        "38.67",
        "40",
        "",
        "final",
    )  # 29/30
    assert "scaled up to 40" in page_of(answered, WANG)
    override(answered, *({"student": WANG, "part": number, "points": "0"} for number in "1234"))
    assert standing(answered)[WANG][1] == "provisional"


@pytest.mark.parametrize(
    ("text", "score"), [("10%", "35.1"), ("2", "37"), ("-2,5 points", "36.5"), ("99", "0")]
)
def test_a_late_penalty(answered, text, score):
    override(answered, {"student": WANG, "penalty": text, "note": "Two days <late>."})
    assert scores(answered) == ["40", score, ""]
    page = page_of(answered, WANG)
    assert f"penalty of {39 - float(score):g} points" in page and "Two days &lt;late&gt;." in page
    assert "Two days" not in page_of(answered, ANN)


def test_overrides_in_a_workbook_are_read(answered):
    rows = [
        ["student", "part", "mark", "penalty"],
        [ANN, "1a", 0, ""],
        [WANG, "", "", "10 percent"],
    ]
    (answered / "Overrides.xlsx").write_bytes(xlsx_bytes(rows, "a"))
    assert scores(answered) == ["39", "35.1", ""]
    override(answered, {"student": ANN, "part": "1a", "mark": "1"})
    with pytest.raises(api.BadInput, match="same thing differently"):
        grade(answered)
    (answered / "Overrides.xlsx").write_bytes(xlsx_bytes([rows[0], [WANG, "", "", 0.1]], "a"))
    with pytest.raises(api.BadInput, match="10% as 0"):
        grade(answered)


def test_voiding_adds_to_a_file_with_chinese_commas(answered):
    (answered / "overrides.csv").write_text(f"student，part，mark\n{ANN}，1b，0\n", "gb18030")
    first = scores(answered, void=["1a"])
    assert first == scores(answered, void=["1a"]) == scores(answered)
    assert first[1] == "39" and float(first[0]) < 39
    assert (answered / "overrides.csv").read_bytes().count(b"1a") == 1


@pytest.mark.parametrize(
    "row",
    [
        {"part": "1a", "mark": "1"},
        {"student": ANN, "mark": "1"},
        {"student": ANN, "pennalty": "1", "note": "late"},
        {"student": ANN, "part": "1a"},
        {"student": ANN, "part": "1a", "points": "5"},
        {"student": ANN, "part": "1a", "penalty": "5"},
        {"student": ANN, "penalty": "200%"},
        {"student": ANN, "confirm": "yes"},
        {"part": "", "penalty": "5"},
    ],
)
def test_an_unclear_override_is_refused(answered, row):
    override(answered, row)
    with pytest.raises(api.BadInput, match="row 2"):
        grade(answered)


def test_the_note_reaches_the_page_and_the_diagnosis_stays(exam):
    header, ann, *_ = key_grid(exam)
    mistake = read_record(exam)["variants"][0]["problems"][0]["mistakes"][0]
    write_csv(
        exam / "answers.csv",
        [header, [*only(ann)[:2], mistake["answers"]["value"], *only(ann)[3:]]],
    )
    override(
        exam,
        {
            "student": ANN,
            "part": "1a",
            "mark": "0.5",
            "note": "Good working.",
            "private": "Appeal 7",
        },
        {"part": "2", "mark": "full", "note": "The figure was unclear."},
    )
    page = page_of(exam, ANN)
    assert mistake["title"] in page and "Good working." in page and "Appeal 7" not in page
    assert page.count("The figure was unclear.") == 1


def concept_parts(exam):
    return {
        v["student"]: (v["id"], v["problems"][0]["parts"]) for v in read_record(exam)["variants"]
    }


@pytest.fixture
def concepts(tmp_path):
    """Twelve students each draw three of five questions, and all choose the option `other`."""
    bank = [
        {
            "question": f"Question {n}?",
            "options": [{"text": "key", "right": True}, "other", "third"],
        }
        for n in range(5)
    ]
    entry = {"topic": "concepts", "bank": bank, "draw": 3, "true_false": 0, "points": 3}
    exam = class_exam(tmp_path, 12, {"problems": [entry]})
    rows = [
        [
            student,
            *(
                "ABC"[p["kind"]["labels"].index("other" if p["prompt"] == "Question 0?" else "key")]
                for p in parts
            ),
        ]
        for student, (_, parts) in concept_parts(exam).items()
    ]
    write_csv(exam / "answers.csv", [["student", "1a", "1b", "1c"], *rows])
    return exam


def places_of_question_0(exam):
    found = [
        (s, code, p)
        for s, (code, parts) in concept_parts(exam).items()
        for p in parts
        if p["prompt"] == "Question 0?"
    ]
    assert 1 < len(found) < 12 and len({part["id"] for _, _, part in found}) > 1
    return found


def test_one_concept_question_is_void_wherever_it_was_drawn(concepts):
    places = places_of_question_0(concepts)
    assert scores(concepts).count("2") == len(places)
    with pytest.raises(api.BadInput, match="1a@"):
        grade(concepts, void=["1a"])
    _, code, part = places[0]
    assert (
        set(scores(concepts, void=[f"{part['id']}@{code.lower()}"]))
        == set(scores(concepts))
        == {"3"}
    )
    rows = read_csv(concepts / "grades" / "grades.csv")
    empty = {(row["student"], at) for row in rows for at in ("1a", "1b", "1c") if not row[at]}
    assert empty == {(student, part["id"]) for student, _, part in places}
    assert "Question 0?" not in (concepts / "grades" / "report.html").read_text("utf-8")


def test_an_accepted_option_is_accepted_under_any_letter(concepts):
    _, code, part = places_of_question_0(concepts)[0]
    for label, expected in [("other", {"3"}), ("third", {"2", "3"})]:
        letter = "ABC"[part["kind"]["labels"].index(label)]
        override(concepts, {"variant": code, "part": part["id"], "accept": letter})
        assert set(scores(concepts)) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"student,part,accept\n{ANN},3b,S,A,G",
        f"student,part,mark,note\n{ANN},1a,0,5,slip",
        f"student,part,mark,late penalty\n{ANN},1a,0,2",
    ],
)
def test_no_cell_of_an_override_is_dropped(answered, text):
    (answered / "overrides.csv").write_text(text)
    with pytest.raises(api.BadInput, match="row 2"):
        grade(answered)


def test_an_accepted_answer_follows_the_variant_that_was_sat(exam):
    api.add(exam, variants=1)
    header, *_, spare = key_grid(exam)
    write_csv(exam / "answers.csv", [header, [ANN, spare[1], "999", *spare[3:]]])
    override(exam, {"student": ANN, "part": "1a", "accept": "999"})
    assert standing(exam)[ANN] == ("40", "final")


@pytest.mark.parametrize("column", [{"points": "0"}, {"mark": "full"}])
def test_an_override_of_one_drawn_part_must_say_which_question(concepts, column):
    override(concepts, {"part": "1a", **column})
    with pytest.raises(api.BadInput, match="different question"):
        grade(concepts)
    override(concepts, {"part": "1", **column})
    assert len(set(scores(concepts))) == 1


def test_notes_written_for_the_first_release_stay_private(answered):
    file = answered / "exam.json"
    file.write_text(json.dumps(read_record(answered) | {"version": "0.1.0"}))
    override(
        answered,
        {"student": ANN, "part": "1a", "mark": "0", "note": "Ask the dean.", "feedback": "See me."},
    )
    page = page_of(answered, ANN)
    assert ("Ask the dean" in page, "See me." in page) == (False, True)
