"""Iterative deepening and IDA*: the limit and the order of each round."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, Any, ClassVar, get_args

from msgspec import Struct

from quizgen.generator.search.iterative import LONGEST, RoundsGenerator
from quizgen.model.blocks import Table
from quizgen.model.boxes import BoxTable, Layout, WorkSpace
from quizgen.model.figures import Note, TreeNode
from quizgen.model.kinds import Order
from quizgen.model.numbers import Span, pretty, pretty_cost
from quizgen.model.snapshots import Listing, Snapshot, visuals
from quizgen.solver.search.conventions import rules_for
from quizgen.solver.search.frontier import Endless, FrontierEntry
from quizgen.solver.search.iterative import METHODS, STEPS, Round, deepen
from quizgen.solver.search.mistakes import round_mistakes
from quizgen.topics.base import Block, Mistake, Step, about
from quizgen.topics.courses import Course
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search.snapshots import (
    round_snapshots,
)

from .explain import SHOWN_STEPS, abridged, rules_by_subject, with_f
from .frontier import Search
from .graph_input import GuessedSteps
from .search_tree import KEPT, search_tree
from .trace_table import Cell, cells_for, order_cells

#: How much of a long search the key shows.
_SHOWN_ROUNDS, _DRAWN_NODES = 12, 40
_CELLS_IN_A_LINE, _ROOM_FOR_TREES = 14, 60


class RoundsRequire(Struct):
    rounds: Annotated[Span | None, about("rounds, the last one included", ge=2, le=10)] = None
    expansions: Annotated[
        Span | None, about("nodes taken in all rounds together", ge=2, le=LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("edges on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("nodes of the last round off that path", ge=0)] = None
    guessed_steps: GuessedSteps = None
    revisits: Annotated[bool | None, about("some round takes a node twice")] = None
    optimal: Annotated[bool | None, about("the path that is found is a cheapest one")] = None


class Iterative(Search):
    """`run` is the last round, from which the order, the path and its cost come."""

    Require, Generator = RoundsRequire, RoundsGenerator
    parts: Mapping[str, float | OnRequest] = {
        "rounds": 1,
        "order": 5.5,
        "values": OnRequest(2),
        "path": 0.5,
        "cost": 0.5,
        "optimal_cost": OnRequest(0.5),
        "verdict": OnRequest(0.5),
        "optimal": OnRequest(0.5),
    }
    #: How many times the weight of `rounds` the second round has, and each later one. The second is
    #: little more than the start's successors.
    round_weights: ClassVar[tuple[float, float]] = 0.5, 3
    conventions = Search.conventions.using("successors", "goal_test", "repeats", "lists")
    conventions = conventions.by_default(repeats="path")
    conventions = conventions.in_courses(*get_args(Course), repeats="path")

    def solve(self) -> None:
        self.rules = rules_for(self.name, self.rules)
        self.rounds = deepen(self.space(self.rules), METHODS[self.name], self.rules)
        self.run, self.key = self.rounds[-1].run, self.answers(self.rounds)
        self.measure, self.by_f = METHODS[self.name].measure, self.name == "idastar"
        last = len(self.rounds) - 1
        #: The index of each asked round, by its question. The first is often the start alone.
        self.asked_rounds = {f"round_{at + 1}": at for at in range(1, min(last, _SHOWN_ROUNDS))}
        self.asked_rounds["order"] = last

    def draws_tree(self) -> bool:
        """The last round's tree is always drawn, but only OPEN and CLOSED bring subscripts to it."""
        return self.rules.lists == "open-closed"

    def answers(self, rounds: Sequence[Round]) -> Answers:
        boxes = min(len(self.rounds), _SHOWN_ROUNDS)
        limits = {f"R{number}": each.limit for number, each in enumerate(rounds[:boxes], 1)}
        orders = {f"round_{number}": each.run.order for number, each in enumerate(rounds, 1)}
        return self.run_answers(rounds[-1].run) | orders | {"limits": limits}

    def result(self) -> dict[str, Any]:
        orders = [each.run.order for each in self.rounds]
        return super().result() | {"rounds": orders, "limits": [r.limit for r in self.rounds]}

    def questions(self) -> Iterator[Question]:
        if "limits" in self.parts:
            yield self.question("limits", wording="rounds.ask.limits", rounds=len(self.rounds))
        yield from map(self.order_question, self.asked_rounds.values())
        stops_early = self.step_values.last_step < max(self.step_count(), len(self.run.expanded))
        yield from self.values_question(f"rounds.ask.values{'_until' * stops_early}")
        yield from self.path_questions()

    def order_question(self, at: int) -> Question:
        limit, run = self.rounds[at]
        if run is self.run:
            wording = "rounds.ask.last" if self.graph.goals else "rounds.ask.last_no_goal"
            return self.question("order", self.order_kind, wording=wording)
        return self.question(
            f"round_{at + 1}",
            # A goal is no free ending here: to list one is to have ignored the limit.
            Order(self.nodes, self.given.start, revisits=True, subscripts=self.subscripts),
            times=self.round_weights[at > 1],
            group="rounds",
            wording="rounds.ask.earlier",
            from_result=lambda result: result["rounds"][at],
            round=self.say("round", round=at + 1, limit=pretty_cost(limit)),
        )

    def known_mistakes(self) -> Iterator[Mistake]:
        most = min(STEPS, 2 * sum(len(each.run.steps) for each in self.rounds) + LONGEST)
        for name, (method, rules) in round_mistakes(self.name, self.rules).items():
            with suppress(Endless):
                wrong = deepen(self.space(rules), method, rules, most)
                yield self.mistake(name, self.answers(wrong), self._first_difference(wrong))
        asked = self.asked_rounds.items()
        orders = {name: self.rounds[at].order_with_cut_off() for name, at in asked}
        if changed := [at for name, at in asked if orders[name] != self.key[name]]:
            yield self.mistake("cut_off_listed", orders, self._why_order(changed[0]))

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """Add to each guess the rounds and limits that can be read off the sheet."""
        guesses, last = super().shortcut_answers(), len(self.rounds)
        for guess in guesses.values():
            guess["limits"] = {f"R{last}": guess["cost"], "R1": self.rounds[0].limit}
            guess |= {f"round_{number}": guess["order"][:number] for number in range(2, last)}
            if last > 2 and not self.by_f:
                guess["round_2"] = self.key["round_2"]
        return guesses

    def stated_rules(self) -> Sequence[str]:
        say, stated = self.say, rules_by_subject("dfs", self.rules, self.say)
        goal_test = say(f"rounds.goal_test.{self.rules.goal_test}") if self.graph.goals else ""
        rules = [self.successor_rule(), goal_test, stated["repeats"], self.limit_rule()]
        more = *self.alphabet_rule(), *self.parallel_rule(), *self.infinity_rule()
        return [say.sentences(*rules, *more)]

    def limit_rule(self) -> str:
        return self.say("rule")

    def reminders(self) -> Sequence[str]:
        return [self.say("reminder")]

    def step_count(self) -> int:
        """Return the cells of a round's order, which may visit a node along several paths."""
        return len(self.nodes) + 2 if self.name == "idastar" else 2 * len(self.nodes) - 2

    def layouts(self) -> Mapping[str, Layout]:
        say, layouts, width = self.say, dict(super().layouts()), self.narrow_boxes()
        order = replace(layouts["order"], cells=self.step_count(), note="", spare=True)
        layouts |= dict.fromkeys(self.asked_rounds, order)
        if "round_2" in layouts and not self.by_f:  # It visits only the start and its successors.
            layouts["round_2"] = replace(layouts["round_2"], cells=len(self.nodes))
        if all(cost < 100 and cost % 1 == 0 for _, _, cost in self.graph.edges):
            layouts["values"] = replace(layouts["values"], width=width)
        numbers = [str(number) for number in range(1, len(self.key["limits"]) + 1)]
        limits = Layout(numbers, say("rounds.head.round"), [say("rounds.head.limit")])
        return layouts | {"limits": limits}

    def box_tables(self) -> Sequence[BoxTable]:
        """Return a row a round, if each fits on a line. Otherwise every part has its own boxes."""
        steps = max(cells_for(self.step_count(), each.run.order) for each in self.rounds)
        fits = self.narrow_boxes() and steps <= _CELLS_IN_A_LINE
        if not fits or len(self.rounds) > _SHOWN_ROUNDS or self.step_values.last_step > steps:
            return self.path_table()
        rows: list[list[Cell]] = [
            [self._row_label(at), *order_cells(name, steps, self.rounds[at].run.order)]
            for name, at in self.asked_rounds.items()
            if name == "order" or "rounds" in self.ask
        ]
        if "values" in self.ask and self.key["values"]:
            boxes = self.step_values.boxes(steps, self.run)
            rows.append([self.say("rounds.values_row"), *boxes])
        numbers = [str(step) for step in range(1, steps + 1)]
        head = [self.say("head.step"), *numbers]
        return [BoxTable(head, rows), *self.path_table()]

    def _row_label(self, at: int) -> str:
        if at == len(self.rounds) - 1:
            return self.say("rounds.last")
        return self.say("row", round=at + 1, limit=pretty_cost(self.rounds[at].limit))

    def work_space(self) -> WorkSpace:
        return WorkSpace(_ROOM_FOR_TREES, self.say("rounds.space"))

    def solution(self) -> Sequence[Block]:
        say, count = self.say, len(self.rounds)
        head = [say(f"rounds.head.{key}") for key in ("round", "limit", "taken", "cut_off")]
        if not self.by_f:  # A round's number beside its depth limit, one less, would confuse.
            head = [say("limit"), head[2]]
        shown = [*range(min(count - 1, _SHOWN_ROUNDS)), count - 1]
        table = Table(head, [self._row(at) for at in shown], prose=True)
        blocks: list[Block] = [*self.scene(path=self.run.path), say("columns"), table]
        if len(shown) < count:
            blocks.append(say("rounds.cut_short", shown=_SHOWN_ROUNDS, rounds=count))
        if "values" in self.ask and not self.by_f:
            taken = (step.entry for step in self.run.steps)
            costs = (f"{self.copies.get(e, e.state)}\u00a0({pretty(e.g)})" for e in taken)
            blocks.append(say("rounds.costs", entries=abridged(costs, SHOWN_STEPS)))
        return [*blocks, self.say.sentences(self.branch(), self.conclusion()), *self._tree()]

    def steps(self) -> Iterator[Step]:
        scene = self.scene()
        for at in dict.fromkeys([0, *self.asked_rounds.values()]):
            if "limits" in self.parts:
                yield self._limit_step(at, scene)
            step = self.order_question(at).step(self._why_order(at), scene)
            yield replace(step, hints=self.hints("rounds"))
        yield from self.values_steps()
        yield from self.path_steps()

    def _limit_step(self, at: int, scene: Sequence[Block]) -> Step:
        say, (first, *_, later) = self.say, self.hints("limits")
        prompt, limit = say("rounds.ask.limit", round=at + 1), self.rounds[at].limit
        step = Step(prompt, self.number, limit, self._why_limit(at), scene, hints=[first])
        if at:
            before = self.rounds[at - 1]
            step.scene, step.hints = [*scene, self._why_order(at - 1)], [later]
            step.mistakes = [
                (max(map(self.measure, before.cut_off)), say("mistakes.largest_cut_off")),
                (before.limit + 1, say("mistakes.limit_by_one")),
            ]
        return step

    def snapshots(self) -> Iterator[Snapshot]:
        why_limit = self._why_limit if self.by_f else None
        return round_snapshots(self.rounds, self.say, self.scene, why_limit)

    def outcome(self) -> Snapshot | None:
        figures = [*visuals(self.scene(self.run.order, self.run.path))]
        return Snapshot(
            self.conclusion(), figures, [Listing(self.say("slide.visited"), self.run.order)]
        )

    def _entries(self, entries: Sequence[FrontierEntry], as_drawn: bool = False) -> str:
        named = ((self.copies.get(e, e.state) if as_drawn else e.state, e) for e in entries)
        texts = (with_f(name, entry) if self.by_f else name for name, entry in named)
        return abridged(texts, SHOWN_STEPS)

    def _row(self, at: int) -> list[str]:
        limit, run = self.rounds[at]
        taken = self._entries([step.entry for step in run.steps], as_drawn=True)
        if not self.by_f:
            return [pretty_cost(limit), taken]
        edges = (with_f(self._edge_to(entry), entry) for entry in self._cut_off(at))
        return [str(at + 1), pretty_cost(limit), taken, abridged(edges, SHOWN_STEPS)]

    def _edge_to(self, entry: FrontierEntry) -> str:
        return "→".join(self.copies.get(e, e.state) for e in (entry.parent, entry) if e)

    def _cut_off(self, at: int) -> list[FrontierEntry]:
        """Return the nodes that a round cuts off, as it meets them. It stops at the goal."""
        run, untried = self.rounds[at].run, set[FrontierEntry]()
        turns: dict[FrontierEntry, tuple[int, ...]] = {}
        for step in run.steps:
            children = [child for child, _ in step.children]
            for index, child in enumerate(children):
                turns[child] = (*turns.get(step.entry, ()), index)
                if child.path == run.path[: len(child.path)]:
                    untried.update(children[index + 1 :])
        met = (entry for entry in self.rounds[at].cut_off if entry not in untried)
        return sorted(met, key=lambda entry: turns.get(entry, ()))

    def _tree(self) -> list[Block]:
        """Return the last round's search tree, if it is small enough to read."""
        run, cut_off = self.run, self._cut_off(-1)
        fates = (*KEPT, "beyond") if self.by_f else KEPT
        if not 0 < sum(map(run.count, fates)) < _DRAWN_NODES:
            return []
        turns = {step.entry: str(number) for number, step in enumerate(run.steps, 1)}

        def node(entry: FrontierEntry) -> TreeNode:
            value = self.measure(entry)
            return TreeNode(
                "circle" if len(entry.state) < 3 else "box",
                name=turns.get(entry, ""),
                text=self.copies.get(entry, entry.state),
                notes=[Note("", [f"f = {pretty_cost(value)}"])] if self.by_f else [],
                mark="cut" if entry in cut_off else "plain",
                faded=entry not in turns and entry is not run.found,
            )

        alt = self.say("rounds.alt", order=", ".join(run.order))
        tree = search_tree(run, node, alt, fates, numbered=False)
        caption = self.say.paragraph("rounds.tree", self.by_f and cut_off and "rounds.crosses")
        return [replace(tree, caption=caption)]

    def _why_limit(self, at: int) -> str:
        """Return why the round at this index has its limit on f."""
        limit = pretty_cost(self.rounds[at].limit)
        if not at:
            return self.say("rounds.first_limit", limit=limit)
        node = min(self.rounds[at - 1].cut_off, key=self.measure).state
        return self.say("rounds.next_limit", before=at, round=at + 1, node=node, limit=limit)

    def _why_order(self, at: int, count: int | None = None) -> str:
        """Return the order of the round at this index, or the first `count` nodes of it."""
        limit, run = self.rounds[at]
        taken = [step.entry for step in run.steps[:count]]
        key = "whole" if len(taken) == len(run.steps) else "begins"
        return self.say(f"rounds.{key}", limit=pretty_cost(limit), order=self._entries(taken))

    def _first_difference(self, wrong: Sequence[Round]) -> str:
        """Return what should have happened where `wrong` first goes its own way."""
        for at, (right, mine) in enumerate(zip(self.rounds, wrong, strict=False)):
            if mine.limit != right.limit:
                return self._why_limit(at)
            paths = ([step.entry.path for step in each.run.steps] for each in (right, mine))
            for count, (path, my_path) in enumerate(zip_longest(*paths), 1):
                if path != my_path:
                    why_not = self._why_cut_off(at, my_path)
                    return self.say.sentences(self._why_order(at, count), why_not)
        last = min(len(wrong), len(self.rounds)) - 1
        goes_on = self.say("rounds.goes_on") if last < len(self.rounds) - 1 else ""
        return self.say.sentences(self._why_order(last), goes_on)

    def _why_cut_off(self, at: int, path: tuple[str, ...] | None) -> str:
        for child in self.rounds[at].cut_off:
            if path and child.state == path[-1] and child.path == path:
                value = pretty_cost(self.measure(child))
                return self.say("beyond", node=child.state, value=value)
        return ""
