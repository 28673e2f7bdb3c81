"""Verdicts on heuristics and the ranges of a hidden value, against trying every value."""

from math import inf

from graph_cases import NODES, graphs, true_costs
from hypothesis import given
from hypothesis import strategies as st
from support import marks_for, posed, solve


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


# h* is A = 1, B = 2, C = 3 and S = 4. The fewest edges miss a cheaper route at B and at C.
DETOURS = {
    "topic": "heuristics",
    "edges": [
        ["S", "C", 1],
        ["C", "B", 1],
        ["C", "G", 9],
        ["B", "A", 1],
        ["B", "G", 5],
        ["A", "G", 1],
    ],
    "goals": ["G"],
    "h": dict.fromkeys("SABCG", 0),
}


def test_one_missed_route_costs_once_but_a_table_by_fewest_edges_is_not_followed():
    def share(table):
        return marks_for(posed(**DETOURS), true_costs=table)["true_costs"].share

    assert share("A=1; B=5; C=6; S=7") == 0.75
    assert share("A=1; B=5; C=9; S=10") == 0.25


def test_no_verdict_follows_from_a_table_by_fewest_edges():
    problem = posed(**DETOURS | {"h": DETOURS["h"] | {"C": 5}})

    def share(table):
        return marks_for(problem, true_costs=table, admissible="yes")["admissible"].share

    assert (share("A=1; B=2; C=5; S=6"), share("A=1; B=5; C=9; S=10")) == (1, 0)
