from itertools import permutations
from math import inf
from typing import get_args

import networkx as nx
import oracles
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import posed, solve

from quizgen.model.errors import BadInput
from quizgen.solver.search import conventions

NODES = "SABCDG"
rules = st.fixed_dictionaries(
    {
        "successors": st.sampled_from(get_args(conventions.Successors)),
        "ties": st.sampled_from(get_args(conventions.Ties)),
        "goal_test": st.sampled_from(get_args(conventions.GoalTest)),
        "repeats": st.sampled_from(get_args(conventions.Repeats)),
    }
)


@st.composite
def graphs(draw):
    directed = draw(st.booleans())
    pairs = st.sampled_from(list(permutations(NODES, 2)))
    ends = draw(
        st.lists(pairs, min_size=5, max_size=13, unique_by=tuple if directed else frozenset)
    )
    edges = [[u, v, draw(st.integers(0, 5))] for u, v in ends]
    h = {node: draw(st.integers(0, 7)) for node in NODES[:-1]} | {"G": 0}
    return {"edges": edges, "directed": directed, "goals": ["G"], "h": h}


def true_costs(problem):
    graph = nx.DiGraph() if problem["directed"] else nx.Graph()
    graph.add_nodes_from(NODES)
    graph.add_weighted_edges_from(problem["edges"])
    return graph, dict.fromkeys(NODES, inf) | nx.shortest_path_length(
        graph, target="G", weight="weight"
    )


@settings(max_examples=600)
@given(graphs(), st.sampled_from(["bfs", "dfs", "ucs", "greedy", "astar"]), rules)
def test_every_convention_agrees_with_a_plain_list_search(graph, topic, rules):
    problem = {**graph, "topic": topic, "start": "S", "conventions": rules}
    expected = oracles.list_search(problem)
    assume(expected)
    result = solve(**problem)
    assert (result["order"], result["path"]) == expected


@given(graphs())
def test_costs_and_steps_agree_with_networkx(problem):
    graph, true = true_costs(problem)
    cheapest = None if true["S"] == inf else true["S"]
    assert solve(topic="ucs", start="S", **problem)["cost"] == cheapest
    admissible = {node: min(value, true[node]) for node, value in problem["h"].items()}
    assert solve(topic="astar", start="S", **problem | {"h": admissible})["cost"] == cheapest
    if cheapest is not None:
        path = solve(topic="bfs", start="S", **problem)["path"]
        assert len(path) - 1 == nx.shortest_path_length(graph, "S", "G")


def verdicts(problem, h, monotone):
    graph, true = true_costs(problem)
    floor = 0 if monotone == "two-sided" else -inf
    arcs = graph.to_directed().edges(data="weight")
    consistent = h["G"] == 0 and all(floor <= h[u] - h[v] <= cost for u, v, cost in arcs)
    return all(h[node] <= true[node] for node in NODES), consistent


@given(
    graphs(), st.sampled_from(["standard", "two-sided"]), st.sampled_from(NODES), st.integers(1, 4)
)
def test_verdicts_and_ranges_agree_with_trying_every_value(problem, monotone, node, shrink):
    h = problem["h"] = {name: value // shrink for name, value in problem["h"].items()}
    result = solve(
        topic="heuristics", hidden=h | {node: "x"}, conventions={"monotone": monotone}, **problem
    )
    assert (result["admissible"], result["consistent"]) == verdicts(problem, h, monotone)
    for x in range(30):
        ends = result["admissible_range"], result["consistent_range"]
        inside = tuple(bool(each) and float(each[0]) <= x <= float(each[1]) for each in ends)
        assert inside == verdicts(problem, h | {node: x}, monotone)


def test_a_search_that_would_not_end_says_why():
    cycle = [["S", "A", 1], ["A", "S", 1], ["S", "G", 1]]
    with pytest.raises(BadInput, match="repeats: none"):
        solve(topic="dfs", edges=cycle, start="S", goals=["G"], conventions={"repeats": "none"})


@pytest.mark.parametrize(
    ("course", "topic", "expected"),
    [
        (None, "dfs", {"repeats": "closed", "successors": "alphabetical"}),
        (
            "aima3",
            "bfs",
            {"repeats": "frontier", "successors": "listed", "goal_test": "generation"},
        ),
        ("aima3", "ucs", {"goal_test": "removal"}),
        ("aima4", "dfs", {"repeats": "closed", "successors": "listed"}),
        ("cs188", "ucs", {"repeats": "closed"}),
        ("cs50", "dfs", {"repeats": "frontier", "successors": "reversed"}),
        ("cs50", "ids", {"repeats": "path"}),
    ],
)
def test_course_presets(course, topic, expected):
    problem = posed(topic=topic, course=course, edges=[["S", "G", 1]], start="S", goals=["G"])
    assert problem.given["conventions"].items() >= expected.items()
