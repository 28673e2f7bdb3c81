"""Mazes and cast lists, against networkx and searches written out by hand."""

from random import Random

import networkx as nx
import pytest
from support import a_class, key_of, marks_for, posed, solve

from quizgen.model.errors import BadInput

ROOM = ["S..", ".#.", "..G"]
FILMS = {
    "Tin Harp": ["Ada", "Ben Oak", "Cleo"],
    "Fog 2": ["Ben Oak", "Dev"],
    "Inkloom": ["Cleo", "Dev"],
    "Waxbell": ["Dev", "Eli"],
    "Elmquay": ["Gus"],
}
CAST = {"topic": "degrees", "films": FILMS, "start": "Ada", "goal": "Eli"}


def name(square):
    return f"{'ABCDEFGH'[square[1]]}{square[0] + 1}"


def as_graph(rows):
    """Return the graph of open squares, the start and the goal."""
    signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    graph = nx.grid_2d_graph(len(rows), len(rows[0]))
    graph.remove_nodes_from(square for square, sign in signs.items() if sign == "#")
    return graph, *(next(s for s in signs if signs[s] == end) for end in "SG")


def list_search(rows, algorithm):
    """Return the order and the path, with a plain list for a frontier."""
    graph, start, goal = as_graph(rows)

    def h(path):
        return abs(path[-1][0] - goal[0]) + abs(path[-1][1] - goal[1])

    rank = {"greedy": h, "astar": lambda path: len(path) + h(path)}.get(algorithm, lambda path: 0)
    frontier, order = [[start]], []
    while frontier:
        frontier.sort(key=rank)
        path = frontier.pop(0)
        r, c = path[-1]
        if name((r, c)) in order:
            continue
        order.append(name((r, c)))
        if (r, c) == goal:
            return order, list(map(name, path))
        near = [[*path, s] for s in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if s in graph]
        frontier = near + frontier if algorithm == "dfs" else frontier + near
    return order, None


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "greedy", "astar"])
def test_mazes_agree_with_a_list_search(algorithm):
    for seed in range(80):
        signs = "".join(Random(seed).sample("SG" + "#" * 9 + "." * 19, 30))
        rows = [signs[at : at + 6] for at in range(0, 30, 6)]
        result = solve(topic="maze", maze=rows, algorithm=algorithm)
        assert (result["order"], result["path"]) == list_search(rows, algorithm)
        if result["path"]:
            fewest = nx.shortest_path_length(*as_graph(rows))
            assert result["optimal"] == (result["cost"] == fewest)
            assert result["optimal"] or algorithm in ("dfs", "greedy")


@pytest.mark.parametrize(
    ("change", "second", "stated"),
    [
        ({}, "A2", "up, down, left, right"),
        ({"moves": ["right", "down", "left", "up"]}, "B1", "right, down, left, up"),
        ({"conventions": {"successors": "reversed"}}, "B1", "right, left, down, up"),
        ({"conventions": {"successors": "alphabetical"}}, "A2", "left, up, down, right"),
    ],
)
def test_the_sheet_states_the_order_of_moves_that_is_used(change, second, stated):
    problem, topic = a_class(1, topic="maze", maze=ROOM, **change)[0]
    assert topic.result()["order"][1] == second
    assert any(f"order: {stated}." in rule for rule in topic.stated_rules())
    assert problem.given["conventions"]["ties"] == "fifo"


def test_a_maze_may_be_a_block_of_text_with_spaces():
    assert solve(topic="maze", maze=" A#\n  B\n")["path"] == ["B1", "B2", "C2"]


def test_a_walled_in_start_has_no_path():
    assert key_of(posed(topic="maze", maze=["S#G"])) == {
        "order": "A1",
        "path": "none",
        "cost": "none",
    }


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_random_mazes_are_connected_and_equally_hard(difficulty):
    students = a_class(8, topic="maze", difficulty=difficulty)
    graphs = [as_graph(problem.given["maze"])[0] for problem, _ in students]
    assert all(map(nx.is_connected, graphs))
    assert len(set(map(len, graphs))) == 1
    assert len({len(topic.result()["order"]) for _, topic in students}) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"maze": ["S.", "G"]}, "row 2 has 1"),
        ({"maze": ["S.x", "..G"]}, "sign 'x'"),
        ({"maze": ["S.."]}, "one goal"),
        ({"maze": ["SSG"]}, "one start"),
        ({"maze": []}, "one start"),
        ({"maze": [["S", "G"]]}, "rows of text"),
        ({"maze": ["SG" + "." * 40]}, "too many columns"),
        ({"maze": ["SG" + "." * 28] + ["." * 30] * 20}, "too many open squares"),
        ({"moves": ["up", "up", "left", "right"]}, "once"),
        ({"algorithm": "dfs", "conventions": {"repeats": "none"}}, "does not end"),
    ],
)
def test_bad_mazes_are_refused(change, message):
    with pytest.raises(BadInput, match=message):
        solve(**{"topic": "maze", "maze": ROOM} | change)


def cast_graph(films):
    return nx.Graph([(film, person) for film, cast in films.items() for person in cast])


def test_chains_agree_with_networkx():
    for seed in range(100):
        rng = Random(seed)
        films = {f"Film {n}": rng.sample("ABCDEFGHJK", rng.randint(1, 3)) for n in range(7)}
        graph, start, goal = cast_graph(films), films["Film 0"][0], films["Film 6"][0]
        result = solve(topic="degrees", films=films, start=start, goal=goal)
        lengths = nx.shortest_path_length(graph, start)
        assert result["distances"] == {p: n // 2 for p, n in lengths.items() if p not in films}
        chains = list(nx.all_shortest_paths(graph, start, goal)) if goal in lengths else []
        assert sorted(result["chains"]) == sorted(chains)
        assert result["chain"] in (chains or [None])


@pytest.mark.parametrize(
    ("chain", "share"),
    [
        ("Ada, Tin Harp, Ben Oak, Fog 2, Dev, Waxbell, Eli", 1),
        ("ada -> tin harp -> cleo -> inkloom -> dev -> waxbell -> eli", 1),
        ("(Tin Harp, Cleo), (Inkloom, Dev), (Waxbell, Eli)", 1),
        ("Ada, Tin Harp, Cleo, Fog 2, Dev, Waxbell, Eli", 0),
        ("Ada, Tin Harp, Cleo, Tin Harp, Ben Oak, Fog 2, Dev, Waxbell, Eli", 0),
    ],
)
def test_every_shortest_chain_is_right_and_no_other(chain, share):
    assert marks_for(posed(**CAST), chain=chain)["chain"].share == share


def test_a_wrong_distance_costs_once():
    marks = marks_for(posed(**CAST), distances="Ben Oak=1; Cleo=1; Dev=3; Gus=inf", degrees="4")
    assert (marks["distances"].share, marks["degrees"].status) == (0.75, "followed")


def test_very_many_chains_are_solved_but_not_asked():
    films = {f"Film {n}{twin}": [f"P{n}", f"P{n + 1}"] for n in range(45) for twin in "ab"}
    assert key_of(posed(topic="degrees", films=films, start="P0", goal="P45")) == {"degrees": "45"}


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_random_casts_have_one_shortest_chain_of_differing_length(difficulty):
    lengths, sizes = set(), set()
    for problem, _ in a_class(10, topic="degrees", difficulty=difficulty):
        graph = cast_graph(problem.given["films"])
        (chain,) = nx.all_shortest_paths(graph, problem.given["start"], problem.given["goal"])
        assert key_of(problem)["chain"] == ", ".join(chain)
        assert nx.is_connected(graph)
        lengths.add(len(chain))
        sizes.add((len(graph), graph.size()))
    assert (len(lengths), len(sizes)) == (2, 1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"goal": "Elli"}, "Did you mean 'Eli'"),
        ({"films": FILMS | {"ADA": ["Gus"]}}, "told apart"),
        ({"films": FILMS | {"Rustkite": []}}, "at least 1"),
    ],
)
def test_bad_cast_lists_are_refused(change, message):
    with pytest.raises(BadInput, match=message):
        solve(**CAST | change)


def test_a_chain_too_long_for_the_films_is_refused():
    with pytest.raises(BadInput, match="8 degrees apart in 4 films"):
        a_class(1, topic="degrees", film_count=4, degrees=8)
