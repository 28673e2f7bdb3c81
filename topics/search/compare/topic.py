"""Several searches on one graph, under one set of rules. Each is its own topic, side by side."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from quizgen.generator.legacy import Needs, Recipe
from quizgen.generator.rng import Rng
from quizgen.generator.search.compare import ComparisonBreeder
from quizgen.generator.search.graphs import GraphBreeder
from quizgen.model import formula
from quizgen.model.blocks import Block, Heading, Step, Table
from quizgen.model.errors import BadInput
from quizgen.model.kinds import Map, NameSet, Number, YesNo
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES
from quizgen.templates.messages import Messages
from quizgen.topics import find
from quizgen.topics.base import about
from quizgen.topics.legacy import Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.explain import frontier_words, search_rules, successors_matter
from quizgen.topics.search.frontier import Search
from quizgen.topics.search.options import InformedOptions, SearchGiven

Algorithm = Literal["bfs", "dfs", "ucs", "greedy", "astar", "cheapest-dfs", "local-best"]
Algorithms = Annotated[
    tuple[Algorithm, ...],
    about("two or more of bfs, dfs, ucs, greedy, astar, cheapest-dfs, local-best", min_length=2),
]
#: What a student types for each algorithm, in any language.
_LABELS = {"bfs": "BFS", "dfs": "DFS", "ucs": "UCS", "greedy": "Greedy", "astar": "A*"}
_LABELS |= {"cheapest-dfs": "Cheapest", "local-best": "Local"}
#: The weights of an order, a path and the costs that split 10 points alike for all, by their number.
_WEIGHTS = {3: (2, 1, 1), 4: (3, 1, 4), 5: (2, 1, 5)}
_BLIND: tuple[Algorithm, ...] = ("bfs", "dfs", "ucs")
_USUAL: tuple[Algorithm, ...] = (*_BLIND, "greedy", "astar")


class CompareGiven(SearchGiven, kw_only=True):
    algorithms: Annotated[
        Algorithms | None, about("bfs, dfs and ucs if left out; with h, also greedy and astar")
    ] = None


class CompareOptions(InformedOptions, kw_only=True):
    algorithms: Algorithms


class CompareRequire(Struct):
    expansions: Annotated[Span | None, about("length of all the orders together", ge=4)] = None
    paths: Annotated[Span | None, about("different paths among those found", ge=1, le=7)] = None
    ties: Annotated[bool | None, about("the rule for ties decides a step")] = None


def search_topic(algorithm: str) -> type[Search]:
    topic = find(algorithm)
    assert issubclass(topic, Search)
    return topic


def _distinct(algorithms: Sequence[str]) -> Sequence[str]:
    for at, name in enumerate(algorithms):
        if name in algorithms[:at]:
            raise BadInput(f"{name} is listed twice.", "algorithms", at)
    return algorithms


def _preset(nodes: int, algorithms: Sequence[str], expansions: int, paths: int) -> dict[str, Any]:
    require = {"expansions": expansions, "paths": f"{paths}..7"}
    return {"nodes": nodes, "algorithms": algorithms, "heuristic": "consistent", "require": require}


class Compare(Search):
    name = "compare"
    Given = CompareGiven
    Options = CompareOptions
    Require = CompareRequire
    Breeder = ComparisonBreeder
    on_request = ("optimal",)
    # The one rule under which depth-first search is itself and the others lose nothing.
    conventions = Search.conventions.by_default(repeats="closed")
    presets = {
        "easy": _preset(6, _BLIND, 16, 2),
        "medium": _preset(7, (*_BLIND, "astar"), 24, 3),
        "hard": _preset(9, _USUAL, 35, 4),
    }

    @classmethod
    def necessities(cls, request: Request) -> Needs:
        count = len(_distinct(request.options.algorithms))
        return {**super().necessities(request), "orders": Span(count, count)}

    @classmethod
    def breeder(cls, request: Request, nodes: int) -> GraphBreeder:
        breeder = super().breeder(request, nodes)
        assert isinstance(breeder, ComparisonBreeder)
        breeder.algorithms = request.options.algorithms
        breeder.informed = any(search_topic(name).informed for name in breeder.algorithms)
        breeder.quality = breeder.quality if breeder.informed else None
        return breeder

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        """There is no one verdict to deal out."""
        return True

    @classmethod
    def wishes(cls, request: Request) -> Needs:
        wishes = dict(request.wishes)
        if {"nodes", "algorithms"} & {*request.stated} or request.rules.goal_test == "generation":
            del wishes["expansions"]
            most = max(2, len(request.options.algorithms) - 1)
            wishes["paths"] = Span(min(wishes["paths"].low, most), 7)
        return wishes

    @classmethod
    def generate(cls, plan: Recipe, rng: Rng) -> SearchGiven:
        assert isinstance(plan.breeder, ComparisonBreeder)
        given: dict[str, Any] = {"algorithms": plan.breeder.algorithms}
        return CompareGiven(**given, **asdict(super().generate(plan, rng)))

    def __init__(
        self, given: CompareGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        names = _distinct(given.algorithms or (_USUAL if given.h else _BLIND))
        self.searches = {name: search_topic(name)(given, rules, ask, say) for name in names}
        self.weights = _WEIGHTS.get(len(names), (3, 1, 2))
        self.h = next((each.h for each in self.searches.values() if each.h), None)

    def result(self) -> dict[str, Any]:
        return {"results": {name: each.result() for name, each in self.searches.items()}}

    def labelled(self, name: str, text: str) -> str:
        return self.say("compare.labelled", label=_LABELS[name], text=text)

    def _title(self, name: str) -> str:
        title, label = self.searches[name].title(), _LABELS[name]
        return title if label in title else self.say("labelled_title", title=title, label=label)

    def questions(self) -> Iterator[Question]:
        for name, search in self.searches.items():
            for question in search.questions():
                if (group := question.name) in ("order", "path"):
                    prompt = self.labelled(name, self.say(f"compare.ask.{group}"))
                    weight = self.weights[group == "path"]
                    yield replace(question, name=f"{group}_{name}", prompt=prompt, weight=weight)
        yield from self.path_questions()

    def path_questions(self) -> Iterator[Question]:
        """Yield the questions on all the paths together, if there are paths."""
        costs = {_LABELS[name]: each.run.cost for name, each in self.searches.items()}
        if None in costs.values():
            return
        labels, least = tuple(costs), self.graph.true_costs[self.given.start]
        walk, _, *graph = next(
            question.follows[""]
            for each in self.searches.values()
            for question in each.path_questions()
            if question.name == "cost"
        )
        follows = {_LABELS[n]: [walk, formula.at(f"path_{n}"), *graph] for n in self.searches}
        prompt = self.say("compare.ask.cost")
        yield Question(
            "cost", Map(labels, Number()), costs, prompt, self.weights[2], follows=follows
        )
        best = frozenset(label for label in labels if costs[label] == least)
        prompt = self.say("compare.ask.optimal", labels=self.say.listing(labels))
        yield Question("optimal", NameSet(labels), best, prompt)

    def slips(self) -> Iterator[Slip]:
        for name, search in self.searches.items():
            for slip in search.slips():
                answers = {f"{part}_{name}": slip.answers[part] for part in ("order", "path")}
                yield Slip(slip.name, self.labelled(name, slip.note), answers)

    def stated_rules(self) -> Sequence[str]:
        """Return each algorithm's own rule, and then once each of those that they share."""
        say, rules, names = self.say, self.rules, list(self.searches)
        terms = frontier_words(rules, say)
        stated = [
            say("compare.rule", title=self._title(name), rule=say(f"{name}.rule", **terms))
            for name in names
        ]
        shared = [self.successor_rule()] * any(successors_matter(name, rules) for name in names)
        if any(STRATEGIES[name].priority for name in names):
            shared.append(say(f"search.rule.ties.{rules.ties}", **terms))
        stated += [say.sentences(*shared), say(f"search.rule.goal_test.{rules.goal_test}", **terms)]
        return [*stated, *self._repeat_rules(), *self.alphabet_rule()]

    def _repeat_rules(self) -> list[str]:
        users: dict[str, list[str]] = {}
        for name in self.searches:
            users.setdefault(search_rules(name, self.rules, self.say)[-1], []).append(_LABELS[name])
        if len(users) == 1:
            return list(users)
        return [
            self.say("compare.labelled", label=self.say.listing(labels), text=rule)
            for rule, labels in users.items()
        ]

    def solution(self) -> Sequence[Block]:
        blocks: list[Block] = [self.figure(), *self.h_tables(), self._summary()]
        for name, each in self.searches.items():
            verdict = each.why_not() if each.result()["optimal"] is False else ""
            blocks += [Heading(self._title(name)), *each.story.blocks(), verdict]
        return blocks

    def _summary(self) -> Table:
        say, rows = self.say, []
        for name, each in self.searches.items():
            run, optimal = each.run, each.result()["optimal"]
            verdict = "–" if optimal is None else YesNo().display(optimal, say)
            found = [" → ".join(run.path) or "–", Number().display(run.cost, say), verdict]
            rows.append([_LABELS[name], ", ".join(run.order), *found])
        columns = ("search", "order", "path", "cost", "optimal")
        return Table([say(f"compare.head.{column}") for column in columns], rows, prose=True)

    def steps(self) -> Iterator[Step]:
        for name, search in self.searches.items():
            for step in search.steps():
                yield replace(step, prompt=self.labelled(name, step.prompt))
