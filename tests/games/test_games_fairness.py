"""What answers that take no work earn on the games. benchmarks/fairness.py uses larger classes."""

import pytest
from support import a_class

from quizgen.testing.fairness import unearned


@pytest.mark.parametrize(
    "topic", ["minimax", "alphabeta", "expectimax", "tictactoe", "race", "mcts"]
)
def test_little_is_earned_without_the_work(topic):
    found = unearned(a_class(60, topic=topic))
    assert max(found.shortcuts.values()) <= 0.25
    assert found.constant <= 0.25
    assert found.neighbour < 0.15
