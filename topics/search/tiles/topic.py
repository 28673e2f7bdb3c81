"""The sliding-tile row: A* with a weighted count of pairs, and whether that h is sound."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from msgspec.structs import astuple

from quizgen.generator.requirements import YES
from quizgen.generator.search.tiles import LONGEST, MIXED, RowGenerator
from quizgen.model.blocks import Beside, Bullets
from quizgen.model.boxes import Box, BoxTable, Layout, WorkSpace
from quizgen.model.figures import Board
from quizgen.model.formula import Formula, at, literal
from quizgen.model.kinds import Map, NamePath, Order, Vector, Verdict, Written
from quizgen.model.numbers import Extended, Span, pretty, to_json
from quizgen.model.rich_text import maths
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.search.frontier import STRATEGIES, Run, search
from quizgen.solver.search.tiles import Puzzle, is_goal, rows, tree_rows
from quizgen.solver.search.tiles_mistakes import mistaken_runs
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic
from quizgen.topics.parts import Answers, ByHand, OnRequest, Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import (
    SHOWN_STEPS,
    SearchExplanation,
    frontier_words,
    search_rules,
)
from quizgen.topics.search.paths import own_path, path_cost, path_questions, run_answers
from quizgen.topics.search.snapshots import (
    order_listing,
    search_snapshots,
)
from quizgen.topics.search.steps import search_steps
from quizgen.topics.search.trace_table import MOST_ROWS, Cell, cells_for, in_two_halves, order_cells

from . import explain
from .options import TilesGiven, TilesOptions, TilesRequire

_CONVENTIONS = ("ties", "goal_test", "repeats", "monotone", "lists")
#: In so many expansions, h may or may not rise. In more, it rises for nearly every mixed row.
_MONOTONE_STEPS = 1
#: The steps that have boxes, unless the search is longer. No preset has so many.
_USUAL_STEPS = 10
_TREE_HEIGHT = 300
_SAME_REASON = {
    "path": "cost",
    "witness": "consistent",
    "admissibility": "admissible",
    "consistency": "consistent",
}


def _given(puzzle: Puzzle) -> TilesGiven:
    return TilesGiven(*puzzle)


def _g_and_h() -> list[str]:
    return [maths("g"), maths("h")]


def _values(taken: Sequence[tuple[Extended, Extended]], cells: Mapping[str, int]) -> Answers:
    return {cell: taken[step - 1] for cell, step in cells.items() if step <= len(taken)}


class Tiles(Topic[TilesGiven]):
    step_seconds = 40
    Given, Options, Require = TilesGiven, TilesOptions, TilesRequire
    parts = {
        "h": 1,
        "tree": ByHand(8, Written(18)),
        "order": 10,
        "values": 6,
        "path": 1,
        "cost": 1,
        "optimal": OnRequest(),
        "admissibility": 1,
        "consistency": 1,
        # The same two verdicts, as a bare yes or no.
        "admissible": OnRequest(),
        "consistent": OnRequest(),
        "design": ByHand(4, Written(5)),
        "why": ByHand(),
    }
    conventions = SEARCH.using(*_CONVENTIONS).by_default(ties="fifo")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TilesGiven]:
        options, easy = request.options, request.difficulty == "easy"
        # Whoever sets the rules or h has the classic costs in mind.
        classic = request.mentions("jump", "weights") and not request.mentions("per_tile")
        per_tile = Span(1, 1) if classic else options.per_tile
        generator = RowGenerator(
            options.tiles, options.weights, options.jump, per_tile, request.rules
        )
        if request.rules.monotone == "two-sided" and not request.mentions("consistent"):
            # Whole trees are monotone just if they have three tiles, which would give it away.
            if not request.mentions("tiles"):
                generator.tiles = Span(4, options.tiles.high)
            if "consistency" in request.ask:
                generator.monotone_steps = _MONOTONE_STEPS
        # The rows that a spec's own sizes or requirements call for may all be lopsided.
        is_preset = not (
            request.required or request.mentions("tiles", "jump", "weights", "per_tile")
        )
        generator.proven = is_preset and request.rules == cls.conventions.in_force(None, {})
        preferred = {**request.preferred, **({MIXED: YES} if is_preset else {})}
        return generator.plan(request.required, preferred, easy, rng).then(_given)

    def setup(self) -> None:
        start, rules, terms = self.given.start, self.rules, frontier_words(self.rules, self.say)
        self.puzzle = puzzle = Puzzle(*astuple(self.given))
        steps = puzzle.monotone_steps
        costs = {"per_tile": puzzle.per_tile, "jump_cost": puzzle.per_tile + 1}
        facts = {
            "weight": pretty(puzzle.weight),
            "children": [row for row, _ in puzzle.moves(start)],
            "tested": self.say("tested.first", count=steps) if steps else self.say("tested.whole"),
        }
        self.say = self.say.knowing(start=start, **facts, **costs, **terms)
        self.run = run = search(puzzle.space(), STRATEGIES["astar"], rules, snapshots=SHOWN_STEPS)
        self.solver, self.least = run, puzzle.true_costs[start]
        self.explanation = SearchExplanation(run, "astar", rules, self.say)
        self.step_count = cells_for(_USUAL_STEPS, max(run.order, run.path, key=len))
        #: The steps that have boxes for g and h. Those of the start and the goal are other parts.
        has_values = 2 <= len(run.expanded) <= LONGEST
        self.cells = {f"#{step}": step for step in range(2, self.step_count + 1) if has_values}
        drawn = tree_rows(puzzle, run)
        #: A row with h above h*: near the goal, and from the tree if one is.
        self.overestimate = min(puzzle.overestimates(), key=lambda r: r not in drawn, default=None)
        self.violation = next(puzzle.violations(run, rules.monotone), None)

    def answers(self, solver: Run) -> Answers:
        expanded = solver.steps[: len(solver.expanded)]
        return run_answers(solver, self.least) | {
            "h": self.puzzle.h(self.given.start),
            "values": _values([(step.entry.g, step.entry.h) for step in expanded], self.cells),
            "optimal_cost": self.least,
            "admissibility": ((self.overestimate,),) if self.overestimate else True,
            "consistency": (self.violation[:2],) if self.violation else True,
            "admissible": not self.overestimate,
            "consistent": not self.violation,
            "witness": self.violation[:2] if self.violation else (),
        }

    def shortcut_answers(self) -> dict[str, Answers]:
        """A cheapest path, found by eye, is written as the order too. The start is the witness."""
        puzzle, start = self.puzzle, self.given.start
        path = tuple(puzzle.cheapest_path(start))
        along = [(self.least - puzzle.true_costs[row], puzzle.h(row)) for row in path[:-1]]
        found = {
            "order": path,
            "path": path,
            "cost": self.least,
            "values": _values(along, self.cells),
        }
        guesses = {"admissibility": ((start,),), "consistency": (path[:2],)}
        return {"by_eye": {"h": self.key["h"]} | found | guesses}

    def result(self) -> dict[str, Any]:
        return {name: value for name, value in self.key.items() if name != "witness"}

    def questions(self) -> Iterator[Question]:
        start, rule = self.given.start, self.rules.monotone
        states = rows(start.count("B"), start.count("W"))
        yield self.question("h")
        yield self.by_hand("tree")
        yield self.question("order", Order(states, start, tuple(filter(is_goal, states))))
        if self.cells:
            kind = Map(tuple(self.cells), Vector(("g", "h")), optional=True, spare=True)
            yield self.question("values", kind, self._values_of_own_order())
        yield from path_questions(self, states, self._cost_of_own_path(), self.least)
        yield from self._verdicts(states)
        yield from self._bare_verdicts(states)
        for part in ("admissible", "consistent") if "why" in self.ask else ():
            reasons, word = self.reasons[part], self.say(f"word.{rule}")
            yield self.by_hand(f"why_{part}", f"why.{part}", reasons=reasons, word=word)
        if len(start) > 3:  # With two tiles, no row has a second pair to tell rows apart by.
            yield self.by_hand("design")

    def _verdicts(self, states: tuple[str, ...]) -> Iterator[Question]:
        puzzle, rule = self.puzzle, self.rules.monotone
        if "admissibility" in self.ask:
            over = [((row,),) for row in puzzle.overestimates()]
            yield self.question("admissibility", Verdict(states), accept=over)
        if "consistency" in self.ask:
            broken = [(move[:2],) for move in puzzle.violations(self.run, rule)]
            kind, ask = Verdict(states, arcs=True, wide=True), f"ask.consistency.{rule}"
            yield self.question("consistency", kind, accept=broken, wording=ask)

    def _bare_verdicts(self, states: tuple[str, ...]) -> Iterator[Question]:
        rule = self.rules.monotone
        yield self.question("admissible")
        # h rises somewhere in nearly every tree, so a two-sided "no" mostly earns by its witness.
        share = 0.5 if rule == "two-sided" else 1
        yield self.question("consistent", times=share, wording=f"ask.{rule}")
        if rule == "two-sided":
            others = [move[:2] for move in self.puzzle.violations(self.run, rule)][1:]
            kind, ask = NamePath(states), "ask.witness"
            yield self.question("witness", kind, accept=others, group="consistent", wording=ask)

    def _values_of_own_order(self) -> dict[str, Formula]:
        """If the student's order is nearly right, g and h go with the row that it has at each step."""
        known = at("order"), literal(self.run.order), literal(self.run.path)
        g = literal([to_json(step.entry.g) for step in self.run.steps])
        h = literal([to_json(step.entry.h) for step in self.run.steps])
        return {
            cell: ["tuple", *(["value_at_step", step, *known, each] for each in (g, h))]
            for cell, step in self.cells.items()
            if cell in self.key["values"]
        }

    def _cost_of_own_path(self) -> Formula:
        """The record holds the moves out of the tree's rows only, since all would be too many."""
        known = [self.given.start, *(c.state for step in self.run.steps for c, _ in step.children)]
        arcs = {row: dict(self.puzzle.moves(row)) for row in known}
        goals = sorted({row for out in arcs.values() for row in out if is_goal(row)})
        return path_cost(self.given.start, goals, arcs, own_path(self))

    @cached_property
    def reasons(self) -> dict[str, str]:
        """Why each answer is right, by the name of its part."""
        say, puzzle = self.say, self.puzzle
        return {
            "h": explain.start_h(puzzle, say),
            "cost": explain.cost(puzzle, self.run.path, say),
            "optimal": explain.optimal(puzzle, self.key["optimal"], say),
            "admissible": explain.admissible(puzzle, self.overestimate, say),
            "consistent": explain.consistent(puzzle, self.violation, self.rules.monotone, say),
        }

    def known_mistakes(self) -> Iterator[Mistake]:
        say, why = self.say, self.reasons
        forgotten = {"no_weight": why["h"], "unit_cost": say("jump_costs_more")}
        longest = 2 * len(self.run.steps) + LONGEST
        for name, seen, run in mistaken_runs(self.puzzle, self.rules, longest):
            answers = (self.answers(run) if run.found else {}) | {"h": seen.h(seen.start)}
            if run.found and "optimal" in self.ask:
                answers["optimal"] = run.cost == seen.true_costs[seen.start]
            note = say.sentences(forgotten.get(name, ""), self.explanation.first_difference(run))
            yield self.mistake(name, answers, note)
        if self.key["h"] <= self.least:
            yes = {"admissible": True, "admissibility": True}
            yield self.mistake("start_only", yes, why["admissible"])
        if self.violation and not self.overestimate:
            yes = {"consistent": True, "consistency": True}
            yield self.mistake("taken_for_consistent", yes, why["consistent"])

    def statement(self) -> Sequence[Block]:
        say, start = self.say, self.given.start
        rules = say.paragraph("row", "jump", "goal", count=self.given.jump)
        board = Board(rows=explain.cells(start), alt=say("alt.row", row=start))
        task = say("task", heuristic=say("heuristic", count=self.puzzle.weight))
        return [rules, Beside([board]), say.sentences(say("inversions"), task)]

    def stated_rules(self) -> Sequence[str]:
        say, rules = self.say, search_rules("astar", self.rules, self.say)
        closed = self.rules.repeats == "closed" and "rule.closed"
        stated = [say.sentences(say("rule.moves"), *rules, say.paragraph(closed))]
        # Most books define consistency without the lower bound, so this one is no mere reminder.
        return stated + [say("rule.two-sided")] * self._asks_consistency("two-sided")

    def _asks_consistency(self, rule: str) -> bool:
        asked = {"consistent", "consistency", "why"} & set(self.ask)
        return bool(asked) and self.rules.monotone == rule

    def reminders(self) -> Sequence[str]:
        admissible = bool({"admissible", "admissibility", "design", "why"} & set(self.ask))
        text = self.say.paragraph(
            admissible and "rule.admissible", self._asks_consistency("standard") and "rule.standard"
        )
        return [text] if text else []

    def layouts(self) -> Mapping[str, Layout]:
        say, step = self.say, self.say("head.step")
        width = max(104, 12 * len(self.given.start))
        states = Layout(cells=self.step_count, width=width, spare=True)
        verdict = Layout(rows=[say("counterexample")], width=width)
        return {
            "order": replace(states, heading=step),
            "values": Layout([*map(str, self.cells.values())], step, _g_and_h(), width=40),
            "path": replace(states, cells=min(self.step_count, 2 * _USUAL_STEPS)),
            "admissibility": replace(verdict, also=[say("also.admissibility")]),
            "consistency": replace(verdict, also=[say(f"also.{self.rules.monotone}")]),
            "witness": replace(states, cells=2, none=say("no_branch")),
        }

    def box_tables(self) -> Sequence[BoxTable]:
        if not {"order", "values"} & set(self.ask) or self.step_count > MOST_ROWS:
            return []
        rows: list[list[Cell]] = []
        first: list[Cell] = ["0", None if "h" in self.ask else pretty(self.key["h"])]
        for step, state in enumerate(order_cells("order", self.step_count, self.run.order), 1):
            boxes = [Box("values", f"#{step}", at) for at in (0, 1)]
            rows.append([str(step), state, *(boxes if step > 1 else first)])
        return [in_two_halves([self.say("head.step"), self.say("state"), *_g_and_h()], rows)]

    def work_space(self) -> WorkSpace:
        return WorkSpace() if "tree" in self.ask else WorkSpace(_TREE_HEIGHT, self.say("work"))

    def solution(self) -> Sequence[Block]:
        h, *verdicts = self.reasons.values()
        tree = explain.tree(self.run, self.say)
        return [h, *explain.table(self.run, self.say), Bullets(verdicts), tree]

    def snapshots(self) -> Iterator[Snapshot]:
        return search_snapshots(
            self.explanation, lambda run: [explain.tree(self.run, self.say, run)]
        )

    def outcome(self) -> Snapshot | None:
        figures = [*visuals([explain.tree(self.run, self.say, self.run)])]
        why = self.say.sentences(self.reasons["cost"], self.reasons["optimal"])
        return Snapshot(why, figures, [order_listing(self.explanation)])

    def steps(self) -> Iterator[Step]:
        why = self.reasons | {part: self.reasons[other] for part, other in _SAME_REASON.items()}
        steps = [part.step(why[part.name]) for part in self.asked() if part.name in why]
        if "h" in self.ask:
            yield steps.pop(0)
        yield from search_steps(self.explanation, lambda done: [])
        yield from steps
