from fractions import Fraction
from statistics import mean

import pytest
from support import a_class, key_of, marks_for, posed, solve

from quizgen.model.errors import BadInput

TREE = [[[3, 8], [1, 5]], [[9, 2], [4, 0], [1, 1]]]


def backed_up(tree, layers):
    if not isinstance(tree, list):
        return Fraction(tree)
    combine = {"max": max, "min": min, "chance": mean}[layers[0]]
    return combine(backed_up(child, [*layers[1:], layers[0]]) for child in tree)


def test_chance_follows_max_unless_layers_say_otherwise():
    assert solve(topic="expectimax", tree=TREE)["value"] == "13/2"
    assert solve(topic="expectimax", tree=TREE, root="min")["value"] == 1
    assert solve(topic="expectimax", tree=TREE, layers=["max", "chance", "min"])["value"] == 2


@pytest.mark.parametrize(("level", "largest"), [("easy", 4), ("medium", 4), ("hard", 6)])
def test_a_class_gets_right_keys_and_equally_many_small_fractions(level, largest):
    counts, moves = set(), set()
    for problem, topic in a_class(30, topic="expectimax", difficulty=level):
        expected = backed_up(problem.given["tree"], problem.given.get("layers", ["max", "chance"]))
        assert Fraction(key_of(problem)["value"]) == expected
        averages = [topic.values[node] for node in topic.inner if node.player == "chance"]
        assert max(value.denominator for value in averages) <= largest
        counts.add((len(averages), sum(value.denominator > 1 for value in averages)))
        moves.add(key_of(problem)["best_move"])
    assert len(counts) == 1
    assert len(moves) == 3


@pytest.mark.parametrize(
    ("value", "mistake"),
    [("5", "as_min"), ("9", "as_max"), ("14", "not_divided"), ("17/4", "all_leaves")],
)
def test_mistakes_at_chance_nodes_are_named(value, mistake):
    mark = marks_for(posed(topic="expectimax", tree=TREE), value=value)["value"]
    assert [each.name for each in mark.mistakes] == [mistake]


def test_an_exact_decimal_is_right_and_a_rounded_one_is_not():
    problem = posed(topic="expectimax", tree=[[1, 2], [1, 0, 0]])
    assert marks_for(problem, values="A=1.5; B=1.5; C=0.33")["values"].share == pytest.approx(2 / 3)


def test_min_can_begin_a_hard_tree():
    problem, _ = a_class(1, topic="expectimax", difficulty="hard", root="min")[0]
    assert problem.given["layers"] == ["min", "chance", "max", "chance"]
    with pytest.raises(BadInput, match="`layers` starts with max"):
        a_class(1, topic="expectimax", root="min", layers=["max", "chance"])
