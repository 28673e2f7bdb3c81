"""Tables as people save them: encodings, quotes, workbooks and zips; and adding rows to one."""

import csv
import io
import zipfile
from datetime import date, datetime, time

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from support import write_csv

from quizgen.exam.tables import read_tables, with_rows_added, xlsx_bytes
from quizgen.exam.tables.delimited import split_rows
from quizgen.model.errors import BadInput

HEADER = ["student", "part", "mark", "note"]


def cells(file, lang="en"):
    return [row.cells for row in read_tables(file, lang)[0].rows]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(("gbk", text) for text in ("王小明", "张伟", "吴伟婷", "-∞", "S→A→G", "α=3")),
        ("big5", "陳大文"),
        ("cp932", "山田太郎"),
        ("cp949", "이서연"),
        ("cp1251", "Иван Петров"),
        *(("cp1252", text) for text in ("José García", "Núñez", "Müller")),
        *((encoding, "王 Zoë") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
    ],
)
def test_one_cell_among_thirty_decides_the_encoding(tmp_path, encoding, text, lang):
    rows = [["id", "name"], *([str(n), f"Student {n}"] for n in range(30)), ["30", text]]
    assert cells(write_csv(tmp_path / "t.csv", rows, encoding), lang) == rows


@pytest.mark.parametrize("delimiter", ";\t|，")
@pytest.mark.parametrize("title", ["saved", "accept", "penalty", "note"])
def test_headings_show_the_separator(tmp_path, delimiter, title):
    rows = [[title, "x"], ["1,2", "3"]]
    assert cells(write_csv(tmp_path / "t.csv", rows, delimiter=delimiter)) == rows


@pytest.mark.parametrize(
    "rest",
    [
        '2,"Bob\n3,Cy\n',
        '2,"Bob',
        '2,"Bob\n3,"Cy\n4,Di\n',
        '2,"Bob\n3,"Cy, Jr"\n',
        '2,"Bob\n3,Cy"\n4,Di\n',
        '2,"\n3,"\n',
        '"2,Bob\n3,Cy"\n',
        '102,"Bob\n103,Cy",late\n',
        '2,"Bob\n' + "3,Cy\n" * 30_000,
    ],
    ids=lambda rest: rest[:24],
)
def test_a_stray_quote_names_its_line(rest):
    with pytest.raises(BadInput, match="line 3: a quotation mark"):
        split_rows(f"id,name\n1,Ann\n{rest}", "t.csv")


def test_quotes_and_line_breaks_inside_cells_are_kept():
    text = 'student,1a,1b\n1,"A=3, B=4\nC=5, D=6","say ""no"""\n2,5" disk,"x" \n'
    assert split_rows(text, "t.csv")[1:] == [
        ["1", "A=3, B=4\nC=5, D=6", 'say "no"'],
        ["2", '5" disk', "x "],
    ]


@given(st.lists(st.lists(st.text('a1,"\n', max_size=8), min_size=3, max_size=3), max_size=4))
def test_what_a_csv_writer_wrote_is_read_back(answers):
    rows = [["s-101", *row] for row in answers]
    stream = io.StringIO()
    csv.writer(stream, quoting=csv.QUOTE_ALL).writerows([["student", "1a", "1b", "1c"], *rows])
    assert split_rows(stream.getvalue(), "t.csv")[1:] == rows


def test_dates_and_times_are_iso_text(tmp_path):
    values = [datetime(2024, 3, 5, 10, 4, 8, 900_000), date(2024, 3, 5), time(1, 2), 1.5]
    shown = ["m/d/yy h:mm", "d-mmm", "h:mm", "[h]:mm"]
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        for at, (value, style) in enumerate(zip(values, shown, strict=True)):
            sheet.write(0, at, value, book.add_format({"num_format": style}))
    assert cells(tmp_path / "t.xlsx") == [
        ["2024-03-05 10:04:09", "2024-03-05", "01:02:00", "36:00:00"]
    ]


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stream.getvalue()


def test_every_member_of_a_zip_is_a_table_or_an_error(tmp_path):
    table = b"student,1a\n1,2\n"
    with xlsxwriter.Workbook(workbook := io.BytesIO()) as book:
        for _ in range(2):
            book.add_worksheet().write_row(0, 0, ["student", "1a"])
    good = {"A.CSV": table, "in/b.txt": table, "c.tsv": table, "d.xlsx": workbook.getvalue()}
    bad = {"e.pdf": b"%PDF", "f.xlsx": b"PK\3\4", "g.csv": b'id\n"1\n2\n', "h.zip": zipped({})}
    clutter = ["in/", "__MACOSX/a.csv", "in/.DS_Store", "~$d.xlsx", "Thumbs.db", "in/Desktop.ini"]
    deep = zipped({"i.csv": table, "2.zip": zipped({"3.zip": zipped({"j.csv": table})})})
    file = tmp_path / "all.ZIP"
    file.write_bytes(zipped(good | bad | dict.fromkeys(clutter, b"") | {"1.zip": deep}))
    found = [
        (each.file.removeprefix(f"{file}/"), bool(each.rows), bool(each.error))
        for each in read_tables(file)
    ]
    assert found == [
        *((name, True, False) for name in [*good, "d.xlsx"]),
        *((name, False, True) for name in bad),
        ("1.zip/i.csv", True, False),
        ("1.zip/2.zip/3.zip", False, True),
    ]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_members_named_by_chinese_windows_or_named_alike(tmp_path):
    with zipfile.ZipFile(file := tmp_path / "a.zip", "w") as archive:
        for answer in "12":
            archive.writestr("XXXXXX.csv", f"1a\n{answer}")
    file.write_bytes(file.read_bytes().replace(b"XXXXXX", "王小明".encode("gbk")))
    assert [(each.file, each.rows[1].cells) for each in read_tables(file)] == [
        (f"{file}/王小明.csv", ["1"]),
        (f"{file}/王小明.csv (copy 2)", ["2"]),
    ]


@pytest.mark.parametrize("delimiter", ",;\t，")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_added_rows_follow_the_old_bytes(tmp_path, encoding, delimiter):
    old = [["Overrides"], ["Note", "Part", "Student"], ["迟到", "1a", "7"]]
    file = write_csv(tmp_path / "o.csv", old, encoding, delimiter=delimiter)
    data = with_rows_added(file, HEADER, [{"part": "2b", "note": "作废，重算", "mark": ""}], "zh")
    assert data.startswith(file.read_bytes())
    file.write_bytes(data)
    assert cells(file, "zh") == [*old, ["作废，重算", "2b", ""]]


@pytest.mark.parametrize(
    ("old", "expected"),
    [
        (b"", [HEADER, ["", "2b", "", "α ≥ β"]]),
        (b"part,note\n1a,x", [["part", "note"], ["1a", "x"], ["2b", "α ≥ β"]]),
        (b"part;note\n1a;Jos\xe9\n", [["part", "note"], ["1a", "José"], ["2b", "α ≥ β"]]),
        (b"part\n1a,stray\n", [["part", "", "note"], ["1a", "stray"], ["2b", "", "α ≥ β"]]),
    ],
)
def test_rows_are_added_whatever_the_file_lacks(tmp_path, old, expected):
    (file := tmp_path / "o.csv").write_bytes(old)
    file.write_bytes(with_rows_added(file, HEADER, [{"part": "2b", "note": "α ≥ β"}], "en"))
    assert cells(file) == expected


@pytest.mark.parametrize("old", [b"1,2\n", xlsx_bytes([HEADER], "Sheet1")], ids=["csv", "xlsx"])
def test_rows_are_not_added_to_what_is_no_such_table(tmp_path, old):
    (file := tmp_path / "o.csv").write_bytes(old)
    with pytest.raises(BadInput, match=r"no header|workbook"):
        with_rows_added(file, HEADER, [{"part": "2b"}], "en")
