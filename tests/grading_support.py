"""Helpers for the tests of grading: files as students and instructors hand them in."""

import re

from support import read_csv, read_record, write_csv

from quizgen import api


def grade(exam, *files, **more):
    """Return the rows of grades.csv, by student."""
    graded = api.grade(exam, files, **{"feedback": False} | more)
    return {row["student"] or row["variant"]: row for row in read_csv(graded.folder / "grades.csv")}


def standing(exam, *files, **more):
    """Return each student's (score, status)."""
    return {who: (row["score"], row["status"]) for who, row in grade(exam, *files, **more).items()}


def review(exam):
    return read_csv(exam / "grades" / "review.csv")


def causes(exam, student=None):
    return " ".join(row["cause"] for row in review(exam) if student in (None, row["student"]))


def moodle(exam):
    """Return the scores in moodle.csv, by its first column."""
    return dict(row.values() for row in read_csv(exam / "grades" / "moodle.csv"))


def saved_file(folder, header, *rows, at="2027-01-04T10:00:00+08:00", name=None):
    """Write what a worksheet's page saves. With `at=None`, as the first release's page did."""
    folder.mkdir(parents=True, exist_ok=True)
    if at:
        header, rows = [*header[:2], "saved", *header[2:]], [[*r[:2], at, *r[2:]] for r in rows]
    file = folder / (name or f"{rows[0][0]}-{rows[0][1]}.csv")
    return write_csv(file, [header, *rows], "utf-8-sig")


def only(row, *columns):
    """Return a grid's row with no answers but those in these columns."""
    return [cell if at < 2 or at in columns else "" for at, cell in enumerate(row)]


def override(exam, *rows, name="overrides.csv"):
    header = list(dict.fromkeys(title for row in rows for title in row))
    return write_csv(exam / name, [header, *([row.get(t, "") for t in header] for row in rows)])


def class_exam(folder, size, spec=None, **more):
    """Return the folder of an exam for the students 101, 102, …"""
    rows = [["student", "name"], *([str(101 + n), f"Name {101 + n}"] for n in range(size))]
    options = {"seed": "a class", "formats": ["md"], "out": folder / "exam"} | more
    return api.make(spec, roster=write_csv(folder / "roster.csv", rows), **options).folder


def honest_grid(exam, rng):
    """Return a class's own work: from students who get all right to those who mostly guess."""
    variants = read_record(exam)["variants"]
    rows = [["student", "variant", *(p["id"] for q in variants[0]["problems"] for p in q["parts"])]]
    for variant in variants:
        skill, row = rng.random(), [variant["student"] or "", variant["id"]]
        for problem in variant["problems"]:
            erred = problem.get("mistakes") and rng.random() > skill
            wrong = rng.choice(problem["mistakes"])["answers"] if erred else {}
            for part in problem["parts"]:
                text = wrong.get(part["name"], part["answer"])
                row.append(text if rng.random() < 0.3 + skill else guess(text, part["kind"], rng))
        rows.append(row)
    return rows


def guess(text, kind, rng):
    """Return a readable answer of the same form, mostly wrong."""
    if kind["type"] in ("order", "path", "set"):
        first, *rest = text.split(", ")
        return ", ".join([first, *rng.sample(rest[:-1], len(rest[:-1])), *rest[-1:]])
    if kind["type"] in ("number", "map", "vector"):
        return re.sub(r"(?<![\w./])\d+(?![\w./=])", lambda _: str(rng.randint(1, 15)), text)
    return rng.choice(kind["options"]) if kind["type"] == "choice" else ""
