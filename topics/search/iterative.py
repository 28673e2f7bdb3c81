"""Iterative deepening and IDA*: the limit and the order of each round."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, get_args

from msgspec import Struct

from quizgen.generator.legacy import SHOWS, Needs, Recipe
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.generator.search.iterative import LONGEST, RoundsBreeder
from quizgen.model.blocks import Block, Step
from quizgen.model.kinds import Map, Number, Order
from quizgen.model.numbers import Span, pretty
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import Endless, Run
from quizgen.solver.search.iterative import METHODS, STEPS, Method, Round, deepen
from quizgen.solver.search.mistakes import MAIN_MISTAKES, round_mistakes
from quizgen.topics.base import about
from quizgen.topics.courses import Course
from quizgen.topics.legacy import Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.conventions import SEARCH

from .explain import search_rules
from .explain_rounds import SHOWN_ROUNDS, RoundsStory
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

    Require = RoundsRequire
    Breeder = RoundsBreeder
    conventions = (
        SEARCH.using("successors", "goal_test", "repeats", "lists")
        .by_default(repeats="path")
        .in_courses(*get_args(Course), repeats="path")
    )

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Recipe:
        """Each round is a part, so the whole class must have the same number of them."""
        recipe = super().legacy_plan(request, rng)
        span = recipe.needs.get("rounds")
        if span and span.low == span.high:
            return recipe
        rounds = int(recipe.breeder.measure(recipe.breed(rng))("rounds"))
        request.needs = {**request.needs, "rounds": Span(rounds, rounds)}
        request.notes.clear()
        return super().legacy_plan(request, rng)

    @classmethod
    def wishes(cls, request: Request) -> Needs:
        # Without a detour, the last round's order and the path are one answer.
        wishes, rules = {**request.wishes, "detours": Span(1, LONGEST)}, request.rules
        sized = "nodes" in request.stated or request.needs.keys() & {"rounds", "path_length"}
        if sized or rules.goal_test == "generation" or rules.repeats != "path":
            del wishes["expansions"]
        for slip in MAIN_MISTAKES[cls.name] if request.difficulty != "easy" else ():
            if slip in round_mistakes(cls.name, rules):
                wishes[SHOWS + slip] = YES
        return wishes

    def deepen(self, method: Method, rules: SearchConventions, most: int = STEPS) -> list[Round]:
        space = self.graph.space(self.given.start, rules.successors, self.h)
        return deepen(space, method, rules, most)

    @cached_property
    def rounds(self) -> list[Round]:
        return self.deepen(METHODS[self.name], self.rules)

    @cached_property
    def run(self) -> Run:
        return self.rounds[-1].run

    @cached_property
    def rounds_story(self) -> RoundsStory:
        return RoundsStory(self.rounds, self.name, self.say)

    def result(self) -> dict[str, Any]:
        orders = [each.run.order for each in self.rounds]
        return super().result() | {"rounds": orders, "limits": [r.limit for r in self.rounds]}

    def limits(self, rounds: Sequence[Round]) -> dict[str, Any]:
        """Return the limits of `rounds`, as far as the sheet has boxes for them."""
        boxes = min(len(self.rounds), SHOWN_ROUNDS)
        return {f"R{number}": each.limit for number, each in enumerate(rounds[:boxes], 1)}

    def questions(self) -> Iterator[Question]:
        if "limits" in self.askable:
            limits, prompt = self.limits(self.rounds), self.say("search.rounds.ask.limits")
            yield Question("limits", Map(tuple(limits), Number()), limits, prompt, 4)
        yield from map(self.order_question, self.asked_rounds())
        yield from self.path_questions()

    def asked_rounds(self) -> list[int]:
        """Return the rounds' indices. The first is often the start alone, a free mark."""
        last = len(self.rounds) - 1
        return [*range(1, min(last, SHOWN_ROUNDS)), last]

    def order_question(self, at: int) -> Question:
        say, start, (limit, run) = self.say, self.given.start, self.rounds[at]
        if run is self.run:
            kind = Order(self.nodes, start, tuple(self.graph.goals))
            return Question("order", kind, run.order, say("search.rounds.ask.last"), 4)
        which = say(f"{self.name}.round", round=at + 1, limit=pretty(limit))
        prompt = say("search.rounds.ask.earlier", round=which)
        # A goal is no free ending here: to list one is to have ignored the limit.
        kind, weight = Order(self.nodes, start), min(3, at + 1)
        return Question(f"round_{at + 1}", kind, run.order, prompt, weight, group="rounds")

    def slips(self) -> Iterator[Slip]:
        most = 2 * sum(len(each.run.steps) for each in self.rounds) + LONGEST
        for name, (method, rules) in round_mistakes(self.name, self.rules).items():
            try:
                wrong = self.deepen(method, rules, min(most, STEPS))
            except Endless:
                continue
            orders = {f"round_{n}": each.run.order for n, each in enumerate(wrong, 1)}
            answers = self.answers_of(wrong[-1].run) | orders | {"limits": self.limits(wrong)}
            note = self.rounds_story.first_difference(wrong)
            yield Slip(f"search.mistakes.{name}", note, answers)
        yield from self._cut_off_listed()

    def _cut_off_listed(self) -> Iterator[Slip]:
        asked = {self.order_question(at).name: at for at in self.asked_rounds()}
        answers = {name: self.rounds[at].order_with_cut_off() for name, at in asked.items()}
        for name, at in asked.items():
            if answers[name] != self.rounds[at].run.order:
                yield Slip(
                    "search.mistakes.cut_off_listed", self.rounds_story.why_order(at), answers
                )
                return

    def stated_rules(self) -> Sequence[str]:
        stack, *rest = search_rules("dfs", self.rules, self.say)
        own = self.say(f"{self.name}.rule")
        return [own, self.say.sentences(stack, self.successor_rule()), *rest, *self.alphabet_rule()]

    def solution(self) -> Sequence[Block]:
        figure = self.figure(self.run.path)
        return [figure, *self.h_tables(), *self.rounds_story.blocks(), self.conclusion()]

    def steps(self) -> Iterator[Step]:
        story, scene = self.rounds_story, [self.figure(), *self.h_tables()]
        for at in dict.fromkeys([0, *self.asked_rounds()]):
            if "limits" in self.askable:
                prompt = self.say("search.rounds.ask.limit", round=at + 1)
                yield Step(prompt, Number(), self.rounds[at].limit, story.why_limit(at), scene)
            question = self.order_question(at)
            yield Step(question.prompt, question.kind, question.answer, story.why_order(at), scene)
        yield from self.closing_steps()
