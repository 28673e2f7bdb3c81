"""Graphs for the tests of the search topics."""

from itertools import pairwise, permutations
from math import inf
from random import Random

import networkx as nx
from hypothesis import strategies as st

NODES = "SABCDG"
DIAMOND = {
    "edges": [["S", "A", 1], ["S", "B", 2], ["A", "C", 5], ["B", "C", 1], ["C", "G", 2]],
    "start": "S",
    "goals": ["G"],
    "h": {"S": 3, "A": 3, "B": 2, "C": 2, "G": 0},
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
