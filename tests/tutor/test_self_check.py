"""`self-check`, driven through a pseudo-terminal and through pipes."""

import os
import shlex
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pexpect
import pytest
from support import ENGLISH, QUIZGEN, read_record, run

from quizgen import topics
from quizgen.api.exercises import load_exercises
from quizgen.api.making import make
from quizgen.cli.progress_file import ProgressFile
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages
from quizgen.tutor.attempts import Attempt
from quizgen.tutor.exercises import PracticeOptions
from quizgen.tutor.next_problem import adaptive_exercises

# By hand: B = 3, C = 2, D = 2, so A = 3 by B. C stops after L4; D sees all its leaves.
TREE = "topic: alphabeta\ntree: [[3, 12, 8], [2, 4, 6], [14, 5, 2]]\n"
BOUNDS = "A=3,inf; B=-inf,3; C=3,2; D=3,2"
needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("QUIZGEN_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def problem(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "mine.yaml"

    return write


class Student:
    def __init__(self, *args, colour=False):
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "" if colour else "1", "COLUMNS": "120"}
        command = [*QUIZGEN[1:], "self-check", *map(str, args)]
        self.child = pexpect.spawn(QUIZGEN[0], command, env=env, encoding="utf-8", timeout=60)
        self.child.delaybeforesend = None
        self.opening = self.wait()

    def wait(self):
        self.child.expect([r"\n> $", r"\n  \w+ = $", pexpect.EOF])
        return self.child.before

    def types(self, text):
        """Return what the tutor prints up to its next prompt."""
        self.child.sendline(text)
        return self.wait()

    def ends(self):
        self.child.close()
        return self.child.exitstatus


def points(file):
    """Return the points of each part, which follow from weights that the tutor has no say in."""
    return [
        part.points
        for each in load_exercises(PracticeOptions(str(file)))
        for part in each.problem.parts
    ]


def score(text):
    """Return the two numbers of the last line."""
    return pytest.approx(
        [float(n) for n in last_line(text).removeprefix("Score: ").split("/")], abs=0.006
    )


def last_line(text):
    return text.strip().splitlines()[-1]


@needs_pty
def test_right_wrong_unreadable_and_hints(problem):
    student = Student(file := problem(TREE + "ask: [value, best_move, pruned]\npoints: 5"))
    assert "▲" in student.opening and "\x1b" not in student.opening
    assert "costs nothing" in student.types("smudge")
    assert "✓ Right" in student.types("3")
    hints = [student.types("hint") for _ in range(6)]
    assert "Hint:" in hints[0] and "no more hints" in hints[-1]
    assert "✗" in student.types("C")
    assert "✓" in student.types("B")
    mistake = student.types("L4 L5 L6")
    assert "counted as pruned" in mistake and "one item that does not belong" in mistake
    end = student.types("L5 L6")
    assert "╳" in end and "Mistakes to mend" in end
    # The unreadable answer was free; the second tries earn nothing. One leaf too many: 2/3 × 6/7.
    value, _, pruned = points(file)
    assert score(end) == [value + pruned * 2 / 3 * 6 / 7, 5]
    assert student.ends() == 0
    (attempt,) = ProgressFile().attempts()
    assert list(attempt.made) == ["cause_pruned"] and not attempt.unaided


@needs_pty
def test_boxes_are_filled_one_by_one_and_only_the_wrong_ones_again(problem):
    student = Student(problem(TREE + "ask: [bounds]"))
    for text in ("", "3 inf", "-inf 3", "3 5"):
        student.types(text)
    assert "Look again at: C." in student.types("3 2")
    student.types("")
    assert student.child.after.strip() == "C ="
    end = student.types("3 2")
    assert "✓ Right" in end and last_line(end) == "Score: 7.5/10"


@needs_pty
def test_steps_correct_a_mistake_at_once(problem):
    student = Student(problem(TREE), "--steps", colour=True)
    assert "L1 returns 3" in student.opening and "\x1b[1m" in student.opening
    assert "It should be (−∞, 3)" in student.types("3 inf")
    redrawn = student.types("no")
    assert "Right" in redrawn and "▼" in redrawn and "L2 returns 12" in redrawn
    assert "Score: 1/2" in student.types("quit")


@needs_pty
def test_steps_as_a_command_return_to_the_question(problem):
    student = Student(problem("topic: minimax\ntree: [4, 7]\nask: [value]"))
    assert "1/2" in student.types("steps")
    student.types("7")
    assert "value of the root" in student.types("L2")
    assert last_line(student.types("7")) == "Score: 10/10"
    assert not ProgressFile().attempts()[0].unaided


@needs_pty
def test_chinese_commands_and_the_limit_of_tries(problem):
    student = Student(problem(TREE + "ask: [value, best_move, pruned]"), "--lang", "zh")
    assert "提示：" in student.types("提示")
    assert "▲" in student.types("看图")
    assert ["答案：" in student.types(text) for text in ("４０", "41", "42")] == [
        False,
        False,
        True,
    ]
    assert "答案：" not in student.types("跳过")
    end = student.types("答案")
    assert "L5, L6" in end and last_line(end) == "总分：0/10"


@needs_pty
def test_a_node_may_have_the_name_of_a_command(problem):
    graph = "topic: bfs\nedges: [[S, Exit, 1]]\nstart: S\ngoals: [Exit]"
    student = Student(problem(graph), "--steps")
    assert "✓ Right" in student.types("exit")
    assert last_line(student.types("/exit")) == "Score: 1/1"


@needs_pty
@pytest.mark.parametrize(("leave", "status"), [("sendintr", 130), ("sendeof", 0)])
def test_leaving_keeps_what_was_answered(problem, leave, status):
    student = Student(file := problem(TREE + "ask: [value, pruned]"))
    student.types("3")
    getattr(student.child, leave)()
    student.child.expect(pexpect.EOF)
    assert "Traceback" not in student.child.before
    assert score(student.child.before) == [points(file)[0]] * 2
    assert student.ends() == status
    assert [(a.share, a.unaided) for a in ProgressFile().attempts()] == [(1, False)]


@needs_pty
def test_two_runs_at_once_both_keep_their_work(problem):
    students = [Student(problem(TREE + "ask: [value, pruned]")) for _ in range(2)]
    for student, text in zip(students, ("3", "40"), strict=True):
        student.child.sendline(text)
    for student in students:
        student.wait()
        student.child.terminate(force=True)
    assert sorted(attempt.share for attempt in ProgressFile().attempts()) == [0, 1]


@needs_pty
def test_the_menu_leads_to_problems_that_rise_and_replay():
    student = Student()
    assert "Minimax" in student.opening
    assert "not a topic" in student.types("999")
    first = student.types(str(list(topics.titles(ENGLISH)).index("minimax") + 1))
    command = shlex.split(first.partition("Replay: ")[2].splitlines()[0])
    assert command[2:7] == ["--topic", "minimax", "--difficulty", "easy", "--seed"]
    (again,) = load_exercises(
        PracticeOptions(topics=("minimax",), difficulty="easy", seed=command[7])
    )
    replies = [student.types(part.answer) for part in again.problem.parts]
    assert "That problem: 10/10" in replies[-1]
    second = student.types("")
    assert "Level: medium" in second and "2a" in second
    assert last_line(student.types("quit")) == "Score: 10/10"


@needs_pty
def test_the_course_is_remembered_but_not_for_a_seed_or_a_pipe(data):
    stored(data)
    before = ProgressFile().attempts()
    student = Student()
    assert "Berkeley" in student.types("course") and "Course: cs188" in student.types("cs188")
    student.types("quit")
    assert "--course cs188" in Student("--topic", "astar").opening
    assert "--course cs50" in Student("--topic", "astar", "--course", "cs50").opening
    assert "cs188" not in Student("--topic", "astar", "--seed", 1).opening
    assert "cs188" not in run("self-check", "--topic", "astar", stdin="").stdout
    assert (ProgressFile().course(), ProgressFile().attempts()) == ("cs188", before)


@needs_pty
def test_feedback_is_read_before_a_question_that_fills_the_window(problem, monkeypatch):
    monkeypatch.setenv("LINES", "5")
    student = Student(problem(TREE + "ask: [value, best_move, pruned]"))
    assert "Press Enter for the next question" in student.types("show")
    assert "1b" in student.types("B") and not ProgressFile().attempts()
    assert "Press Enter for the next question" in student.types("show")
    assert last_line(student.types("quit")).startswith("Score")


def test_piped_answers_are_those_of_the_exam_that_make_prints(tmp_path, data):
    make(topics=["astar", "minimax"], count=2, seed="7", formats=["html"], out=tmp_path / "exam")
    problems = read_record(tmp_path / "exam")["variants"][0]["problems"]
    answers = "".join(f"{part['answer']}\n" for each in problems for part in each["parts"])
    for args in (["--topic", "astar,minimax", "--count", 2, "--seed", 7], [tmp_path / "exam"]):
        assert last_line(run("self-check", *args, stdin=answers).stdout) == "Score: 40/40"
    assert not data.exists()


def test_piped_blanks_written_parts_and_early_ends(problem):
    written = "written: [{prompt: Why?, answer: Because of B.}]\n"
    file = problem(f"{TREE}ask: [value, bounds]\n{written}---\n{TREE}ask: [value, best_move]")
    done = run("self-check", file, stdin=f"\n{BOUNDS}\nmy prose\n3\n")
    assert "Because of B." in done.stdout
    _, bounds, _, value, _ = points(file)
    assert (score(done.stdout), done.returncode) == ([bounds + value, 20], 0)


def test_piped_input_has_no_commands_and_no_control_codes(problem):
    file = problem(TREE + "ask: [value, best_move]")
    done = run("self-check", file, stdin="hint\x1b[2J\nB\n")
    assert "\x1b" not in done.stdout and score(done.stdout) == [points(file)[1], 10]


def test_an_exam_of_several_variants_needs_a_code(tmp_path):
    made = make(topics=["minimax"], variants=2, formats=["html"], out=tmp_path / "exam")
    second = read_record(made.folder)["variants"][1]
    (found,) = load_exercises(PracticeOptions(str(made.folder), variant=second["id"].lower()))
    assert found.problem.given == second["problems"][0]["given"]
    for options, message in [
        ({}, "Add --variant"),
        ({"variant": "AAAAA"}, "no variant"),
        ({"count": 2}, "they are fixed"),
        ({"variant": second["id"], "problem": 2}, "no problem 2"),
    ]:
        with pytest.raises(BadInput, match=message):
            load_exercises(PracticeOptions(str(made.folder), **options))


def test_each_problem_of_several_replays_alone():
    second = load_exercises(PracticeOptions(topics=("bfs", "ucs")))[1]
    assert second.replay.command().endswith("--problem 2")
    assert [each.problem for each in load_exercises(second.replay)] == [second.problem]


def stored(data):
    data.mkdir()
    fixture = Path(__file__).parents[1] / "fixtures" / "progress-1.sqlite3"
    return shutil.copy(fixture, data / "progress.sqlite3")


def test_progress_of_format_1_is_shown_and_steers_practice(data):
    stored(data)
    shown = run("self-check", "--progress").stdout
    assert shown.index("15%") < shown.index("60%") and "MAX and MIN swapped" in shown
    posed = list(
        adaptive_exercises(PracticeOptions(count=1), ["astar", "bfs", "minimax"], ProgressFile())
    )
    assert [(each.topic.name, each.difficulty) for each in posed] == [
        *(("minimax", "easy"), ("bfs", "easy"), ("astar", "medium"))
    ]


def test_progress_is_shown_in_the_chosen_language_and_reading_changes_nothing(data):
    file = stored(data)
    before = file.read_bytes()
    shown = run("self-check", "--progress", "--lang", "zh").stdout
    assert Messages("zh")("minimax.mistakes.swapped") in shown and "swapped" not in shown
    ProgressFile().check()
    assert ProgressFile().course() == "" and file.read_bytes() == before


@pytest.mark.parametrize("message", ["newer quizgen", "cannot keep your progress"])
def test_newer_or_damaged_progress_is_refused_and_left_alone(data, message):
    file = stored(data)
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 2")
    if "newer" not in message:
        file.write_bytes(b"not a database" * 100)
    before = file.read_bytes()
    for use in (ProgressFile().attempts, lambda: ProgressFile().save(Attempt(topic="bfs"))):
        with pytest.raises(BadInput, match=message):
            use()
    assert file.read_bytes() == before


def test_the_tutor_loads_no_heavy_library():
    done = run("self-check", "--topic", "astar", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {"jinja2", "typst", "sympy", "rich.console", "pygraphviz"}
