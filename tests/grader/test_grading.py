"""Real answer files give the same marks as a clean one, or a row in the review file."""

import json
import zipfile

import pytest
import xlsxwriter
from grading_support import grade, review
from support import key_grid, read_csv, read_record, run, write_csv

from quizgen import api
from quizgen.exam.tables import xlsx_bytes


@pytest.fixture
def grid(exam):
    """The key's answers, but for one known mistake by the second student and a blank by the third."""
    rows = key_grid(exam)
    problem = read_record(exam)["variants"][1]["problems"][0]
    for part in problem["parts"]:
        rows[2][rows[0].index(part["id"])] = problem["mistakes"][0]["answers"].get(
            part["name"], part["answer"]
        )
    rows[3][4] = ""
    return rows


def long_rows(grid):
    pairs = ((row, at) for row in grid[1:] for at in range(2, len(row)))
    return [["student", "part", "answer"], *([row[0], grid[0][at], row[at]] for row, at in pairs)]


def google(grid):
    titles = [
        t
        for p in grid[0][2:]
        for t in (
            f"{p}. Your answer ",
            f"{p}. Your answer  [Score]",
            f"{p}. Your answer  [Feedback]",
        )
    ]
    rows = [
        [
            "2024/03/05 10:04:09 AM PST",
            "x@example.org",
            "0 / 0",
            r[0],
            *(c for a in r[2:] for c in (a, "-- / 0", "")),
        ]
        for r in grid[1:]
    ]
    return [["Timestamp", "Username", "Total score", "Your student ID", *titles], *rows]


def microsoft(grid):
    head = [
        "ID",
        "Start time",
        "Completion time",
        "Email",
        "Name",
        "Total points",
        "Quiz feedback",
        "Student ID",
    ]
    titles = [t for p in grid[0][2:] for t in (f"Q{p}", f"Points - Q{p}", f"Feedback - Q{p}")]
    rows = [
        [
            123,
            "3/5/24 10:00:00",
            "3/5/24 10:30:00",
            "anonymous",
            "",
            "",
            "",
            r[0],
            *(c for a in r[2:] for c in (a, 0, "")),
        ]
        for r in grid[1:]
    ]
    return [head + titles, *rows]


def wenjuanxing(grid):
    head = [
        "序号",
        "提交答卷时间",
        "所用时间",
        "来源",
        "来源详情",
        "来自IP",
        "1、学号",
        "2、试卷编号",
    ]
    rows = [
        [n, "2024/3/5 10:04:09", "60秒", "微信", "N/A", "", *(c or "(空)" for c in r)]
        for n, r in enumerate(grid[1:], 1)
    ]
    return [head + [f"{n}、{p}" for n, p in enumerate(grid[0][2:], 3)], *rows]


LAYOUTS = {
    "long": long_rows,
    "google": google,
    "microsoft": microsoft,
    "wenjuanxing": wenjuanxing,
    "upper-case header": lambda g: [[f" {c.upper()} " for c in g[0]], *g[1:]],
    "columns reversed": lambda g: [row[::-1] for row in g],
    "title and empty rows": lambda g: [
        ["Midterm, part 1a; spring"],
        [],
        g[0],
        [""] * 5,
        *g[1:],
        [],
    ],
    "no leading zeros": lambda g: [[row[0].lstrip("0"), *row[1:]] for row in g],
    "codes alone": lambda g: [[row[1].lower(), *row[2:]] for row in g],
    "bracketed parts": lambda g: [
        ["学号", "试卷编号", *(f"{p[0]}({p[1]})" for p in g[0][2:])],
        *g[1:],
    ],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("saved", ["csv", "xlsx"])
def test_each_layout_gives_the_clean_files_marks(exam, grid, tmp_path, layout, saved):
    clean = grade(exam, write_csv(tmp_path / "clean.csv", grid))
    assert [row["score"] == "40" for row in clean.values()] == [True, False, False]
    rows, file = LAYOUTS[layout](grid), tmp_path / f"answers.{saved}"
    write_csv(file, rows) if saved == "csv" else file.write_bytes(xlsx_bytes(rows, "Sheet1"))
    assert grade(exam, file) == clean
    assert review(exam) == []


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("gb18030", "\r\n"), ("utf-8", "\r")],
)
def test_separators_encodings_and_line_ends(exam, grid, tmp_path, delimiter, encoding, end):
    clean = grade(exam, write_csv(tmp_path / "clean.csv", grid))
    typed = [[cell.replace("-inf", "负无穷").replace("yes", "是") for cell in row] for row in grid]
    file = write_csv(
        tmp_path / "saved.csv", typed, encoding, delimiter=delimiter, lineterminator=end
    )
    assert grade(exam, file) == clean


def test_several_files_a_folder_and_a_zip(exam, grid, tmp_path):
    clean = grade(exam, write_csv(tmp_path / "clean.csv", grid))
    (folder := tmp_path / "inbox").mkdir()
    halves = [
        write_csv(folder / "first.csv", [row[:6] for row in grid]),
        write_csv(folder / "second.csv", [row[:2] + row[6:] for row in grid]),
    ]
    with zipfile.ZipFile(tmp_path / "form.zip", "w") as archive:
        archive.write(tmp_path / "clean.csv", "responses.csv")
    assert grade(exam, *halves) == grade(exam, tmp_path / "form.zip") == clean
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    assert grade(exam, folder) == clean
    assert [row["file"] for row in review(exam)] == [str(folder / "photo.jpg")]


def test_unreadable_is_not_wrong_and_absent_is_not_zero(exam, grid, tmp_path):
    grid[1][2] = "#NAME?"
    done = run("grade", exam, write_csv(tmp_path / "a.csv", grid[:3]))
    rows = {row["student"]: row for row in read_csv(exam / "grades" / "grades.csv")}
    assert (rows["00123"]["1a"], rows["00123"]["status"]) == ("", "provisional")
    assert (rows["b-7"]["score"], rows["b-7"]["status"]) == ("", "absent")
    (doubt,) = review(exam)
    assert (doubt["row"], doubt["column"]) == ("2", "C (1a)")
    assert "spreadsheet" in doubt["cause"]
    assert "Provisional (1): 00123" in done.stdout


def test_an_error_cell_in_a_workbook_is_not_taken_for_a_blank(exam, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["student", "1a"])
        sheet.write(1, 0, 123)
        sheet.write_formula(1, 1, "=-inf", None, "#NAME?")
    assert grade(exam, tmp_path / "a.xlsx")["00123"]["status"] == "provisional"


def test_the_empty_grid_scores_zero_and_the_word_absent_scores_nothing(exam, tmp_path):
    assert {
        (row["score"], row["status"]) for row in grade(exam, exam / "answers.csv").values()
    } == {("0", "blank")}
    assert (
        grade(exam, write_csv(tmp_path / "a.csv", [["student", "1a"], ["b-7", "缺考"]]))["b-7"][
            "score"
        ]
        == ""
    )


def test_no_row_is_dropped_silently(exam, grid, tmp_path):
    code = grid[1][1]
    grid[1][1] = code[:4] + ("2" if code[4] != "2" else "3")
    grid[0].append("9z")
    grid[2] += ["hello"]
    grid[3] += ["", "overflow"]
    grid += [["nobody", "", *grid[1][2:]], ["stranger", grid[2][1], *grid[1][2:]]]
    rows = grade(exam, write_csv(tmp_path / "a.csv", grid))
    assert {item["row"] for item in review(exam)} == {"1", "2", "4", "5", "6"}
    assert (rows["00123"]["score"], rows["00123"]["status"]) == ("40", "provisional")
    assert rows["00456"]["status"] == "final"
    assert "nobody" not in rows


def test_anothers_code_earns_nothing_until_the_instructor_says_so(exam, tmp_path):
    header, ann, wang, _ = key_grid(exam)
    file = write_csv(tmp_path / "a.csv", [header, [ann[0], *wang[1:]]])
    graded = api.grade(exam, [file], feedback=False)
    assert graded.results[0].score < 20
    assert [(each.other.id, each.score) for each in graded.lookalikes] == [(wang[1], 40)]
    write_csv(exam / "overrides.csv", [["student", "variant"], [ann[0], wang[1]]])
    assert grade(exam, file)[ann[0]]["score"] == "40"


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("2024/03/05 1:04:09 PM PST", "2024/03/05 10:04:09 AM PST"),
        ("2024/3/5 下午1:04:09", "2024/3/5 上午10:04:09"),
        ("13/02/2024 09:00", "12/02/2024 09:00"),
        ("10/1/24 09:00", "9/30/24 09:00"),
    ],
)
def test_the_latest_submission_counts(exam, tmp_path, later, earlier):
    header, ann, *_ = key_grid(exam)
    rows = [["Timestamp", *header], [later, *ann], [earlier, *ann[:2], "999"]]
    assert grade(exam, write_csv(tmp_path / "a.csv", rows))[ann[0]]["score"] == "40"
    assert [doubt["row"] for doubt in review(exam)] == ["3"]


def test_zeros_are_restored_only_where_that_is_unambiguous(tmp_path):
    roster = write_csv(tmp_path / "r.csv", [["id"], ["007"], ["07"], ["08"]])
    exam = api.make(topics=["minimax"], roster=roster, formats=["html"], out=tmp_path / "e").folder
    rows = grade(exam, write_csv(tmp_path / "a.csv", [["student", "1b"], ["7", "1"], ["8", "1"]]))
    assert [row["status"] for row in rows.values()] == ["absent", "absent", "provisional"]
    assert "several students" in review(exam)[-1]["cause"]


def test_many_students_may_share_a_nameless_variant(tmp_path):
    exam = api.make(topics=["minimax"], variants=2, formats=["html"], out=tmp_path / "e").folder
    header, one, two = key_grid(exam)
    slip = two[1][:4] + ("2" if two[1][4] != "2" else "3")
    rows = [header, ["x", *one[1:]], ["y", *one[1:]], two, ["z", slip, *two[2:]]]
    scores = {
        who: row["score"] for who, row in grade(exam, write_csv(tmp_path / "a.csv", rows)).items()
    }
    assert scores == {"x": "10", "y": "10", two[1]: "10"}
    assert two[1] in review(exam)[0]["cause"]


def test_written_parts_and_paper_exams_are_marked_by_hand(tmp_path):
    written = {"prompt": "Why?", "answer": "Because.", "points": 3, "rubric": ["A reason: 3"]}
    spec = {"problems": [{"topic": "minimax", "ask": ["value"], "points": 2, "written": [written]}]}
    exam = api.make(spec, formats=["html"], out=tmp_path / "e").folder
    header, row = key_grid(exam)
    answers = write_csv(tmp_path / "a.csv", [[*header, "1b marks"], [*row[:3], "3", "3"]])
    assert [(r["score"], r["status"]) for r in grade(exam, answers).values()] == [
        ("2", "provisional")
    ]
    for cells, files, expected in [
        (["", "1,5"], [answers], "3.5"),
        (["1/2", "3"], [], "4"),
        (["7", "3"], [], "3"),
    ]:
        marks = write_csv(tmp_path / "m.csv", [header, [*row[:2], *cells]])
        assert grade(exam, *files, marks=[marks])[row[1]]["score"] == expected
    assert "from 0 to 2" in review(exam)[0]["cause"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_overrides_and_voiding_survive_regrading(exam, tmp_path, encoding):
    file = write_csv(tmp_path / "a.csv", key_grid(exam))
    ruled = [
        ["Note", "Student", "Part", "Mark", "Points"],
        ["复核", "123", "2B", "0", ""],
        ["", "", "3", "", "20"],
    ]
    before = write_csv(exam / "overrides.csv", ruled, encoding, delimiter=";").read_bytes()
    assert [(r["score"], r["max"]) for r in grade(exam, file).values()][:2] == [
        ("48", "50"),
        ("50", "50"),
    ]
    assert (exam / "overrides.csv").read_bytes() == before
    voided = grade(exam, file, void=["2b"])
    assert {(row["score"], row["max"]) for row in voided.values()} == {("48", "48")}
    assert grade(exam, file) == voided
    assert (exam / "overrides.csv").read_bytes().startswith(before)


def test_a_bad_override_is_refused_and_the_old_grades_stay(exam, tmp_path):
    file = write_csv(tmp_path / "a.csv", key_grid(exam))
    grade(exam, file)
    before = (exam / "grades" / "grades.csv").read_bytes()
    write_csv(exam / "overrides.csv", [["student", "part", "mark"], ["00123", "1a", "99"]])
    with pytest.raises(api.BadInput, match="row 2"):
        grade(exam, file)
    assert (exam / "grades" / "grades.csv").read_bytes() == before


def test_a_moved_exam_grades_and_a_newer_one_is_refused(exam, tmp_path):
    moved = exam.rename(tmp_path / "elsewhere")
    file = write_csv(tmp_path / "a.csv", key_grid(moved))
    assert {row["score"] for row in grade(moved, file).values()} == {"40"}
    for newer in (read_record(moved) | {"version": "0.99.0"}, {"format": 2, "variants": "changed"}):
        (moved / "exam.json").write_text(json.dumps(newer))
        done = run("grade", moved, file)
        assert (done.returncode, "newer quizgen" in done.stderr) == (2, True)


def test_hand_marks_do_not_change_the_variant_that_was_sat(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    api.replace(exam, ann[0])
    answers = write_csv(tmp_path / "a.csv", [header, ann])
    marks = write_csv(tmp_path / "m.csv", [["student", "part", "mark"], [ann[0], "1a", "0"]])
    row = grade(exam, answers, marks=[marks])[ann[0]]
    assert (row["variant"], row["score"], row["status"]) == (ann[1], "39", "final")
    with pytest.raises(api.BadInput, match="--marks"):
        grade(exam, marks)
    no_code = write_csv(tmp_path / "a.csv", [header, [ann[0], "", *ann[2:]]])
    assert grade(exam, no_code)[ann[0]]["status"] == "provisional"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda h, ann: [[*h, "name"], [*ann, "王小明"]], "also names 00456"),
        (lambda h, ann: [h[:-1], ann[:-1]], "no column for"),
        (lambda h, ann: [ann, h], "above the header"),
    ],
)
def test_what_looks_wrong_is_never_final(exam, tmp_path, change, cause):
    header, ann, *_ = key_grid(exam)
    assert (
        grade(exam, write_csv(tmp_path / "a.csv", change(header, ann)))[ann[0]]["status"] != "final"
    )
    assert cause in review(exam)[0]["cause"]


def test_a_student_is_known_by_any_id_on_the_roster(tmp_path):
    rows = [
        ["Name", "SID", "Email"],
        ["Ann", "1", "ann@example.org"],
        ["Bo", "2", "bo@example.org"],
    ]
    roster = write_csv(tmp_path / "r.csv", rows)
    exam = api.make(topics=["minimax"], roster=roster, formats=["html"], out=tmp_path / "e").folder
    late = api.add(exam, roster=write_csv(roster, [*rows, ["Cy", "", "cy@example.org"]]))
    assert [seat.student for seat in late.variants] == ["cy@example.org"]
    header, ann, *_ = key_grid(exam)
    form = write_csv(tmp_path / "a.csv", [["Username", *header[2:]], ["Ann@example.org", *ann[2:]]])
    assert grade(exam, form)["1"]["score"] == "10"


def test_long_rows_with_no_roster_need_the_code_once(tmp_path):
    spec = {"problems": [{"topic": "minimax", "ask": ["values", "value", "best_move"]}]}
    exam = api.make(spec, variants=2, formats=["html"], out=tmp_path / "e").folder
    _, (_, code, a, b, c), _ = key_grid(exam)
    rows = [
        ["student", "variant", "part", "answer"],
        ["007", code, "1a", a],
        ["007", "", "1b", b],
        ["7", code, "1c", c],
    ]
    assert [
        (who, r["score"]) for who, r in grade(exam, write_csv(tmp_path / "a.csv", rows)).items()
    ] == [("007", "10")]


def test_a_mistyped_id_on_ones_own_sheet_is_no_second_student(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    rows = grade(exam, write_csv(tmp_path / "a.csv", [header, ["00132", *ann[1:]]]))
    assert "00132" not in rows
    assert (rows["00123"]["score"], rows["00123"]["status"]) == ("40", "provisional")


def test_hand_marks_in_the_folder_last_and_gradebooks_wait_for_them(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    file = write_csv(tmp_path / "a.csv", [header, [*ann[:2], "smudge", *ann[3:]]])
    grade(exam, file)
    assert read_csv(exam / "grades" / "moodle.csv") == []
    write_csv(exam / "marks.csv", [["student", "1a"], [ann[0], "0.5"]])
    grade(exam, file)
    assert read_csv(exam / "grades" / "moodle.csv") == [{"idnumber": ann[0], "Worksheet": "39.5"}]
