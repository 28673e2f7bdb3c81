"""Monte Carlo tree search: one round of selection, expansion and backpropagation."""

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest
from typing import Any, get_args

from quizgen.generator.games.mcts import TreePlan, random_tree
from quizgen.generator.rng import Rng
from quizgen.model import formula
from quizgen.model.blocks import Block, Bullets, Step
from quizgen.model.formula import Formula
from quizgen.model.kinds import Choice, Map, Number, Order
from quizgen.model.numbers import pretty
from quizgen.solver.games import mcts
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.mcts import (
    Decision,
    Node,
    Rule,
    Side,
    backpropagate,
    counts_wins_of,
    select,
)
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question

from .explain import FACTORS, RoundStory
from .options import MctsGiven, MctsOptions, checked_tree, listed

_SIDES: tuple[Side, ...] = get_args(Side)
_NONE = "none"
#: The most wrong turns that a rule of follow-through lists; it is stored with every variant.
_MOST_BRANCHES = 8


class Mcts(LegacyTopic[MctsGiven]):
    name = "mcts"
    Given = MctsGiven
    Options = MctsOptions
    askable = ("scores", "path", "expanded", "wins", "visits", "why")
    on_request = ("why",)
    presets = {
        "easy": {"depth": 1, "branching": 3, "c": 1},
        "medium": {"depth": 2, "branching": 3, "c": 2},
        "hard": {"depth": 2, "branching": 3, "c": 2, "policy": "puct"},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> TreePlan:
        options: MctsOptions = request.options
        shows: tuple[mcts.Slip, ...] = ()
        # With a small c the win rate all but decides, and no tree would show these mistakes.
        if request.difficulty != "easy" and 2 * options.c >= 1:
            shows = ("win_rate", "no_prior", "prior") if options.policy == "puct" else ("win_rate",)
        rule = Rule(options.policy, options.c, mcts.PLACES[0])
        return TreePlan(rule, rng.between(*options.depth), rng.between(*options.branching), shows)

    @classmethod
    def generate(cls, plan: TreePlan, rng: Rng) -> MctsGiven:
        policy, c, _ = plan.rule
        nodes = listed(random_tree(plan, rng), policy)
        return MctsGiven(nodes, rng.deal("winner", _SIDES), policy, c)

    def __init__(
        self, given: MctsGiven, rules: GameConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.root = checked_tree(given)
        unrounded = Rule(given.policy, given.c)
        self.decisions = select(self.root, unrounded)
        self.rule = unrounded._replace(places=mcts.fewest_places(self.decisions, unrounded))
        self.line = self.line_of(self.decisions)
        self.counts = backpropagate(self.line, given.winner)
        self.levels = tuple(f"d{depth}" for depth in range(len(self.line)))
        self.nodes = list(self.root.walk())
        self.dead_end = any(node.visits and not node.children for node in self.nodes)
        self.story = RoundStory(self.root, self.rule, say)
        self.score_kind = Number(tolerance=self.story.decimal(self.rule.tolerance))

    def line_of(self, decisions: Sequence[Decision]) -> list[Node]:
        """Return the selected path and, if there is one, the node that is added to it."""
        return [self.root, *(decision.child for decision in decisions)]

    def line_through(self, node: Node) -> list[Node]:
        """Return the line of a student who reaches `node`, and selects rightly from there."""
        parents = {child: parent for parent in self.nodes for child in parent.children}
        line = [node]
        while line[0] in parents:
            line.insert(0, parents[line[0]])
        return line + [d.child for d in select(self.root, self.rule, start=node)]

    def answers_of(self, line: Sequence[Node], slip: mcts.Slip | None = None) -> dict[str, Any]:
        root, counts = self.root, backpropagate(line, self.given.winner)
        return {
            "scores": {c.name: self.rule.score(c, root.visits, slip) for c in root.children},
            "path": tuple(node.name for node in line if node.visits),
            "expanded": _NONE if line[-1].visits else line[-1].name,
            "wins": self.by_level([wins for wins, _ in counts]),
            "visits": self.by_level([visits for _, visits in counts]),
        }

    def by_level(self, counts: Sequence[int]) -> dict[str, int]:
        return dict(zip(self.levels, counts, strict=False))

    def result(self) -> dict[str, Any]:
        answers, end = self.answers_of(self.line), self.line[-1]
        return {
            "scores": answers["scores"],
            "places": self.rule.places,
            "path": answers["path"],
            "expanded": None if end.visits else end.name,
            "counts": {n.name: count for n, count in zip(self.line, self.counts, strict=True)},
        }

    def questions(self) -> Iterator[Question]:
        answers = self.answers_of(self.line)

        def question(name: str, kind: Any, weight: float, **more: Any) -> Question:
            facts = {"root": self.root.name, "winner": self.say(f"mcts.side.{self.given.winner}")}
            prompt = self.say(f"mcts.ask.{name}", **facts)
            return Question(name, kind, answers[name], prompt, weight, **more)

        yield question("scores", Map(tuple(answers["scores"]), self.score_kind), 3)
        names = tuple(node.name for node in self.nodes)
        with_added = [tuple(node.name for node in self.line)]
        follows = {"": self._path_from_scores()}
        yield question("path", Order(names, self.root.name), 3, accept=with_added, follows=follows)
        if untried := [node.name for node in self.nodes if not node.visits]:
            kind = Choice((*untried, *[_NONE] * self.dead_end))
            yield question("expanded", kind, 1, follows=self._from_path("expanded"))
        for name, weight in (("wins", 2), ("visits", 1)):
            yield question(name, Map(self.levels, Number()), weight, follows=self._from_path(name))
        yield self.written("why", f"mcts.why.{self.given.policy}")

    def _path_from_scores(self) -> Formula:
        """Return the rule that gives the path below whichever child the student scored highest."""
        rule: Formula = formula.literal(None)
        for child in reversed(self.root.children[:_MOST_BRANCHES]):
            path = [formula.literal(node.name) for node in self.line_through(child) if node.visits]
            rule = ["if", self._scored_highest(child), ["tuple", *path], rule]
        return rule

    def _scored_highest(self, child: Node) -> Formula:
        cells = [formula.at("scores", each.name) for each in self.root.children]
        return ["=", formula.at("scores", child.name), ["max", *cells]]

    def _from_path(self, part: str) -> dict[str, Formula]:
        """Return, by cell, the rules that give a part from the last node of the student's path."""
        depth = sum(bool(node.visits) for node in self.line) - 1
        level = [self.root]
        for _ in range(depth):
            level = [child for node in level for child in node.children if child.visits]
        rules: dict[str, Formula] = {}
        for node in level[:_MOST_BRANCHES]:
            answer = self.answers_of(self.line_through(node))[part]
            reached = ["=", formula.at("path", -1), formula.literal(node.name)]
            if (
                depth == 1
            ):  # A path of one step is too easy to guess for anything to follow from it.
                reached = self._scored_highest(node)
            for cell, value in answer.items() if isinstance(answer, dict) else [("", answer)]:
                otherwise = rules.get(cell, formula.literal(None))
                rules[cell] = ["if", reached, formula.literal(value), otherwise]
        return rules

    def slips(self) -> Iterator[Slip]:
        right = self.answers_of(self.line)["scores"]
        for name in get_args(mcts.Slip):
            if name == "prior" and self.given.policy != "puct":
                continue
            wrong = select(self.root, self.rule, name)
            answers = self.answers_of(self.line_of(wrong), name)
            pairs = zip_longest(self.decisions, wrong)
            differs = (r for r, w in pairs if r and (not w or w.child is not r.child))
            first = self.decisions[0] if answers["scores"] != right else next(differs, None)
            if first:
                yield Slip(f"mcts.mistakes.{name}", self.story.choice(first), answers)
        yield from self._count_slips()

    def _count_slips(self) -> Iterator[Slip]:
        line, note = self.line, self._backpropagation()
        won = [wins - node.wins for node, (wins, _) in zip(line, self.counts, strict=True)]
        gains = {
            "every_level": ([int(self.given.winner == "black")] * len(line), [1] * len(line)),
            "wrong_side": ([1 - gain for gain in won], [1] * len(line)),
            "winners_only": (won, won),
            "root_left_out": ([0, *won[1:]], [0] + [1] * len(won[1:])),
        }
        for name, (wins, visits) in gains.items():
            answers = {
                "wins": self.by_level([n.wins + w for n, w in zip(line, wins, strict=True)]),
                "visits": self.by_level([n.visits + v for n, v in zip(line, visits, strict=True)]),
            }
            yield Slip(f"mcts.mistakes.{name}", note, answers)

    def statement(self) -> Sequence[Block]:
        say = self.say
        priors = say("mcts.priors") if self.given.policy == "puct" else ""
        task = say.sentences(say("mcts.task", root=self.root.name), priors)
        return [task, self.story.figure(), *self.story.factor_tables()]

    def stated_rules(self) -> Sequence[str]:
        say, policy = self.say, self.given.policy
        dead_end = say("mcts.rule.dead_end") if self.dead_end else ""
        rounding = {"factor": FACTORS[policy], "tolerance": self.score_kind.tolerance}
        return [
            say("mcts.rule.counts"),
            say(f"mcts.rule.{policy}", c=pretty(self.given.c)),
            say("mcts.rule.rounding", places=self.rule.places, **rounding),
            say.sentences(say("mcts.rule.select"), dead_end),
        ]

    def _backpropagation(self) -> str:
        say, winner = self.say, self.given.winner
        winners = [n.name for d, n in enumerate(self.line) if counts_wins_of(d) == winner]
        changes = (
            f"{node.name}: {node.wins}/{node.visits} → {wins}/{visits}"
            for node, (wins, visits) in zip(self.line, self.counts, strict=True)
        )
        return say(
            "mcts.backpropagation",
            winner=say(f"mcts.side.{winner}"),
            winners=say.listing(winners),
            changes=say("mcts.between").join(changes),
        )

    def solution(self) -> Sequence[Block]:
        end = self.line[-1]
        after = {n: f"{w}/{v}" for n, (w, v) in zip(self.line, self.counts, strict=True)}
        steps = [
            *map(self.story.choice, self.decisions),
            self.say("mcts.no_expansion" if end.visits else "mcts.expansion", node=end.name),
            self._backpropagation(),
        ]
        figure = self.story.figure(self.line, after)
        return [self.say("mcts.reading"), figure, Bullets(steps, numbered=True)]

    def steps(self) -> Iterator[Step]:
        say, story = self.say, self.story
        for depth, decision in enumerate(self.decisions, 1):
            parent, why = decision.parent, story.choice(decision)
            scene: list[Block] = [story.figure(self.line[:depth]), *story.factor_tables()]
            scores = {c.name: self.rule.score(c, parent.visits) for c in parent.children}
            if not isinstance(max(scores.values()), float):
                kind = Map(tuple(scores), self.score_kind)
                yield Step(say("mcts.step.scores", node=parent.name), kind, scores, why, scene)
                scene = []
            prompt = say("mcts.step.choose", node=parent.name)
            yield Step(prompt, Choice(tuple(scores)), decision.child.name, why, scene)
        for asked in self.asked():
            if asked.name in ("wins", "visits"):
                why, scene = self._backpropagation(), [story.figure(self.line)]
                yield Step(asked.prompt, asked.kind, asked.answer, why, scene)
