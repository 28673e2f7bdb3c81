"""Iterative deepening and IDA*: the limit and the order of each round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any, get_args

from msgspec import Struct

from quizgen.generator.search.iterative import LONGEST, RoundsGenerator
from quizgen.model.kinds import Order
from quizgen.model.numbers import Span, pretty
from quizgen.solver.search.frontier import Endless
from quizgen.solver.search.iterative import METHODS, STEPS, Round, deepen
from quizgen.solver.search.mistakes import round_mistakes
from quizgen.topics.base import Block, Mistake, Step, about
from quizgen.topics.courses import Course
from quizgen.topics.parts import Answers, Question

from . import paths
from .explain import search_rules
from .explain_rounds import SHOWN_ROUNDS, RoundsExplanation
from .frontier import Search


class RoundsRequire(Struct):
    rounds: Annotated[Span | None, about("rounds, the last one included", ge=2, le=10)] = None
    expansions: Annotated[
        Span | None, about("nodes taken in all rounds together", ge=2, le=LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("edges on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("nodes of the last round off that path", ge=0)] = None
    revisits: Annotated[bool | None, about("some round takes a node twice")] = None
    optimal: Annotated[bool | None, about("the path that is found is a cheapest one")] = None


class Iterative(Search):
    """`run` is the last round, from which the order, the path and its cost come."""

    Require, Generator = RoundsRequire, RoundsGenerator
    parts = {"rounds": 1, **Search.parts, "order": 4}
    conventions = Search.conventions.using("successors", "goal_test", "repeats", "lists")
    conventions = conventions.by_default(repeats="path")
    conventions = conventions.in_courses(*get_args(Course), repeats="path")

    def setup(self) -> None:
        super().setup()
        self.rounds = deepen(self.space(self.rules), METHODS[self.name], self.rules)
        self.run, self.exact = self.rounds[-1].run, self.answers(self.rounds)
        self.explained = RoundsExplanation(self.rounds, self.name, self.say)
        last = len(self.rounds) - 1
        #: The index of each asked round, by its question. The first is often the start alone.
        self.asked_rounds = {f"round_{at + 1}": at for at in range(1, min(last, SHOWN_ROUNDS))}
        self.asked_rounds["order"] = last

    def answers(self, rounds: Sequence[Round]) -> Answers:
        boxes = min(len(self.rounds), SHOWN_ROUNDS)
        limits = {f"R{number}": each.limit for number, each in enumerate(rounds[:boxes], 1)}
        orders = {f"round_{number}": each.run.order for number, each in enumerate(rounds, 1)}
        return paths.run_answers(rounds[-1].run, self.least) | orders | {"limits": limits}

    def result(self) -> dict[str, Any]:
        orders = [each.run.order for each in self.rounds]
        return super().result() | {"rounds": orders, "limits": [r.limit for r in self.rounds]}

    def questions(self) -> Iterator[Question]:
        if "limits" in self.parts:
            yield self.question("limits", wording="rounds.ask.limits")
        yield from map(self.order_question, self.asked_rounds.values())
        yield from self.path_questions()

    def order_question(self, at: int) -> Question:
        limit, run = self.rounds[at]
        if run is self.run:
            return self.question("order", self.order_kind, wording="rounds.ask.last")
        return self.question(
            f"round_{at + 1}",
            # A goal is no free ending here: to list one is to have ignored the limit.
            Order(self.nodes, self.given.start),
            times=min(3, at + 1),
            group="rounds",
            wording="rounds.ask.earlier",
            from_result=lambda result: result["rounds"][at],
            round=self.say("round", round=at + 1, limit=pretty(limit)),
        )

    def known_mistakes(self) -> Iterator[Mistake]:
        most = min(STEPS, 2 * sum(len(each.run.steps) for each in self.rounds) + LONGEST)
        for name, (method, rules) in round_mistakes(self.name, self.rules).items():
            with suppress(Endless):
                wrong = deepen(self.space(rules), method, rules, most)
                note = self.explained.first_difference(wrong)
                yield self.mistake(name, self.answers(wrong), note)
        asked = self.asked_rounds.items()
        orders = {name: self.rounds[at].order_with_cut_off() for name, at in asked}
        if changed := [at for name, at in asked if orders[name] != self.key[name]]:
            yield self.mistake("cut_off_listed", orders, self.explained.why_order(changed[0]))

    def stated_rules(self) -> Sequence[str]:
        stack, *rest = search_rules("dfs", self.rules, self.say)
        stack = self.say.sentences(stack, self.successor_rule())
        return [self.say("rule"), stack, *rest, *self.alphabet_rule()]

    def solution(self) -> Sequence[Block]:
        return [*self.scene(path=self.run.path), *self.explained.blocks(), self.conclusion()]

    def steps(self) -> Iterator[Step]:
        scene = self.scene()
        for at in dict.fromkeys([0, *self.asked_rounds.values()]):
            if "limits" in self.parts:
                prompt, why = (
                    self.say("rounds.ask.limit", round=at + 1),
                    self.explained.why_limit(at),
                )
                yield Step(prompt, self.number, self.rounds[at].limit, why, scene)
            yield self.order_question(at).step(self.explained.why_order(at), scene)
        yield from paths.path_steps(self)
