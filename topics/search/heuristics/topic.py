"""Heuristics on one graph: true costs, admissibility, consistency, dominance, a hidden value."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any, get_args

from quizgen.generator.rng import Rng
from quizgen.generator.search.heuristics import Dominance, dominance
from quizgen.model import formula
from quizgen.model.arithmetic import indexed
from quizgen.model.blocks import Block
from quizgen.model.errors import BadInput
from quizgen.model.kinds import Choice, Interval, Map, Number, Range, Verdict
from quizgen.model.numbers import Extended, Span, pretty, to_json
from quizgen.solver.search import heuristics as solver
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.graph import Heuristic
from quizgen.solver.search.heuristics import Witness
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.graph_input import Estimates, checked_heuristic
from quizgen.topics.search.graph_topic import GraphTopic

from .explain import HeuristicsStory
from .options import HeuristicsGiven, HeuristicsOptions, random_problem

_VERDICTS = ["true_costs", "admissible", "consistent"]


class Heuristics(GraphTopic[HeuristicsGiven], LegacyTopic[HeuristicsGiven]):
    name = "heuristics"
    Given = HeuristicsGiven
    Options = HeuristicsOptions
    askable = (*_VERDICTS, "dominance", "admissible_range", "consistent_range")
    conventions = SEARCH.using("monotone")
    presets = {
        "easy": {"nodes": 5, "heuristics": 2, "ask": _VERDICTS},
        "medium": {
            "nodes": 6,
            "heuristics": 2,
            "ask": [*_VERDICTS, "dominance", "admissible_range"],
        },
        "hard": {"nodes": 7, "heuristics": 3},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Request:
        options: HeuristicsOptions = request.options
        nodes, two_sided = rng.between(*options.nodes), request.rules.monotone == "two-sided"
        options.nodes = Span(nodes, nodes)
        if options.directed is None:
            options.directed = two_sided or request.difficulty != "hard"
        elif two_sided and not options.directed:
            why = "h could not change along a two-way edge"
            raise BadInput(f"`monotone: two-sided` needs a directed graph: {why}.", "directed")
        return request

    @classmethod
    def generate(cls, plan: Request, rng: Rng) -> HeuristicsGiven:
        return random_problem(plan, rng)

    def __init__(
        self, given: HeuristicsGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ) -> None:
        super().__init__(given, rules, ask, say)
        graph = self.graph
        others = [
            checked_heuristic(h, graph, "others", i) for i, h in enumerate(given.others or ())
        ]
        self.heuristics = [checked_heuristic(given.h, graph, "h"), *others]
        self.unknown, self.partial = self._read_hidden()
        count = len(self.heuristics) + bool(self.partial)
        self.labels = list(indexed("h", count))

    def _read_hidden(self) -> tuple[str, Estimates]:
        if not (hidden := self.given.hidden):
            return "", {}
        unknown = [node for node, value in hidden.items() if value == "x"]
        if len(unknown) != 1:
            raise BadInput("exactly one value of `hidden` must be x.", "hidden")
        return unknown[0], checked_heuristic(hidden | {unknown[0]: 0}, self.graph, "hidden")

    @cached_property
    def story(self) -> HeuristicsStory:
        return HeuristicsStory(self.graph, self.nodes, self.rules.monotone, self.say)

    def overestimates(self, h: Heuristic) -> list[Witness]:
        return solver.overestimates({node: h[node] for node in self.nodes}, self.graph.true_costs)

    def inconsistencies(self, h: Heuristic) -> list[Witness]:
        return solver.inconsistencies(self.graph, h, self.rules.monotone)

    @cached_property
    def ranges(self) -> dict[str, tuple[Extended, Extended] | None]:
        if not self.partial:
            return {}
        hidden = self.graph, self.partial, self.unknown
        return {
            "admissible_range": solver.admissible_range(*hidden),
            "consistent_range": solver.consistent_range(*hidden, self.rules.monotone),
        }

    def result(self) -> dict[str, Any]:
        judged = [
            {
                "admissible": not (over := self.overestimates(h)),
                "consistent": not (broken := self.inconsistencies(h)),
                "overestimated_at": [node for (node,) in over],
                "inconsistent_at": broken,
            }
            for h in self.heuristics
        ]
        more = {"others": judged[1:], "dominance": self._dominance()} if judged[1:] else {}
        return judged[0] | {"true_costs": self.graph.true_costs} | more | self.ranges

    def _dominance(self) -> Dominance:
        return dominance(self.heuristics[0], self.heuristics[1])

    @cached_property
    def _non_goals(self) -> tuple[str, ...]:
        return tuple(node for node in self.nodes if node not in self.graph.goals) or self.nodes

    def questions(self) -> Iterator[Question]:
        say, true = self.say, self.graph.true_costs
        costs, prompt = (
            {node: true[node] for node in self._non_goals},
            say("heuristics.ask.true_costs"),
        )
        follows = {node: self._cost_formula(node) for node in costs if node not in self.graph.goals}
        yield Question(
            "true_costs",
            Map(self._non_goals, Number(), known=tuple(n for n in self.nodes if n not in costs)),
            costs,
            prompt,
            3,
            follows=follows,
        )
        for index, h in enumerate(self.heuristics):
            yield self._verdict("admissible", index, self.overestimates(h))
            yield self._verdict("consistent", index, self.inconsistencies(h))
        if len(self.heuristics) > 1:
            labels = (*self.labels[:2], say("heuristics.neither"))
            kind = Choice(get_args(Dominance), labels, (("none", "neither"), ("无", "neither")))
            yield Question("dominance", kind, self._dominance(), say("heuristics.ask.dominance"))
        for name, ends in self.ranges.items():
            prompt = say(f"heuristics.ask.{name}", h=self.labels[-1], word=self.story.word)
            question = Question(name, Interval(least="0"), _range(ends), prompt)
            if name == "admissible_range":
                cost = formula.at("true_costs", self.unknown)
                question.follows = {"": ["tuple", 0, cost, *[formula.literal(False)] * 2]}
            yield question

    def _cost_formula(self, node: str) -> formula.Formula:
        rest = {v: 0 if v in self.graph.goals else formula.at("true_costs", v) for v in self.nodes}
        return [
            "min",
            "inf",
            *(["+", to_json(c), rest[v]] for v, c in self.graph.arcs[node].items()),
        ]

    def _verdict(self, group: str, index: int, witnesses: list[Witness]) -> Question:
        if not self.graph.directed:  # An edge has no direction, so either way names it.
            witnesses = list(dict.fromkeys(witnesses + [ends[::-1] for ends in witnesses]))
        verdicts: list[Any] = [(witness,) for witness in witnesses]
        answer, *others = verdicts or [True]
        prompt = self.say(f"heuristics.ask.{group}", h=self.labels[index], word=self.story.word)
        kind = Verdict(self.nodes, arcs=group == "consistent")
        question = Question(_part(group, index), kind, answer, prompt, 1, others, group=group)
        if group == "admissible":
            h, nodes = self.heuristics[index], self._non_goals
            tests = (["<", formula.at("true_costs", node), to_json(h[node])] for node in nodes)
            question.follows = {"": ["witnesses", formula.literal(nodes), *tests]}
        return question

    def slips(self) -> Iterator[Slip]:
        graph, story = self.graph, self.story
        indexed = list(enumerate(self.heuristics))
        fooled = [
            (i, h) for i, h in indexed if self.inconsistencies(h) and not self.overestimates(h)
        ]
        if fooled:
            note = story.consistency(self.labels[fooled[0][0]], fooled[0][1])
            answers = {_part("consistent", index): True for index, _ in fooled}
            yield Slip("heuristics.mistakes.taken_for_consistent", note, answers)
        direct = solver.fewest_edge_costs(graph)
        if wrong := [node for node in self.nodes if direct[node] != graph.true_costs[node]]:
            yield Slip(
                "heuristics.mistakes.not_shortest", story.true_cost(wrong[-1]), self._by(direct)
            )
        forward = [
            arc for arc in graph.all_arcs() if graph.true_costs[arc[0]] >= graph.true_costs[arc[1]]
        ]
        one_way = [
            (i, h)
            for i, h in indexed
            if not solver.inconsistencies(graph, h, self.rules.monotone, forward)
        ]
        if not graph.directed and (
            missed := [(i, h) for i, h in one_way if self.inconsistencies(h)]
        ):
            note = story.consistency(self.labels[missed[0][0]], missed[0][1])
            yield Slip(
                "heuristics.mistakes.one_way",
                note,
                {_part("consistent", i): True for i, _ in missed},
            )

    def _by(self, costs: Heuristic) -> dict[str, Any]:
        """Return the answers of a student who takes these costs for h*."""
        answers: dict[str, Any] = {"true_costs": {node: costs[node] for node in self._non_goals}}
        for index, h in enumerate(self.heuristics):
            answers[_part("admissible", index)] = tuple(solver.overestimates(h, costs)[:1]) or True
        if self.ranges.get("admissible_range"):
            answers["admissible_range"] = _range((0, costs[self.unknown]))
        return answers

    def _rows(self) -> dict[str, dict[str, str]]:
        tables = [*self.heuristics, self.partial][: len(self.labels)]
        rows = {
            label: {n: pretty(v) for n, v in h.items()}
            for label, h in zip(self.labels, tables, strict=True)
        }
        if self.partial:
            rows[self.labels[-1]][self.unknown] = "x"
        return rows

    def statement(self) -> Sequence[Block]:
        task = self.say(
            "heuristics.task", goals=self.say.listing(self.graph.goals), count=len(self.graph.goals)
        )
        return [
            self.say.sentences(task, self.legend()),
            self.figure(),
            *self.node_tables(self._rows()),
        ]

    def stated_rules(self) -> Sequence[str]:
        say, ask = self.say, set(self.ask)
        rules = [say("heuristics.rule.admissible")]
        if ask & {"consistent", "consistent_range"}:
            both = "" if self.graph.directed else say("heuristics.rule.both_ways")
            rules.append(say.sentences(say(f"heuristics.rule.{self.rules.monotone}"), both))
        if "dominance" in ask and len(self.heuristics) > 1:
            rules.append(say("heuristics.rule.dominance"))
        return rules

    def solution(self) -> Sequence[Block]:
        true = {node: pretty(cost).lstrip("+") for node, cost in self.graph.true_costs.items()}
        named = dict(zip(self.labels, self.heuristics, strict=False))
        over = [(label, node) for label, h in named.items() for (node,) in self.overestimates(h)]
        figure = self.figure()
        figure.marked = self.story.shortest_arcs()
        hidden = (self.labels[-1], self.partial, self.unknown) if self.partial else None
        tables = self.node_tables({"h*": true, **self._rows()}, over)
        return [figure, *tables, *self.story.verdicts(named, hidden, self.ask)]


def _part(group: str, index: int) -> str:
    return f"{group}_{index + 1}" if index else group


def _range(ends: tuple[Extended, Extended] | None) -> Range | None:
    return ends and Range(*ends).meet(Range(*ends))
