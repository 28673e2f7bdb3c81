"""Several searches on one graph, against each search alone."""

import pytest
from graph_cases import DIAMOND, random_problems
from support import a_class, key_of, marks_for, posed, solve

from quizgen.model.errors import BadInput


def test_compare_agrees_with_each_search_alone():
    for _, problem in random_problems(30):
        results = solve(topic="compare", **problem)["results"]
        assert list(results) == ["bfs", "dfs", "ucs", "greedy", "astar"]
        for name, result in results.items():
            alone = solve(topic=name, conventions={"repeats": "closed"}, **problem)
            assert {"topic": name, **result} == alone


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_compared_searches_all_differ(difficulty):
    for problem, _ in a_class(8, topic="compare", difficulty=difficulty):
        orders = [part.answer for part in problem.parts if part.name.startswith("order")]
        assert len(set(orders)) == len(orders) >= 3


def test_a_compared_cost_follows_from_its_own_path():
    problem = posed(topic="compare", algorithms=["bfs", "ucs"], **DIAMOND)
    answers = key_of(problem) | {"path_bfs": "S B C G", "cost": "BFS=5; UCS=5"}
    marks = marks_for(problem, **answers)
    assert (marks["path_bfs"].share, marks["cost"].status) == (0, "followed")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"algorithms": ["bfs", "bfs"]}, "twice"),
        ({"algorithms": ["bfs"]}, "at least 2"),
        ({"algorithms": ["bfs", "astar"], "h": None}, "`h` is missing"),
    ],
)
def test_compare_refuses_bad_input(change, message):
    with pytest.raises(BadInput, match=message):
        solve(topic="compare", **DIAMOND | change)
