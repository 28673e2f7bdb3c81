"""Searches on a weighted graph: the order of expansion, the path and its cost."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from msgspec import Struct

from quizgen.generator.legacy import SHOWS, Needs, Recipe
from quizgen.generator.requirements import NO, YES
from quizgen.generator.rng import Rng
from quizgen.generator.search import graphs
from quizgen.generator.search.graphs import GraphBreeder
from quizgen.model import formula
from quizgen.model.blocks import Block, Step
from quizgen.model.kinds import NamePath, Number, Order, YesNo
from quizgen.model.numbers import Span, pretty, to_json
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES, Endless, Run, Strategy, alphabetical, search
from quizgen.solver.search.mistakes import MAIN_MISTAKES, search_mistakes
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.conventions import SEARCH

from .explain import SHOWN_STEPS, SearchExplanation, search_rules, successors_matter
from .graph_input import GraphOptions, checked_heuristic
from .graph_topic import GraphTopic
from .options import Require, SearchGiven

_PATIENCE_FOR_PRESETS = 4


def drop_free_verdict(request: Request, recipe: Recipe) -> None:
    """Leave out `optimal` if the whole class has one answer to it, unless the spec asks for it."""
    if len(recipe.targets) < 2 and "ask" not in request.stated:
        request.ask = tuple(name for name in request.ask if name != "optimal")


class Search(GraphTopic[SearchGiven], LegacyTopic[SearchGiven]):
    Given = SearchGiven
    Options: ClassVar[type[Struct]] = GraphOptions
    Require: ClassVar[type[Struct]] = Require
    askable: ClassVar[tuple[str, ...]] = ("order", "path", "cost", "optimal")
    conventions = SEARCH.using("successors", "ties", "goal_test", "repeats", "lists")
    #: Whether it uses h, and whether its random graphs have two-way edges.
    informed: ClassVar[bool] = False
    two_way: ClassVar[bool] = False
    Breeder: ClassVar[type[GraphBreeder]] = GraphBreeder

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Recipe:
        options = request.options
        breeders = [cls.breeder(request, nodes) for nodes in request.sizes(options.nodes, rng)]
        if not request.needs and {*request.stated} <= {"ask"}:
            # A preset is known to work, so unlucky pilot runs must not cost it a default.
            for breeder in breeders:
                breeder.attempts *= _PATIENCE_FOR_PRESETS
        request.needs = {**cls.necessities(request), **request.needs}
        if breeders[0].quality:
            request.needs = {**request.needs, "heuristic": YES}
        free = "optimal" in request.ask and not cls.always_optimal(request)
        targets = [{"optimal": YES}, {"optimal": NO}] if free else []
        recipe = request.settle(breeders, cls.wishes(request), targets, rng)
        if "optimal" not in request.needs:
            drop_free_verdict(request, recipe)
        return recipe

    @classmethod
    def necessities(cls, request: Request) -> Needs:
        """Return what every instance must meet, whatever the spec."""
        return {"solved": YES}

    @classmethod
    def breeder(cls, request: Request, nodes: int) -> GraphBreeder:
        options, rules = request.options, request.rules
        quality = getattr(options, "heuristic", None)
        if "heuristic" not in request.stated and request.needs.keys() & {"optimal", "reopened"}:
            quality = None  # The preset's class might rule out what the user requires.
        # Tree search may circle for ever, and a two-sided h is constant along two-way edges.
        acyclic = rules.repeats == "none" or (cls.informed and rules.monotone == "two-sided")
        directed = (acyclic or not cls.two_way) if options.directed is None else options.directed
        dead_end = directed and cls.two_way and nodes > 5
        edges = options.edges_for(nodes) - (dead_end and not options.edge_count)
        size = (nodes, edges, options.costs, directed)
        return cls.Breeder(cls.name, *size, rules, request.ask, cls.informed, quality, dead_end)

    @classmethod
    def always_optimal(cls, request: Request) -> bool:
        return False

    @classmethod
    def wishes(cls, request: Request) -> Needs:
        wishes, rules = dict(request.wishes), request.rules
        if rules.goal_test == "generation":
            shorter = wishes["expansions"].low - 2
            wishes["expansions"] = Span(shorter, shorter + 1)
        if "nodes" in request.stated or request.needs.keys() & {"path_length", "detours"}:
            nodes = request.options.nodes
            wishes["expansions"] = Span(max(2, nodes.low * 3 // 5), nodes.high + 1)
        quality = getattr(request.options, "heuristic", None)
        if rules.repeats in ("frontier", "closed") or quality == "consistent":
            wishes.pop("reopened", None)
        if cls.name in STRATEGIES and STRATEGIES[cls.name].priority:
            wishes["ties"] = NO
        for slip in MAIN_MISTAKES.get(cls.name, ()) if request.difficulty != "easy" else ():
            if slip in search_mistakes(cls.name, rules):
                wishes[SHOWS + slip] = YES
        return wishes

    @classmethod
    def generate(cls, plan: Recipe, rng: Rng) -> SearchGiven:
        instance = plan.breed(rng)
        assert isinstance(instance, graphs.Map)
        graph, layout, h = instance
        return SearchGiven(
            edges=list(graph.edges),
            directed=graph.directed,
            start="S",
            goals=("G",),
            h=dict(sorted(h.items())) or None,
            layout=layout,
        )

    def __init__(
        self, given: SearchGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.h = checked_heuristic(given.h, self.graph, "h") if self.informed else None

    def search(self, strategy: Strategy, rules: SearchConventions, **more: Any) -> Run:
        space = self.graph.space(self.given.start, rules.successors, self.h)
        return search(space, strategy, rules, **more)

    @cached_property
    def run(self) -> Run:
        return self.search(STRATEGIES[self.name], self.rules, snapshots=SHOWN_STEPS)

    @cached_property
    def story(self) -> SearchExplanation:
        return SearchExplanation(self.run, self.name, self.rules, self.say)

    def answers_of(self, run: Run) -> dict[str, Any]:
        optimal = run.cost == self.graph.true_costs[self.given.start]
        return {"order": run.order, "path": run.path, "cost": run.cost, "optimal": optimal}

    def result(self) -> dict[str, Any]:
        return self.answers_of(self.run) | (
            {} if self.run.found else {"path": None, "optimal": None}
        )

    def questions(self) -> Iterator[Question]:
        kind = Order(self.nodes, self.given.start, tuple(self.graph.goals))
        yield Question("order", kind, self.run.order, self.say("search.ask.order"), 5)
        yield from self.path_questions()

    def path_questions(self) -> Iterator[Question]:
        say, graph, start = self.say, self.graph, self.given.start
        if not graph.goals:
            return
        answers = self.answers_of(self.run)
        arcs = {u: {v: to_json(cost) for v, cost in out.items()} for u, out in graph.arcs.items()}
        walk = ["walk", formula.at("path"), *map(formula.literal, (start, graph.goals, arcs))]
        yield Question("path", NamePath(self.nodes), answers["path"], say("search.ask.path"), 3)
        yield Question(
            "cost", Number(), answers["cost"], say("search.ask.cost"), follows={"": walk}
        )
        if self.run.found:
            follows = {"": ["=", walk, to_json(graph.true_costs[start])]}
            yield Question(
                "optimal", YesNo(), answers["optimal"], say("search.ask.optimal"), follows=follows
            )

    def slips(self) -> Iterator[Slip]:
        main = MAIN_MISTAKES.get(self.name, ())
        known = search_mistakes(self.name, self.rules)
        for name in sorted(known, key=lambda name: name not in main):
            try:
                wrong = self.search(*known[name], limit=2 * len(self.run.steps) + graphs.LONGEST)
            except Endless:
                continue
            yield Slip(
                f"search.mistakes.{name}",
                self.story.first_difference(wrong),
                self.answers_of(wrong),
            )

    def task(self) -> str:
        say, goals = self.say, self.graph.goals
        key = "search.task" if goals else "search.task_no_goal"
        names = {"start": self.given.start, "goals": say("search.or").join(goals)}
        method = say("method")
        return say.sentences(say(key, method=method, **names), self.legend())

    def h_tables(self) -> Sequence[Block]:
        return self.node_tables({"h": {n: pretty(v) for n, v in self.h.items()}}) if self.h else []

    def statement(self) -> Sequence[Block]:
        return [self.task(), self.figure(), *self.h_tables()]

    def stated_rules(self) -> Sequence[str]:
        rules = search_rules(self.name, self.rules, self.say)
        if successors_matter(self.name, self.rules):
            rules.insert(1, self.successor_rule())
        return [*rules, *self.alphabet_rule()]

    def successor_rule(self) -> str:
        lists = {n: [v for v, _ in self.graph.tried(n, self.rules.successors)] for n in self.nodes}
        backward = self.rules.successors == "reversed"
        if all(out == sorted(out, key=alphabetical, reverse=backward) for out in lists.values()):
            return self.say("search.rule.reverse" if backward else "search.rule.alphabetical")
        shown = "; ".join(f"{node}: {', '.join(out)}" for node, out in lists.items() if out)
        return self.say("search.rule.listed", lists=shown)

    def alphabet_rule(self) -> list[str]:
        """Spell the order out for names such as N2 and N10, which people sort in different ways."""
        if all(node.isascii() and node.isalpha() for node in self.nodes):
            return []
        return [
            self.say("search.rule.alphabet", names=", ".join(sorted(self.nodes, key=alphabetical)))
        ]

    def solution(self) -> Sequence[Block]:
        return [
            self.figure(self.run.path),
            *self.h_tables(),
            *self.story.blocks(),
            self.conclusion(),
        ]

    def conclusion(self) -> str:
        say, graph, path, cost = self.say, self.graph, self.run.path, self.run.cost
        if cost is None:
            return say("search.not_found" if graph.goals else "search.all_visited")
        terms = [pretty(graph.arcs[u][v]) for u, v in pairwise(path)]
        total = " + ".join(terms) + f" = {pretty(cost)}" if len(terms) > 1 else pretty(cost)
        found, least = (
            say("search.found", path=" → ".join(path), cost=total),
            graph.true_costs[path[0]],
        )
        if cost == least:
            return say.sentences(found, say("search.is_optimal"))
        better = " → ".join(graph.shortest_path(path[0]))
        return say.sentences(
            found, say("search.not_optimal", path=better, cost=pretty(least)), self.why_not()
        )

    def why_not(self) -> str:
        """Return why this algorithm missed the cheapest path."""
        return self.say("misses")

    def overestimate(self, first: int = 1) -> str:
        """Return where h overestimates on a cheapest path, from node `first` on; "" if nowhere."""
        true, h = self.graph.true_costs, self.h or {}
        for node in self.graph.shortest_path(self.given.start)[first:]:
            if h[node] > true[node]:
                values = {"h": pretty(h[node]), "true": pretty(true[node])}
                return self.say("astar.over", node=node, **values)
        return ""

    def steps(self) -> Iterator[Step]:
        yield from self.story.steps(lambda done: [self.figure(shaded=done), *self.h_tables()])
        yield from self.closing_steps()

    def closing_steps(self) -> Iterator[Step]:
        for question in self.path_questions():
            if question.name in self.ask:
                yield Step(question.prompt, question.kind, question.answer)
