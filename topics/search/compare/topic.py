"""Several searches on one graph, under one set of rules. Each is its own topic, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Struct

from quizgen.generator.search.compare import ComparisonGenerator
from quizgen.generator.search.graphs import Searches
from quizgen.model.blocks import Heading, Table
from quizgen.model.boxes import BoxTable, Layout, WorkSpace
from quizgen.model.i18n import tr
from quizgen.model.kinds import AnyKind, NamePath, NameSet, YesNo
from quizgen.model.numbers import Span
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, about, check
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search.conventions import ANY_SEARCH
from quizgen.topics.search.explain import rules_by_subject
from quizgen.topics.search.frontier import Search, search_topic
from quizgen.topics.search.graph_input import GuessedSteps, InformedOptions, SearchGiven
from quizgen.topics.search.paths import own_path, path_cost
from quizgen.topics.search.snapshots import order_listing, search_snapshots
from quizgen.topics.search.trace_table import cells_for, order_cells

Algorithm = Literal["bfs", "dfs", "ucs", "greedy", "astar", "cheapest-dfs", "local-best"]
Algorithms = Annotated[
    tuple[Algorithm, ...],
    about("two or more of bfs, dfs, ucs, greedy, astar, cheapest-dfs, local-best", min_length=2),
]
#: What a student types for each algorithm, in any language.
_LABELS = {"bfs": "BFS", "dfs": "DFS", "ucs": "UCS", "greedy": "Greedy", "astar": "A*"}
_LABELS |= {"cheapest-dfs": "Cheapest", "local-best": "Local"}
#: The weight of one order, by the number of searches. With the costs, they make 10 points in halves.
_ORDER_WEIGHTS = {2: 4, 3: 2.5, 4: 2, 5: 1.5, 6: 1.5, 7: 1}
#: The parts that are asked of each search.
_OWN_PARTS = ("order", "path")
_COLUMNS = ("search", "order", "expansions", "path", "cost", "optimal")
_CELLS_IN_A_LINE, _LEAST_ROOM = 12, 100
_BLIND: tuple[Algorithm, ...] = ("bfs", "dfs", "ucs")
_USUAL: tuple[Algorithm, ...] = (*_BLIND, "greedy", "astar")


class CompareGiven(SearchGiven, kw_only=True):
    algorithms: Annotated[
        Algorithms | None, about("bfs, dfs and ucs if left out; with h, also greedy and astar")
    ] = None


class CompareOptions(InformedOptions, kw_only=True):
    algorithms: Algorithms


class CompareRequire(Struct):
    expansions: Annotated[Span | None, about("length of all the orders together", ge=4)] = None
    paths: Annotated[Span | None, about("different paths among those found", ge=1, le=7)] = None
    guessed_steps: GuessedSteps = None
    ties: Annotated[bool | None, about("the rule for ties decides a step")] = None


def _distinct(algorithms: Sequence[str]) -> Sequence[str]:
    for index, name in enumerate(algorithms):
        check(
            name not in algorithms[:index],
            tr("{name} is listed twice.", name=name),
            "algorithms",
            index,
        )
    return algorithms


def _weights(searches: int) -> dict[str, float]:
    order = _ORDER_WEIGHTS[searches]
    return {"order": order, "path": 0.75, "cost": 10 - searches * order}


def _expansions(result: Mapping[str, Any]) -> int:
    """Return the length of a result's order, less the goal at its end."""
    order, path = result["order"], result["path"]
    return len(order) - bool(order and path and order[-1] == path[-1])


class Compare(Search):
    step_seconds = 15
    Given, Options, Require = CompareGiven, CompareOptions, CompareRequire
    parts = {**_weights(4), "optimal": OnRequest(0.5)}
    conventions = ANY_SEARCH
    given: CompareGiven

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[SearchGiven]:
        names = _distinct(request.options.algorithms)
        plan = ComparisonGenerator.plan(Searches(names), request, rng)
        return plan.then(partial(CompareGiven.of, algorithms=names))

    def solve(self) -> None:
        names = _distinct(self.given.algorithms or (_USUAL if self.given.h else _BLIND))
        problem = self.given, self.rules, self.ask, self.say
        self.searches = {name: search_topic(name)(*problem) for name in names}
        self.parts = {**self.parts, **_weights(len(names))}
        self.h = next((each.h for each in self.searches.values() if each.h), {})
        self.key = self.answers(self.result())

    def result(self) -> dict[str, Any]:
        return {"results": {name: each.result() for name, each in self.searches.items()}}

    def answers(self, result: Mapping[str, Any]) -> Answers:
        """Return the answers that a `result` holds."""
        results = result["results"].items()
        own = {f"{part}_{name}": each[part] or () for name, each in results for part in _OWN_PARTS}
        best = frozenset(_LABELS[name] for name, each in results if each["optimal"])
        costs = {_LABELS[name]: each["cost"] for name, each in results}
        return {**own, "cost": costs, "optimal": best}

    def question_on(self, name: str, kind: AnyKind | None = None, **more: Any) -> Question:
        return self.question(name, kind, from_result=lambda r: self.answers(r)[name], **more)

    def questions(self) -> Iterator[Question]:
        graph, labels = self.graph, {name: _LABELS[name] for name in self.searches}
        kinds = {"order": self.order_kind, "path": NamePath(self.nodes, subscripts=self.subscripts)}
        for name in labels:
            for part in _OWN_PARTS if graph.goals else ["order"]:
                yield self.question_on(f"{part}_{name}", kinds[part], label=labels[name])
        if None not in self.key["cost"].values():
            cost = partial(path_cost, self.given.start, graph.goals, graph.arcs)
            follows = {labels[name]: cost(own_path(self, f"_{name}")) for name in labels}
            yield self.question_on("cost", follows=follows)
            options = tuple(labels.values())
            yield self.question_on("optimal", NameSet(options), labels=options)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """Each search gets its likeliest path, and all get the same guess for their order."""
        guesses = {name: each.shortcut_answers() for name, each in self.searches.items()}
        if not all(guesses.values()):
            return {}
        orders = {way: each["order"] for own in guesses.values() for way, each in own.items()}
        found = {}
        for way, order in orders.items():
            results = {
                name: own["alphabetical"] | {"order": order, "optimal": name in ("ucs", "astar")}
                for name, own in guesses.items()
            }
            found[way] = self.answers({"results": results})
        return found

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, search in self.searches.items():
            for each in search.known_mistakes():
                answers = {f"{p}_{name}": each.answers[p] for p in _OWN_PARTS if p in each.answers}
                yield Mistake(each.name, each.title, self.labelled(name, each.note), answers)

    def labelled(self, name: str, text: str) -> str:
        return self.say("labelled", label=_LABELS[name], text=text)

    def _title(self, name: str) -> str:
        return self.say(f"name.{name}")

    def statement(self) -> Sequence[Block]:
        task, *scene = super().statement()
        assert isinstance(task, str)
        how = self.say.paragraph("order" in self.ask and bool(self.graph.goals) and "goal_optional")
        return [self.say.sentences(task, how), *scene]

    def stated_rules(self) -> Sequence[str]:
        """Return each different rule once, with the searches that it covers unless that is all."""
        subjects: dict[str, dict[str, str]] = {}
        for name, each in self.searches.items():
            own = rules_by_subject(
                name, each.rules, self.say, bool(self.graph.goals), [*self.searches]
            )
            own["infinity"] = self.say.sentences(*each.infinity_rule())
            for subject, rule in {"successors": each.generation_rule(), **own}.items():
                subjects.setdefault(subject, {})[name] = rule
        for_all = [*self.alphabet_rule(), *self.parallel_rule()]
        covered: dict[tuple[str, ...], list[str]] = {tuple(self.searches): for_all}
        for rules in subjects.values():
            for rule in filter(None, dict.fromkeys(rules.values())):
                names = tuple(name for name in rules if rules[name] == rule)
                covered.setdefault(names, []).append(rule)
        return [self._for_searches(names, rules) for names, rules in covered.items() if rules]

    def _for_searches(self, names: Sequence[str], rules: Sequence[str]) -> str:
        say, labels = self.say, [_LABELS[name] for name in names]
        label = labels if len(names) < len(self.searches) else say("every_search")
        return say("labelled", label=label, text=say.sentences(*rules))

    def reminders(self) -> Sequence[str]:
        return [reminder for each in self.searches.values() for reminder in each.reminders()]

    def method(self) -> str:
        return self.say("method", searches=[self._title(name) for name in self.searches])

    def _cells(self) -> int:
        """Return the cells of an order: one a node, and a few more if one may be expanded again."""
        once = all(each.rules.repeats in ("closed", "frontier") for each in self.searches.values())
        return len(self.nodes) if once else max(len(self.nodes) + 3, _CELLS_IN_A_LINE)

    def layouts(self) -> Mapping[str, Layout]:
        say, usual = self.say, super().layouts()
        order = replace(usual["order"], cells=self._cells(), note="")
        own = {"order": order, "path": usual["path"]}
        found = {f"{part}_{name}": own[part] for name in self.searches for part in _OWN_PARTS}
        # The note of the table's last part stands over it.
        last = f"{'path' if 'path' in self.ask else 'order'}_{[*self.searches][-1]}"
        found[last] = replace(found[last], note=say("page.spare"))
        return found | {"cost": Layout(heading=say("head.search"), rows=[say("head.cost")])}

    def box_tables(self) -> Sequence[BoxTable]:
        """Return a row for each order and path, if they fit on a line."""
        say, runs = self.say, {name: each.run for name, each in self.searches.items()}
        cells = max(cells_for(self._cells(), run.order) for run in runs.values())
        asked = [part for part in _OWN_PARTS if part in self.ask]
        is_usual = all(run.found and run.steps for run in runs.values())
        if not (asked and is_usual and self.narrow_boxes() and cells <= _CELLS_IN_A_LINE):
            return []
        rows = [
            [
                say(f"row.{part}", label=_LABELS[name]),
                *order_cells(f"{part}_{name}", cells, run.order),
            ]
            for name, run in runs.items()
            for part in asked
        ]
        return [BoxTable((), rows, say(f"table.{'_'.join(asked)}"))]

    def work_space(self) -> WorkSpace:
        return WorkSpace(_LEAST_ROOM, self.say("space"))

    def _results(self) -> Table:
        say, rows = self.say, []
        for name, each in self.searches.items():
            run, optimal = each.run, each.result()["optimal"]
            verdict = "–" if optimal is None else YesNo().display(optimal, say)
            found = [" → ".join(run.path) or "–", self.number.display(run.cost, say), verdict]
            rows.append(
                [_LABELS[name], ", ".join(run.order), str(_expansions(each.result())), *found]
            )
        return Table([say(f"head.{column}") for column in _COLUMNS], rows, prose=True)

    def solution(self) -> Sequence[Block]:
        details = list[Block]()
        for name, each in self.searches.items():
            why_not = each.conclusion() if each.result()["optimal"] is False else ""
            details += [Heading(self.say(f"heading.{name}")), why_not, *each.trace()]
        ends_at_goal = any(
            len(r["order"]) > _expansions(r) for r in self.result()["results"].values()
        )
        counts = self.say.paragraph(ends_at_goal and "counts")
        return [*self.scene(), counts, self._results(), *details]

    def snapshots(self) -> Iterator[Snapshot]:
        for name, search in self.searches.items():
            for each in search_snapshots(search.explanation, self.scene_after):
                title = self.labelled(name, each.title or self.say("slides.start"))
                yield replace(each, title=title)
            figures = [*visuals(self.scene(search.run.order, search.run.path))]
            state, title = [order_listing(search.explanation)], self.say("slides.result")
            yield Snapshot(
                search.conclusion(), figures, state, self.labelled(name, title), is_start=True
            )

    def outcome(self) -> Snapshot | None:
        return Snapshot("", [self._results()])

    def steps(self) -> Iterator[Step]:
        for name, search in self.searches.items():
            for step in search.steps():
                # The parts of a single search are not this problem's parts.
                hints = step.hints or search.hints(step.part or "")
                yield replace(step, prompt=self.labelled(name, step.prompt), part=None, hints=hints)
