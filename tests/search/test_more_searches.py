"""The depth-first and iterative searches and their comparison, against recursive oracles."""

from itertools import pairwise, permutations
from random import Random

import networkx as nx
import pytest
from support import a_class, key_of, marks_for, posed, solve

from quizgen.model.errors import BadInput

DIAMOND = {
    "edges": [["S", "A", 1], ["S", "B", 2], ["A", "C", 5], ["B", "C", 1], ["C", "G", 2]],
    "start": "S",
    "goals": ["G"],
    "h": {"S": 3, "A": 3, "B": 2, "C": 2, "G": 0},
}
MAIN_MISTAKES = {
    "cheapest-dfs": {"whole_frontier", "unsorted"},
    "local-best": {"whole_frontier", "h_alone", "g_alone"},
    "ids": {"queue", "no_revisits"},
    "idastar": {"children_by_f", "largest_cut_off", "limit_by_one"},
}


def random_problems(count):
    """Yield small problems with cycles, ties, free edges, and goals out of reach."""
    for seed in range(count):
        rng = Random(seed)
        graph = nx.DiGraph() if seed % 2 else nx.Graph()
        for u, v in [("S", "A"), ("G", "E"), *rng.sample(list(permutations("SABCDEG", 2)), 8)]:
            graph.add_edge(u, v, weight=rng.randint(0, 5))
        h = {node: 0 if node == "G" else rng.randint(0, 6) for node in graph}
        edges = [list(edge) for edge in graph.edges(data="weight")]
        ends = {"start": "S", "goals": ["G"]}
        yield graph, {"edges": edges, "directed": graph.is_directed(), "h": h, **ends}


def cost(graph, path):
    return sum(graph[u][v]["weight"] for u, v in pairwise(path))


def backtrack(graph, h, path, order):
    order.append(path[-1])
    if path[-1] == "G":
        return path
    for child in sorted(graph[path[-1]], key=lambda n: (cost(graph, [*path, n]) + h.get(n, 0), n)):
        if child not in order and (found := backtrack(graph, h, [*path, child], order)):
            return found
    return None


def limited(graph, value, limit, path, order, over):
    if value(path) > limit:
        over.append(value(path))
        return None
    order.append(path[-1])
    if path[-1] == "G":
        return path
    for child in sorted(set(graph[path[-1]]) - set(path)):
        if found := limited(graph, value, limit, [*path, child], order, over):
            return found
    return None


def deepening(graph, value):
    limits, rounds = [value(["S"])], []
    while True:
        order, over = [], []
        path = limited(graph, value, limits[-1], ["S"], order, over)
        rounds.append(order)
        if path or not over:
            return {"limits": limits, "rounds": rounds, "order": order, "path": path}
        limits.append(min(over))


@pytest.mark.parametrize("topic", ["cheapest-dfs", "local-best"])
def test_depth_first_searches_agree_with_recursion(topic):
    for graph, problem in random_problems(150):
        order = []
        path = backtrack(graph, problem["h"] if topic == "local-best" else {}, ["S"], order)
        result = solve(topic=topic, **problem)
        assert (result["order"], result["path"]) == (order, path)
        assert result["cost"] == (cost(graph, path) if path else None)


@pytest.mark.parametrize("topic", ["ids", "idastar"])
def test_rounds_agree_with_recursion(topic):
    for graph, problem in random_problems(150):

        def value(path, graph=graph, h=problem["h"]):
            return len(path) - 1 if topic == "ids" else cost(graph, path) + h[path[-1]]

        expected, result = deepening(graph, value), solve(topic=topic, **problem)
        assert {key: result[key] for key in expected} == expected


def test_ids_finds_the_fewest_edges_and_idastar_the_least_cost():
    for graph, problem in random_problems(80):
        if nx.has_path(graph, "S", "G"):
            true = nx.shortest_path_length(graph, target="G", weight="weight")
            h = {node: min(value, true.get(node, value)) for node, value in problem["h"].items()}
            assert solve(topic="idastar", **problem | {"h": h})["cost"] == true["S"]
            assert len(solve(topic="ids", **problem)["path"]) == len(
                nx.shortest_path(graph, "S", "G")
            )


@pytest.mark.parametrize("course", [None, "aima3", "aima4", "cs188", "cs50", "open-closed"])
def test_iterative_searches_check_only_the_path_under_every_course(course):
    for topic in "ids", "idastar":
        assert (
            posed(topic=topic, course=course, **DIAMOND).given["conventions"]["repeats"] == "path"
        )


@pytest.mark.parametrize("topic", ["cheapest-dfs", "local-best"])
def test_depth_first_searches_keep_a_closed_list(topic):
    assert posed(topic=topic, **DIAMOND).given["conventions"]["repeats"] == "closed"


@pytest.mark.parametrize("topic", ["ids", "idastar", "cheapest-dfs", "local-best", "compare"])
@pytest.mark.parametrize("step", [0, 1])
def test_tree_search_on_a_cycle_is_refused(topic, step):
    edges = [["S", "A", step], ["A", "S", step], ["G", "S", 1]]
    problem = DIAMOND | {"edges": edges, "h": dict.fromkeys("SAG", 0)}
    with pytest.raises(BadInput, match=r"does not end.*repeats: none"):
        solve(topic=topic, conventions={"repeats": "none"}, **problem)


def test_too_many_paths_are_refused_though_each_round_ends():
    edges = [[u, v, 1] for u, v in permutations("SABCDEFHJK", 2)] + [["G", "S", 1]]
    with pytest.raises(BadInput, match="in all rounds"):
        solve(topic="ids", edges=edges, start="S", goals=["G"])


def test_a_start_that_is_a_goal_takes_one_round():
    problem = posed(topic="idastar", **DIAMOND | {"goals": ["S"]})
    assert key_of(problem) == {
        "limits": "R1=3",
        "order": "S",
        "path": "S",
        "cost": "0",
        "optimal": "yes",
    }


@pytest.mark.parametrize(
    ("topic", "part", "answer", "mistake"),
    [
        ("cheapest-dfs", "order", "S A B C G", "whole_frontier"),
        ("local-best", "order", "S B C G", "h_alone"),
        ("ids", "round_3", "S A B C C", "queue"),
        ("ids", "round_3", "S A C B", "no_revisits"),
        ("ids", "round_2", "S", "one_level_short"),
        ("idastar", "round_2", "S A C B C", "cut_off_listed"),
        ("compare", "order_bfs", "S A C G", "stack"),
    ],
)
def test_mistakes_are_named(topic, part, answer, mistake):
    mark = marks_for(posed(topic=topic, **DIAMOND), **{part: answer})[part]
    assert mark.share < 1
    assert mistake in [each.name for each in mark.mistakes]


def test_a_mistake_that_changes_only_the_path_is_explained():
    edges = [["S", "A", 1], ["S", "B", 2], ["A", "B", 1], ["B", "G", 1]]
    problem = posed(topic="cheapest-dfs", edges=edges, start="S", goals=["G"])
    (mistake,) = (each for each in problem.mistakes if each.name == "whole_frontier")
    assert mistake.answers == {"path": "S, B, G"}
    assert "S → A → B" in mistake.note


def test_a_goal_is_no_free_ending_of_an_earlier_round():
    problem = posed(topic="ids", **DIAMOND)
    assert marks_for(problem, round_3="S A C B C")["round_3"].share == 1
    assert marks_for(problem, round_3="S A C B C G")["round_3"].share < 1


@pytest.mark.parametrize("topic", ["ids", "idastar"])
@pytest.mark.parametrize("entry", [{}, {"require": {"rounds": "3..5"}}, {"nodes": 6}])
def test_a_class_has_equal_rounds_and_equal_work(topic, entry):
    results = [each.result() for _, each in a_class(6, topic=topic, **entry)]
    assert len({(len(r["rounds"]), sum(map(len, r["rounds"]))) for r in results}) == 1


@pytest.mark.parametrize("course", [None, "cs50", "open-closed"])
@pytest.mark.parametrize("difficulty", ["medium", "hard"])
@pytest.mark.parametrize("topic", ["cheapest-dfs", "local-best", "ids", "idastar"])
def test_presets_show_the_main_mistakes_and_deal_both_verdicts(topic, difficulty, course):
    drawn = a_class(2, topic=topic, difficulty=difficulty, course=course)
    for problem, _ in drawn:
        assert {mistake.name for mistake in problem.mistakes} >= MAIN_MISTAKES[topic]
    if (topic, difficulty) != ("idastar", "medium"):
        assert {key_of(problem)["optimal"] for problem, _ in drawn} == {"yes", "no"}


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
