"""The sliding-tile row: A* with a weighted count of pairs, and whether that h is sound."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.search.tiles import LONGEST, RowGenerator
from quizgen.model import limits
from quizgen.model.blocks import Beside, Bullets
from quizgen.model.convert import ReadBy, read_text
from quizgen.model.errors import quoted
from quizgen.model.figures import Board
from quizgen.model.formula import Formula
from quizgen.model.kinds import NamePath, Order, Written
from quizgen.model.kinds.spelling import fold
from quizgen.model.numbers import Exact, Span, pretty
from quizgen.solver.search.frontier import STRATEGIES, Run, search
from quizgen.solver.search.tiles import Puzzle, is_goal, moves, pairs, rows, tree_rows
from quizgen.solver.search.tiles_mistakes import mistaken_runs
from quizgen.topics.base import BadInput, Block, Mistake, Plan, Request, Rng, Step, Topic, about
from quizgen.topics.parts import Answers, ByHand, OnRequest, Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import (
    SHOWN_STEPS,
    SearchExplanation,
    frontier_words,
    search_rules,
)
from quizgen.topics.search.paths import own_path, path_cost, path_questions, run_answers

from . import explain

#: The most tiles in a row that is written out, and in a random one.
TILES, RANDOM_TILES = 9, 7
_CONVENTIONS = ("ties", "goal_test", "repeats", "monotone", "lists")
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


def _given(puzzle: Puzzle) -> TilesGiven:
    return TilesGiven(*puzzle)


class Tiles(Topic[TilesGiven]):
    Given, Options, Require = TilesGiven, TilesOptions, TilesRequire
    parts = {
        "h": 1,
        "tree": ByHand(5, Written(18)),
        "order": 4,
        "path": 2,
        "cost": 1,
        "optimal": OnRequest(),
        "admissible": 1,
        "consistent": 1,
        "why": ByHand(),
    }
    conventions = SEARCH.using(*_CONVENTIONS).by_default(ties="fifo")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TilesGiven]:
        options, easy = request.options, request.difficulty == "easy"
        generator = RowGenerator(options.tiles, options.weights, options.jump, request.rules)
        return generator.plan(request.required, request.preferred, easy, rng).then(_given)

    def setup(self) -> None:
        start, rules, terms = self.given.start, self.rules, frontier_words(self.rules, self.say)
        self.puzzle = puzzle = Puzzle(start, self.given.weight, self.given.jump)
        self.say = self.say.knowing(start=start, weight=pretty(puzzle.weight), **terms)
        self.run = run = search(puzzle.space(), STRATEGIES["astar"], rules, snapshots=SHOWN_STEPS)
        self.solver, self.least = run, puzzle.true_costs[start]
        self.explanation = SearchExplanation(run, "astar", rules, self.say)
        drawn = tree_rows(puzzle, run)
        #: A row with h above h*: near the goal, and from the tree if one is.
        self.overestimate = min(puzzle.overestimates(), key=lambda r: r not in drawn, default=None)
        self.violation = next(puzzle.violations(run, rules.monotone), None)

    def answers(self, solver: Run) -> Answers:
        return run_answers(solver, self.least) | {
            "h": self.puzzle.h(self.given.start),
            "optimal_cost": self.least,
            "admissible": not self.overestimate,
            "consistent": not self.violation,
            "witness": self.violation[:2] if self.violation else (),
        }

    def result(self) -> dict[str, Any]:
        return {name: value for name, value in self.key.items() if name != "witness"}

    def questions(self) -> Iterator[Question]:
        start, rule = self.given.start, self.rules.monotone
        states = rows(start.count("B"), start.count("W"))
        yield self.question("h")
        yield self.by_hand("tree")
        yield self.question("order", Order(states, start, tuple(filter(is_goal, states))))
        yield from path_questions(self, states, self._cost_of_own_path(), self.least)
        yield self.question("admissible")
        # h rises somewhere in nearly every tree, so a two-sided "no" mostly earns by its witness.
        share = 0.5 if rule == "two-sided" else 1
        yield self.question("consistent", times=share, wording=f"ask.{rule}")
        if rule == "two-sided":
            others = [move[:2] for move in self.puzzle.violations(self.run, rule)][1:]
            kind, ask = NamePath(states), "ask.witness"
            yield self.question("witness", kind, accept=others, group="consistent", wording=ask)
        for part in ("admissible", "consistent") if "why" in self.ask else ():
            reasons, word = self.reasons[part], self.say(f"word.{rule}")
            yield self.by_hand(f"why_{part}", f"why.{part}", reasons=reasons, word=word)

    def _cost_of_own_path(self) -> Formula:
        """The record holds the moves out of the tree's rows only, since all would be too many."""
        known = [self.given.start, *(c.state for step in self.run.steps for c, _ in step.children)]
        arcs = {row: dict(moves(row, self.given.jump)) for row in known}
        goals = sorted({row for out in arcs.values() for row in out if is_goal(row)})
        return path_cost(self.given.start, goals, arcs, own_path(self))

    @cached_property
    def reasons(self) -> dict[str, str]:
        """Why each answer is right, by the name of its part."""
        say, puzzle = self.say, self.puzzle
        return {
            "h": say("reason.h", count=pairs(puzzle.start), h=pretty(self.key["h"])),
            "cost": explain.cost(puzzle, self.run.path, say),
            "optimal": explain.optimal(puzzle, self.key["optimal"], say),
            "admissible": explain.admissible(puzzle, self.overestimate, say),
            "consistent": explain.consistent(puzzle, self.violation, self.rules.monotone, say),
        }

    def known_mistakes(self) -> Iterator[Mistake]:
        say, why = self.say, self.reasons
        forgotten = {"no_weight": why["h"], "unit_cost": say("jump_costs_more")}
        for name, run in mistaken_runs(self.puzzle, self.rules, 2 * len(self.run.steps) + LONGEST):
            answers = self.answers(run) if run.found else {}
            if name == "no_weight":
                answers["h"] = pairs(self.given.start)
            note = say.sentences(forgotten.get(name, ""), self.explanation.first_difference(run))
            yield self.mistake(name, answers, note)
        if self.key["h"] <= self.least:
            yield self.mistake("start_only", {"admissible": True}, why["admissible"])
        if self.violation and not self.overestimate:
            yield self.mistake("taken_for_consistent", {"consistent": True}, why["consistent"])

    def statement(self) -> Sequence[Block]:
        say, start = self.say, self.given.start
        rules = say.paragraph("row", "jump", "goal", count=self.given.jump)
        board = Board(rows=explain.cells(start), alt=say("alt.row", row=start))
        return [rules, Beside([board]), say("task")]

    def stated_rules(self) -> Sequence[str]:
        say, rules = self.say, search_rules("astar", self.rules, self.say)
        closed = self.rules.repeats == "closed" and "rule.closed"
        rules.insert(1, say.paragraph("rule.moves", closed))
        for part, key in ("admissible", "admissible"), ("consistent", self.rules.monotone):
            if part in self.ask or "why" in self.ask:
                rules.append(say(f"rule.{key}"))
        return rules

    def solution(self) -> Sequence[Block]:
        h, *verdicts = self.reasons.values()
        tree = explain.tree(self.run, self.say)
        return [h, tree, *explain.table(self.run, self.say), Bullets(verdicts)]

    def steps(self) -> Iterator[Step]:
        why = self.reasons | {"path": self.reasons["cost"], "witness": self.reasons["consistent"]}
        steps = [part.step(why[part.name]) for part in self.asked() if part.name in why]
        if "h" in self.ask:
            yield steps.pop(0)
        yield from self.explanation.steps(lambda done: [])
        yield from steps
