"""Searches on a weighted graph: the order of expansion, g or f at each step, the path and its cost."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise
from math import inf
from typing import Any, ClassVar

from msgspec import Struct

from quizgen.generator.search import graphs
from quizgen.model.boxes import BoxTable, Layout
from quizgen.model.figures import GraphFigure
from quizgen.model.formula import at, literal
from quizgen.model.kinds import Map, NameSet, Number, Order, Verdict
from quizgen.model.numbers import Extended, pretty, pretty_cost, to_json
from quizgen.model.rich_text import maths
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.search import frontier
from quizgen.solver.search.conventions import SearchConventions, rules_for
from quizgen.solver.search.frontier import (
    Endless,
    FrontierEntry,
    Run,
    Space,
    search,
    successors_matter,
)
from quizgen.solver.search.mistakes import is_made, search_mistakes
from quizgen.topics import find
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search.snapshots import (
    order_listing,
    search_snapshots,
    tree_edges,
)

from . import paths
from .conventions import GRAPH_SEARCH
from .cost_tree import copy_names, cost_tree, has_copies
from .explain import (
    SHOWN_STEPS,
    SearchExplanation,
    frontier_words,
    search_reminders,
    search_rules,
)
from .graph_input import GraphOptions, SearchGiven, SearchRequire, checked_heuristic
from .graph_topic import GraphTopic
from .operators import path_verdict
from .shortcuts import answers_by_eye
from .step_values import FIRST_STEP, StepValues
from .steps import search_steps, sums
from .trace_table import MOST_ROWS, cells_for, order_cells, trace_table

_MOST_NODES_WITH_H, _MOST_WIDE_CELLS = 12, 12
#: The widest row of boxes that leaves room for a short prompt beside it.
_WIDEST_BESIDE = 252


class Search(GraphTopic[SearchGiven]):
    Given = SearchGiven
    Options: ClassVar[type[Struct]] = GraphOptions
    Require: ClassVar[type[Struct]] = SearchRequire
    parts: Mapping[str, float | OnRequest] = {
        "order": 4.5,
        "values": 3.5,
        "frontier": OnRequest(2),
        "path": 1,
        "cost": 0.5,
        "optimal_cost": 0.5,
        "verdict": OnRequest(0.5),
        "optimal": OnRequest(0.5),
    }
    #: `guessed_steps` holds the mean down, but some guess often hits one of the values by chance.
    lucky_share = 0.35
    conventions = GRAPH_SEARCH
    Generator: ClassVar[type[graphs.GraphGenerator]] = graphs.GraphGenerator
    #: Whether its random graphs have two-way edges.
    two_way: ClassVar[bool] = False
    #: The mistakes that a medium or hard problem must expose, where the conventions allow them.
    main_mistakes: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[SearchGiven]:
        searches = graphs.Searches([cls.name], cls.two_way, cls.main_mistakes)
        return cls.Generator.plan(searches, request, rng).then(SearchGiven.of)

    def setup(self) -> None:
        super().setup()
        informed = self.name in frontier.INFORMED
        self.h = checked_heuristic(self.given.h, self.graph, "h") if informed else {}
        self.least = self.graph.true_costs[self.given.start]
        #: Whether a node may be called D₁ in the key and in answers. It never depends on the run.
        self.subscripts = self.may_draw_tree() and not any(map(str.isdigit, "".join(self.nodes)))
        ends = self.given.start, tuple(self.graph.goals)
        self.order_kind = Order(self.nodes, *ends, revisits=True, subscripts=self.subscripts)
        # In the last round of IDA*, f is mostly the limit, so there too g shows more.
        measure = "f" if self.name in ("astar", "local-best") else "g"
        self.step_values = StepValues(measure, self.step_count())
        self.solve()

    def step_count(self) -> int:
        """Return how many steps have boxes. It goes by the graph alone, to hide the order's length."""
        return len(self.nodes) + 1

    def may_draw_tree(self) -> bool:
        """Cost trees belong to tree search and to the books that trace with OPEN and CLOSED."""
        is_tree_search = self.rules.repeats in ("path", "none")
        return bool(self.given.cost_tree) or is_tree_search or self.rules.lists == "open-closed"

    def draws_tree(self) -> bool:
        """Those books draw no cost tree for a graph search that costs do not steer."""
        by_cost = self.name not in ("bfs", "dfs", "greedy")
        return self.may_draw_tree() and (by_cost or self.rules.repeats in ("path", "none"))

    @cached_property
    def copies(self) -> dict[FrontierEntry, str]:
        """The names of the nodes of the key's cost tree; none if it draws none."""
        names, wanted = copy_names(self.run), self.given.cost_tree
        if wanted is None:
            wanted = self.subscripts and self.draws_tree() and has_copies(names)
        if not wanted:
            return {}
        return names if self.subscripts else {entry: entry.state for entry in names}

    def solve(self) -> None:
        """Run the search, and set `key` and what the solution needs."""
        self.rules = rules_for(self.name, self.rules)
        space, strategy = self.space(self.rules), frontier.STRATEGIES[self.name]
        self.run = search(space, strategy, self.rules, snapshots=SHOWN_STEPS)
        self.key = self.run_answers(self.run)
        self.explanation = SearchExplanation(self.run, self.name, self.rules, self.say)

    def space(self, rules: SearchConventions) -> Space:
        return self.graph.space(self.given.start, rules.successors, self.h)

    @cached_property
    def least_costs(self) -> dict[str, Extended]:
        """The least cost of each node that can be reached. All goals count as one node."""
        costs = self.graph.costs_from(self.given.start).items()
        return {n: self.least if n in self.graph.goals else g for n, g in costs if g < inf}

    def run_answers(self, run: Run) -> Answers:
        graph, values = self.graph, self.step_values.answer(run)
        answers = paths.run_answers(run, self.least) | {
            "values": values,
            "frontier": run.never_taken,
            "optimal_cost": self.least,
        }
        if run.found and "verdict" in self.ask:
            ends = self.given.start, graph.goals
            answers["verdict"] = path_verdict(run.path, *ends, graph.arcs, self.least_costs)
        return answers

    def result(self) -> dict[str, Any]:
        run, no_path = self.run, {} if self.run.found else {"path": None, "optimal": None}
        waiting = sorted(run.never_taken, key=frontier.alphabetical)
        more = {"values": self.key["values"], "frontier": waiting}
        more["optimal_cost"] = self.least if run.found else None
        return paths.run_answers(run, self.least) | no_path | more

    def questions(self) -> Iterator[Question]:
        wording = "" if self.graph.goals else "ask.order_no_goal"
        yield self.question("order", self.order_kind, wording=wording)
        stops_early = self.step_values.last_step < max(len(self.nodes), len(self.run.expanded))
        yield from self.values_question("ask.values_until" if stops_early else "ask.values")
        if "frontier" in self.ask:
            yield self._frontier_question()
        yield from self.path_questions()

    def _frontier_question(self) -> Question:
        successors = {node: [*out] for node, out in self.graph.arcs.items()}
        known = map(literal, (self.run.order, self.run.path, successors))
        return self.question(
            "frontier",
            NameSet(self.nodes, subscripts=self.subscripts),
            ["left_waiting", at("order"), *known],
            frontier=frontier_words(self.rules, self.say)["frontier"],
        )

    def values_question(self, wording: str) -> Iterator[Question]:
        """Yield the question, unless the search ends before its first box."""
        values = self.step_values
        if "values" in self.ask and self.key["values"]:
            yield self.question(
                "values",
                values.kind(),
                values.follows(self.run),
                wording=wording,
                what=self.say(f"measure.{values.measure}"),
                measure=values.measure,
                start=self.given.start,
                first=FIRST_STEP,
                last=values.last_step,
            )

    def path_questions(self) -> Iterator[Question]:
        graph = self.graph
        if not graph.goals:
            return
        cost = paths.path_cost(self.given.start, graph.goals, graph.arcs, paths.own_path(self))
        yield from paths.path_questions(self, self.nodes, cost, self.least, self.subscripts)
        if self.key["path"]:
            yield self.question("optimal_cost")
        if "verdict" in self.key:
            _, *path_in_graph = cost
            least = {node: to_json(g) for node, g in self.least_costs.items()}
            yield self.question(
                "verdict",
                Verdict(self.nodes, subscripts=self.subscripts),
                ["path_verdict", *path_in_graph, literal(least)],
                wording="ask.verdict_goals" if graph.goals[1:] else "",
                start=self.given.start,
                from_result=lambda result: result["optimal"],
            )

    def known_mistakes(self) -> Iterator[Mistake]:
        known = search_mistakes(self.name, self.rules)
        limit = 2 * len(self.run.steps) + graphs.LONGEST
        for name in sorted(known, key=lambda name: name not in self.main_mistakes):
            strategy, rules = known[name]
            with suppress(Endless):
                wrong = search(self.space(rules), strategy, rules, limit=limit)
                if is_made(name, self.run, wrong):
                    note = self.explanation.first_difference(wrong)
                    yield self.mistake(name, self.run_answers(wrong), note)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        return answers_by_eye(self)

    def scene(self, shaded: Sequence[str] = (), path: Sequence[str] = ()) -> list[Block]:
        """Return the graph's figure, with h in its nodes or in a table if the search uses it."""
        figure, h = self.figure(path, shaded), {node: pretty_cost(self.h[node]) for node in self.h}
        if not self.h_is_in_nodes():
            return [figure, self.node_table({maths("h"): h})] if h else [figure]
        figure.notes = {node: f"h={value}" for node, value in h.items()}
        values = [f"h({node}) = {h[node]}" for node in self.nodes]
        figure.alt = self.say.sentences(figure.alt, self.say("alt_h", values=values))
        return [figure]

    def h_is_in_nodes(self) -> bool:
        """Many nodes, or long names, would leave the edges no room."""
        is_small = len(self.nodes) <= _MOST_NODES_WITH_H and max(map(len, self.nodes)) <= 3
        return bool(self.h) and is_small

    def method(self) -> str:
        return self.say("method")

    def statement(self) -> Sequence[Block]:
        say, goals = self.say, self.say("or").join(self.graph.goals)
        key = "task" if goals else "task_no_goal"
        task = say(key, method=self.method(), start=self.given.start, goals=goals)
        where_h = self.h and say("h_in_nodes" if self.h_is_in_nodes() else "h_in_table")
        return [say.sentences(task, self.legend(), where_h or ""), *self.scene()]

    def stated_rules(self) -> Sequence[str]:
        rules = search_rules(self.name, self.rules, self.say, bool(self.graph.goals))
        more = *self.alphabet_rule(), *self.parallel_rule(), *self.infinity_rule()
        # These may reach a node by a path that is not its cheapest.
        by_own_path = self.name in ("bfs", "dfs", "greedy") and "values" in self.ask
        cost = self.say.paragraph(by_own_path and "rule.own_path")
        return [self.say.sentences(self.generation_rule(), *rules, *more, cost)]

    def infinity_rule(self) -> list[str]:
        """Some courses drop a dead end at once, so the sheet says what becomes of it."""
        return [self.say("rule_infinite")] if inf in self.h.values() else []

    def generation_rule(self) -> str:
        """Return the rule for the order of successors, if that order can change an answer."""
        if not successors_matter(self.name, self.rules):
            return ""
        if frontier.STRATEGIES[self.name].priority:
            return self.successor_rule("rule.generate")
        # With a stack, "visit in this order" could mean "push in this order".
        return self.successor_rule("rule.expand" if self.name in ("bfs", "dfs") else "rule")

    def reminders(self) -> Sequence[str]:
        return search_reminders(self.name, self.rules, self.say)

    def layouts(self) -> Mapping[str, Layout]:
        step, steps, width = self.say("head.step"), self.step_values.last_step, self.narrow_boxes()
        return {
            "order": Layout(heading=step, cells=steps, width=width, note=self.say("page.spare")),
            "values": replace(self.step_values.layout(step), infinite=inf in self.h.values()),
            "path": self.path_layout(),
            "verdict": Layout(rows=[self.say("box.not_optimal")]),
        }

    def path_layout(self) -> Layout:
        """Only a graph in which no goal can be reached has a tick for that; none is generated."""
        no_path, width = self.say("box.no_path") if self.least == inf else "", self.narrow_boxes()
        cells = len(self.nodes) if width else min(len(self.nodes), _MOST_WIDE_CELLS)
        beside = 0 < width * cells <= _WIDEST_BESIDE
        return Layout(cells=cells, none=no_path, width=width, beside=beside, start=self.given.start)

    def box_tables(self) -> Sequence[BoxTable]:
        values, order = self.step_values, self.run.order
        steps = cells_for(values.last_step, order)
        columns = {self.say("trace.node"): order_cells("order", steps, order)}
        if "values" in self.ask and self.key["values"]:
            columns[maths(values.measure)] = values.boxes(steps, self.run)
        trace = [trace_table(columns, self.rules, self.say)] if steps <= MOST_ROWS else []
        return [*trace, *self.path_table()]

    def path_table(self) -> list[BoxTable]:
        """Return the path's boxes after its printed start, if they fit on a line."""
        layout, path = self.path_layout(), self.run.path
        fits = layout.width and layout.cells <= _MOST_WIDE_CELLS and 1 < len(path) <= layout.cells
        if not (fits and "path" in self.ask):
            return []
        return [BoxTable((), [order_cells("path", layout.cells, path)])]

    def solution(self) -> Sequence[Block]:
        steps = self.trace(with_g="values" in self.ask)
        ending = self.say.sentences(self.branch(), self.conclusion(), self.left_waiting())
        return [*self.scene(path=self.run.path), *steps, ending]

    def trace(self, with_g: bool = False) -> list[Block]:
        """Return the table of steps, after the cost tree if there is one."""
        steps = replace(self.explanation, copies=self.copies).blocks(with_g)
        if not self.copies:
            return steps
        return [cost_tree(self.run, self.copies, self.explanation.measure, self.say), *steps]

    def left_waiting(self) -> str:
        """Return which nodes are left on the frontier, if that is asked."""
        names = NameSet(self.nodes).display(self.key["frontier"], self.say)
        return self.say("left_waiting", names=names) if "frontier" in self.ask else ""

    def found(self) -> str:
        """Return the path with its cost, or why there is none."""
        graph, path, cost = self.graph, self.run.path, self.run.cost
        if cost is None:
            return self.say("not_found" if graph.goals else "all_visited")
        terms = [pretty(graph.arcs[u][v]) for u, v in pairwise(path)]
        total = " + ".join(terms) + f" = {pretty(cost)}" if len(terms) > 1 else pretty(cost)
        return self.say("found", path=" → ".join(path), cost=total)

    def conclusion(self) -> str:
        say, graph, path, found = self.say, self.graph, self.run.path, self.found()
        if not path:
            return found
        if self.run.cost == self.least:
            by_luck = self.name not in ("ucs", "astar", "idastar") and "by_luck"
            return say.sentences(found, say.paragraph("is_optimal", by_luck))
        best = " → ".join(graph.shortest_path(path[0]))
        better = say("not_optimal", path=best, cost=pretty(self.least))
        return say.sentences(found, better, self.witness(), self.why_not())

    def branch(self) -> str:
        """Return the path as the cost tree names it."""
        names, entry = [], self.run.found
        while entry:
            names.append(self.copies.get(entry, entry.state))
            entry = entry.parent
        is_renamed = names and self.copies and self.subscripts
        return self.say("cost_tree.branch", path=" → ".join(names[::-1])) if is_renamed else ""

    def witness(self) -> str:
        """Return where a path that is not optimal first costs too much, if that is asked."""
        if "verdict" not in self.ask:
            return ""
        ((node,),), entry = self.key["verdict"], self.run.found
        while entry and entry.state != node:
            entry = entry.parent
        assert entry is not None
        return self.say(
            "witness", node=node, g=pretty(entry.g), least=pretty(self.least_costs[node])
        )

    def why_not(self) -> str:
        """Return why this algorithm missed the cheapest path."""
        return self.say("misses")

    def overestimate(self, first: int = 1) -> str:
        """Return where h overestimates on a cheapest path, from node `first` on; "" if nowhere."""
        true, h = self.graph.true_costs, self.h
        for node in self.graph.shortest_path(self.given.start)[first:]:
            if h[node] > true[node]:
                return self.say(
                    "astar.over", node=node, h=pretty_cost(h[node]), true=pretty(true[node])
                )
        return ""

    def steps(self) -> Iterator[Step]:
        yield from search_steps(self.explanation, self.scene)
        # The steps of a search that goes by g or f have asked for those values already.
        if self.explanation.measure not in ("g", "f"):
            yield from self.values_steps()
        yield from (q.step(self.left_waiting()) for q in self.asked() if q.name == "frontier")
        yield from self.path_steps()

    def values_steps(self) -> Iterator[Step]:
        """On paper the boxes go by step. Here the order is known, so they can go by node."""
        values, later = self.step_values, self.run.expanded[1:]
        why = sums(later, values.measure, self.say)
        order = self.say("step.done", nodes=self.run.order[:SHOWN_STEPS])
        for question in (each for each in self.asked() if each.name == "values"):
            step = question.step(why, [*self.scene(self.run.order), order])
            nodes = tuple(entry.state for entry in later)
            if nodes and len(set(nodes)) == len(nodes) == len(step.answer):
                answer = dict(zip(nodes, step.answer.values(), strict=True))
                step = replace(step, kind=Map(nodes, Number()), answer=answer)
            yield step

    def path_steps(self) -> Iterator[Step]:
        reasons = self.found(), self.conclusion()
        return paths.path_steps(
            self, self.run.path, *reasons, partial(self.scene, self.run.order, self.run.path)
        )

    def scene_after(self, run: Run) -> list[Block]:
        """Return the graph with the nodes taken so far shaded, and the search tree's edges heavy."""
        figure, *others = self.scene(run.order)
        assert isinstance(figure, GraphFigure)
        return [replace(figure, marked=tree_edges(run)), *others]

    def snapshots(self) -> Iterator[Snapshot]:
        return search_snapshots(self.explanation, self.scene_after)

    def outcome(self) -> Snapshot | None:
        figures = [*visuals(self.scene(self.run.order, self.run.path))]
        return Snapshot(self.conclusion(), figures, [order_listing(self.explanation)])

    def hints(self, group: str) -> Sequence[str]:
        """Return the part's hints. The second is in this problem's own names and numbers."""
        general, start, say = super().hints(group), self.given.start, self.say
        arcs = self.graph.tried(start, self.rules.successors)
        if not (arcs and say.has(key := f"own_hint.{group}")):
            return general
        (near, cost), measure = arcs[0], self.step_values.measure
        shows_h = measure == "f" or group == "limits"
        own = say(
            key,
            start=start,
            goals=say("or").join(self.graph.goals),
            successors=[node for node, _ in arcs],
            node=near,
            cost=pretty(cost),
            measure=measure,
            value=f"{pretty(cost)} + {pretty_cost(self.h[near])}" if shows_h else pretty(cost),
        )
        return [*general[:1], own, *general[1:]]


class CostBlindSearch(Search):
    """A search whose order does not depend on g, so that g is only bookkeeping."""

    parts = {**Search.parts, "order": 6.5, "values": 1.5}


def search_topic(algorithm: str) -> type[Search]:
    topic = find(algorithm)
    assert issubclass(topic, Search)
    return topic
