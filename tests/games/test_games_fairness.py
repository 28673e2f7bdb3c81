"""What answers that take no work earn on the games. benchmarks/fairness.py uses larger classes."""

from math import inf

import pytest
from support import a_class

from quizgen.api.solving import load_problems
from quizgen.testing.fairness import unearned


@pytest.mark.parametrize(
    "topic", ["minimax", "alphabeta", "expectimax", "tictactoe", "race", "mcts"]
)
def test_little_is_earned_without_the_work(topic):
    found = unearned(a_class(60, topic=topic))
    assert max(found.shortcuts.values()) <= 0.25
    assert found.constant <= 0.25
    assert found.neighbour < 0.15


@pytest.mark.parametrize(
    ("topic", "level", "limit"),
    [
        *((topic, "easy", 0.35) for topic in ("minimax", "alphabeta", "tictactoe")),
        *((topic, "hard", 0.25) for topic in ("minimax", "alphabeta")),
    ],
)
def test_part_of_the_work_earns_little_on_the_other_levels(topic, level, limit):
    assert max(unearned(a_class(24, topic=topic, difficulty=level)).shortcuts.values()) <= limit


def shortcuts_of(topic):
    tree = [[[1, 9], [4, 5]], [[6, 7], [2, 8]]]
    return load_problems({"topic": topic, "tree": tree})[0].topic.shortcut_answers()


def test_the_best_leaf_worked_by_hand():
    guess = shortcuts_of("minimax")["best_leaf"]
    assert guess["values"] == {"A": 9, "B": 1, "C": 2, "D": 9, "E": 5, "F": 7, "G": 8}
    assert guess["line"] == ("A", "C", "F", "L6")


def test_minimax_values_in_the_boxes_worked_by_hand():
    guess = shortcuts_of("alphabeta")["no_pruning"]
    at_max = {name: (value, inf) for name, value in zip("ADEFG", (7, 9, 5, 7, 8), strict=True)}
    assert guess["bounds"] == at_max | {"B": (-inf, 5), "C": (-inf, 7)}
    assert not guess["pruned"]
