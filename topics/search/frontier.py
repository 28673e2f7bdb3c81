"""Searches on a weighted graph: the order of expansion, the path and its cost."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, ClassVar

from msgspec import Struct

from quizgen.generator.search import graphs
from quizgen.model.kinds import Order
from quizgen.model.numbers import pretty
from quizgen.solver.search import frontier
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import Endless, Space, search, successors_matter
from quizgen.solver.search.mistakes import search_mistakes
from quizgen.topics import find
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step
from quizgen.topics.parts import OnRequest, Question

from . import paths
from .conventions import SEARCH
from .explain import SHOWN_STEPS, SearchExplanation, search_rules
from .graph_input import GraphOptions, SearchGiven, SearchRequire, checked_heuristic
from .graph_topic import GraphTopic


class Search(GraphTopic[SearchGiven]):
    Given = SearchGiven
    Options: ClassVar[type[Struct]] = GraphOptions
    Require: ClassVar[type[Struct]] = SearchRequire
    parts: Mapping[str, float | OnRequest] = {"order": 5, "path": 3, "cost": 1, "optimal": 1}
    conventions = SEARCH.using("successors", "ties", "goal_test", "repeats", "lists")
    Generator: ClassVar[type[graphs.GraphGenerator]] = graphs.GraphGenerator
    #: Whether its random graphs have two-way edges.
    two_way: ClassVar[bool] = False
    #: The mistakes that a medium or hard problem must expose, where the conventions allow them.
    main_mistakes: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[SearchGiven]:
        searches = graphs.Searches([cls.name], cls.two_way, cls.main_mistakes)
        return cls.Generator.plan(searches, request, rng).then(SearchGiven.of)

    def setup(self) -> None:
        super().setup()
        informed = self.name in frontier.INFORMED
        self.h = checked_heuristic(self.given.h, self.graph, "h") if informed else {}
        self.least = self.graph.true_costs[self.given.start]
        self.order_kind = Order(self.nodes, self.given.start, tuple(self.graph.goals))
        self.solve()

    def solve(self) -> None:
        """Run the search, and set `key` and what the solution needs."""
        space, strategy = self.space(self.rules), frontier.STRATEGIES[self.name]
        self.run = search(space, strategy, self.rules, snapshots=SHOWN_STEPS)
        self.key = paths.run_answers(self.run, self.least)
        self.explanation = SearchExplanation(self.run, self.name, self.rules, self.say)

    def space(self, rules: SearchConventions) -> Space:
        return self.graph.space(self.given.start, rules.successors, self.h)

    def result(self) -> dict[str, Any]:
        no_path = {} if self.run.found else {"path": None, "optimal": None}
        return paths.run_answers(self.run, self.least) | no_path

    def questions(self) -> Iterator[Question]:
        yield self.question("order", self.order_kind)
        yield from self.path_questions()

    def path_questions(self) -> Iterator[Question]:
        if self.graph.goals:
            graph, path = self.graph, paths.own_path(self)
            cost = paths.path_cost(self.given.start, graph.goals, graph.arcs, path)
            yield from paths.path_questions(self, self.nodes, cost, self.least)

    def known_mistakes(self) -> Iterator[Mistake]:
        known = search_mistakes(self.name, self.rules)
        limit = 2 * len(self.run.steps) + graphs.LONGEST
        for name in sorted(known, key=lambda name: name not in self.main_mistakes):
            strategy, rules = known[name]
            with suppress(Endless):
                wrong = search(self.space(rules), strategy, rules, limit=limit)
                note = self.explanation.first_difference(wrong)
                yield self.mistake(name, paths.run_answers(wrong, self.least), note)

    def scene(self, shaded: Sequence[str] = (), path: Sequence[str] = ()) -> list[Block]:
        """Return the graph's figure, and the table of h if the search uses it."""
        values = {node: pretty(value) for node, value in self.h.items()}
        return [self.figure(path, shaded), *(self.node_tables({"h": values}) if values else ())]

    def statement(self) -> Sequence[Block]:
        say, goals = self.say, self.say("or").join(self.graph.goals)
        key = "task" if goals else "task_no_goal"
        task = say(key, method=say("method"), start=self.given.start, goals=goals)
        return [say.sentences(task, self.legend()), *self.scene()]

    def stated_rules(self) -> Sequence[str]:
        take, *rest = search_rules(self.name, self.rules, self.say)
        successors = [self.successor_rule()] if successors_matter(self.name, self.rules) else []
        return [take, *successors, *rest, *self.alphabet_rule()]

    def solution(self) -> Sequence[Block]:
        return [*self.scene(path=self.run.path), *self.explanation.blocks(), self.conclusion()]

    def conclusion(self) -> str:
        say, graph, path, cost = self.say, self.graph, self.run.path, self.run.cost
        if cost is None:
            return say("not_found" if graph.goals else "all_visited")
        terms = [pretty(graph.arcs[u][v]) for u, v in pairwise(path)]
        total = " + ".join(terms) + f" = {pretty(cost)}" if len(terms) > 1 else pretty(cost)
        found = say("found", path=" → ".join(path), cost=total)
        if cost == self.least:
            return say.sentences(found, say("is_optimal"))
        best = " → ".join(graph.shortest_path(path[0]))
        better = say("not_optimal", path=best, cost=pretty(self.least))
        return say.sentences(found, better, self.why_not())

    def why_not(self) -> str:
        """Return why this algorithm missed the cheapest path."""
        return self.say("misses")

    def overestimate(self, first: int = 1) -> str:
        """Return where h overestimates on a cheapest path, from node `first` on; "" if nowhere."""
        true, h = self.graph.true_costs, self.h
        for node in self.graph.shortest_path(self.given.start)[first:]:
            if h[node] > true[node]:
                return self.say("astar.over", node=node, h=pretty(h[node]), true=pretty(true[node]))
        return ""

    def steps(self) -> Iterator[Step]:
        yield from self.explanation.steps(self.scene)
        yield from paths.path_steps(self)


def search_topic(algorithm: str) -> type[Search]:
    topic = find(algorithm)
    assert issubclass(topic, Search)
    return topic
