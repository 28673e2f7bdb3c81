"""Grading ignores no file, and leaves none stale."""

import os
import zipfile

import pytest
from grading_support import causes, grade, moodle, only, override, review, saved_file, standing
from support import key_grid, read_csv, run, write_csv

from quizgen import api
from quizgen.exam.tables import xlsx_bytes

ANN, WANG, CHLOE = "00123", "00456", "b-7"
FULL, ABSENT = ("40", "final"), ("", "absent")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_folder_alone_is_graded_with_all_that_it_holds(exam):
    header, ann, wang, chloe = key_grid(exam)
    (exam / "answers.xlsx").write_bytes(xlsx_bytes([header, ann, only(wang), only(chloe)], "a"))
    saved_file(exam / "handed in", header, wang)
    saved_file(exam / "students", header, chloe)
    write_csv(exam / "roster.csv", [["student", "name"], [ANN, "Ann Example"]])
    write_csv(exam / "Marks-TA.csv", [["student", "1a"], [CHLOE, "0"]])
    for out in ("grades", "second run", "grades"):
        assert run("grade", exam, "--out", exam / out).returncode == 0
        assert (moodle(exam), review(exam)) == ({ANN: "40", WANG: "40", CHLOE: "39"}, [])
    (exam / "grades final.csv").write_bytes((exam / "grades" / "grades.csv").read_bytes())
    assert standing(exam)[ANN] == FULL
    assert "table of grades" in causes(exam)


def test_the_empty_grid_after_the_filled_one_is_refused(exam):
    (exam / "answers.xlsx").write_bytes(xlsx_bytes(key_grid(exam), "answers"))
    api.grade(exam, [exam / "answers.xlsx"])
    before = contents(exam)
    done = run("grade", exam, exam / "answers.csv")
    assert (done.returncode, "answers.xlsx" in done.stderr, contents(exam)) == (2, True, before)


def test_a_run_that_would_drop_the_last_runs_files_is_refused(exam, tmp_path):
    header, ann, wang, _ = key_grid(exam)
    grade(exam, write_csv(tmp_path / "elsewhere.csv", [header, ann]))
    for files in ([], [exam / "answers.csv"]):
        with pytest.raises(api.BadInput, match=r"elsewhere\.csv"):
            grade(exam, *files)
    write_csv(exam / "answers.csv", [header, wang])
    with pytest.raises(api.BadInput, match=r"elsewhere\.csv"):
        grade(exam, void=["1a"])
    assert not (exam / "overrides.csv").exists()
    assert standing(exam, exam, tmp_path / "elsewhere.csv") == {
        ANN: FULL,
        WANG: FULL,
        CHLOE: ABSENT,
    }


def test_an_assistants_grid_in_the_folder_cannot_be_forgotten(exam):
    header, *rows = key_grid(exam)
    write_csv(exam / "answers.csv", [header, *(only(row, 2, 3) for row in rows)])
    write_csv(exam / "answers-2.csv", [header, *(only(row, 4) for row in rows)])
    with pytest.raises(api.BadInput, match=r"answers-2\.csv"):
        grade(exam, exam / "answers.csv")


def test_marks_that_are_named_add_to_the_folders(exam, tmp_path):
    write_csv(exam / "answers.csv", key_grid(exam))
    write_csv(exam / "marks.csv", [["student", "1a"], [ANN, "0"], [CHLOE, "0"]])
    more = write_csv(tmp_path / "more.csv", [["student", "1a"], [WANG, "0.5 marks"], [CHLOE, "1"]])
    assert standing(exam, marks=[more, exam / "marks.csv"]) == {
        ANN: ("39", "final"),
        WANG: ("39.5", "final"),
        CHLOE: ("39", "provisional"),
    }
    with pytest.raises(api.BadInput, match="holds marks"):
        grade(exam, exam / "marks.csv")


@pytest.mark.parametrize("cells", [[""], ["0"], ["0"] * 18, ["0", "", "0.0"]])
@pytest.mark.parametrize("said", [[], ["absent"]])
def test_empty_or_zero_marks_leave_an_absent_student_absent(exam, cells, said):
    header, ann, wang, _ = key_grid(exam)
    write_csv(exam / "answers.csv", [header, ann, *([[*wang[:2], *said]] * len(said))])
    write_csv(exam / "marks.csv", [header, [*wang[:2], *cells[: len(header) - 2]]])
    assert (standing(exam)[WANG], moodle(exam)) == (ABSENT, {ANN: "40"})
    override(exam, {"student": WANG, "confirm": "0"})
    assert standing(exam)[WANG] == ("0", "final")


def test_one_override_does_not_make_an_absent_students_other_parts_zero(exam):
    write_csv(exam / "answers.csv", key_grid(exam)[:2])
    override(
        exam,
        {"student": WANG, "part": "1a", "mark": "1"},
        {"student": CHLOE, "part": "1a", "mark": "0"},
    )
    assert standing(exam) == {ANN: FULL, WANG: ("1", "provisional"), CHLOE: ABSENT}


def test_every_member_of_a_zip_is_read_or_listed(exam, tmp_path):
    header, ann, wang, chloe = key_grid(exam)
    with zipfile.ZipFile(archive := tmp_path / "all.zip", "w") as packed:
        packed.writestr("a/one.XLSX", xlsx_bytes([header, ann], "a"))
        packed.writestr("two.txt", "\n".join("\t".join(row) for row in (header, wang)))
        packed.write(saved_file(tmp_path, header, chloe), "marks.csv")
        packed.writestr("photo.jpg", b"\xff\xd8")
    assert set(standing(exam, archive).values()) == {FULL}
    assert [item["file"] for item in review(exam)] == [f"{archive}/photo.jpg"]


def test_a_repeated_column_that_differs_is_not_final(exam, tmp_path):
    header, ann, wang, _ = key_grid(exam)
    file = write_csv(tmp_path / "a.csv", [[*header, "1a"], [*ann, "999"], [*wang, wang[2]]])
    assert standing(exam, file) == {ANN: ("40", "provisional"), WANG: FULL, CHLOE: ABSENT}


@pytest.mark.parametrize("locked", ["grades.xlsx", "moodle.csv", "overrides.csv", "canvas.csv"])
def test_a_file_that_excel_holds_open_changes_nothing(exam, tmp_path, monkeypatch, locked):
    write_csv(exam / "answers.csv", key_grid(exam))
    api.grade(exam, void=["1b"], canvas=write_csv(tmp_path / "book.csv", CANVAS), column="New")
    write_csv(exam / "answers.csv", key_grid(exam)[:3])
    before = contents(exam)

    def refusing(action):
        def act(*paths, **more):
            if any(
                os.fspath(path).endswith(locked) and ".quizgen" not in os.fspath(path)
                for path in paths
            ):
                raise PermissionError(13, "The file is in use by another process")
            return action(*paths, **more)

        return act

    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    with pytest.raises(api.BadInput, match=locked):
        api.grade(exam, void=["1a"])
    assert contents(exam) == before


CANVAS = [
    [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Quiz 1 (55)",
        "Worksheet (56)",
        "Final Score",
    ],
    ["    Points Possible", "", "", "", "", "10,00", "40,00", "(read only)"],
    ["Example, Ann", "456", "00123", "ann", "A", "8,50", "", "85"],
    ["Someone, Else", "00456", "777", "else", "A", "EX", "1", "0"],
    ["Ünal, Chloé", "9", "b-7", "cu", "A", "3", "EX", "0"],
]


def test_canvas_gets_our_column_alone_and_never_an_old_one(exam, tmp_path):
    write_csv(exam / "answers.csv", key_grid(exam))
    book = write_csv(tmp_path / "book.csv", CANVAS, "utf-8-sig", delimiter=";")
    graded = api.grade(exam, canvas=book, feedback=False)
    assert (graded.folder / "canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Worksheet (56)",
        "Points Possible,,,,,40",
        '"Example, Ann",456,00123,ann,A,40',
    ]
    assert "'00456' is not in the Canvas gradebook" in graded.notes[0]
    api.grade(exam, canvas=book, column="New", feedback=False)
    assert [row["New"] for row in read_csv(graded.folder / "canvas.csv")] == ["40", "40", "40"]
    with pytest.raises(api.BadInput, match="out of 10"):
        api.grade(exam, canvas=book, column="Quiz 1")
    assert "canvas.csv" in api.grade(exam, feedback=False).notes[0]
    assert not (graded.folder / "canvas.csv").exists()


def test_canvas_gives_no_mark_to_an_id_that_only_looks_alike(exam, tmp_path):
    write_csv(exam / "answers.csv", key_grid(exam))
    rows = [*CANVAS[:2], ["Other, One", "1", "123", "one", "A"], *CANVAS[2:]]
    graded = api.grade(exam, canvas=write_csv(tmp_path / "book.csv", rows), feedback=False)
    assert [row["SIS User ID"] for row in read_csv(graded.folder / "canvas.csv")] == ["", ANN]


@pytest.mark.parametrize(
    ("roster", "expected"),
    [
        (
            [["ID number", "Email address"], ["1", "a@x.org"], ["2", "b@x.org"]],
            ["idnumber", "1", "2"],
        ),
        (
            [["ID number", "Email address"], ["1", "a@x.org"], ["", "b@x.org"]],
            ["email", "a@x.org", "b@x.org"],
        ),
        ([["Username", "name"], ["ann", "A"], ["bo", "B"]], ["username", "ann", "bo"]),
        ([["student"], ["1"], ["2"], ["c@x.org"]], ["idnumber", "1", "2"]),
    ],
)
def test_moodle_gets_one_kind_of_id(tmp_path, roster, expected):
    file = write_csv(tmp_path / "r.csv", roster)
    exam = api.make(topics=["minimax"], roster=file, formats=["md"], out=tmp_path / "e").folder
    graded = api.grade(exam, [write_csv(exam / "answers.csv", key_grid(exam))], feedback=False)
    lines = (graded.folder / "moodle.csv").read_text("utf-8").splitlines()
    assert [line.split(",")[0] for line in lines] == expected
    assert ("c@x.org" in "".join(graded.notes)) == (len(roster) > len(expected))


def test_the_command_says_who_is_held_back_and_review_how_to_release_them(exam):
    header, ann, wang, _ = key_grid(exam)
    write_csv(exam / "answers.csv", [header, [ANN, "ZZZZZ", *ann[2:]], wang])
    said = run("grade", exam).stdout
    assert "Provisional (1): 00123" in said and "held back" in said
    (item,) = review(exam)
    assert (item["name"], item["held_back"], "confirm" in item["remedy"]) == (
        "Ann Example",
        "yes",
        True,
    )


@pytest.mark.parametrize("column", ["unfinished", "notes"])
def test_half_a_pair_is_shown_and_holds_nobody_back(exam, column):
    header, ann, *_ = key_grid(exam)
    saved_file(exam / "inbox", [*header, column], [*ann, "1c: B=(-inf, )"])
    assert standing(exam)[ANN] == FULL
    assert [(item["student"], item["value"]) for item in review(exam)] == [(ANN, "1c: B=(-inf, )")]


def test_the_next_run_cannot_forget_files_from_outside_the_folder(exam, tmp_path):
    header, *rows = key_grid(exam)
    write_csv(exam / "answers.csv", [header, *(only(row, 2) for row in rows)])
    second = write_csv(tmp_path / "ta.csv", [header, *(only(row, 3) for row in rows)])
    hand = write_csv(tmp_path / "hand.csv", [["student", "1a"], [ANN, "0"]])
    first = standing(exam, exam, second, marks=[hand])
    with pytest.raises(api.BadInput, match=r"ta\.csv"):
        grade(exam, marks=[hand])
    with pytest.raises(api.BadInput, match=r"hand\.csv.*--marks"):
        grade(exam, exam, second)
    (exam / "answers-ta.csv").write_bytes(second.read_bytes())
    hand.rename(exam / "TA marks.csv")
    assert standing(exam) == first


def test_a_later_file_in_the_folder_holds_back_a_named_earlier_one(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    saved_file(tmp_path / "inbox", header, [*ann[:2], "999", *ann[3:]])
    saved_file(exam / "late", header, ann, at="2027-01-05T10:00:00Z")
    assert standing(exam, tmp_path / "inbox")[ANN] == ("39", "provisional")
    assert standing(exam, tmp_path / "inbox", exam)[ANN] == FULL


def test_other_files_in_the_folder_are_left_out_or_listed(exam):
    header, ann, wang, _ = key_grid(exam)
    write_csv(exam / "answers.csv", [header, ann])
    saved_file(exam, header, wang, name=f"Marks-{wang[1]}.csv")
    write_csv(exam / "export.csv", [[*CANVAS[0][:5], "Lab 1a (5)"], [*CANVAS[2][:5], "7"]])
    write_csv(exam / "class.csv", [["student", "name", "section"], [ANN, "Ann Example", "1A"]])
    (exam / "second.numbers").write_bytes(b"PK")
    assert standing(exam) == {ANN: FULL, WANG: FULL, CHLOE: ABSENT}
    assert [item["file"] for item in review(exam)] == [str(exam / "second.numbers")]
    override(exam, {"student": ANN, "penalty": "1"}, name="overrides (1).csv")
    with pytest.raises(api.BadInput, match="read only from"):
        grade(exam)
