"""Helpers that many test files use."""

import csv
import json
import subprocess
import sys
from itertools import combinations

from quizgen.api.solving import load_problems
from quizgen.exam.spec import load_spec
from quizgen.exam.variants import Distinct, draw_variants, plan_problems
from quizgen.grader.marking import mark_problem
from quizgen.render.figures.drawing import PAGE_HEIGHT, PAGE_WIDTH
from quizgen.templates.messages import Messages

QUIZGEN = [sys.executable, "-m", "quizgen.cli"]
ENGLISH = Messages("en")


def run(*args, stdin="", **more):
    """Run the command as a user would."""
    command = [*QUIZGEN, *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", **more)


def solve(**problem):
    """Return what `solve --json` prints."""
    return load_problems(problem)[0].result()


def posed(**problem):
    """Return the Problem of a problem that is written out."""
    return load_problems(problem)[0].posed(1)


def a_class(size, seed="test", lang="en", **entry):
    """Return (Problem, Topic) for each of `size` students, from one item of a spec."""
    lots = plan_problems(load_spec({"problems": [entry]}).entries, seed)
    distinct, say = Distinct(lots), Messages(lang)
    drawn = enumerate(draw_variants(lots, range(size)))
    return [lots[0].pose(distinct.admit(seat, givens)[0], say) for seat, givens in drawn]


def key_of(problem):
    """Return the key's answers by part name."""
    return {part.name: part.answer for part in problem.parts}


def marks_for(problem, **answers):
    """Return each part's Mark by name, for answers given by part name."""
    typed = {part.id: answers.get(part.name, "") for part in problem.parts}
    names = [part.name for part in problem.parts]
    return dict(zip(names, mark_problem(problem, typed, ENGLISH), strict=True))


def score_for(problem, **answers):
    marks = marks_for(problem, **answers)
    return sum(part.points * marks[part.name].share for part in problem.parts)


def read_record(folder):
    return json.loads((folder / "exam.json").read_text(encoding="utf-8"))


def read_csv(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write_csv(file, rows, encoding="utf-8", **dialect):
    with file.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, **dialect).writerows(rows)
    return file


def key_grid(folder):
    """Return the rows of answers.csv, filled in with the key's answers."""
    variants = read_record(folder)["variants"]
    parts = [[part for problem in v["problems"] for part in problem["parts"]] for v in variants]
    rows = [
        [variant["student"] or "", variant["id"], *(part["answer"] for part in own)]
        for variant, own in zip(variants, parts, strict=True)
    ]
    return [["student", "variant", *(part["id"] for part in parts[0])], *rows]


def assert_legible(drawing):
    """The drawing fits a page, and its labels are large enough, inside it, and apart."""
    assert drawing.width <= PAGE_WIDTH + 0.01
    assert drawing.height <= PAGE_HEIGHT + 10
    for label in drawing.labels:
        box = label.box
        assert label.size >= 8, label
        assert box.left >= -0.5 and box.right <= drawing.width + 0.5, label
        assert box.top >= -0.5 and box.bottom <= drawing.height + 0.5, label
    boxes = [(label.box, label.text) for label in drawing.labels]
    for (one, text), (other, other_text) in combinations(boxes, 2):
        assert not one.overlaps(other), (text, other_text)
