"""Step mode: each decision has its own hints and reason, and a wrong one has its mistake named."""

import random
import re
from itertools import product

import pytest

from quizgen import topics
from quizgen.api.solving import load_problems
from quizgen.tutor.display import MarkedAnswer, Message
from quizgen.tutor.exercises import Exercise, PracticeOptions, generate_exercises
from quizgen.tutor.steps_lesson import StepsLesson

# A* by hand: S gives A (1 + 5 = 6) and B (4 + 1 = 5). B gives C (6 + 2 = 8).
# A reaches C again, at 2 + 2 = 4. C gives G (5 + 0).
GRAPH = {
    "edges": [["S", "A", 1], ["S", "B", 4], ["B", "C", 2], ["A", "C", 1], ["C", "G", 3]],
    "directed": True,
    "start": "S",
    "goals": ["G"],
}
ASTAR = {**GRAPH, "topic": "astar", "h": {"S": 3, "A": 5, "B": 1, "C": 2, "G": 0}}
BFS = {**GRAPH, "topic": "bfs"}
# B is (−∞, 3) after each of its leaves, and A is then (3, +∞). C stops at L3, with (3, 3).
PRUNING = {"topic": "alphabeta", "tree": [[3, 12], [3, 4]]}
MINIMAX = {"topic": "minimax", "tree": [[3, 12], [2, 4]]}
CHANCE = {"topic": "expectimax", "tree": [[3, 12], [2, 4]]}
HEURISTICS = {**ASTAR, "topic": "heuristics", "ask": ["true_costs", "admissible"]}
# The limits are 3, 5 and 6. The first iteration cuts off A at 6 and B at 5.
IDASTAR = {**ASTAR, "topic": "idastar"}


def lesson_at(problem, number):
    (loaded,) = load_problems(problem)
    lesson = StepsLesson(Exercise(1, loaded.posed(1), loaded.topic, PracticeOptions("mine.yaml")))
    lesson.start()
    for _ in range(number - 1):
        lesson.command("show")
    return lesson


def said(turn, role):
    return [item.text for item in turn.items if isinstance(item, Message) and item.role == role]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("name", topics.TOPICS)
def test_no_step_lacks_a_reason_or_borrows_the_hints_of_the_whole_problem(name, level):
    options = PracticeOptions(topics=(name,), difficulty=level, seed="3", lang="zh")
    (exercise,) = generate_exercises(options)
    asked = {question.name for question in exercise.topic.asked()}
    for step in exercise.topic.steps():
        assert step.why, step.prompt
        assert step.hints or step.part in asked, step.prompt


@pytest.mark.parametrize(
    ("problem", "number", "answer", "mistake"),
    [
        (ASTAR, 1, "A=1; B=4", "g given in place of f"),
        (ASTAR, 1, "A=5; B=1", "h given in place of f"),
        (ASTAR, 1, "A=9; B=8", "h summed along the path"),
        (ASTAR, 2, "A", "Ordering by g alone"),
        (ASTAR, 3, "4", "The last edge's cost"),
        (ASTAR, 4, "C", "Ordering by h alone"),
        (ASTAR, 5, "keep", "A cheaper path to a queued node ignored"),
        (BFS, 1, "B", "Successors visited in the opposite order"),
        (BFS, 2, "C", "A stack used in place of a queue"),
        (IDASTAR, 3, "6", "The limit raised to the highest f"),
        (IDASTAR, 3, "4", "The limit raised by 1"),
        (PRUNING, 1, "3, inf", "α changed at a MIN node"),
        (PRUNING, 3, "-inf, 12", "without comparing the two"),
        (PRUNING, 6, "-inf, 3", "α not passed down"),
        (PRUNING, 7, "no", "The other rule for α = β"),
        (MINIMAX, 1, "12", "MAX and MIN swapped"),
        (CHANCE, 1, "15", "added up, but not averaged"),
        (CHANCE, 1, "7", "rounded down"),
    ],
)
def test_a_wrong_decision_has_its_mistake_named(problem, number, answer, mistake):
    (named,) = said(lesson_at(problem, number).reply(answer), "mistake")
    assert mistake in named


@pytest.mark.parametrize(
    ("problem", "answer"),
    [(ASTAR, "A=6; B=5"), (ASTAR, "A=6; B=50"), (MINIMAX, "3"), (MINIMAX, "5"), (PRUNING, "1, 2")],
)
def test_no_mistake_is_named_for_a_right_answer_or_a_stray_one(problem, answer):
    assert said(lesson_at(problem, 1).reply(answer), "mistake") == []


def test_a_step_that_fills_one_cell_has_the_mistakes_of_its_part():
    problem = {"topic": "knn", "data": [[0, 0], [9, 9]], "labels": ["A", "B"], "query": [3, 4]}
    (named,) = said(lesson_at(problem | {"k": 1}, 1).reply("7"), "mistake")
    assert "Manhattan" in named


@pytest.mark.parametrize(
    ("problem", "number", "hint", "reason"),
    [
        (ASTAR, 3, "B has g = 4", "g = 4 + 2 = 6, so f = 6 + 2 = 8"),
        (ASTAR, 5, "g = 1 + 1. Compare that with 6", "g = 1 + 1 = 2 < 6"),
        (PRUNING, 3, "β = 3. Compare that with 12", "min(3, 12)"),
        (PRUNING, 7, "best value so far is 3, and α = 3", "Prune L4"),
        (MINIMAX, 2, "children of C have the values 2, 4", "min(2, 4)"),
        (HEURISTICS, 2, "Work backward", "A → C → G, so h*(A) = 4"),
        (HEURISTICS | {"goals": ["C"]}, 4, "Work backward", "No path leads from G to a goal"),
        (BFS, 4, "first in, first out", "nothing else is on the frontier"),
        (HEURISTICS, 5, "Compare h with h*", "h(A) = 5 > h*(A) = 4"),
    ],
)
def test_hints_and_reason_are_about_the_open_step(problem, number, hint, reason):
    lesson = lesson_at(problem, number)
    hints = [text for _ in range(3) for text in said(lesson.command("hint"), "hint")]
    assert hint in " ".join(hints)
    assert reason in " ".join(said(lesson.command("show"), "detail"))


def test_an_answer_that_was_asked_for_is_not_worded_as_a_correction():
    turns = lesson_at(MINIMAX, 1).command("show"), lesson_at(MINIMAX, 1).reply("5")
    verdicts = [
        item.text for turn in turns for item in turn.items if isinstance(item, MarkedAnswer)
    ]
    assert verdicts == ["The answer is 3.", "It should be 3."]


def test_the_frontier_names_parents_and_no_step_numbers():
    """A search's steps are not the lesson's, so their numbers would contradict its count."""
    assert lesson_at(BFS, 2).step.scene[-1] == (
        "Taken so far, in order: S, A. On the frontier: B from S, C from A."
    )


def test_an_answer_in_words_is_quoted():
    verdict, *_ = lesson_at(ASTAR, 5).reply("keep").items
    assert verdict.text == "It should be “replace the waiting entry”."


def test_a_step_without_more_hints_does_not_offer_the_steps():
    lesson = lesson_at(MINIMAX, 1)
    *_, last = (lesson.command("hint") for _ in range(3))
    (warning,) = said(last, "warning")
    assert "for this step" in warning and "“steps”" not in warning


@pytest.mark.parametrize(
    ("bounds", "cutoff"),
    [*product(["soft", "test-first", "own"], ["equal", "strict"]), ("hard", "equal")],
)
def test_the_reason_for_a_bound_gives_that_bound_under_every_convention(bounds, cutoff):
    rng, found = random.Random(bounds + cutoff), 0
    for _ in range(10):
        tree = [[[rng.randint(1, 6) for _ in range(3)] for _ in range(2)] for _ in range(3)]
        rules = {"bounds": bounds, "cutoff": cutoff}
        (loaded,) = load_problems({"topic": "alphabeta", "tree": tree, "conventions": rules})
        for step in loaded.topic.steps():
            if match := re.search(r"here to (max|min)\((.+), (.+)\)", step.why):
                numbers = [
                    float(n.replace("−", "-").replace("∞", "inf")) for n in match.groups()[1:]
                ]
                is_max, found = match[1] == "max", found + 1
                bound = step.answer if bounds == "own" else step.answer[not is_max]
                assert bound == (max if is_max else min)(numbers), step.why
    assert found


def test_the_path_costs_are_asked_by_node():
    lesson = lesson_at(BFS | {"ask": ["order", "values"]}, 5)
    assert lesson.step.answer == {"A": 1, "B": 4, "C": 2}
    assert "g = 1 + 1 = 2" in " ".join(said(lesson.reply("1, 4, 2"), "detail"))


@pytest.mark.parametrize("topic", ["ucs", "astar"])
def test_a_hint_quotes_the_rule_for_repeats_that_the_problem_states(topic):
    lesson = lesson_at(ASTAR | {"topic": topic}, 1)
    (step, *_) = (step for step in lesson.topic.steps() if "again" in step.prompt)
    assert step.hints[-1] in " ".join(lesson.statement.rules)
