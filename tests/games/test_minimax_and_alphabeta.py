from itertools import permutations

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import key_of, marks_for, posed, solve

from quizgen.api.solving import load_problems
from quizgen.testing.contract import unsound_rules

subtrees = st.recursive(
    st.integers(-4, 6), lambda sub: st.lists(sub, min_size=1, max_size=3), max_leaves=14
)
trees = st.lists(subtrees, min_size=1, max_size=3)
TEXTBOOK = [[[[3, 17], [2, 12]], [[15], [25, 0]]], [[[2, 5], [3]], [[2, 14]]]]


@given(trees, st.booleans(), st.sampled_from(["minimax", "alphabeta"]))
def test_value_and_move_are_those_of_plain_minimax(tree, maximising, topic):
    result = solve(topic=topic, tree=tree, root="max" if maximising else "min")
    children = [oracles.minimax(child, not maximising) for child in tree]
    assert result["value"] == oracles.minimax(tree, maximising)
    assert result["best_move"] == children.index(result["value"])


@given(trees, st.booleans(), st.booleans(), st.sampled_from(["soft", "test-first", "hard", "own"]))
def test_pruning_follows_the_definition_whatever_is_written(tree, maximising, strict, bounds):
    strict = strict and bounds != "hard"
    rules = {"cutoff": "strict" if strict else "equal", "bounds": bounds}
    result = solve(
        topic="alphabeta", tree=tree, root="max" if maximising else "min", conventions=rules
    )
    assert result["visited"] == oracles.visited_leaves(tree, maximising, strict)


@given(trees, st.sampled_from(["soft", "test-first", "hard", "own"]))
def test_bounds_are_those_of_the_textbook_procedures(tree, bounds):
    result = solve(topic="alphabeta", tree=tree, conventions={"bounds": bounds})
    assert result["bounds"] == oracles.final_bounds(tree, bounds)


@pytest.mark.parametrize(
    ("bounds", "pair"), [("hard", [3, 3]), ("soft", [15, 3]), ("test-first", ["-inf", 3])]
)
def test_the_known_tree(bounds, pair):
    result = solve(topic="alphabeta", tree=TEXTBOOK, conventions={"bounds": bounds})
    assert (result["value"], result["visited"]) == (3, [0, 1, 2, 4, 7, 9])
    assert result["bounds"]["0.1"] == pair


@given(st.lists(subtrees, min_size=2, max_size=3))
def test_every_order_that_prunes_most_is_accepted(tree):
    problem = posed(topic="alphabeta", tree=tree, ask=["best_order"])
    (part,) = problem.parts
    named = list(zip(part.kind.names, tree, strict=True))
    visits = {
        ", ".join(name for name, _ in order): len(oracles.visited_leaves([sub for _, sub in order]))
        for order in permutations(named)
    }
    assert {part.answer, *part.accept} == {
        o for o, n in visits.items() if n == min(visits.values())
    }


def test_arithmetic_is_exact():
    assert (
        solve(topic="minimax", tree=[[0.1, 0.2], ["1/3"]], layers=["min", "chance"])["value"]
        == "3/20"
    )


def test_a_cut_at_the_last_child_is_no_cutoff():
    assert solve(topic="alphabeta", tree=[[5], [9, 1]])["cuts"] == {}
    assert solve(topic="alphabeta", tree=[[5], [1, 9]])["cuts"] == {"1": "alpha"}


BOUNDS = ["soft", "test-first", "hard", "own"]
LAYERS = [["max", "min"], ["min", "max"], ["max", "min", "min"], ["max", "max", "max", "min"]]


def with_leaf(leaf):
    return [[-7, 4], [[[-8, -7], [0, leaf]], [-2, 3, -4]], [[[-6, 17, 0], [5, 15, -4]], 2]]


@given(trees, st.sampled_from(LAYERS), st.booleans(), st.sampled_from(BOUNDS))
def test_every_rule_of_alphabeta_gives_its_key(tree, layers, strict, bounds):
    rules = {"cutoff": "strict" if strict and bounds != "hard" else "equal", "bounds": bounds}
    assert not unsound_rules(posed(topic="alphabeta", tree=tree, layers=layers, conventions=rules))


@pytest.mark.parametrize("bounds", BOUNDS)
def test_a_misread_leaf_costs_one_box(bounds):
    right, misread = (
        posed(topic="alphabeta", tree=with_leaf(leaf), conventions={"bounds": bounds})
        for leaf in (-1, 0)
    )
    marks = marks_for(right, **key_of(misread))
    assert marks.pop("bounds").share == pytest.approx(10 / 11)
    assert marks["value"].status == "followed"
    assert all(mark.share == 1 for mark in marks.values())


def test_with_hard_bounds_a_node_shows_the_best_of_its_unpruned_children():
    entry = {"topic": "alphabeta", "tree": [4, [[-8, -7], 9]], "conventions": {"bounds": "hard"}}
    topic = load_problems(entry)[0].topic
    shown = {node.name: node.text for node in topic.solution()[0].root.walk() if node.children}
    assert shown == {"A": "4", "B": "−7", "C": "−7"}
    assert solve(**entry)["bounds"] == {"": [4, "inf"], "1": [4, 4], "1.0": [4, "inf"]}
    prompts = [step.prompt for step in topic.steps()]
    assert any(text.startswith("C has the value −7, but returns its α = 4") for text in prompts)


def test_minimax_asks_for_the_root_once_and_accepts_every_best_line():
    problem = posed(topic="minimax", tree=[[3, 5], [2, 9], [7, 3]])
    assert key_of(problem) == {"values": "A=3; B=3; C=2; D=3", "line": "A, B, L1"}
    shares = [marks_for(problem, line=line)["line"].share for line in ("A D L6", "B→L1", "A D L5")]
    assert shares == [1, 1, 0]


def test_the_line_follows_from_one_wrong_value():
    problem = posed(topic="minimax", tree=[[3, 5], [2, 9], [7, 1]])
    marks = marks_for(problem, values="A=9; B=3; C=9; D=1", line="A, C, L3")
    assert (marks["values"].share, marks["line"].status) == (3 / 4, "followed")


def test_a_misread_leaf_costs_nothing_at_the_sibling_that_inherits_it():
    problem = posed(topic="alphabeta", tree=[5, [7, 2], [9, 1]])
    mark = marks_for(problem, bounds="A=(6, inf); B=(6, 2); C=(6, 1)")["bounds"]
    assert mark.followed == ("B", "C")
