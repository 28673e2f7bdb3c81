"""The depth-first searches that sort their children, against a recursive oracle."""

import pytest
from graph_cases import DIAMOND, cost, random_problems
from support import posed, solve


def backtrack(graph, h, path, order):
    order.append(path[-1])
    if path[-1] == "G":
        return path
    for child in sorted(graph[path[-1]], key=lambda n: (cost(graph, [*path, n]) + h.get(n, 0), n)):
        if child not in order and (found := backtrack(graph, h, [*path, child], order)):
            return found
    return None


@pytest.mark.parametrize("topic", ["cheapest-dfs", "local-best"])
def test_depth_first_searches_agree_with_recursion(topic):
    for graph, problem in random_problems(150):
        order = []
        path = backtrack(graph, problem["h"] if topic == "local-best" else {}, ["S"], order)
        result = solve(topic=topic, **problem)
        assert (result["order"], result["path"]) == (order, path)
        assert result["cost"] == (cost(graph, path) if path else None)


@pytest.mark.parametrize("topic", ["cheapest-dfs", "local-best"])
def test_depth_first_searches_keep_a_closed_list(topic):
    assert posed(topic=topic, **DIAMOND).given["conventions"]["repeats"] == "closed"


def test_a_mistake_that_changes_only_the_path_is_explained():
    edges = [["S", "A", 1], ["S", "B", 2], ["A", "B", 1], ["B", "G", 1]]
    problem = posed(topic="cheapest-dfs", edges=edges, start="S", goals=["G"])
    (mistake,) = (each for each in problem.mistakes if each.name == "whole_frontier")
    assert mistake.answers == {"path": "S, B, G"}
    assert "S → A → B" in mistake.note
