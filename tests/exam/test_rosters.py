"""Class lists as they are exported and saved: nobody is lost, added or given a wrong id."""

import pytest
import xlsxwriter
from support import write_csv

from quizgen import api
from quizgen.exam.roster import read_roster
from quizgen.exam.tables import xlsx_bytes

ROSTERS = {
    "ours": [["student", "name"], ["00123", "Ann Example"]],
    "wordy": [["Student ID Number", "Full name"], ["00123", "Ann Example"]],
    "canvas": [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (1)"],
        ["", "", "", "", "", "Manual Posting"],
        ["    Points Possible", "", "", "", "", "10"],
        ["Ann Example", "77", "00123", "ann", "A", ""],
        ["Student, Test", "78", "", "abc", "A", ""],
    ],
    "canvas with split names": [
        ["LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (1)"],
        ["", "", "", "", "", "", "Manual Posting (scores hidden from students)"],
        ["    Points Possible", "", "", "", "", "", "10"],
        ["Example", "Ann", "77", "00123", "ann", "A", ""],
        ["Student", "Test", "78", "", "abc", "A", ""],
    ],
    "canvas in Chinese": [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (1)"],
        ["", "", "", "", "", "手动发布"],
        ["Ann Example", "77", "00123", "ann", "A", ""],
        ["测试学生", "78", "", "abc", "A", ""],
    ],
    "kept as text": [["id", "name"], ['="00123"', "Ann Example"], ["id", "name"]],
    "moodle": [
        ["First name", "Last name", "ID number", "Email address", "Groups"],
        ["Ann", "Example", "00123", "a@example.org", ""],
    ],
    "blackboard": [
        ["Last Name", "First Name", "Username", "Student ID", "Last Access"],
        ["Example", "Ann", "ann", "00123", ""],
    ],
    "gradescope": [
        ["First Name", "Last Name", "SID", "Email", "Role"],
        ["Ann", "Example", "00123", "a@example.org", "Student"],
        ["T", "A", "", "t@example.org", "TA"],
    ],
    "chinese": [
        ["2027 春 学生名单"],
        [],
        ["序号", "姓名", "学号"],
        ["1", " Ann  Example ", "00123"],
        ["", "", ""],
    ],
}


@pytest.mark.parametrize("source", ROSTERS)
def test_rosters_as_they_are_exported(tmp_path, source):
    rows = ROSTERS[source]
    (tmp_path / "r.xlsx").write_bytes(xlsx_bytes(rows, "Sheet1"))
    files = [
        write_csv(tmp_path / "r.csv", rows, delimiter=";"),
        write_csv(tmp_path / "r.xls", rows, "utf-16", delimiter="\t"),
    ]
    for file in [*files, tmp_path / "r.xlsx"]:
        assert [each[:2] for each in read_roster(file, "en", None, [])] == [
            ("00123", "Ann Example")
        ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["id", "name"], ["1", "A"], ["1", "B"]], "rows 2 and 3"),
        ([["id", "name"], ["1", "A"], ["", "B"]], "row 3"),
        ([["1", "A"], ["2", "B"]], "no header"),
        ([["id", "name"]], "no students"),
    ],
)
def test_an_unclear_roster_names_the_cause(tmp_path, rows, message):
    with pytest.raises(api.BadInput, match=message):
        read_roster(write_csv(tmp_path / "r.csv", rows), "en", None, [])


def workbook(file, **sheets):
    with xlsxwriter.Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
    return file


def ids_of(file):
    return [student.id for student in read_roster(file, "en", None, [])]


SECTION = [["id", "name"], [101, "Ann"], [102, "Bob"]]


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    file = workbook(
        tmp_path / "r.xlsx",
        About=[["Exported in week 3"]],
        A=SECTION,
        B=[["Section B"], ["姓名", "学号"], ["王伟", 201]],
        Empty=[["id", "name"]],
        Tutorial=[["id"], [102]],
        Seating=[["name", "desk"], ["Ann", 4]],
    )
    assert ids_of(file) == ["101", "102", "201"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[201, "Cy"]], r"\[B\] has no header"),
        ([["id", "name"], [101, "Cy"]], r"\[A\], row 2 and .*\[B\], row 2"),
        ([["name"], ["Cy"]], r"\[B\], row 2: this student has no id"),
    ],
)
def test_an_unclear_second_sheet_names_the_cause(tmp_path, rows, message):
    with pytest.raises(api.BadInput, match=message):
        ids_of(workbook(tmp_path / "r.xlsx", A=SECTION, B=rows))


@pytest.mark.parametrize(
    "damaged",
    ["2.02301E+11", "2,02301E+11", "2E+11", "#N/A", "2023-01-05", "1/5/2023", "110101200001011000"],
)
def test_an_id_that_a_spreadsheet_changed_is_refused(tmp_path, damaged):
    with pytest.raises(api.BadInput, match="row 3: a spreadsheet has changed"):
        ids_of(write_csv(tmp_path / "r.csv", [["id"], ["1"], [damaged]]))


def test_odd_but_sound_ids_stay(tmp_path):
    sound = ["21E104", "2023-0145", "110101200001011230", "1.5"]
    assert ids_of(write_csv(tmp_path / "r.csv", [["id"], *zip(sound), ["77.0"]])) == [*sound, "77"]
    assert ids_of(workbook(tmp_path / "r.xlsx", A=[["id"], [202301234567]])) == ["202301234567"]


@pytest.mark.parametrize(
    "text",
    [
        'id,name\n1,Ann\n2,"Bob\n3,Cy\n',
        'id,name\nann,Ann\nbob,"Bob\ncy,Cy"\n',
        'name\nAnn\n"Bob\nCy"',
    ],
)
def test_a_stray_quote_is_refused(tmp_path, text):
    (tmp_path / "r.csv").write_text(text)
    with pytest.raises(api.BadInput, match=r"(line|row) 3: .*quotation mark"):
        ids_of(tmp_path / "r.csv")


@pytest.mark.parametrize(
    ("source", "ids"),
    [
        ("ours", {"idnumber": "00123"}),
        ("canvas", {"idnumber": "00123", "username": "ann"}),
        ("moodle", {"idnumber": "00123", "email": "a@example.org"}),
        ("blackboard", {"idnumber": "00123", "username": "ann"}),
    ],
)
def test_ids_by_kind(tmp_path, source, ids):
    (student,) = read_roster(write_csv(tmp_path / "r.csv", ROSTERS[source]), "en", None, [])
    assert student.ids == ids


def test_an_id_that_is_shown_as_a_number_is_its_digits(tmp_path):
    rows = [["id"], ["20,230,001"], ["００１２"], ["20 230 003"]]
    students = read_roster(write_csv(tmp_path / "r.csv", rows), "en", None, [])
    assert [(each.id, each.aliases) for each in students] == [
        ("20230001", ()),
        ("0012", ()),
        ("20 230 003", ("20230003",)),
    ]


def test_only_canvas_has_a_test_student(tmp_path):
    assert ids_of(write_csv(tmp_path / "r.csv", [["id", "name"], ["1", "Test Student"]])) == ["1"]
