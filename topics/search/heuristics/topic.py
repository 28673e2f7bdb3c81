"""Heuristics on one graph: true costs, admissibility, consistency, dominance, a hidden value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Annotated, Any, get_args

from quizgen.generator.search.heuristic_values import Quality
from quizgen.generator.search.heuristics import HeuristicsGenerator, Instance
from quizgen.model.arithmetic import indexed
from quizgen.model.blocks import Bullets, Step
from quizgen.model.convert import ReadBy, read_extended
from quizgen.model.formula import Formula, at, literal
from quizgen.model.i18n import tr
from quizgen.model.kinds import Choice, Interval, Map, Number, Range, Verdict
from quizgen.model.names import Name
from quizgen.model.numbers import pretty, pretty_cost, to_json
from quizgen.model.rich_text import maths
from quizgen.model.snapshots import Snapshot
from quizgen.solver.search.graph import Heuristic
from quizgen.solver.search.heuristics import Dominance, Ends, Judge, Witness, dominance
from quizgen.solver.search.heuristics_mistakes import MISTAKES, FewestEdges
from quizgen.topics.base import BadInput, Block, Layout, Mistake, Plan, Request, Rng, about, check
from quizgen.topics.parts import Answers, Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.graph_input import (
    Estimates,
    GraphGiven,
    GraphOptions,
    checked_heuristic,
)
from quizgen.topics.search.graph_topic import GraphTopic

from .explain import Reasons
from .shortcuts import Guessed

_RANGES = ("admissible_range", "consistent_range")


def _read_or_x(data: object) -> Any:
    return "x" if str(data).strip().casefold() in ("x", "?") else read_extended(data)


class HeuristicsGiven(GraphGiven, kw_only=True):
    goals: Annotated[tuple[Name, ...], about("the goal nodes", min_length=1)]
    h: Annotated[Estimates, about("the first heuristic's value at each node")]
    others: Annotated[list[Estimates] | None, about("further heuristics", max_length=8)] = None
    hidden: Annotated[
        dict[Name, Annotated[Any, ReadBy(_read_or_x, {"type": ["number", "string"]})]] | None,
        about("one more heuristic, with x for one of its values"),
    ] = None


class HeuristicsOptions(GraphOptions, kw_only=True):
    heuristics: Annotated[int, about("heuristics to judge", ge=1, le=4)]
    heuristic: Annotated[
        Quality | None,
        about("class of the first: consistent, admissible (but not consistent) or inadmissible"),
    ] = None


def _given(instance: Instance) -> HeuristicsGiven:
    graph, layout, (h, *others), hidden = instance
    return HeuristicsGiven(
        edges=list(graph.edges),
        directed=graph.directed,
        start="S",
        goals=("G",),
        h=h,
        others=others or None,
        hidden=hidden,
        layout=layout,
    )


def _part(group: str, index: int) -> str:
    return f"{group}_{index + 1}" if index else group


class Heuristics(GraphTopic[HeuristicsGiven]):
    step_seconds = 45
    Given, Options = HeuristicsGiven, HeuristicsOptions
    parts = {
        "true_costs": 7,
        "admissible": 1,
        "consistent": 3,
        "dominance": 1,
        "admissible_range": 2,
        "consistent_range": 5,
    }
    conventions = SEARCH.using("monotone")
    solver: Judge

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[HeuristicsGiven]:
        options, monotone, level = request.options, request.rules.monotone, request.difficulty
        nodes, directed = rng.between(*options.nodes), options.directed
        if directed is None:
            directed = monotone == "two-sided" or level != "hard"
        elif monotone == "two-sided" and not directed:
            why = tr(
                "`monotone: two-sided` needs a directed graph: h could not change along a "
                "two-way edge."
            )
            raise BadInput(why, "directed")
        generator = HeuristicsGenerator(
            nodes=nodes,
            edges=options.edges_for(nodes),
            costs=options.costs,
            directed=directed,
            monotone=monotone,
            count=options.heuristics,
            first=options.heuristic,
            easy=level == "easy",
            compares="dominance" in request.ask,
            hides=any(part in request.ask for part in _RANGES),
        )
        return Plan(generator.draw).then(_given)

    def setup(self) -> None:
        super().setup()
        given, graph = self.given, self.graph
        self.start = ""  # No question here depends on where a search would begin.
        others = [
            checked_heuristic(h, graph, "others", i) for i, h in enumerate(given.others or ())
        ]
        self.heuristics = [checked_heuristic(given.h, graph, "h"), *others]
        #: The node whose value is x, and the heuristic that has it, with 0 in its place.
        self.unknown, self.hidden = self._read_hidden()
        tables = [*self.heuristics, self.hidden] if self.hidden else self.heuristics
        self.labels: list[str] = [maths(r"\val{h}", h=label) for label in indexed("h", len(tables))]
        self.tables = dict(zip(self.labels, tables, strict=True))
        self.non_goals = tuple(node for node in self.nodes if node not in graph.goals) or self.nodes
        self.solver = Judge(graph, self.rules.monotone)
        self.say = self.say.knowing(word=self.say(f"word.{self.rules.monotone}"))
        self.by_eye = FewestEdges(graph, self.rules.monotone)
        self.reasons = Reasons(self.solver, self.tables, self.say)

    def _read_hidden(self) -> tuple[str, Estimates]:
        if not (hidden := self.given.hidden):
            return "", {}
        unknown = [node for node, value in hidden.items() if value == "x"]
        check(len(unknown) == 1, tr("exactly one value of `hidden` must be x."), "hidden")
        return unknown[0], checked_heuristic(hidden | {unknown[0]: 0}, self.graph, "hidden")

    def _witnesses(self, judge: Judge, h: Heuristic) -> dict[str, list[Witness]]:
        in_order = {node: h[node] for node in self.nodes}
        return {"admissible": judge.overestimates(in_order), "consistent": judge.inconsistencies(h)}

    def _ranges(self, judge: Judge) -> dict[str, Ends | None]:
        finders = zip(_RANGES, (judge.admissible_range, judge.consistent_range), strict=True)
        return {part: find(self.hidden, self.unknown) for part, find in finders if self.hidden}

    def answers(self, solver: Judge) -> Answers:
        found: Answers = {"true_costs": {node: solver.true_costs[node] for node in self.non_goals}}
        for index, h in enumerate(self.heuristics):
            for group, witnesses in self._witnesses(solver, h).items():
                found[_part(group, index)] = tuple(witnesses[:1]) or True
        if len(self.heuristics) > 1:
            found["dominance"] = dominance(*self.heuristics[:2])
        for part, ends in self._ranges(solver).items():
            found[part] = ends and Range(*ends).meet(Range(*ends))  # This opens an infinite end.
        return found

    def shortcut_answers(self) -> dict[str, Answers]:
        guessed = self.answers(Guessed(self.solver, self.heuristics))
        by_eye = self.answers(self.by_eye).items()
        no_arcs = {name: answer for name, answer in by_eye if not name.startswith("consistent")}
        return {"guessed": guessed, "combined": guessed | no_arcs}

    def hints(self, group: str) -> Sequence[str]:
        """The examples are the first arc and the node of the first heuristic's largest value."""
        h, (u, v, cost) = self.heuristics[0], self.graph.edges[0]
        node = max(self.nodes, key=h.__getitem__)
        arc = {"u": u, "v": v, "cost": pretty(cost), "goals": self.graph.goals}
        arcs = ["→".join(ends) for ends in self.solver.arc_limits(self.hidden or h, self.unknown)]
        return self.say.each(f"hints.{group}", node=node, x=self.unknown, arcs=arcs, **arc)

    def result(self) -> dict[str, Any]:
        first, *others = (
            {
                "admissible": not over,
                "consistent": not broken,
                "overestimated_at": [node for (node,) in over],
                "inconsistent_at": broken,
            }
            for over, broken in (self._witnesses(self.solver, h).values() for h in self.heuristics)
        )
        more = {"others": others, "dominance": self.key["dominance"]} if others else {}
        return first | {"true_costs": self.graph.true_costs} | more | self._ranges(self.solver)

    def questions(self) -> Iterator[Question]:
        goals = tuple(node for node in self.nodes if node not in self.non_goals)
        kind = Map(self.non_goals, Number(), known=goals)
        yield self.question("true_costs", kind, self._cost_rules())
        for index, h in enumerate(self.heuristics):
            for group, witnesses in self._witnesses(self.solver, h).items():
                yield self._verdict(group, index, witnesses)
        if "dominance" in self.key:
            labels = (*self.labels[:2], self.say("neither"))
            choice = Choice(get_args(Dominance), labels, (("none", "neither"), ("无", "neither")))
            yield self.question("dominance", choice)
        if self.hidden:
            up_to_own = ["tuple", 0, at("true_costs", self.unknown), *[literal(False)] * 2]
            for part, rule in zip(_RANGES, (up_to_own, None), strict=True):
                yield self.question(part, Interval(least="0"), rule, h=self.labels[-1])

    def _cost_rules(self) -> dict[str, Formula]:
        rules = {node: self._cost(node) for node in self.nodes if node not in self.graph.goals}
        true = self.graph.true_costs
        return {n: self._unless_read_off(rule, to_json(true[n])) for n, rule in rules.items()}

    def _unless_read_off(self, rule: Formula, right: Formula) -> Formula:
        """A whole table read off along the fewest edges is no single error that was carried on."""
        if self.by_eye.missed_routes() < 2:
            return rule
        table = {node: to_json(self.by_eye.true_costs[node]) for node in self.non_goals}
        return ["if", ["=", at("true_costs"), literal(table)], right, rule]

    def _cost(self, node: str) -> Formula:
        """Return how h* of a node follows from that of its successors."""
        arcs = self.graph.arcs[node]
        rest = {v: 0 if v in self.graph.goals else at("true_costs", v) for v in arcs}
        return ["min", "inf", *(["+", to_json(cost), rest[v]] for v, cost in arcs.items())]

    def _admissible_by_own_costs(self, index: int) -> Formula:
        h, nodes = self.heuristics[index], self.non_goals
        tests = (["<", at("true_costs", node), to_json(h[node])] for node in nodes)
        return self._unless_read_off(["witnesses", literal(nodes), *tests], None)

    def _verdict(self, group: str, index: int, witnesses: list[Witness]) -> Question:
        if not self.graph.directed:  # An edge has no direction, so either way names it.
            witnesses = list(dict.fromkeys(witnesses + [ends[::-1] for ends in witnesses]))
        rule = self._admissible_by_own_costs(index) if group == "admissible" else None
        kind, others = Verdict(self.nodes, group == "consistent"), [(w,) for w in witnesses[1:]]
        return self.question(_part(group, index), kind, rule, accept=others, h=self.labels[index])

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, mistaken in MISTAKES.items():
            wrong = mistaken(self.graph, self.rules.monotone)
            if note := self._note(wrong):
                yield self.mistake(name, self.answers(wrong), note)

    def _note(self, wrong: Judge) -> str:
        """Return the fact that a mistake misses; nothing if it misses none."""
        for node in reversed(self.nodes):
            if wrong.true_costs[node] != self.solver.true_costs[node]:
                return self.reasons.true_cost(node)
        for label, h in zip(self.labels, self.heuristics, strict=False):
            if self.solver.inconsistencies(h) and not wrong.inconsistencies(h):
                return self.reasons.consistent(label)
        return ""

    def _rows(self) -> dict[str, dict[str, str]]:
        rows = {label: {n: pretty_cost(h[n]) for n in h} for label, h in self.tables.items()}
        if self.hidden:
            rows[self.labels[-1]][self.unknown] = maths("x")
        return rows

    def statement(self) -> Sequence[Block]:
        say, goals, tables = self.say, self.graph.goals, len(self.tables)
        text = say.sentences(
            say("task", goals=goals, count=len(goals)),
            self.legend(),
            say("table", names=self.labels, count=tables),
            say("unknown") if self.hidden else "",
        )
        return [text, self.figure(), self.node_table(self._rows())]

    def _consistency_rule(self) -> list[str]:
        if not {"consistent", "consistent_range"} & set(self.ask):
            return []
        both_ways = not self.graph.directed and "rule.both_ways"
        return [self.say.paragraph(f"rule.{self.rules.monotone}", both_ways)]

    def _books_differ(self) -> bool:
        """Some books ask more of a monotone h, and some let a consistent one be above 0 at a goal."""
        above_zero = any(h[goal] for h in self.tables.values() for goal in self.graph.goals)
        return above_zero or self.rules.monotone == "two-sided"

    def stated_rules(self) -> Sequence[str]:
        rules = self._consistency_rule() if self._books_differ() else []
        rules += self.parallel_rule()
        if any(inf in h.values() for h in self.tables.values()):
            rules.append(self.say.paragraph("rule.infinite", bool(self.hidden) and "rule.finite_x"))
        if "dominance" in self.ask and "dominance" in self.key:
            rules.append(self.say("rule.dominance"))
        return rules

    def reminders(self) -> Sequence[str]:
        rest = [] if self._books_differ() else self._consistency_rule()
        return [self.say("rule.admissible"), *rest]

    def layouts(self) -> Mapping[str, Layout]:
        say, is_short = self.say, bool(self.narrow_boxes())
        found = {
            "true_costs": Layout(heading=say("node"), rows=[say("box.true_cost")], infinite=True)
        }
        for group in ("admissible", "consistent"):
            layout = Layout(rows=[say(f"box.{group}")], width=self.narrow_boxes(), beside=is_short)
            found |= {_part(group, index): layout for index in range(len(self.heuristics))}
        return found

    def _verdicts(self) -> dict[str, str]:
        """Return the reason for each verdict and range, by the name of its question."""
        why, found = self.reasons, {}
        for index, label in enumerate(self.labels[: len(self.heuristics)]):
            found[_part("admissible", index)] = why.admissible(label)
            found[_part("consistent", index)] = why.consistent(label)
        if "dominance" in self.ask and "dominance" in self.key:
            found["dominance"] = why.dominance(self.nodes)
        for part, reason in zip(_RANGES, (why.admissible_range, why.consistent_range), strict=True):
            if part in self.ask and self.hidden:
                found[part] = reason(self.labels[-1], self.unknown)
        return found

    def _after(self, known: Sequence[str], why: str) -> Snapshot:
        """Return the graph and the table, once these nodes have their true costs."""
        true, paths = self.graph.true_costs, map(self.graph.shortest_path, known)
        figure = self.figure(shaded=known)
        figure.marked = [(path[0], path[1]) for path in paths if len(path) > 1]
        costs = {n: pretty_cost(true[n]) if n in known else "" for n in self.nodes}
        return Snapshot(why, [figure, self.node_table({maths("h^*"): costs, **self._rows()})])

    def snapshots(self) -> Iterator[Snapshot]:
        """Work back from the goals for the true costs, and then judge each heuristic."""
        known = list(self.graph.goals)
        yield replace(self._after(known, ""), is_start=True)
        for node in sorted(self.non_goals, key=self.graph.true_costs.__getitem__):
            known = [*known, node]
            yield self._after(known, self.reasons.true_cost(node))
        yield from (self._after(known, verdict) for verdict in self._verdicts().values())

    def steps(self) -> Iterator[Step]:
        """Work back from the goals for the true costs, which the later steps then show."""
        known, true, verdicts = list(self.graph.goals), self.graph.true_costs, self._verdicts()
        for question in self.asked():
            if question.name != "true_costs":
                yield question.step(verdicts[question.name], self._after(known, "").figures)
                continue
            for node in sorted(self.non_goals, key=true.__getitem__):
                prompt, why = self.say("step", node=node), self.reasons.true_cost(node)
                scene = self._after([each for each in known if each != node], "").figures
                yield Step(prompt, Number(), true[node], why, scene, part=question.name, cell=node)
                known.append(node)

    def solution(self) -> Sequence[Block]:
        true, judged = self.graph.true_costs, self.labels[: len(self.heuristics)]
        figure, paths = self.figure(), map(self.graph.shortest_path, self.nodes)
        figure.marked = [(path[0], path[1]) for path in paths if len(path) > 1]
        over = [
            (label, n) for label in judged for n in self.nodes if self.tables[label][n] > true[n]
        ]
        costs = {node: pretty_cost(cost) for node, cost in true.items()}
        table = self.node_table({maths("h^*"): costs, **self._rows()}, over)
        reading = self.say.paragraph("reading", over and "shaded")
        return [figure, table, reading, Bullets([*self._verdicts().values()])]
