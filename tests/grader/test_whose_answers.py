"""No row moves a mark to another student, and only times in the data say which row is the latest."""

import os
import shutil
import zipfile
from random import Random

import pytest
from grading_support import causes, grade, moodle, only, override, review, saved_file, standing
from support import key_grid, write_csv

from quizgen import api

ANN, WANG, CHLOE = "00123", "00456", "b-7"
FULL, ABSENT = ("40", "final"), ("", "absent")
EARLY, LATE = "2027-01-04T10:00:00+08:00", "2027-01-04T11:00:00+08:00"
with_and_without_times = pytest.mark.parametrize("at", [LATE, None])


@pytest.fixture
def inbox(tmp_path):
    return tmp_path / "inbox"


def wrong(row):
    """Return the row with one answer, a wrong one."""
    return [*row[:2], "999", *[""] * (len(row) - 3)]


@with_and_without_times
@pytest.mark.parametrize("name", [None, "aaa.csv", "zzz.csv"])
def test_a_file_with_ones_id_and_anothers_code_displaces_nothing(exam, inbox, at, name):
    header, ann, wang, _ = key_grid(exam)
    saved_file(inbox, header, ann, at=at and EARLY)
    saved_file(inbox, header, [ANN, *wang[1:]], at=at, name=name)
    assert standing(exam, inbox) == {ANN: FULL, WANG: ("40", "provisional"), CHLOE: ABSENT}
    assert moodle(exam) == {ANN: "40"}
    saved_file(inbox, header, wang, at=at and EARLY)
    assert standing(exam, inbox) == {ANN: FULL, WANG: FULL, CHLOE: ABSENT}
    assert [item["held_back"] for item in review(exam)] == ["no"]


@with_and_without_times
@pytest.mark.parametrize("name", [None, "homework.csv"])
@pytest.mark.parametrize("code", ["own", "senders", "none"])
@pytest.mark.parametrize("first", [False, True])
def test_a_saved_file_speaks_for_one_student(exam, inbox, at, name, code, first):
    header, ann, wang, chloe = key_grid(exam)
    strays = [
        [r[0], {"own": r[1], "senders": wang[1], "none": ""}[code], *wrong(r)[2:]]
        for r in (ann, chloe)
    ]
    saved_file(inbox, header, ann, at=at and EARLY)
    rows = [strays[0], wang] if first else [wang, strays[0]]
    file = saved_file(inbox, header, *rows, at=at, name=name or f"{WANG}-{wang[1]}.csv")
    assert standing(exam, inbox)[ANN] == FULL
    assert causes(exam, ANN)
    saved_file(inbox, header, wang, strays[1], at=at, name=file.name)
    found = standing(exam, inbox)
    unclear = code == "own" and name  # Else a code shows whose file it is.
    assert (found[CHLOE][1], found[WANG][0]) == ("provisional" if unclear else "absent", "40")
    assert CHLOE not in moodle(exam)
    assert causes(exam, CHLOE)


def test_a_saved_file_with_anothers_id_and_no_code_is_not_final(exam, inbox):
    header, ann, wang, _ = key_grid(exam)
    saved_file(inbox, header, [ANN, "", *wang[2:]], name="one.csv")
    saved_file(inbox, header, wrong(wang), name=f"{ANN}-{ann[1]}.csv")
    assert {status for _, status in standing(exam, inbox).values()} == {"provisional", "absent"}


def test_a_clean_resubmission_is_final_and_counts_whole(exam, inbox):
    header, ann, *_ = key_grid(exam)
    saved_file(inbox, header, only(ann, 2), at=LATE, name="a.csv")
    saved_file(inbox, header, ann, at=EARLY, name="b.csv")
    assert standing(exam, inbox)[ANN] == ("1", "final")
    assert [(item["file"], item["held_back"]) for item in review(exam)] == [
        (str(inbox / "b.csv"), "no")
    ]
    # 04:30 in London is after 11:00 in Beijing.
    saved_file(inbox, header, ann, at="2027-01-04T04:30:00+00:00", name="c.csv")
    assert standing(exam, inbox)[ANN] == FULL


def test_the_same_file_twice_is_no_conflict(exam, inbox):
    header, ann, *_ = key_grid(exam)
    for name in ("a.csv", "a (1).csv"):
        saved_file(inbox, header, ann, at=None, name=name)
    assert (standing(exam, inbox, inbox / "a.csv")[ANN], review(exam)) == (FULL, [])


@pytest.mark.parametrize("times", [(None, None), (EARLY, EARLY), (EARLY, None), (EARLY, "soon")])
@pytest.mark.parametrize("named", [True, False])
def test_saved_files_are_never_merged_and_file_times_decide_nothing(exam, inbox, times, named):
    header, ann, *_ = key_grid(exam)
    names = [f"{ANN}-{ann[1]}.csv", f"{ANN}-{ann[1]} (1).csv"] if named else ["a.csv", "b.csv"]
    rows = only(ann, 2, 3), only(ann, 2, 4)
    files = [
        saved_file(inbox, header, r, at=t, name=n)
        for r, t, n in zip(rows, times, names, strict=True)
    ]
    for newer in files:
        os.utime(newer, (2e9, 2e9 + files.index(newer)))
        assert standing(exam, inbox)[ANN] == ("1", "provisional")
    override(exam, {"student": ANN, "use": names[1]})
    row = grade(exam, inbox)[ANN]
    assert (row[header[3]], row["status"]) == ("0", "final")
    override(exam, {"student": ANN, "use": "other.csv"})
    with pytest.raises(api.BadInput, match="none of the rows"):
        grade(exam, inbox)


def test_an_empty_file_saved_later_wipes_nothing(exam, inbox):
    header, ann, *_ = key_grid(exam)
    saved_file(inbox, header, ann, at=EARLY)
    saved_file(inbox, header, only(ann), at=LATE, name="again.csv")
    assert standing(exam, inbox)[ANN] == ("40", "provisional")


def test_a_damaged_file_holds_back_the_student_whose_code_is_in_its_name(exam, inbox):
    header, ann, wang, _ = key_grid(exam)
    saved_file(inbox, header, ann)
    saved_file(inbox, header, wang)
    (inbox / f"{ANN}-{ann[1]} (1).xlsx").write_bytes(b"PK\x03\x04 cut off")
    assert standing(exam, inbox) == {ANN: ("40", "provisional"), WANG: FULL, CHLOE: ABSENT}


def form(file, header, *rows):
    return write_csv(file, [["Timestamp", *header], *rows])


@pytest.mark.parametrize(
    ("later", "earlier", "other", "status"),
    [
        ("02/03/2024 09:00", "03/02/2024 09:00", "25/02/2024 09:00", "final"),
        ("03/02/2024 09:00", "02/03/2024 09:00", "02/25/2024 09:00", "final"),
        ("03/02/2024 09:00", "02/03/2024 09:00", "04/04/2024 09:00", "provisional"),
        ("03/02/2024 10:00", "03/02/2024 09:00", "04/04/2024 09:00", "final"),
        ("13/02/2024 09:00", "02/14/2024 09:00", "", "provisional"),
        ("2024-03-05", "2024-03-05", "", "provisional"),
        ("10:00", "09:00", "", "provisional"),
        ("45356.5", "45356.25", "", "final"),
        ("2024年3月5日 下午1:00", "2024年3月5日 上午11:00", "", "final"),
        ("2024/11/03 1:10:00 AM PST", "2024/11/03 1:50:00 AM PDT", "", "final"),
        ("2024/03/05 9:00:00 AM GMT+1", "2024/03/05 3:00:00 PM GMT+8", "", "final"),
    ],
)
def test_a_file_has_one_order_of_day_and_month(exam, tmp_path, later, earlier, other, status):
    header, ann, wang, _ = key_grid(exam)
    rows = [[later, *ann], [earlier, *wrong(ann)], [other, *wang]]
    for order in (rows, rows[::-1]):
        score, found = standing(exam, form(tmp_path / "form.csv", header, *order))[ANN]
        assert (found, score == "40") == (status, status == "final")


def test_a_later_row_with_less_proof_displaces_nothing(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    for code in ("", "ZZZZZ"):
        rows = [[EARLY, *ann], [LATE, ANN, code, *wrong(ann)[2:]]]
        assert standing(exam, form(tmp_path / "f.csv", header, *rows))[ANN] == ("40", "provisional")
    rows = [[EARLY, ANN, "ZZZZZ", *wrong(ann)[2:]], [LATE, *ann]]
    assert standing(exam, form(tmp_path / "f.csv", header, *rows))[ANN] == FULL


def test_a_resubmission_from_another_account_or_of_one_answer_is_not_final(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    changed = [*ann[:2], "999", *ann[3:]]
    for account, row, status in [
        ("a@x", changed, "final"),
        ("b@x", changed, "provisional"),
        ("a@x", only(ann, 2), "provisional"),
    ]:
        file = form(
            tmp_path / "f.csv", [*header, "Username"], [EARLY, *ann, "a@x"], [LATE, *row, account]
        )
        assert standing(exam, file)[ANN][1] == status


@pytest.mark.parametrize("whole_class", [True, False])
def test_one_cell_keyed_again_erases_nothing(exam, tmp_path, whole_class):
    header, *rows = key_grid(exam)
    first = write_csv(tmp_path / "first.csv", [header, *rows])
    for cell, expected in [
        ("999", ("39", "provisional")),
        (f" +{rows[0][2]}.0".replace("+-", "-"), FULL),
    ]:
        again = [[*rows[0][:2], cell, *only(rows[0])[3:]], *map(only, rows[1:] * whole_class)]
        second = write_csv(tmp_path / "second.csv", [header, *again])
        assert standing(exam, first, second)[ANN] == standing(exam, second, first)[ANN] == expected


def test_a_mark_by_hand_settles_a_contested_cell(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    file = write_csv(tmp_path / "a.csv", [header, ann, wrong(ann)])
    assert grade(exam, file)[ANN]["1a"] == ""
    assert sorted(item["row"] for item in review(exam)) == ["2", "3"]
    override(exam, {"student": ANN, "part": "1a", "mark": "1"})
    assert standing(exam, file)[ANN] == FULL


def test_assistants_fill_in_their_own_problems_in_copies_of_the_grid(exam, tmp_path):
    header, *rows = key_grid(exam)
    halves = range(2, 8), range(8, len(header))
    for at, half in enumerate(halves):
        write_csv(exam / f"answers-{at}.csv", [header, *(only(row, *half) for row in rows)])
    assert (set(standing(exam).values()), review(exam)) == ({FULL}, [])


def test_absent_in_one_row_and_answers_in_another_is_not_final(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    file = write_csv(tmp_path / "a.csv", [header, ann, [*ann[:2], "absent"]])
    assert standing(exam, file)[ANN] == ("40", "provisional")


def test_two_students_on_one_spare_are_held_back(exam, tmp_path):
    api.add(exam, variants=1)
    header, _, _, chloe, spare = key_grid(exam)
    rows = [header, [ANN, *spare[1:]], chloe]
    assert standing(exam, write_csv(tmp_path / "a.csv", rows))[ANN] == FULL
    grade(exam, write_csv(tmp_path / "a.csv", [*rows, [WANG, *spare[1:]]]))
    assert moodle(exam) == {CHLOE: "40"}
    assert WANG in causes(exam, ANN)


@pytest.mark.parametrize("answered", [1, 3, 99])
def test_a_replaced_variants_answers_keyed_in_the_old_row_are_held_back(exam, tmp_path, answered):
    header, old, *_ = key_grid(exam)
    api.replace(exam, ANN)
    new = only(key_grid(exam)[1], *range(2, 2 + answered))
    file = write_csv(tmp_path / "a.csv", [header, [*old[:2], *new[2:]]])
    assert (standing(exam, file)[ANN][1], moodle(exam)) == ("provisional", {})
    override(exam, {"student": ANN, "variant": new[1]})
    settled = standing(exam, file)[ANN]
    (exam / "overrides.csv").unlink()
    assert settled == standing(exam, write_csv(file, [header, only(old), new]))[ANN]
    assert settled[1] == "final"


def test_rows_for_both_of_a_students_variants_are_held_back(exam, tmp_path):
    header, old, *_ = key_grid(exam)
    api.replace(exam, ANN)
    file = write_csv(tmp_path / "a.csv", [header, old, only(key_grid(exam)[1], 2)])
    assert standing(exam, file)[ANN] == ("1", "provisional")
    override(exam, {"student": ANN, "variant": old[1]})
    assert standing(exam, file)[ANN] == FULL


@pytest.mark.parametrize("named_by", ["Name2", "Student ID", None])
def test_an_anonymous_form_is_not_one_student(tmp_path, named_by):
    exam = api.make(topics=["minimax"], formats=["md"], out=tmp_path / "e").folder
    header, key = key_grid(exam)
    titles = ["ID", "Start time", "Completion time", "Email", "Name", "Score", named_by or "Note"]
    rows = [
        [n, "", f"3/5/24 10:0{n}:00", "anonymous", "", "0 / 3", f"s{n}", *row[2:]]
        for n, row in enumerate([key, only(key, 2), key])
    ]
    graded = api.grade(exam, [write_csv(tmp_path / "f.csv", [titles + header[2:], *rows])])
    assert [result.score == 10 for result in graded.results] == [True, False, True]
    assert {result.standing for result in graded.results} == {
        "final" if named_by else "provisional"
    }
    assert bool(graded.review) == (not named_by)


def test_without_a_roster_marks_in_a_copy_of_the_grid_reach_the_student(tmp_path):
    exam = api.make(topics=["minimax"], variants=2, formats=["md"], out=tmp_path / "e").folder
    header, one, _ = key_grid(exam)
    saved_file(exam / "answers", header, ["x", *one[1:]])
    write_csv(exam / "marks.csv", [header, [*one[:2], *["0.5"] * 2]])
    assert standing(exam) == {"x": ("1", "final")}


def handed_in(grid, rng):
    """Return (header, rows, time) of each file that a class hands in, resubmissions included."""
    header, *rows = grid
    files = []
    for row in rng.sample(rows, rng.randint(2, 3)):
        timed = rng.random() < 0.7
        for minute in rng.sample(range(10, 60), rng.choice([1, 1, 2, 3])):
            kept = rng.sample(range(2, len(row)), rng.randint(4, len(row) - 2))
            files.append((header, [only(row, *kept)], timed and f"2027-01-04T10:{minute}:00+08:00"))
    return files


def graded_as(exam, folder, files, rng):
    """Grade the files under random names and times, in a random order and packing."""
    shutil.rmtree(folder, ignore_errors=True)
    paths = []
    for number, (header, rows, at) in zip(rng.sample(range(99), len(files)), files, strict=False):
        paths.append(
            saved_file(folder / f"d{rng.randrange(3)}", header, *rows, at=at, name=f"{number}.csv")
        )
        os.utime(paths[-1], (2e9, rng.uniform(1e9, 2e9)))
    given = [folder]
    if rng.random() < 0.5:
        with zipfile.ZipFile(archive := folder / "all.zip", "w") as packed:
            for path in rng.sample(paths, len(paths)):
                packed.write(path, path.name)
        given = [archive]
    graded = api.grade(exam, given, feedback=False, out=folder / "out")
    return {r.student: (r.score, r.standing) for r in graded.results}, graded.review


@pytest.mark.parametrize("seed", range(25))
def test_no_order_name_time_or_added_row_changes_a_final_mark_unseen(exam, inbox, seed):
    rng, grid = Random(seed), key_grid(exam)
    files = handed_in(grid, rng)
    before, _ = graded_as(exam, inbox, files, rng)
    assert graded_as(exam, inbox, files, rng)[0] == before
    for _ in range(4):
        header, (own, *_), at = sent = rng.choice(files)
        victim = rng.choice([row for row in grid[1:] if row[0] != own[0]])
        code = rng.choice([victim[1], own[1], "", "ZZZZZ"])
        stray = [victim[0], code, *rng.choice([own, wrong(own), victim, [0, 0, "absent"]])[2:]]
        rows, late = rng.choice([[own, stray], [stray, own]]), rng.choice([at, LATE, None])
        added = [*(f for f in files if f is not sent), (header, rows, late)]
        # With the victim's own code, a file apart is the victim's for all that anyone can tell.
        if rng.random() < 0.5 and (code != victim[1] or before[victim[0]][1] != "absent"):
            added = [*files, (header, [stray], late)]
        after, items = graded_as(exam, inbox, added, rng)
        if after[victim[0]] != before[victim[0]]:
            assert victim[0] in {item.student for item in items}
        if code != victim[1] and after[victim[0]][1] == "final":
            assert after[victim[0]] == before[victim[0]]


def test_choosing_a_grids_row_decides_only_its_cells(exam):
    header, *rows = key_grid(exam)
    write_csv(exam / "answers.csv", [header, *rows])
    write_csv(exam / "answers2.csv", [header, wrong(rows[0])])
    for name, score in (("answers2.csv", "39"), ("answers.csv:2", "40")):
        override(exam, {"student": ANN, "use": name})
        assert standing(exam)[ANN] == (score, "final")


def test_a_row_with_nothing_but_an_id_cannot_lower_a_mark_unseen(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    weaker = [ANN, "999", *ann[3:]]
    for first, second, expected in [
        ([ANN, *ann[2:]], weaker, ("39", "provisional")),
        (weaker, [ANN, *ann[2:]], FULL),
    ]:
        file = form(tmp_path / "f.csv", [header[0], *header[2:]], [EARLY, *first], [LATE, *second])
        assert standing(exam, file)[ANN] == expected


def test_two_downloads_of_a_form_have_one_order_of_day_and_month(exam, tmp_path):
    header, ann, *_ = key_grid(exam)
    first = ["1/2/2027 10:00", *wrong(ann)]
    files = (
        form(tmp_path / "a.csv", header, first),
        form(tmp_path / "b.csv", header, first, ["1/2/2027 10:30", *ann]),
    )
    assert standing(exam, *files)[ANN] == FULL


def test_an_override_takes_nothing_from_other_students_and_hides_no_row(exam, inbox):
    header, ann, wang, chloe = key_grid(exam)
    own = saved_file(inbox, header, ann)
    saved_file(inbox, header, [ANN, *wang[1:]], name="mistyped.csv")
    saved_file(inbox, header, chloe, wrong(ann), at=LATE)
    for row in ({"use": own.name}, {"variant": ann[1]}):
        override(exam, {"student": ANN, **row}, {"student": CHLOE, "confirm": "absent"})
        found = standing(exam, inbox)
        assert (found[ANN], found[CHLOE]) == (FULL, ABSENT)
        assert "use" not in row or found[WANG] == ("40", "provisional")
        assert "this row has answers" in causes(exam, CHLOE)


def test_without_a_roster_a_grid_may_be_named_after_its_variant(tmp_path):
    exam = api.make(topics=["minimax"], variants=2, formats=["md"], out=tmp_path / "e").folder
    header, one, _ = key_grid(exam)
    write_csv(exam / f"version-{one[1]}.csv", [header, ["007", *one[1:]], ["008", *one[1:]]])
    override(exam, {"student": "7", "penalty": "1"})
    write_csv(exam / "marks.csv", [header[:1] + header[2:], ["8", *"0" * len(header[2:])]])
    assert standing(exam) == {"007": ("9", "final"), "008": ("0", "final")}


def test_without_a_roster_an_override_for_007_leaves_student_7_alone(tmp_path):
    exam = api.make(topics=["minimax"], variants=3, formats=["md"], out=tmp_path / "e").folder
    header, one, two, three = key_grid(exam)
    write_csv(exam / "answers.csv", [header, ["007", one[1], *three[2:]], ["7", *two[1:]]])
    override(exam, {"student": "007", "variant": three[1]})
    assert standing(exam) == {"007": ("10", "final"), "7": ("10", "final")}
    write_csv(exam / "answers.csv", [header, ["007", one[1], *three[2:]]])
    override(exam, {"student": "7", "variant": three[1]})
    assert standing(exam) == {"007": ("10", "final")}
