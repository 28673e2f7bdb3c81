"""α-β pruning with an unknown leaf x: the ranges of x in which a node is pruned, or a move is best."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from quizgen.generator.games import unknown_leaf as generator
from quizgen.model import limits
from quizgen.model.blocks import Bullets
from quizgen.model.boxes import Layout
from quizgen.model.errors import check, inside
from quizgen.model.i18n import tr, translatable
from quizgen.model.kinds import Interval, Range
from quizgen.model.snapshots import Snapshot
from quizgen.solver.games.game_tree import Node
from quizgen.solver.games.unknown_leaf import Ranges, has_end
from quizgen.solver.games.unknown_leaf_mistakes import MISTAKES
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.games.tree_input import (
    AlphaBetaRequire,
    PruningGiven,
    PruningOptions,
    TreeGiven,
)
from quizgen.topics.parts import Answers, Question
from quizgen.topics.snapshots import from_steps

from .shortcuts import guessed_ranges
from .unknown_explain import RangeExplanation, inequality
from .unknown_input import named_nodes


class UnknownLeaf(Minimax):
    name = "alphabeta"
    step_seconds = 30
    Given, Options, Require = PruningGiven, PruningOptions, AlphaBetaRequire
    parts = {"pruned_range": 2, "move_range": 1}
    lucky_share = 0.4
    conventions = GAMES.using("cutoff", "bounds")
    solver, mistakes, shortcuts = Ranges(), MISTAKES, {}  # type: ignore[assignment]
    given: PruningGiven
    explain: RangeExplanation

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TreeGiven]:
        plan = generator.plan(request, cls.layers_of(request.options), rng)
        return plan.then(partial(cls._given, request.options))

    @classmethod
    def _given(cls, options: PruningOptions, instance: generator.Instance) -> TreeGiven:
        plain, names = cls.given_of(options, instance.tree), instance.tree.names()
        prune = tuple(names[node] for node in instance.targets) or None
        move = names[instance.move] if instance.move else None
        return PruningGiven(plain.tree, plain.root, plain.layers, prune=prune, move=move)

    def setup(self) -> None:
        layers = self.layers_of(self.given)
        self.tree = self.built(layers)
        self.explain = explain = RangeExplanation(self.tree, layers, self.say)
        self.root, self.names, self.in_x = self.tree.root, explain.names, explain.in_x
        what = tr("nodes in a tree with an unknown leaf")
        limits.at_most(len(self.names), limits.UNKNOWN_LEAF_NODES, what, "tree")
        self.say = self.say.knowing(x=explain.x, root=self.names[self.root])
        self.strict, self.kind = self.rules.cutoff == "strict", Interval(explain.x)
        with inside("prune"):
            targets = self._targets()
            #: By a question's name: its node, and whether it asks for "pruned" or for "visited".
            self.targets = {
                f"pruned_range_{at}": (node, self._is_one_range(node))
                for at, node in enumerate(targets, 1)
            }
        with inside("move"):
            self.move = self._move()

    def _when_pruned(self, node: Node, pruned: bool = True) -> list[Range]:
        return Ranges().when_pruned(self.root, node, self.in_x, self.strict, pruned)

    def _when_best(self, move: Node) -> list[Range]:
        return Ranges().when_best(self.root, move, self.in_x)

    def _targets(self) -> list[Node]:
        """Return the user's nodes, or else the first whose pruning x decides, or might."""
        if self.given.prune:
            nodes = [node for text in self.given.prune for node in named_nodes(text, self.tree)]
            check(self.root not in nodes, tr("the root is never pruned. Name a node below it."))
            limits.at_most(len(nodes), limits.UNKNOWN_LEAF_QUESTIONS, "nodes to ask about")
            return list(dict.fromkeys(nodes))
        if self.given.move and "move_range" in self.ask and not self._decided():
            return []
        leaves = self.tree.leaves
        at_x = next(at for at, leaf in enumerate(leaves) if isinstance(leaf, str))
        below = [node for node in self.root.walk() if node.path]
        later = [node for node in below if node.first > at_x and not node.path.endswith(".0")]
        usable = (n for n in (*self._decided(), *later[::-1], below[-1]) if self._can_ask(n))
        return [next(usable, below[0])]

    def _decided(self) -> list[Node]:
        return [node for node in self.root.walk() if node.path and has_end(self._when_pruned(node))]

    def _can_ask(self, node: Node) -> bool:
        return min(len(self._when_pruned(node, pruned)) for pruned in (True, False)) <= 1

    def _is_one_range(self, node: Node) -> bool:
        """With x in several leaves, a node may be pruned on both sides of where it is visited."""
        ranges = self._when_pruned(node)
        self._check_one(
            self._can_ask(node),
            translatable(
                "{name} is pruned if {found}, which is not one range. Ask about another node."
            ),
            self.names[node],
            ranges,
        )
        return len(ranges) <= 1

    def _check_one(self, is_one: bool, fault: str, name: str, ranges: Sequence[Range]) -> None:
        if not is_one:
            found = f" {tr('or')} ".join(inequality(each, self.explain.x) for each in ranges)
            check(False, tr(fault, name=name, found=found))

    def _move(self) -> Node | None:
        """Return the user's move, or else one that x makes best: if possible, that which holds x."""
        moves = self.root.children
        if not self.given.move:
            decided = (m for m in moves if has_end(r := self._when_best(m)) and len(r) == 1)
            return max(decided, key=lambda move: self.in_x[move].varies, default=None)
        move, *more = named_nodes(self.given.move, self.tree)
        options = ", ".join(self.names[child] for child in moves)
        check(len(moves) > 1, tr("the root has only one child, so there is no move to choose."))
        check(
            move in moves and not more,
            tr("a move is one child of the root: {options}.", options=options),
        )
        ranges = self._when_best(move)
        self._check_one(
            len(ranges) <= 1,
            translatable(
                "{name} is best if {found}, which is not one range. Ask about another node."
            ),
            self.names[move],
            ranges,
        )
        return move

    def answers(self, solver: Ranges) -> Answers:
        """A mistake that leads to several ranges has no answer that could be typed."""
        root, values = self.root, solver.values_in_x(self.tree)
        found = {
            name: solver.when_pruned(root, node, values, self.strict, pruned)
            for name, (node, pruned) in self.targets.items()
        }
        if self.move:
            found["move_range"] = solver.when_best(root, self.move, values)
        return {name: next(iter(each), None) for name, each in found.items() if len(each) <= 1}

    def result(self) -> dict[str, Any]:
        def shown(ranges: list[Range]) -> list[str]:
            return [self.kind.show(each) for each in ranges]

        below = [node for node in self.root.walk() if node.path]
        value = self.in_x[self.root]
        return {
            **{name: self.kind.show(answer) for name, answer in self.key.items()},
            "prune": [self.names[node] for node, _ in self.targets.values()],
            "move": self.names[self.move] if self.move else None,
            "value": None if value.varies else value.low,
            "value_limits": list(value),
            "pruned_when": {node.path: shown(self._when_pruned(node)) for node in below},
            "best_when": [shown(self._when_best(move)) for move in self.root.children],
        }

    def questions(self) -> Iterator[Question]:
        for name, (node, pruned) in self.targets.items():
            wording = "ask.pruned_range" if pruned else "ask.visited_range"
            yield self.question(name, self.kind, wording=wording, node=self.names[node])
        if self.move:
            player = self.root.player.upper()
            yield self.question("move_range", self.kind, move=self.names[self.move], player=player)

    def _reason(self, name: str) -> str:
        if name not in self.targets:
            assert self.move
            return self.explain.choosing(self.move, self._when_best(self.move))
        node, pruned = self.targets[name]
        sign = (">≤" if self.strict else "≥<")[not pruned]
        return self.explain.pruning(node, sign, self._when_pruned(node, pruned), pruned)

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, solver in MISTAKES.items():
            mistake = self.mistake(name, self.answers(solver), "")
            notes = {part: self._reason(part) for part in mistake.answers}
            if notes:
                note = notes.pop(next(iter(notes)))
                yield Mistake(name, mistake.title, note, mistake.answers, notes)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        nodes = {name: node for name, (node, _) in self.targets.items()}
        nodes |= {"move_range": self.move} if self.move else {}
        return guessed_ranges(self.tree, nodes, self.key)

    def hint_values(self) -> Mapping[str, object]:
        sources = (self.explain.sources(node) for node, _ in self.targets.values())
        moves = [self.names[child] for child in self.root.children]
        return {"sources": self.say.sentences(*sources), "root_moves": self.say.listing(moves)}

    def stated_rules(self) -> Sequence[str]:
        return [self.say(f"rule.{self.rules.cutoff}")] if self._asks_pruning() else []

    def reminders(self) -> Sequence[str]:
        return [self.say("reminder.bounds" if self._asks_pruning() else "reminder.players")]

    def _asks_pruning(self) -> bool:
        return "pruned_range" in self.ask and bool(self.targets)

    def layouts(self) -> Mapping[str, Layout]:
        return {}

    def statement(self) -> Sequence[Block]:
        text = self.say.paragraph("unknown.task", "legend", "unknown.form")
        return [text, self.explain.with_constants(())]

    def _upward(self) -> list[Node]:
        """Return the inner nodes below the root, each after its children."""
        return [node for node in self.explain.values if node.children and node.path]

    def solution(self) -> Sequence[Block]:
        upward = self._upward()
        in_x = [self.explain.backup(node) for node in upward if self.in_x[node].varies]
        backups: list[Block] = [self.say("unknown.reading"), Bullets(in_x)] if in_x else []
        method = [self.say("unknown.method")] if self._asks_pruning() else []
        reasons = Bullets([self._reason(question.name) for question in self.asked()])
        return [self.explain.with_constants(upward), *backups, *method, reasons]

    def snapshots(self) -> Iterator[Snapshot]:
        """A value that depends on x is no number to write into the tree."""
        return from_steps(self.steps(), self.statement(), self.say)

    def outcome(self) -> Snapshot | None:
        return None

    def steps(self) -> Iterator[Step]:
        explain, known = self.explain, list[Node]()
        for node in (node for node in self._upward() if not self.in_x[node].varies):
            prompt = self.say("step.value", node=self.names[node])
            scene = [explain.with_constants(known)]
            hints = [self.say(f"step.hint.{node.player}_node", node=self.names[node])]
            value, why = self.in_x[node].low, explain.backup(node)
            yield Step(prompt, self.number, value, why, scene, hints=hints)
            known.append(node)
        for question in self.asked():
            yield question.step(self._reason(question.name), [explain.with_constants(known)])
