"""The quick ways in which generators set the length of a search, against the searches themselves."""

import pytest

from quizgen.generator.rng import Rng
from quizgen.generator.search.best_first import steering_costs
from quizgen.generator.search.graph_problem import weighted
from quizgen.generator.search.graph_shapes import random_shape
from quizgen.generator.search.heuristic_values import rough
from quizgen.generator.search.round_paths import paths_by_round, taken_in_order
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, search
from quizgen.solver.search.iterative import METHODS, deepen

COSTS = Span(1, 9)


def graphs(directed):
    rng = Rng("generators")
    return ((weighted(random_shape(8, 12, rng), COSTS, directed, rng), rng) for _ in range(40))


@pytest.mark.parametrize("algorithm", ["ids", "idastar"])
@pytest.mark.parametrize("successors", ["alphabetical", "reversed"])
def test_the_paths_of_each_round_are_those_that_the_search_takes(algorithm, successors):
    rules = SearchConventions(repeats="path", successors=successors)
    for graph, rng in graphs(directed=True):
        h = rough(graph, rng) if algorithm == "idastar" else {}
        *earlier, last = deepen(graph.space("S", successors, h), METHODS[algorithm], rules)
        *before, paths = paths_by_round(graph, h, 1000)
        assert list(map(len, before)) == [len(each.run.steps) for each in earlier]
        taken = taken_in_order(paths, {node: node for node in graph.arcs}, successors == "reversed")
        assert taken == [step.entry.path for step in last.run.steps]


def test_steering_costs_stay_in_range_and_give_the_length_far_oftener_than_chance():
    def takes_six(graph):
        run = search(graph.space("S", "listed"), STRATEGIES["ucs"], SearchConventions())
        return len(run.steps) == 6

    by_chance = steered = 0
    for graph, rng in graphs(directed=True):
        by_chance += takes_six(graph)
        if recosted := steering_costs(graph, 6, COSTS, lambda order: True, rng):
            assert all(1 <= cost <= 9 for _, _, cost in recosted.edges)
            steered += takes_six(recosted)
    assert steered > max(10, 3 * by_chance)
