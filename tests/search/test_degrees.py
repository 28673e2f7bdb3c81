"""Cast lists, against networkx."""

from random import Random

import networkx as nx
import pytest
from support import a_class, key_of, marks_for, posed, solve

from quizgen.model.errors import BadInput

FILMS = {
    "Tin Harp": ["Ada", "Ben Oak", "Cleo"],
    "Fog 2": ["Ben Oak", "Dev"],
    "Inkloom": ["Cleo", "Dev"],
    "Waxbell": ["Dev", "Eli"],
    "Elmquay": ["Gus"],
}
CAST = {"topic": "degrees", "films": FILMS, "start": "Ada", "goal": "Eli"}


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


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_order_is_that_of_a_queue_under_the_stated_rule(difficulty):
    for problem, _ in a_class(10, topic="degrees", difficulty=difficulty):
        queue = [problem.given["start"]]
        for person in queue:
            for cast in problem.given["films"].values():
                queue += [other for other in cast if person in cast and other not in queue]
        assert key_of(problem)["order"] == ", ".join(queue)
        assert len(nx.cycle_basis(cast_graph(problem.given["films"]))) >= 2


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
