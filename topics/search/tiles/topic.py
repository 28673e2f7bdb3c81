"""The sliding-tile row: A* with a weighted count of pairs, and whether that h is sound."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.legacy import Needs, Recipe
from quizgen.generator.requirements import NO, YES
from quizgen.generator.rng import Rng
from quizgen.generator.search.tiles import LONGEST, RowBreeder
from quizgen.model import formula, limits
from quizgen.model.blocks import Beside, Block, Bullets, Step
from quizgen.model.convert import ReadBy, read_text
from quizgen.model.errors import BadInput, quoted
from quizgen.model.kinds import NamePath, Number, Order, Written, YesNo
from quizgen.model.kinds.spelling import fold
from quizgen.model.numbers import Exact, Span, pretty
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, Run, Space, search
from quizgen.solver.search.mistakes import search_mistakes
from quizgen.solver.search.tiles import Puzzle, is_goal, moves, pairs, rows
from quizgen.templates.messages import Messages
from quizgen.topics.base import about
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import SHOWN_STEPS, SearchExplanation, search_rules

from .explain import TilesStory

#: The most tiles in a row that is written out, and in a random one.
TILES, RANDOM_TILES = 9, 7
_ASTAR = STRATEGIES["astar"]
Jump = Annotated[int, about("the most tiles that a jump may pass over", ge=1, le=TILES)]


def _read_row(data: object) -> str:
    text = "".join(map(read_text, data)) if isinstance(data, list) else read_text(data)
    row = "".join(fold(text).upper().split())
    if not re.fullmatch("[BW]*E[BW]*", row) or not {"B", "W"} <= set(row):
        expected = "a row of B (black), W (white) and exactly one E (the gap), such as BBWWE"
        raise BadInput(f"expected {expected}, not {quoted(text)}.")
    limits.at_most(len(row) - 1, TILES, "tiles")
    return row


class TilesGiven(Struct):
    start: Annotated[
        str,
        ReadBy(_read_row, {"type": "string"}),
        about("the row: B is a black tile, W a white one and E the gap"),
    ]
    weight: Annotated[Exact, about("h is this times the number of pairs", ge=0, le=1000)] = 3
    jump: Jump = 1


class TilesOptions(Struct):
    tiles: Annotated[Span, about("how many tiles; a range is mixed", ge=2, le=RANDOM_TILES)]
    weights: Annotated[Span, about("the weights to draw from", ge=1, le=9)] = Span(1, 5)
    jump: Jump = 1


class TilesRequire(Struct):
    expansions: Annotated[
        Span | None, about("length of the order, the goal included", ge=2, le=LONGEST)
    ] = None
    nodes: Annotated[Span | None, about("nodes in the search tree", ge=2)] = None
    path_length: Annotated[Span | None, about("moves on the path that is found", ge=1)] = None
    admissible: Annotated[bool | None, about("h is admissible")] = None
    consistent: Annotated[bool | None, about("h is consistent, or monotone on the tree")] = None
    optimal: Annotated[bool | None, about("the path that is found is a cheapest one")] = None


class Tiles(LegacyTopic[TilesGiven]):
    name = "tiles"
    Given, Options, Require = TilesGiven, TilesOptions, TilesRequire
    askable = ("h", "tree", "order", "path", "cost", "optimal", "admissible", "consistent", "why")
    on_request = ("tree", "optimal", "why")
    conventions = SEARCH.using("ties", "goal_test", "repeats", "monotone", "lists").by_default(
        ties="fifo"
    )
    presets = {
        "easy": {"tiles": "4..7", "require": {"expansions": 5, "nodes": "7..11"}},
        "medium": {"tiles": "4..7", "require": {"expansions": 7, "nodes": "11..15"}},
        "hard": {"tiles": "4..7", "require": {"expansions": 9, "nodes": "14..19"}},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Recipe:
        options, rules, wishes = request.options, request.rules, dict(request.wishes)
        if request.needs.keys() & {"expansions", "path_length"} or options.jump > 1:
            del wishes["nodes"]
        if request.difficulty != "easy":
            wishes["differs_from_greedy"] = YES
        request.needs = {"evident": YES, **request.needs}
        targets: list[Needs] = [{"admissible": YES}, {"admissible": NO}]
        if rules.monotone == "two-sided" and "consistent" not in request.needs:
            both = {"admissible": YES, "consistent": YES}
            targets = [both, both | {"consistent": NO}, {"admissible": NO}]
        breeder = RowBreeder(options.tiles, options.weights, options.jump, rules)
        return request.settle([breeder], wishes, targets, rng)

    @classmethod
    def generate(cls, plan: Recipe, rng: Rng) -> TilesGiven:
        puzzle = plan.breed(rng)
        assert isinstance(puzzle, Puzzle)
        return TilesGiven(*puzzle)

    def __init__(
        self, given: TilesGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.puzzle = Puzzle(given.start, given.weight, given.jump)
        self.rows = rows(given.start.count("B"), given.start.count("W"))

    @cached_property
    def run(self) -> Run:
        return search(self.puzzle.space(), _ASTAR, self.rules, snapshots=SHOWN_STEPS)

    @cached_property
    def story(self) -> TilesStory:
        return TilesStory(self.puzzle, self.run, self.rules, self.say)

    @cached_property
    def search_story(self) -> SearchExplanation:
        return SearchExplanation(self.run, "astar", self.rules, self.say)

    def answers_of(self, run: Run) -> dict[str, Any]:
        optimal = run.cost == self.puzzle.true_costs[self.given.start]
        return {"order": run.order, "path": run.path, "cost": run.cost, "optimal": optimal}

    def result(self) -> dict[str, Any]:
        return self.answers_of(self.run) | {
            "h": self.puzzle.h(self.given.start),
            "optimal_cost": self.puzzle.true_costs[self.given.start],
            "admissible": not self.story.overestimate,
            "consistent": not self.story.violation,
        }

    def questions(self) -> Iterator[Question]:
        say, start, answers = self.say, self.given.start, self.result()

        def question(name: str, kind: Any, weight: float = 1, **more: Any) -> Question:
            key = self.rules.monotone if name == "consistent" else name
            prompt = say(f"tiles.ask.{key}", start=start)
            return Question(name, kind, answers[name], prompt, weight, **more)

        yield question("h", Number())
        if "tree" in self.ask:
            yield replace(self.written("tree", "tiles.tree", 5), kind=Written(18))
        yield question("order", Order(self.rows, start, tuple(filter(is_goal, self.rows))), 4)
        yield question("path", NamePath(self.rows), 2)
        walk = self._cost_of_the_students_path()
        yield question("cost", Number(), follows={"": walk})
        least = answers["optimal_cost"]
        yield question("optimal", YesNo(), follows={"": ["=", walk, least]})
        yield question("admissible", YesNo())
        yield from self._monotone(question("consistent", YesNo()))
        for name in ("admissible", "consistent") if "why" in self.ask else ():
            facts = {
                "reasons": self.story.reasons[name],
                "word": say(f"tiles.word.{self.rules.monotone}"),
            }
            yield replace(self.written(f"why_{name}", f"tiles.why.{name}", 2, **facts), group="why")

    def _monotone(self, verdict: Question) -> Iterator[Question]:
        """h rises somewhere in nearly every tree, so a two-sided "no" mostly earns by its witness."""
        if self.rules.monotone == "standard":
            yield verdict
            return
        yield replace(verdict, weight=0.5)
        broken = self.puzzle.violations(self.run, "two-sided")
        branches: list[tuple[str, ...]] = [move[:2] for move in broken]
        first, *others = branches or [()]
        prompt = self.say("tiles.ask.witness")
        yield Question("witness", NamePath(self.rows), first, prompt, 1, others, group="consistent")

    def _cost_of_the_students_path(self) -> formula.Formula:
        """The record holds the moves out of the tree's rows only, since all would be too many."""
        known = [self.given.start, *(c.state for step in self.run.steps for c, _ in step.children)]
        arcs = {row: dict(moves(row, self.given.jump)) for row in known}
        goals = sorted({row for out in arcs.values() for row in out if is_goal(row)})
        return ["walk", formula.at("path"), *map(formula.literal, (self.given.start, goals, arcs))]

    def slips(self) -> Iterator[Slip]:
        yield from self._slips_in_the_search()
        story, start = self.story, self.given.start
        if self.puzzle.h(start) <= self.puzzle.true_costs[start]:
            note = story.reasons["admissible"]
            yield Slip("tiles.mistakes.start_only", note, {"admissible": True})
        if story.violation and not story.overestimate:
            note = story.reasons["consistent"]
            yield Slip("tiles.mistakes.taken_for_consistent", note, {"consistent": True})

    def _slips_in_the_search(self) -> Iterator[Slip]:
        puzzle, story = self.puzzle, self.story
        space = puzzle.space()

        def unit_costs(row: str) -> list[tuple[str, int]]:
            return [(after, 1) for after, _ in moves(row, puzzle.jump)]

        def slip(name: str, wrong: Run, reason: str = "", **more: Any) -> Slip:
            note = self.say.sentences(reason, self.search_story.first_difference(wrong))
            return Slip(name, note, (self.answers_of(wrong) if wrong.found else {}) | more)

        def run(space: Space, *how: Any) -> Run:
            longest = 2 * len(self.run.steps) + LONGEST
            return search(space, *(how or (_ASTAR, self.rules)), stop_after=longest)

        unweighted = run(space._replace(h=pairs))
        yield slip(
            "tiles.mistakes.no_weight", unweighted, story.reasons["h"], h=pairs(puzzle.start)
        )
        all_for_one = run(space._replace(successors=unit_costs))
        yield slip("tiles.mistakes.unit_cost", all_for_one, self.say("tiles.jump_costs_more"))
        known = search_mistakes("astar", self.rules)
        for name in ("h_alone", "g_alone", "generation", "removal", "tie_rule"):
            if name in known:
                yield slip(f"search.mistakes.{name}", run(space, *known[name]))

    def statement(self) -> Sequence[Block]:
        say, given = self.say, self.given
        jump = say("tiles.jump", count=given.jump)
        return [
            say.sentences(say("tiles.row"), jump, say("tiles.goal")),
            Beside([self.story.board(given.start)]),
            say("tiles.task", start=given.start, weight=pretty(given.weight)),
        ]

    def stated_rules(self) -> Sequence[str]:
        say, rules = self.say, search_rules("astar", self.rules, self.say)
        closed = say("tiles.rule.closed") if self.rules.repeats == "closed" else ""
        rules.insert(1, say.sentences(say("tiles.rule.moves"), closed))
        if {"admissible", "why"} & {*self.ask}:
            rules.append(say("tiles.rule.admissible"))
        if {"consistent", "why"} & {*self.ask}:
            rules.append(say(f"tiles.rule.{self.rules.monotone}"))
        return rules

    def solution(self) -> Sequence[Block]:
        reasons = self.story.reasons
        return [
            reasons["h"],
            *self.story.tree_blocks(),
            *self.story.table_blocks(),
            Bullets([reasons[name] for name in ("cost", "optimal", "admissible", "consistent")]),
        ]

    def steps(self) -> Iterator[Step]:
        closing = [q for q in self.asked() if q.name in self.story.reasons]
        for question in closing[:1] if "h" in self.ask else ():
            yield self._step(question)
        yield from self.search_story.steps(lambda done: [])
        yield from (self._step(question) for question in closing if question.name != "h")

    def _step(self, question: Question) -> Step:
        why = self.story.reasons[question.name]
        return Step(question.prompt, question.kind, question.answer, why, accept=question.accept)
