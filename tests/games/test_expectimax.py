from fractions import Fraction
from statistics import mean

import pytest
from support import a_class, key_of, marks_for, posed, solve

from quizgen.api.solving import load_problems
from quizgen.model.errors import BadInput

TREE = [[[3, 8], [1, 5]], [[9, 2], [4, 0], [1, 1]]]


def by_levels(given):
    """Return (player, children's values, value) for each inner node, by name."""
    layers, stated = given.get("layers", ["max", "chance"]), given.get("probabilities", {})
    queue = [(given["tree"], 0)]
    for node, depth in queue:
        queue += [(child, depth + 1) for child in node if isinstance(child, list)]
    values, found = {}, {}
    for name, (node, depth) in reversed([*zip("ABCDEFGHJKMNPQ", queue, strict=False)]):
        children = [values[id(c)] if isinstance(c, list) else Fraction(c) for c in node]
        player = layers[depth % len(layers)]
        value = {"max": max, "min": min, "chance": mean}[player](children)
        if name in stated:
            value = sum(Fraction(p) * v for p, v in zip(stated[name], children, strict=True))
        values[id(node)], found[name] = value, (player, children, value)
    return found


def test_chance_follows_max_unless_layers_say_otherwise():
    assert solve(topic="expectimax", tree=TREE)["value"] == "13/2"
    assert solve(topic="expectimax", tree=TREE, root="min")["value"] == 1
    assert solve(topic="expectimax", tree=TREE, layers=["max", "chance", "min"])["value"] == 2


@pytest.mark.parametrize(("level", "largest"), [("easy", 4), ("medium", 6), ("hard", 12)])
def test_a_class_gets_right_keys_and_equally_many_small_fractions(level, largest):
    counts, moves = set(), set()
    for problem, topic in a_class(15, topic="expectimax", difficulty=level):
        expected = {name: value for name, (*_, value) in by_levels(problem.given).items()}
        assert problem.parts[0].keys() == [expected]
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
    mark = marks_for(posed(topic="expectimax", tree=TREE, ask=["value"]), value=value)["value"]
    assert [each.name for each in mark.mistakes] == [mistake]


def test_an_exact_decimal_is_right_and_a_rounded_one_is_not():
    problem = posed(topic="expectimax", tree=[[1, 2], [1, 0, 0]])
    assert marks_for(problem, values="A=1.5; B=1.5; C=0.33")["values"].share == pytest.approx(2 / 3)


def test_min_can_begin_a_hard_tree():
    problem, _ = a_class(1, topic="expectimax", difficulty="hard", root="min")[0]
    assert problem.given["layers"] == ["min", "chance", "max", "chance"]
    with pytest.raises(BadInput, match="`layers` starts with max"):
        a_class(1, topic="expectimax", root="min", layers=["max", "chance"])


def test_every_chance_node_of_a_hard_tree_needs_its_unequal_probabilities():
    for problem, topic in a_class(10, topic="expectimax", difficulty="hard"):
        nodes = by_levels(problem.given)
        assert all(len({*each}) > 1 for each in problem.given["probabilities"].values())
        assert "equal_weights" in [mistake.name for mistake in problem.mistakes]
        for parent in (node for node in topic.inner if node.player != "chance"):
            player, _, chosen = nodes[topic.names[parent]]
            for child in (child for child in parent.children if child.children):
                _, outcomes, _ = nodes[topic.names[child]]
                assert max(outcomes) > chosen if player == "max" else min(outcomes) < chosen


def test_probabilities_are_drawn_on_the_branches_and_weigh_the_children():
    given = {"topic": "expectimax", "tree": [[-4, 8], [3, 4]], "probabilities": {"B": [0.25, 0.75]}}
    assert solve(**given)["values"] == {"": 5, "0": 5, "1": "7/2"}
    topic = load_problems(given)[0].topic
    edges = [node.edge for node in topic.statement()[1].root.walk() if node.edge]
    assert edges == ["1/4", "3/4", "1/2", "1/2"]
    assert "B = 1/4 × (−4) + 3/4 × 8 = 5" in topic.solution()[1].items


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"A": [0.5, 0.5]}, "unknown chance node"),
        ({"B": [1]}, "B has 2 children"),
        ({"B": [0.33, 0.66]}, "add up to 0.99"),
        ({"B": [2, -1]}, "negative"),
    ],
)
def test_unfit_probabilities_are_refused(stated, cause):
    with pytest.raises(BadInput, match=cause):
        solve(topic="expectimax", tree=[[1, 2], [3, 4]], probabilities=stated)


def test_a_player_node_follows_from_a_wrong_average_but_not_from_a_copied_leaf():
    problem = posed(topic="expectimax", tree=[[1, 9], [2, 4]])
    assert marks_for(problem, values="A=6; B=6; C=3")["values"].followed == ("A",)
    assert marks_for(problem, values="A=9; B=9; C=4")["values"].share == 0
