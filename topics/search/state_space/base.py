"""A frontier search on a puzzle whose states are tuples of counts: its parts, sheet and key."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise
from math import inf
from typing import Annotated, Any

from msgspec import Struct, structs

from quizgen.generator.search.state_space import LONGEST, MOST_WAITING
from quizgen.model.blocks import Table
from quizgen.model.boxes import BoxTable, Layout
from quizgen.model.figures import TreeNode
from quizgen.model.formula import at, literal
from quizgen.model.i18n import tr
from quizgen.model.kinds import NamePath, NameSet, Order
from quizgen.model.numbers import Span, pretty
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.search.conventions import SearchConventions, rules_for
from quizgen.solver.search.frontier import STRATEGIES, FrontierEntry, Run, search
from quizgen.solver.search.state_space import CountPuzzle, Move, mistaken_runs, name_of
from quizgen.topics.base import Block, G, Mistake, Step, Topic, about, check
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search import paths
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import (
    SHOWN_STEPS,
    SearchExplanation,
    frontier_words,
    search_reminders,
    search_rules,
)
from quizgen.topics.search.search_tree import first_steps, search_tree, tree_so_far
from quizgen.topics.search.snapshots import order_listing, search_snapshots
from quizgen.topics.search.steps import search_steps
from quizgen.topics.search.trace_table import MOST_ROWS, cells_for, order_cells, trace_table

#: The largest search tree that is drawn: its nodes, and the moves to its deepest one.
_DRAWN_NODES, _DRAWN_DEPTH = 80, 15
#: A deeper tree fits a page only without the actions on its edges.
_LABELLED_DEPTH = 11
_PATH_BOXES = 8


class StateSpaceRequire(Struct):
    expansions: Annotated[Span | None, about("length of the order", ge=3, le=LONGEST)] = None
    path_length: Annotated[Span | None, about("moves on the path found", ge=1, le=LONGEST)] = None


def rules_in_force(algorithm: str, rules: SearchConventions) -> SearchConventions:
    """Tuples have no alphabetical order: the puzzle orders successors, and age breaks ties."""
    return rules_for(algorithm, structs.replace(rules, ties="fifo", successors="listed"))


def _kept(run: Run) -> list[FrontierEntry]:
    return [child for step in run.steps for child, fate in step.children if fate != "repeat"]


class StateSpace(Topic[G]):
    step_seconds = 35
    Require = StateSpaceRequire
    parts = {"successors": OnRequest(2), "order": 14, "frontier": 3, "path": 2, "cost": 1}
    conventions = SEARCH.using("goal_test", "repeats", "lists")

    # What a puzzle's topic writes.

    def read_puzzle(self) -> tuple[CountPuzzle, str]:
        """Return the puzzle of `given`, and the name of its algorithm."""
        raise NotImplementedError

    def description(self) -> Sequence[Block]:
        """Return the puzzle's rules, start and goal."""
        raise NotImplementedError

    def notation(self) -> str:
        """Return how a state is written."""
        raise NotImplementedError

    def move_order(self) -> str:
        """Return the rule for the order in which moves are tried."""
        raise NotImplementedError

    def action(self, move: Move, form: str) -> str:
        """Return the move in words: `short` for an edge of the tree, or `long`."""
        raise NotImplementedError

    def illegal(self) -> str:
        """Return the key's sentence on the states that the puzzle's rules forbid, if it has any."""
        return ""

    # What all such topics share.

    def setup(self) -> None:
        self.puzzle, self.algorithm = puzzle, algorithm = self.read_puzzle()
        check(not puzzle.is_goal(puzzle.start), tr("the start is a goal already."), "start")
        self.start, self.rules = name_of(puzzle.start), rules_in_force(algorithm, self.rules)
        self.run = search(puzzle.space(), STRATEGIES[algorithm], self.rules, snapshots=SHOWN_STEPS)
        self.solver, self.cheapest = self.run, puzzle.cheapest()
        self.least = self.cheapest.cost or inf
        first = list(puzzle.moves_from(self.start)) or self.say("answers.none")
        words = frontier_words(self.rules, self.say)
        self.say = self.say.knowing(start=self.start, first=first, **words)
        self.explanation = SearchExplanation(self.run, algorithm, self.rules, self.say)
        self.step_count = len(self.run.steps) // 2 * 2 + 2  # Some are always to spare.

    def answers(self, solver: Run) -> Answers:
        successors = frozenset(child.state for child, _ in solver.steps[0].children)
        more = {"frontier": solver.never_taken, "successors": successors}
        if solver is self.run:  # A search that stops at a goal may not generate them all.
            more["successors"] = frozenset(self.puzzle.moves_from(self.start))
        return paths.run_answers(solver, self.least) | more

    def shortcut_answers(self) -> dict[str, Answers]:
        """A cheapest path, found by trial, is given as the order, with the states beside it."""
        path = self.cheapest.path
        beside = {state for each in path[:-1] for state in self.puzzle.moves_from(each)} - {*path}
        found = {"order": path, "frontier": frozenset(beside), "path": path, "cost": self.least}
        return {"by_trial": found | {"successors": self.key["successors"]}}

    def result(self) -> dict[str, Any]:
        sets = {name: sorted(self.key[name]) for name in ("frontier", "successors")}
        no_path = {} if self.run.found else {"path": None, "optimal": None}
        return self.key | sets | no_path | {"optimal_cost": self.cheapest.cost}

    def questions(self) -> Iterator[Question]:
        puzzle, run = self.puzzle, self.run
        states = tuple(map(name_of, puzzle.states()))
        goals = tuple(name_of(state) for state in puzzle.states() if puzzle.is_goal(state))
        yield self.question("successors", NameSet(states))
        yield self.question("order", Order(states, self.start, goals))
        # The record holds the moves out of the tree's states only, since all could be too many.
        known = dict.fromkeys([*run.order, *sorted(run.never_taken)])
        arcs = {a: {b: move.cost for b, move in puzzle.moves_from(a).items()} for a in known}
        successors = {state: [*out] for state, out in arcs.items()}
        waiting = ["left_waiting", at("order"), *map(literal, (run.order, run.path, successors))]
        # Under other rules, the frontier may hold copies of expanded states, or of the goal.
        plain = self.rules.repeats in ("reopen", "frontier") and self.rules.goal_test == "removal"
        wording = "" if plain else "ask.unexpanded"
        yield self.question("frontier", NameSet(states), waiting, wording=wording)
        cost = paths.path_cost(self.start, goals, arcs, paths.own_path(self))
        yield self.question("path", NamePath(states))
        if run.found:
            yield self.question("cost", follows=cost)

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, wrong in mistaken_runs(self.puzzle, self.algorithm, self.rules, self.run):
            answers = self.answers(wrong)
            if not wrong.found:
                del answers["path"], answers["cost"]
            is_misread = name in self.puzzle.misreadings()
            note = self._first_misread(wrong) if is_misread else ""
            note = note or self.explanation.first_difference(wrong) or self._left()
            yield self.mistake(name, answers, note)

    def _first_misread(self, wrong: Run) -> str:
        """Return the right successors of the first state whose successors `wrong` has wrong."""
        for right, mine in zip(self.run.steps, wrong.steps, strict=False):
            if [c.state for c, _ in right.children] != [c.state for c, _ in mine.children]:
                return self._successors(right.entry.state)
        return ""

    def task(self) -> str:
        return self.say(f"run.{self.algorithm}")

    def statement(self) -> Sequence[Block]:
        return [*self.description(), self.say.sentences(self.notation(), self.task())]

    def stated_rules(self) -> Sequence[str]:
        first = self.say.paragraph(self.algorithm == "dfs" and "rule.first_child")
        rules = search_rules(self.algorithm, self.rules, self.say)
        return [self.say.sentences(self.move_order(), first, *rules)]

    def reminders(self) -> Sequence[str]:
        return search_reminders(self.algorithm, self.rules, self.say)

    def layouts(self) -> Mapping[str, Layout]:
        say, width = self.say, 22 + 12 * len(self.puzzle.start)
        states = Layout(cells=self.step_count, width=width, spare=True)
        waiting = cells_for(MOST_WAITING, list(self.key["frontier"]))
        children = cells_for(MOST_WAITING, list(self.key["successors"]))
        # Depth-first search seldom turns back, so its path may be as long as its order.
        cells = (
            self.step_count if self.algorithm == "dfs" else cells_for(_PATH_BOXES, self.run.path)
        )
        no_path = "" if self.run.found else say("box.no_path")
        return {
            "successors": Layout(cells=children, width=width, ticks=False, spare=True),
            "order": replace(states, heading=say("head.step")),
            "frontier": Layout(cells=waiting, width=width, ticks=False, spare=True),
            "path": replace(states, cells=cells, none=no_path),
        }

    def box_tables(self) -> Sequence[BoxTable]:
        if "order" not in self.ask or self.step_count > MOST_ROWS:
            return []
        column = order_cells("order", self.step_count, self.run.order)
        return [trace_table({self.say("trace.node"): column}, self.rules, self.say)]

    def _successors(self, state: str) -> str:
        found = list(self.puzzle.moves_from(state)) or self.say("answers.none")
        return self.say("successors", state=state, states=found)

    def _left(self) -> str:
        return self.say(
            "left_waiting", names=sorted(self.run.never_taken) or self.say("answers.none")
        )

    def _table(self) -> list[Block]:
        """Tuples are long, so the explored set has its column only in a course that keeps CLOSED."""
        blocks = self.explanation.blocks()
        for table in blocks if self.rules.lists != "open-closed" else ():
            if isinstance(table, Table):
                table.head, table.rows = table.head[:-1], [row[:-1] for row in table.rows]
        return blocks

    def _path(self) -> list[Block]:
        """Return the path move by move, and whether any is cheaper."""
        say, path, best = self.say, self.run.path, self.cheapest
        if not path:
            return [say("not_found")]
        moves = [self.puzzle.moves_from(before)[after] for before, after in pairwise(path)]
        head = [say(f"path_head.{key}") for key in ("move", "action", "state", "cost")]
        rows = [
            [str(number), self.action(move, "long"), name_of(move.result), str(move.cost)]
            for number, move in enumerate(moves[:SHOWN_STEPS], 1)
        ]
        verdict = "is_optimal" if self.run.cost == self.least else "not_optimal"
        found = say("path_found", count=len(moves), cost=self.run.cost)
        better = say(verdict, path=" → ".join(best.path), cost=best.cost)
        return [say.sentences(found, better), Table(head, rows)]

    def _node(self, labelled: bool, entry: FrontierEntry) -> TreeNode:
        move = entry.parent and self.puzzle.moves_from(entry.parent.state)[entry.state]
        measure = self.explanation.measure
        value = f"  {measure}={pretty(entry.g + entry.h * (measure == 'f'))}" if measure else ""
        edge = self.action(move, "short") if move and labelled else ""
        return TreeNode("box", text=entry.state + value, edge=edge)

    @cached_property
    def _depth(self) -> int:
        return max((entry.depth for entry in _kept(self.run)), default=0)

    @cached_property
    def _is_drawn(self) -> bool:
        return len(_kept(self.run)) < _DRAWN_NODES and self._depth <= _DRAWN_DEPTH

    def _alt(self, run: Run) -> str:
        arcs = [f"{child.parent.state} → {child.state}" for child in _kept(run) if child.parent]
        return self.say("tree.alt", arcs=arcs)

    def _tree(self, steps: int) -> list[Block]:
        """Return the search tree after so many steps, unless the whole tree is too large."""
        if not self._is_drawn:
            return []
        say, run, labelled = self.say, first_steps(self.run, steps), self._depth <= _LABELLED_DEPTH
        tree = search_tree(run, partial(self._node, labelled), self._alt(run))
        tree.caption = say.paragraph("tree.reading", labelled and "tree.actions")
        return [tree]

    def solution(self) -> Sequence[Block]:
        first = [self._successors(self.start)] * ("successors" in self.ask)
        tree = self._tree(len(self.run.steps)) or [self.say("tree.too_large")]
        return [*self.statement(), *first, *self._table(), self.illegal(), *self._path(), *tree]

    def _found(self) -> str:
        path, cost = " → ".join(self.run.path), self.run.cost
        return self.say("found" if self.run.found else "not_found", path=path, cost=cost)

    def _slide_tree(self, so_far: Run) -> list[Block]:
        """A slide is low, so its edges have no labels."""
        if not self._is_drawn:
            return list(visuals(self.description()))
        return [tree_so_far(self.run, so_far, partial(self._node, False), self._alt(so_far))]

    def snapshots(self) -> Iterator[Snapshot]:
        return search_snapshots(self.explanation, self._slide_tree)

    def outcome(self) -> Snapshot | None:
        figures = [*visuals(self._slide_tree(self.run))]
        return Snapshot(self._found(), figures, [order_listing(self.explanation)])

    def steps(self) -> Iterator[Step]:
        asked = {question.name: question for question in self.asked()}
        if "successors" in asked:
            yield asked["successors"].step(self._successors(self.start), self.statement())
        yield from search_steps(self.explanation, self._scene)
        whole = self._tree(len(self.run.steps))
        if "frontier" in asked:
            yield asked["frontier"].step(self._left(), whole)
        why = self._found()
        yield from (asked[name].step(why, whole) for name in ("path", "cost") if name in asked)

    def _scene(self, done: Sequence[str]) -> Sequence[Block]:
        return self._tree(len(done)) if done else self.statement()
