"""Several searches on one graph, under one set of rules. Each is its own topic, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Struct

from quizgen.generator.search.compare import ComparisonGenerator
from quizgen.generator.search.graphs import Searches
from quizgen.model.blocks import Heading, Table
from quizgen.model.kinds import AnyKind, NamePath, NameSet, YesNo
from quizgen.model.numbers import Span
from quizgen.solver.search.frontier import STRATEGIES, successors_matter
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, about, check
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search.explain import frontier_words, search_rules
from quizgen.topics.search.frontier import Search, search_topic
from quizgen.topics.search.graph_input import InformedOptions, SearchGiven
from quizgen.topics.search.paths import own_path, path_cost

Algorithm = Literal["bfs", "dfs", "ucs", "greedy", "astar", "cheapest-dfs", "local-best"]
Algorithms = Annotated[
    tuple[Algorithm, ...],
    about("two or more of bfs, dfs, ucs, greedy, astar, cheapest-dfs, local-best", min_length=2),
]
#: What a student types for each algorithm, in any language.
_LABELS = {"bfs": "BFS", "dfs": "DFS", "ucs": "UCS", "greedy": "Greedy", "astar": "A*"}
_LABELS |= {"cheapest-dfs": "Cheapest", "local-best": "Local"}
#: Other weights, by the number of searches, so that 10 points split alike for all of them.
_WEIGHTS = {3: {"order": 2, "cost": 1}, 4: {"cost": 4}, 5: {"order": 2, "cost": 5}}
#: The parts that are asked of each search.
_OWN_PARTS = ("order", "path")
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


def _distinct(algorithms: Sequence[str]) -> Sequence[str]:
    for at, name in enumerate(algorithms):
        check(name not in algorithms[:at], f"{name} is listed twice.", "algorithms", at)
    return algorithms


class Compare(Search):
    Given, Options, Require = CompareGiven, CompareOptions, CompareRequire
    parts = {"order": 3, "path": 1, "cost": 2, "optimal": OnRequest()}
    # The one rule under which depth-first search is itself and the others lose nothing.
    conventions = Search.conventions.by_default(repeats="closed")
    given: CompareGiven

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[SearchGiven]:
        names = _distinct(request.options.algorithms)
        plan = ComparisonGenerator.plan(Searches(names), request, rng)
        return plan.then(partial(CompareGiven.of, algorithms=names))

    def solve(self) -> None:
        names = _distinct(self.given.algorithms or (_USUAL if self.given.h else _BLIND))
        problem = self.given, self.rules, self.ask, self.say
        self.searches = {name: search_topic(name)(*problem) for name in names}
        self.parts = {**self.parts, **_WEIGHTS.get(len(names), {})}
        self.h = next((each.h for each in self.searches.values() if each.h), {})
        self.key = self.answers(self.result())

    def result(self) -> dict[str, Any]:
        return {"results": {name: each.result() for name, each in self.searches.items()}}

    def answers(self, result: Mapping[str, Any]) -> Answers:
        """Return the answers that a `result` holds."""
        results = result["results"].items()
        own = {f"{part}_{name}": each[part] or () for name, each in results for part in _OWN_PARTS}
        best = frozenset(_LABELS[name] for name, each in results if each["optimal"])
        return {**own, "cost": {_LABELS[name]: r["cost"] for name, r in results}, "optimal": best}

    def question_on(self, name: str, kind: AnyKind | None = None, **more: Any) -> Question:
        return self.question(name, kind, from_result=lambda r: self.answers(r)[name], **more)

    def questions(self) -> Iterator[Question]:
        graph, labels = self.graph, {name: _LABELS[name] for name in self.searches}
        kinds = {"order": self.order_kind, "path": NamePath(self.nodes)}
        for name in labels:
            for part in _OWN_PARTS if graph.goals else ["order"]:
                question = self.question_on(f"{part}_{name}", kinds[part])
                yield replace(question, prompt=self.labelled(name, question.prompt))
        if None not in self.key["cost"].values():
            cost = partial(path_cost, self.given.start, graph.goals, graph.arcs)
            follows = {labels[name]: cost(own_path(self, f"_{name}")) for name in labels}
            yield self.question_on("cost", follows=follows)
            options = tuple(labels.values())
            yield self.question_on("optimal", NameSet(options), labels=options)

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, search in self.searches.items():
            for each in search.known_mistakes():
                answers = {f"{p}_{name}": each.answers[p] for p in _OWN_PARTS if p in each.answers}
                yield Mistake(each.name, each.title, self.labelled(name, each.note), answers)

    def labelled(self, name: str, text: str) -> str:
        return self.say("labelled", label=_LABELS[name], text=text)

    def _title(self, name: str) -> str:
        title, label = self.searches[name].say("title"), _LABELS[name]
        return title if label in title else self.say("labelled_title", title=title, label=label)

    def stated_rules(self) -> Sequence[str]:
        """Return each algorithm's own rule, and then once each of those that they share."""
        rules, names = self.rules, self.searches
        say = self.say.knowing(**frontier_words(rules, self.say))
        own = [say("rule", title=self._title(name), rule=say(f"{name}.rule")) for name in names]
        shared = [self.successor_rule()] * any(successors_matter(name, rules) for name in names)
        shared += [say(f"rule.ties.{rules.ties}")] * any(STRATEGIES[n].priority for n in names)
        goal_test = say(f"rule.goal_test.{rules.goal_test}")
        return [*own, say.sentences(*shared), goal_test, *self._repeats(), *self.alphabet_rule()]

    def _repeats(self) -> list[str]:
        users: dict[str, list[str]] = {}
        for name in self.searches:
            users.setdefault(search_rules(name, self.rules, self.say)[-1], []).append(_LABELS[name])
        if len(users) == 1:
            return list(users)
        return [self.say("labelled", label=labels, text=rule) for rule, labels in users.items()]

    def solution(self) -> Sequence[Block]:
        say, rows, details = self.say, [], list[Block]()
        for name, each in self.searches.items():
            run, optimal = each.run, each.result()["optimal"]
            verdict = "–" if optimal is None else YesNo().display(optimal, say)
            found = [" → ".join(run.path) or "–", self.number.display(run.cost, say), verdict]
            rows.append([_LABELS[name], ", ".join(run.order), *found])
            why_not = each.why_not() if optimal is False else ""
            details += [Heading(self._title(name)), *each.explanation.blocks(), why_not]
        head = [say(f"head.{column}") for column in ("search", *self.parts)]
        return [*self.scene(), Table(head, rows, prose=True), *details]

    def steps(self) -> Iterator[Step]:
        for name, search in self.searches.items():
            for step in search.steps():
                yield replace(step, prompt=self.labelled(name, step.prompt))
