"""The lesson object, with no terminal: a reply goes in, and plain data comes out."""

import ast
import re
from pathlib import Path

import pytest
from support import a_class

from quizgen import topics, tutor
from quizgen.api.solving import load_problems
from quizgen.model.boxes import Layout
from quizgen.model.errors import BadInput
from quizgen.model.figures import TreeFigure
from quizgen.model.kinds import Written
from quizgen.tutor.attempts import MemoryStore
from quizgen.tutor.display import (
    Answer,
    MarkedAnswer,
    Message,
    PosedQuestion,
    Scene,
    Solution,
    Statement,
)
from quizgen.tutor.exercises import Exercise, PracticeOptions, generate_exercises
from quizgen.tutor.lesson import Score
from quizgen.tutor.parts_lesson import PartsLesson
from quizgen.tutor.steps_lesson import StepsLesson

# By hand: B = 3, C = 2, D = 2, so A = 3 by B. C stops after L4; D sees all its leaves.
TREE = {"topic": "alphabeta", "tree": [[3, 12, 8], [2, 4, 6], [14, 5, 2]]}


def exercise(**problem):
    (loaded,) = load_problems(problem)
    return Exercise(1, loaded.posed(1), loaded.topic, PracticeOptions("mine.yaml"))


def started(*ask, **settings):
    lesson = PartsLesson(exercise(**TREE, ask=ask), **settings)
    lesson.start()
    return lesson


def of_type(turn, kind):
    return [item for item in turn.items if isinstance(item, kind)]


def texts(turn, role):
    return [message.text for message in of_type(turn, Message) if message.role == role]


def statuses(turn):
    return [verdict.status for verdict in of_type(turn, MarkedAnswer)]


def test_a_lesson_opens_with_the_problem_and_its_first_question():
    turn = PartsLesson(exercise(**TREE, ask=["best_move", "pruned"])).start()
    (statement,), (question,) = of_type(turn, Statement), of_type(turn, PosedQuestion)
    assert any(isinstance(block, TreeFigure) for block in statement.blocks)
    assert "α ≥ β" in " ".join(statement.rules)
    assert (question.label, [typed for typed, _ in question.blank.options]) == ("1a", list("BCD"))
    assert texts(turn, "replay") == ["Replay: quizgen self-check mine.yaml"]
    assert turn.prompt.expects == "answer" and not of_type(turn, Answer | Solution)


def test_only_the_first_readable_answer_is_scored_and_saved():
    lesson = started("value", "best_move", store=(store := MemoryStore()))
    assert texts(lesson.reply("3 or 4"), "unreadable") and not store.attempts()
    assert statuses(lesson.reply(" 3 ")) == ["right"]
    assert [(each.share, each.unaided) for each in store.attempts()] == [(1, False)]
    assert statuses(lesson.reply("C")) == ["wrong"]
    end = lesson.reply("B")
    assert statuses(end) == ["right", "right", "wrong"]  # This try, and then the list of marks.
    assert [part.answer for part in of_type(end, Solution)[0].parts] == ["3", "B"]
    worth = lesson.problem.parts[0].points
    assert (end.prompt, lesson.score) == (None, Score(worth, 10))
    assert [(each.share, each.unaided) for each in store.attempts()] == [(worth / 10, True)]


def test_a_mistake_is_named_and_the_answer_comes_after_three_tries():
    lesson = started("pruned")
    first, second, third = (lesson.reply("L4 L5 L6") for _ in range(3))
    assert "counted as pruned" in texts(first, "mistake")[0]
    assert "Your answer has one item that does not belong." in texts(first, "detail")
    assert not of_type(first, Answer) and not of_type(second, Answer)
    assert of_type(third, Answer)[0].part.answer == "L5, L6"
    assert list(lesson.attempt.made) == ["cause_pruned"]


def test_a_mistakes_note_waits_for_the_last_try_or_the_list_of_marks():
    stuck, mended = started("pruned"), started("pruned")
    (note,) = (m.note for m in stuck.problem.mistakes if m.name == "cause_pruned")
    shown = [note in texts(stuck.reply("L4 L5 L6"), "detail") for _ in range(3)]
    assert shown == [False, False, True]
    assert note not in texts(mended.reply("L4 L5 L6"), "detail")
    assert note in texts(mended.reply("L5 L6"), "detail")


def facts(*sentences):
    """Return the numbers and the names of nodes, points or squares in the sentences."""
    return set(re.findall(r"\b(?:[A-Z]+\d*|\d+)\b", " ".join(sentences)))


@pytest.mark.parametrize("name", topics.TOPICS)
def test_before_the_last_try_a_mistake_shows_nothing_of_any_key(name):
    ((problem, topic),) = a_class(1, topic=name, difficulty="hard")
    posed = exercise(**problem.given, ask=list(topic.parts))
    named = 0
    for mistake in posed.problem.mistakes[:8]:
        lesson = PartsLesson(posed)
        lesson.start()
        for part in posed.problem.parts:
            typed = mistake.answers.get(part.name)
            for turn in (lesson.reply(typed) for _ in range(2 if typed else 0)):
                assert all(isinstance(item, Message | MarkedAnswer) for item in turn.items)
                named += bool(texts(turn, "mistake"))
                # Besides titles, there are only the student's own words, boxes, and counts.
                for detail in texts(turn, "detail"):
                    said = re.sub(r"\d+ items", "", detail)
                    layout = posed.topic.layouts().get(part.name, Layout())
                    own = facts(typed, *layout.names(getattr(part.kind, "keys", ())))
                    assert facts(said) <= own, detail
                    assert detail not in (mistake.note, *mistake.notes.values())
            lesson.command("skip")
    assert named
    # A title is the same text whatever the problem, so it cannot hold this one's answers.
    for mistake in posed.problem.mistakes:
        assert mistake.title == posed.topic.say.entry(f"mistakes.{mistake.name}")


def test_the_rules_can_be_shown_again_without_the_figure():
    (shown,) = started("value").command("rules").items
    assert "α ≥ β" in " ".join(shown.rules) and all(isinstance(b, str) for b in shown.blocks)


def test_a_table_is_asked_box_by_box_and_only_its_wrong_boxes_again():
    lesson = started("bounds")
    asked = [lesson.reply(text).prompt.box for text in ("", "3 inf", "-inf 3", "3 5", "3 2", "")]
    assert asked == ["A", "B", "C", "D", "", "C"]
    assert statuses(lesson.reply("3 2")) == ["right", "partial"] and str(lesson.score) == "7.5/10"


def test_hints_run_out_and_count_as_help():
    lesson = started("best_move")
    roles = [lesson.command("hint").items[0].role for _ in range(6)]
    count = len(lesson.topic.hints("best_move"))
    assert count and roles == ["hint"] * count + ["warning"] * (6 - count)
    assert of_type(lesson.command("figure"), Scene)[0].blocks[-1].root.name == "A"
    lesson.reply("B")
    assert (lesson.attempt.share, lesson.attempt.unaided) == (1, False)


def test_a_command_is_never_taken_for_a_node_of_its_name():
    graph = {"topic": "bfs", "edges": [["S", "Skip", 1]], "start": "S", "goals": ["Skip"]}
    typing, pressing = (StepsLesson(exercise(**graph)) for _ in range(2))
    typing.start(), pressing.start()
    assert statuses(typing.reply("skip")) == ["right"]
    assert statuses(pressing.command("skip")) == ["blank"]


def test_with_one_try_there_are_no_commands_and_marks_come_last():
    lesson = started("value", "best_move", one_try=True)
    with pytest.raises(BadInput, match="hint"):
        lesson.command("hint")
    assert statuses(lesson.reply("hint")) == []
    assert statuses(lesson.reply("B")) == ["unreadable", "right"]


@pytest.mark.parametrize("leave", [lambda lesson: lesson.command("quit"), PartsLesson.stop])
def test_leaving_keeps_the_score_and_shows_no_answer(leave):
    lesson = started("value", "best_move")
    lesson.reply("3")
    end = leave(lesson)
    worth = lesson.problem.parts[0].points
    assert (end.prompt, lesson.score) == (None, Score(worth, worth))
    assert not of_type(end, Answer | Solution)
    with pytest.raises(RuntimeError, match="not waiting"):
        lesson.reply("B")


@pytest.mark.parametrize("name", topics.TOPICS)
def test_every_topic_can_be_mended_and_walked_through(name):
    (posed,) = generate_exercises(PracticeOptions(topics=(name,), difficulty="easy", seed="1"))
    lesson = PartsLesson(posed)
    lesson.start()
    for part in posed.problem.parts:
        if not isinstance(part.kind, Written):
            assert texts(lesson.command("hint"), "hint")
            wrong = part.kind.show(part.kind.wrong(part.keys()[0]))
            assert statuses(lesson.reply(wrong))[0] != "right"
        lesson.reply(part.answer)
    assert lesson.prompt is None and lesson.score.earned < lesson.score.possible
    steps = StepsLesson(posed)
    steps.start()
    turns = [steps.reply(step.kind.show(step.answer)) for step in posed.topic.steps()]
    assert steps.prompt is None and steps.score.earned == len(turns)


def test_the_tutor_uses_no_terminal_file_or_database():
    banned = {"print", "input", "open", "sys", "sqlite3", "shutil", "typer", "rich", "terminal"}
    for file in Path(tutor.__file__).parent.glob("*.py"):
        used = set()
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            for attribute in ("id", "module", "name"):
                used.update((getattr(node, attribute, None) or "").split("."))
        assert not used & banned, file


def test_two_mistakes_made_together_are_both_named_and_remembered():
    """The gradient is (5.5, 1.5). Here it has the wrong sign, and lacks the 2."""
    line = {"topic": "regression", "x": [1, 3], "y": [4, 3], "weights": [2], "bias": 1}
    lesson = PartsLesson(exercise(**line, ask=["gradient"]))
    lesson.start()
    first, second = texts(lesson.reply("w=-2.75; b=-0.75"), "mistake")
    assert "y − ŷ" in first and second.startswith("And also: The 2")
    assert list(lesson.attempt.made) == ["error_reversed", "no_two"]


def test_only_an_unreadable_box_is_asked_again_and_at_no_cost():
    lesson = started("values")
    turn = lesson.reply("A=3; B=3; C=2 or 4; D=2")
    assert "Box C" in texts(turn, "unreadable")[0] and turn.prompt.box == "C"
    assert statuses(lesson.reply("2"))[0] == "right"
    assert lesson.score == Score(10, 10)


@pytest.mark.parametrize(
    ("name", "first_part"), [("csp", "forward"), ("hmm", "predicted"), ("backprop", "forward")]
)
def test_a_step_gets_the_hints_of_the_part_that_it_leads_to(name, first_part):
    (posed,) = generate_exercises(PracticeOptions(topics=(name,), difficulty="medium", seed="1"))
    lesson = StepsLesson(posed)
    lesson.start()
    given = [text for _ in range(9) for text in texts(lesson.command("hint"), "hint")]
    assert given == [f"Hint: {hint}" for hint in posed.topic.hints(first_part)] != []


def test_a_step_of_a_round_that_is_not_asked_still_has_hints():
    (posed,) = generate_exercises(PracticeOptions(topics=("ids",), difficulty="easy", seed="1"))
    lesson = StepsLesson(posed)
    lesson.start()
    assert lesson.step.part not in [part.name for part in posed.problem.parts]
    assert texts(lesson.command("hint"), "hint")
