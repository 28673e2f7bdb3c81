"""Minimax: back the leaves' values up to the root."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from quizgen.generator.games.minimax import MinimaxGenerator, TreeGenerator
from quizgen.model.blocks import Bullets
from quizgen.model.boxes import Layout
from quizgen.model.formula import Formula, at, literal, weighted_sum
from quizgen.model.i18n import tr
from quizgen.model.kinds import Choice, NamePath
from quizgen.model.numbers import Extended, to_json
from quizgen.model.snapshots import Snapshot
from quizgen.solver.games import game_tree
from quizgen.solver.games.game_tree import GameTree, Node, Player
from quizgen.solver.games.minimax_mistakes import MISTAKES
from quizgen.solver.games.tree_shortcuts import best_leaves, line_by
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic, check
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.games.tree_input import TreeGiven, TreeOptions, built_tree
from quizgen.topics.games.tree_keys import standard_tree
from quizgen.topics.parts import Answers, OnRequest, Question

from .explain import TreeExplanation
from .shortcuts import SHORTCUTS


class Minimax(Topic[TreeGiven]):
    step_seconds = 10
    Given, Options = TreeGiven, TreeOptions
    parts: Mapping[str, float | OnRequest] = {
        "values": 6,
        "value": OnRequest(2),
        "best_move": OnRequest(2),
        "line": 4,
    }
    conventions = GAMES
    solver, mistakes, shortcuts = game_tree.Minimax(), MISTAKES, SHORTCUTS
    #: The mistakes that can be made in backing up a single node.
    node_mistakes: ClassVar[Mapping[str, game_tree.Minimax]] = MISTAKES
    generator: ClassVar[type[TreeGenerator]] = MinimaxGenerator
    #: Who moves in turn from each root, unless the user gives `layers`.
    turns: ClassVar[dict[str, Sequence[Player]]] = {"max": ("max", "min"), "min": ("min", "max")}
    #: What a typed tree may hold besides players and numbers.
    takes: ClassVar[tuple[str, ...]] = ("chance",)

    @classmethod
    def standard_keys(cls, entry: dict[str, Any]) -> dict[str, Any]:
        return standard_tree(entry, cls.turns, cls.takes)

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[TreeGiven]:
        plan = cls.generator.plan(request, cls.layers_of(request.options), rng)
        return plan.then(partial(cls.given_of, request.options))

    @classmethod
    def given_of(cls, options: TreeOptions, tree: GameTree) -> TreeGiven:
        root = None if options.layers else options.root or "max"
        return TreeGiven(tree.nested(), root, options.layers)

    @classmethod
    def layers_of(cls, source: TreeGiven | TreeOptions) -> Sequence[Player]:
        return source.layers or cls.turns[source.root or "max"]

    def setup(self) -> None:
        layers = self.layers_of(self.given)
        players = [*layers, *(self.given.players or {}).values()]
        self.tree, self.has_chance = self.built(layers), "chance" in players
        if any(isinstance(leaf, float) for leaf in self.tree.leaves):
            check(not self.has_chance, tr("a tree with chance nodes needs finite leaves."), "tree")
        self.explain = explain = TreeExplanation(self.tree, players, self.say)
        self.say = self.say.knowing(root=explain.names[self.tree.root])
        self.root, self.number = self.tree.root, explain.number
        self.values, self.names = explain.values, explain.names
        self.inner = {node: name for node, name in self.names.items() if node.children}
        self.has_probabilities = any(node.probabilities for node in self.inner)
        self.has_min = any(node.player == "min" for node in self.inner)

    def built(self, layers: Sequence[Player]) -> GameTree:
        return built_tree(self.given, layers)

    def hint_values(self) -> Mapping[str, object]:
        return self.explain.hint_facts()

    def answers(self, solver: Any) -> Answers:
        values = solver.values(self.tree)
        return {
            "values": {name: values[node] for node, name in self.inner.items()},
            "value": values[self.root],
            "best_move": next(iter(self.explain.moves(values)), None),
            "line": self.explain.lines(values)[0],
        }

    def result(self) -> dict[str, Any]:
        moves = [] if self.root.player == "chance" else game_tree.best_moves(self.root, self.values)
        return {
            "value": self.values[self.root],
            "best_move": moves[0] if moves else None,
            "best_moves": moves,
            "line": self.key["line"],
            "values": {node.path: self.values[node] for node in self.root.walk() if node.children},
        }

    def questions(self) -> Iterator[Question]:
        yield self._values_question()
        yield self._value_question()
        yield from self._move_question()
        yield from self._line_question()

    def _values_question(self) -> Question:
        backups = {name: self._backup(node) for node, name in self.inner.items()}
        return self.question("values", follows=backups)

    def _value_question(self, follows: Formula = None) -> Question:
        return self.question("value", follows=follows or self._value_of(self.root))

    def _move_question(self, follows: Formula = None) -> Iterator[Question]:
        """Yield the question of the best move, if a player has a choice at the root."""
        player, children = self.root.player, self.root.children
        if player != "chance" and len(children) > 1:
            root, moves = self.root.name, tuple(self.names[child] for child in children)
            # The vocabulary lets `A -> B` stand for B, but knows no other name of the root.
            branches = ((f"{root}{link}{m}", m) for m in moves for link in ("->", "-") if root)
            kind = Choice(moves, synonyms=tuple(branches))
            _, *equal = self.explain.moves(self.values)
            rule = follows or [
                f"arg{player}",
                literal(kind.options),
                *map(self._value_of, children),
            ]
            yield self.question("best_move", kind, rule, accept=equal, player=player.upper())

    def _line_question(self) -> Iterator[Question]:
        if "line" in self.ask and self.root.player != "chance":
            kind = NamePath(tuple(self.names.values()))
            _, *equal = self.explain.lines(self.values)
            wording = "ask.line_to_chance" if self.has_chance else "ask.line"
            yield self.question("line", kind, self._lines(self.root), accept=equal, wording=wording)

    def _lines(self, node: Node) -> Formula:
        """Return the rule for the lines of best play from a node, by the student's own values."""
        children = () if node.player == "chance" else node.children
        moves = (["tuple", self._value_of(child), self._lines(child)] for child in children)
        return ["best_lines", literal(self.names[node]), literal(node.player), *moves]

    def _value_of(self, node: Node) -> Formula:
        return at("values", self.names[node]) if node.children else to_json(self.values[node])

    def _backup(self, node: Node) -> Formula:
        children = [self._value_of(child) for child in node.children]
        if node.probabilities:
            return weighted_sum(node.probabilities, children)
        average = ["/", ["+", *children], len(children)]
        if node.player == "chance":
            return average
        best, leaves = [node.player, *children], self.tree.leaves[node.first : node.last + 1]
        best_leaf = max(leaves) if node.player == "max" else min(leaves)
        if not self.has_chance or best_leaf == self.values[node]:
            return best
        # A student who passes the best leaf up through a chance node has averaged nothing.
        return ["if", ["=", best, to_json(best_leaf)], literal(None), best]

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, solver in self.mistakes.items():
            answers = self.answers(solver)
            wrong, upward = answers["values"], (node for node in self.values if node.children)
            if first := next((n for n in upward if wrong[self.names[n]] != self.values[n]), None):
                note = self.say("calculation.first_wrong", step=self.explain.backup(first))
                yield self.mistake(name, answers, note)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """Besides the copied leaves: each node takes the best leaf anywhere below it."""
        if self.has_chance:
            return super().shortcut_answers()
        values = best_leaves(self.tree)
        line = tuple(self.names[node] for node in line_by(values, self.root))
        guess: Answers = {
            "values": {name: values[node] for node, name in self.inner.items()},
            "line": line,
        }
        guess |= {"value": values[self.root], "best_move": line[1]}
        return {**super().shortcut_answers(), "best_leaf": guess}

    def statement(self) -> Sequence[Block]:
        chance = "legend_probabilities" if self.has_probabilities else "legend_chance"
        players = "legend" if self.has_min else "legend_max"
        legend = self.say.paragraph("task", players, self.has_chance and chance)
        return [legend, self.explain.to_fill_in(self.ask)]

    def reminders(self) -> Sequence[str]:
        return [self.say("reminder.players" if self.has_min else "reminder.max")]

    def layouts(self) -> Mapping[str, Layout]:
        say = self.say
        node, value = say("label.node"), say("label.value")
        return {
            "values": Layout(heading=node, rows=[value], note=say("note.values")),
            "line": Layout(cells=self.explain.depth() + 1, spare=True),
        }

    def solution(self) -> Sequence[Block]:
        upward = Bullets([self.explain.backup(node) for node in reversed(self.inner)])
        return [self.explain.figure(self.values, heavy=True), upward, self.explain.conclusion()]

    def snapshots(self) -> Iterator[Snapshot]:
        explain, known = self.explain, dict[Node, Extended]()
        yield Snapshot("", [explain.figure(known)], is_start=True)
        for node in (node for node in self.values if node.children):
            known[node] = self.values[node]
            why = self.say(f"slide.{node.player}", node=self.names[node], sum=explain.backup(node))
            figure = explain.figure(known)
            drawn = explain.nodes_in(figure)
            for child in node.children:  # The branches by which the value comes up are heavy.
                if node.player == "chance" or self.values[child] == known[node]:
                    drawn[child].mark = "best"
            yield Snapshot(why, [figure])

    def outcome(self) -> Snapshot | None:
        return Snapshot(self.explain.conclusion(), [self.explain.figure(self.values, heavy=True)])

    def value_step(self, node: Node, scene: Sequence[Block]) -> Step:
        """Ask for one node's value. A mistake is made at this node alone, from the right children."""
        children, explain = [self.values[child] for child in node.children], self.explain
        say = self.say.knowing(node=self.names[node], children=map(explain.shown, children))
        rule = "weighted" if node.probabilities else node.player
        return Step(
            say("step.value"),
            self.number,
            self.values[node],
            explain.backup(node),
            scene,
            hints=[say(f"step.hint.{rule}_node"), say("step.hint.children")],
            mistakes=[
                (solver.node_value(node, children, self.tree), say(f"mistakes.{name}"))
                for name, solver in self.node_mistakes.items()
            ],
        )

    def steps(self) -> Iterator[Step]:
        """Yield every node's value and then the line or the move, whichever parts are asked."""
        explain, known = self.explain, dict[Node, Extended]()
        for node in (node for node in self.values if node.children):
            yield self.value_step(node, [explain.figure(known)])
            known[node] = self.values[node]
        for question in self._line_question() if "line" in self.ask else self._move_question():
            yield question.step(explain.conclusion(), [explain.figure(known)])
