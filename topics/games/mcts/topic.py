"""Monte Carlo tree search: one round of selection, expansion and backpropagation."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf
from typing import Any, get_args

from quizgen.generator.games.mcts import GrownTree, plan_trees
from quizgen.model.blocks import Bullets
from quizgen.model.boxes import Layout
from quizgen.model.figures import TreeFigure
from quizgen.model.formula import Formula, at, literal
from quizgen.model.kinds import Choice, Map, Number, Order, Vector
from quizgen.model.numbers import Extended, pretty, to_json
from quizgen.model.rich_text import maths
from quizgen.model.snapshots import Snapshot
from quizgen.solver.games.mcts import Node, Round, Side, counts_wins_of
from quizgen.solver.games.mcts_mistakes import IN_BACKPROPAGATION, IN_SELECTION
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic
from quizgen.topics.parts import Answers, ByHand, OnRequest, Question, only_after

from .explain import RoundExplanation
from .options import MctsGiven, MctsOptions, checked_tree, listed
from .shortcuts import PREFERENCES, line_by_eye

_NONE = "none"
_OF_BACKPROPAGATION = ("counts", "wins", "visits")
#: The most wrong turns that a rule of follow-through lists; it is stored with every variant.
_MOST_BRANCHES = 8
#: The cells for a path are enough for any random tree, so their number gives nothing away.
_PATH_CELLS = 5
_SCORE_WIDTH = 48


class Mcts(Topic[MctsGiven]):
    step_seconds = 45
    Given, Options = MctsGiven, MctsOptions
    parts = {
        **{"scores": 3, "next_scores": 3, "path": 1, "expanded": 1, "counts": 2},
        **{"wins": OnRequest(1), "visits": OnRequest(1), "why": ByHand()},
    }
    lucky_share = 1  # The generator deals out which term of the score decides.

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[MctsGiven]:
        trees = plan_trees(request, rng)
        return Plan(partial(_draw, trees), trees.notes)

    def setup(self) -> None:
        given, say = self.given, self.say
        self.root, unrounded = checked_tree(given), Round(given.policy, given.c)
        self.nodes, self.decisions = list(self.root.walk()), unrounded.select(self.root)
        self.solver = rule = unrounded.with_fewest_places(self.decisions)
        self.line = self.root.line_to(self.decisions[-1].child)
        self.counts = dict(zip(self.line, rule.backpropagate(self.line, given.winner), strict=True))
        self.dead_end = any(node.visits and not node.children for node in self.nodes)
        deepest = max(len(self.root.line_to(node)) for node in self.nodes)
        self.depths = tuple(f"d{depth}" for depth in range(max(_PATH_CELLS, deepest)))
        self.say = say.knowing(root=self.root.name, winner=say(f"side.{given.winner}"))
        self.explain = RoundExplanation(self.root, rule, self.say)
        self.score_kind = Number(tolerance=self.explain.decimal(rule.tolerance))

    def hint_values(self) -> Mapping[str, object]:
        root, first = self.root, self.root.children[0]
        return {
            **{"child": first.name, "wins": first.wins, "visits": first.visits},
            **{"root_wins": root.wins, "total": root.visits, "c": pretty(self.given.c)},
            "moves": [child.name for child in root.children],
        }

    def answers(self, solver: Round, line: Sequence[Node] = ()) -> Answers:
        """Return the answers of a student who selects this `line`, or else the right one."""
        scores = {child.name: solver.score(child, self.root.visits) for child in self.root.children}
        line = line or self.line
        below = self._next_scores(solver, line[1])
        return {"scores": scores, "next_scores": below, **self._answers_along(solver, line)}

    def _next_scores(self, solver: Round, parent: Node) -> dict[str, Extended]:
        """The children are known by their places, since their names would give `parent` away."""
        total, children = solver.total(parent, self.root), enumerate(parent.children, 1)
        return {f"c{place}": solver.score(child, total) for place, child in children}

    def _answers_along(self, solver: Round, line: Sequence[Node]) -> Answers:
        counts = dict(zip(self.depths, solver.backpropagate(line, self.given.winner), strict=False))
        as_deep_as_key = [*counts.items()][: len(self.line)]
        return {
            "path": tuple(node.name for node in line if node.visits),
            "expanded": _NONE if line[-1].visits else line[-1].name,
            "counts": counts,
            "wins": {depth: wins for depth, (wins, _) in as_deep_as_key},
            "visits": {depth: visits for depth, (_, visits) in as_deep_as_key},
        }

    def answers_through(self, node: Node) -> Answers:
        """Return the path and what follows it, for a student who goes on rightly from `node`."""
        return self._answers_along(self.solver, self.root.line_to(self.solver.line(node)[-1]))

    def result(self) -> dict[str, Any]:
        return {
            "scores": self.key["scores"],
            "next_scores": self.key["next_scores"],
            "places": self.solver.places,
            "path": self.key["path"],
            "expanded": None if self.line[-1].visits else self.line[-1].name,
            "counts": {node.name: count for node, count in self.counts.items()},
        }

    def questions(self) -> Iterator[Question]:
        scores = Map(tuple(self.key["scores"]), self.score_kind)
        yield self.question("scores", scores, places=self.solver.places)
        if self._has_next_scores():
            kind = Map(tuple(self.key["next_scores"]), self.score_kind)
            yield self.question("next_scores", kind, self._next_from_scores())
        path = Order(tuple(node.name for node in self.nodes), self.root.name)
        with_added = [tuple(node.name for node in self.line)]
        yield self.question("path", path, self._path_from_scores(), accept=with_added)
        if untried := [node.name for node in self.nodes if not node.visits]:
            moves = Choice((*untried, *[_NONE] * self.dead_end))
            wording = "ask.expanded_or_none" if self.dead_end else "ask.expanded"
            yield self.question("expanded", moves, self._from_path("expanded"), wording=wording)
        # A path that follows from a wrong score may be longer than the right one.
        counts = Map(self.depths, Vector(("w", "n")), optional=True, spare=True)
        rules, wording = self._from_path("counts"), "ask.counts" + "_or_none" * self.dead_end
        yield self.question("counts", counts, rules, wording=wording, from_result=_by_depth)
        yield self.question("wins", follows=self._from_path("wins"))
        yield self.question("visits", follows=self._from_path("visits"))
        yield self.by_hand("why", f"why.{self.given.policy}")

    def _has_next_scores(self) -> bool:
        """Return whether they take any work, and the number of their boxes points to no child."""
        scores = self.key["next_scores"].values()
        alike = len({len(child.children) for child in self.root.children if child.visits}) == 1
        return alike and len(scores) > 1 and inf not in scores

    def _next_from_scores(self) -> dict[str, Formula]:
        """Return the rules that give the scores below whichever child the student scored highest."""
        rules: dict[str, Formula] = {}
        for child in reversed(self._first_few(self.root.children)):
            for cell, score in self._next_scores(self.solver, child).items():
                otherwise = rules.get(cell, literal(None))
                rules[cell] = ["if", self._scored_highest(child), to_json(score), otherwise]
        return rules

    def _path_from_scores(self) -> Formula:
        """Return the rule that gives the path through the children that the student scored highest."""
        rule = literal(None)
        for child in reversed(self._first_few(self.root.children)):
            rule = ["if", self._scored_highest(child), self._path_below(child), rule]
        return rule

    def _path_below(self, child: Node) -> Formula:
        def through(node: Node) -> Formula:
            return ["tuple", *map(literal, self.answers_through(node)["path"])]

        if not ("next_scores" in self.ask and self._has_next_scores()):
            return through(child)
        rule, cells = literal(None), [at("next_scores", cell) for cell in self.key["next_scores"]]
        for cell, node in reversed([*zip(cells, child.children, strict=False)][:_MOST_BRANCHES]):
            rule = ["if", ["=", cell, ["max", *cells]], through(node), rule]
        return rule

    def _first_few(self, nodes: Sequence[Node]) -> list[Node]:
        return [node for at, node in enumerate(nodes) if at < _MOST_BRANCHES or node in self.line]

    def _scored_highest(self, child: Node) -> Formula:
        cells = [at("scores", each.name) for each in self.root.children]
        return ["=", at("scores", child.name), ["max", *cells]]

    def _from_path(self, part: str) -> dict[str, Formula]:
        """Return, by cell, the rules that give a part from the last node of the student's path."""
        depth, level = len(self.key["path"]) - 1, [self.root]
        for _ in range(depth):
            level = [child for node in level for child in node.children if child.visits]
        rules: dict[str, Formula] = {}
        for node in reversed(self._first_few(level)):
            answers = self.answers_through(node)
            answer, on_path = answers[part], ["=", at("path", -1), literal(answers["path"][-1])]
            # A path of one step is too easy to guess for anything to follow from it.
            reached = self._scored_highest(node) if depth == 1 else on_path
            for cell, value in answer.items() if isinstance(answer, dict) else [("", answer)]:
                result = ["tuple", *value] if isinstance(value, tuple) else literal(value)
                rules[cell] = ["if", reached, result, rules.get(cell, literal(None))]
        rules = {cell: rule for cell, rule in rules.items() if not cell or cell in self.key[part]}
        if "scores" in self.ask:  # Without them, the path may be a guess.
            return {cell: only_after("scores", rule) for cell, rule in rules.items()}
        return rules

    def known_mistakes(self) -> Iterator[Mistake]:
        settings = self.given.policy, self.given.c, self.solver.places
        for name, mistaken in IN_SELECTION.items():
            line = (wrong := mistaken(*settings)).line(self.root)
            answers = self.answers(wrong, line)
            misscored = answers["scores"] != self.key["scores"]
            if differing := [d for d in self.decisions if misscored or d.child not in line]:
                yield self.mistake(name, answers, self.explain.choice(differing[0]))
        note = self._backpropagation()
        for name, mistaken in IN_BACKPROPAGATION.items():
            yield self.mistake(name, self.answers(mistaken(*settings)), note)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """A path is picked by eye and its counts are updated rightly, but nothing is scored."""
        lines = {name: line_by_eye(self.root, key) for name, key in PREFERENCES.items()}
        return {name: self._answers_along(self.solver, line) for name, line in lines.items()}

    def statement(self) -> Sequence[Block]:
        say, explain = self.say, self.explain
        task = say.paragraph("task", self.given.policy == "puct" and "priors", "whose_wins")
        tables = list(explain.factor_tables())
        caption = say.paragraph(bool(tables) and f"table.{self.given.policy}")
        return [task, explain.figure(), say.sentences(self._score_formula(), caption), *tables]

    def _score_formula(self) -> str:
        return self.say(f"score.{self.given.policy}", c=pretty(self.given.c))

    def stated_rules(self) -> Sequence[str]:
        untried, dead_end = f"rule.untried.{self.given.policy}", self.dead_end and "rule.dead_end"
        return [self.say.paragraph(untried, "rule.ties", "rule.select", dead_end)]

    def reminders(self) -> Sequence[str]:
        return [self.say("reminder")]

    def layouts(self) -> Mapping[str, Layout]:
        say = self.say
        depths = [say("label.depth_of", depth=depth) for depth in range(len(self.line))]
        places = [str(place) for place in range(1, len(self.key["next_scores"]) + 1)]
        sides = say.entry("label.sides") if len(places) == 2 else places
        child, score, cells = say("label.child"), [say("label.score")], len(self.depths)
        # The two tables stand one above the other, so they are equally wide.
        counts = len(self.root.children), max(1, len(places))
        upper, lower = (_SCORE_WIDTH * max(counts) / count for count in counts)
        return {
            "scores": Layout(heading=child, rows=score, beside=True, width=upper),
            "next_scores": Layout(sides, child, score, beside=True, width=lower),
            "path": Layout(cells=cells, spare=True),
            "expanded": Layout(ticks=False, width=72),
            "counts": Layout(
                [*map(str, range(cells))], say("label.depth"), [maths("w"), maths("n")], spare=True
            ),
            "wins": Layout(depths, rows=[maths("w")], width=54),
            "visits": Layout(depths, rows=[maths("n")], width=54),
        }

    def _backpropagation(self) -> str:
        say, winner = self.say, self.given.winner
        winners = [n.name for depth, n in enumerate(self.line) if counts_wins_of(depth) == winner]
        changes = (f"{n.name}: {n.wins}/{n.visits} → {w}/{v}" for n, (w, v) in self.counts.items())
        return say("backpropagation", winners=winners, changes=say("between").join(changes))

    def solution(self) -> Sequence[Block]:
        end, after = self.line[-1], {node: f"{w}/{v}" for node, (w, v) in self.counts.items()}
        expansion = self.say("no_expansion" if end.visits else "expansion", node=end.name)
        steps = [*map(self.explain.choice, self.decisions), expansion, self._backpropagation()]
        figure = self.explain.figure(self.line, after)
        reading = self.say.sentences(self._score_formula(), self.say("reading"))
        return [reading, figure, Bullets(steps, numbered=True)]

    def _tree_after(self, depth: int, counted: bool = False) -> list[TreeFigure]:
        after = {node: f"{w}/{v}" for node, (w, v) in self.counts.items() if counted}
        return [self.explain.figure(self.line[:depth], after)]

    def snapshots(self) -> Iterator[Snapshot]:
        say, end = self.say, self.line[-1]
        yield Snapshot("", self._tree_after(0), is_start=True)
        for depth, decision in enumerate(self.decisions, 2):
            why = self.explain.choice(decision)
            yield Snapshot(why, self._tree_after(depth), title=say("slide.selection"))
        why = say("no_expansion" if end.visits else "expansion", node=end.name)
        yield Snapshot(why, self._tree_after(len(self.line)), title=say("slide.expansion"))
        tree = self._tree_after(len(self.line), counted=True)
        yield Snapshot(self._backpropagation(), tree, title=say("slide.backpropagation"))

    def steps(self) -> Iterator[Step]:
        say, explain = self.say, self.explain
        for depth, decision in enumerate(self.decisions, 1):
            parent, why = decision.parent, explain.choice(decision)
            scene: list[Block] = [explain.figure(self.line[:depth]), *explain.factor_tables()]
            scores = {c.name: self.solver.score(c, parent.visits) for c in parent.children}
            if not isinstance(max(scores.values()), float):
                kind = Map(tuple(scores), self.score_kind)
                working = explain.scores(parent)  # `why` would give the next step away.
                hints = say.each("step.scores_hints", node=parent.name, visits=parent.visits)
                prompt = say("step.scores", node=parent.name)
                yield Step(prompt, kind, scores, working, scene, hints=hints)
                scene = []
            prompt, hints = say("step.choose", node=parent.name), say.each("step.choose_hints")
            yield Step(prompt, Choice(tuple(scores)), decision.child.name, why, scene, hints=hints)
        for question in (each for each in self.asked() if each.name in _OF_BACKPROPAGATION):
            yield question.step(self._backpropagation(), [explain.figure(self.line)])


def _by_depth(result: Mapping[str, Any]) -> dict[str, Any]:
    return {f"d{depth}": pair for depth, pair in enumerate(result["counts"].values())}


def _draw(trees: Plan[GrownTree], rng: Rng) -> MctsGiven:
    tree = trees.draw(rng)
    policy, winner = tree.rule.policy, rng.deal("winner", get_args(Side))
    return MctsGiven(listed(tree.root, policy), winner, policy, tree.rule.c)
