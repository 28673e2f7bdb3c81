from itertools import permutations

import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import posed, solve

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
