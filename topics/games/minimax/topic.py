"""Minimax: back the leaves' values up to the root."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, product
from typing import Any, ClassVar

from quizgen.generator.games.trees import TreeBreeder
from quizgen.generator.legacy import SHOWS, Needs, Recipe
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.model import formula
from quizgen.model.blocks import Block, Bullets, Step
from quizgen.model.errors import BadInput
from quizgen.model.figures import Shape, TreeFigure, TreeNode
from quizgen.model.kinds import Choice, Map, Number
from quizgen.model.numbers import Extended, Span, pretty, to_json
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.game_tree import (
    GameTree,
    Node,
    Player,
    best_line,
    best_moves,
    build,
    minimax,
)
from quizgen.templates.messages import Messages
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.games.tree_input import TreeGiven, TreeOptions, players, sizes
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question

SHAPES: dict[Player, Shape] = {"max": "up", "min": "down", "chance": "circle"}
# No I or O, which look like digits, and no L, which starts the names of leaves.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"


def node_names(root: Node) -> dict[Node, str]:
    """Return names: A, B, … for inner nodes, level by level, then L1, L2, … for the leaves."""
    letters = ("".join(name) for size in count(1) for name in product(_LETTERS, repeat=size))
    names, queue = {}, [root]
    for node in queue:
        names[node] = next(name for name in letters if name not in ("AND", "NA"))
        queue += [child for child in node.children if child.children]
    return names | {node: f"L{node.first + 1}" for node in root.walk() if not node.children}


class Minimax(LegacyTopic[TreeGiven]):
    name = "minimax"
    Given = TreeGiven
    Options = TreeOptions
    askable: ClassVar[tuple[str, ...]] = ("values", "value", "best_move")
    conventions = GAMES
    presets = {
        "easy": {"depth": 2, "branching": "2..4", "leaves": 9, "values": "1..20"},
        "medium": {"depth": 3, "branching": "2..3", "leaves": 13, "values": "-9..20"},
        "hard": {"depth": 4, "branching": "2..3", "leaves": 19, "values": "-20..20"},
    }
    #: Who moves after MAX unless the user says, and who may move at all.
    reply: ClassVar[Player] = "min"
    movers: ClassVar[tuple[Player, ...]] = ("max", "min", "chance")

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> tuple[Recipe, TreeOptions]:
        options: TreeOptions = request.options
        layers = cls.layers_of(options)
        prunes = "pruned" in cls.askable
        breeders = [
            TreeBreeder(size, options.values, layers, request.rules, request.ask, prunes)
            for size in sizes(request, rng)
        ]
        moves = range(breeders[0].size.root_degree if layers[0] != "chance" else 0)
        targets = [{"best_move": Span(move, move), SHOWS + "one_best_move": YES} for move in moves]
        return request.settle(breeders, cls.wishes(request, breeders[0]), targets, rng), options

    @classmethod
    def wishes(cls, request: Request, breeder: TreeBreeder) -> Needs:
        return {} if request.difficulty == "easy" else {SHOWS + "swapped": YES}

    @classmethod
    def generate(cls, plan: tuple[Recipe, TreeOptions], rng: Rng) -> TreeGiven:
        recipe, options = plan
        tree = recipe.breed(rng)
        assert isinstance(tree, GameTree)
        root = None if options.layers else options.root or "max"
        return TreeGiven(tree.nested(), root, options.layers)

    @classmethod
    def layers_of(cls, source: TreeGiven | TreeOptions) -> Sequence[Player]:
        layers = players(source, cls.reply)
        if "chance" in layers and "chance" not in cls.movers:
            raise BadInput(f"{cls.name} has no chance nodes. Use `topic: expectimax`.", "layers")
        return layers

    def __init__(
        self, given: TreeGiven, rules: GameConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.layers = self.layers_of(given)
        self.tree = build(given.tree, self.layers)
        self.root = self.tree.root
        self.chancy = "chance" in self.layers
        if self.chancy and any(isinstance(leaf, float) for leaf in self.tree.leaves):
            raise BadInput("a tree with chance nodes needs finite leaves.", "tree")
        self.values = minimax(self.tree)
        self.number = Number(fractions=self.chancy)

    @cached_property
    def names(self) -> dict[Node, str]:
        return node_names(self.root)

    @cached_property
    def inner(self) -> list[Node]:
        """The inner nodes, in the order of their names."""
        return [node for node in self.names if node.children]

    @cached_property
    def inner_names(self) -> tuple[str, ...]:
        return tuple(self.names[node] for node in self.inner)

    def moves(self, values: dict[Node, Extended]) -> list[str]:
        return [self.names[self.root.children[move]] for move in best_moves(self.root, values)]

    def result(self) -> dict[str, Any]:
        moves = [] if self.root.player == "chance" else best_moves(self.root, self.values)
        return {
            "value": self.values[self.root],
            "best_move": moves[0] if moves else None,
            "best_moves": moves,
            "values": {node.path: self.values[node] for node in self.root.walk() if node.children},
        }

    def questions(self) -> Iterator[Question]:
        yield self.values_question("games.ask.values")
        yield from self.root_questions()

    def values_question(self, prompt: str) -> Question:
        answer = {self.names[node]: self.values[node] for node in self.inner}
        follows = {self.names[node]: self._backup(node) for node in self.inner}
        kind = Map(self.inner_names, self.number)
        return Question("values", kind, answer, self.say(prompt), 6, follows=follows)

    def root_questions(self) -> Iterator[Question]:
        root, prompt = self.root, self.say("games.ask.value")
        follows = {"": self._value_of(root)}
        yield Question("value", self.number, self.values[root], prompt, 2, follows=follows)
        if root.player != "chance" and len(root.children) > 1:
            options = tuple(self.names[child] for child in root.children)
            best, *equal = self.moves(self.values)
            choose = [
                f"arg{root.player}",
                formula.literal(options),
                *map(self._value_of, root.children),
            ]
            prompt = self.say("games.ask.best_move", player=root.player.upper())
            yield Question("best_move", Choice(options), best, prompt, 2, equal, {"": choose})

    def _value_of(self, node: Node) -> formula.Formula:
        return (
            formula.at("values", self.names[node]) if node.children else to_json(self.values[node])
        )

    def _backup(self, node: Node) -> formula.Formula:
        children = [self._value_of(child) for child in node.children]
        if node.player == "chance":
            return ["/", ["+", *children], len(children)]
        return [node.player, *children]

    def slips(self) -> Iterator[Slip]:
        yield self.backup_slip("games.mistakes.swapped", minimax(self.tree, swapped=True))

    def backup_slip(self, name: str, wrong: dict[Node, Extended]) -> Slip:
        """Return the slip of a student who backs up the `wrong` values."""
        first = next((node for node in wrong if wrong[node] != self.values[node]), self.root)
        answers = {
            "values": {self.names[node]: wrong[node] for node in self.inner},
            "value": wrong[self.root],
            "best_move": next(iter(self.moves(wrong)), None),
        }
        return Slip(name, self.say("games.first_wrong", step=self.backup_text(first)), answers)

    def shown(self, value: Extended) -> str:
        return self.number.display(value, self.say) if self.chancy else pretty(value)

    def backup_text(self, node: Node) -> str:
        children = [self.shown(self.values[child]) for child in node.children]
        return self.say(
            f"games.backup.{node.player}",
            node=self.names[node],
            children=", ".join(children),
            total=" + ".join(children).replace("+ −", "− "),
            size=len(children),
            value=self.shown(self.values[node]),
        )

    def statement(self) -> Sequence[Block]:
        return [self.legend(), self.figure(self.drawn({}))]

    def legend(self) -> str:
        chance = self.say("games.legend_chance") if self.chancy else ""
        return self.say.sentences(self.say("games.legend"), chance)

    def solution(self) -> Sequence[Block]:
        upward = [self.backup_text(node) for node in reversed(self.inner)]
        drawn = self.drawn(self.values)
        self.mark_best_line(drawn)
        return [self.figure(drawn), Bullets(upward), self.conclusion()]

    def conclusion(self) -> str:
        value = self.shown(self.values[self.root])
        if self.root.player == "chance":
            return self.say("games.conclusion_chance", value=value)
        line = " → ".join(self.names[node] for node in best_line(self.root, self.values))
        moves = self.say.listing(self.moves(self.values))
        return self.say("games.conclusion", value=value, moves=moves, line=line)

    def steps(self) -> Iterator[Step]:
        known: dict[Node, Extended] = {}
        for node, value in self.values.items():
            if node.children:
                prompt = self.say("games.step.value", node=self.names[node])
                scene = [self.figure(self.drawn(known))]
                yield Step(prompt, self.number, value, self.backup_text(node), scene)
                known[node] = value
        for question in self.root_questions():
            if question.name == "best_move":
                scene, why = [self.figure(self.drawn(known))], self.conclusion()
                yield Step(
                    question.prompt, question.kind, question.answer, why, scene, question.accept
                )

    def drawn(self, values: Mapping[Node, Extended]) -> dict[Node, TreeNode]:
        """Return a figure's node for each node, with those of `values` written in."""
        drawn: dict[Node, TreeNode] = {}
        for node in self.values:  # Children come before their parents.
            value = values.get(node) if node.children else self.values[node]
            drawn[node] = TreeNode(
                SHAPES[node.player] if node.children else "box",
                self.names[node],
                "" if value is None else self.shown(value),
                [drawn[child] for child in node.children],
            )
        return drawn

    def mark_best_line(self, drawn: Mapping[Node, TreeNode]) -> None:
        for node in best_line(self.root, self.values)[1:]:
            drawn[node].mark = "best"

    def figure(self, drawn: Mapping[Node, TreeNode], picks: str = "") -> TreeFigure:
        depth = max(node.path.count(".") for node in self.values) + 1
        layers = [
            self.say(f"games.layer.{self.layers[at % len(self.layers)]}") for at in range(depth)
        ]
        return TreeFigure(root=drawn[self.root], layers=layers, picks=picks, alt=self._alt)

    @cached_property
    def _alt(self) -> str:
        def child(node: Node) -> str:
            return self.names[node] + (
                "" if node.children else f" = {self.shown(self.values[node])}"
            )

        lines = (
            self.say(
                "games.alt",
                node=self.names[node],
                player=self.say(f"games.layer.{node.player}"),
                children=self.say.listing(map(child, node.children)),
            )
            for node in self.inner
        )
        return self.say.sentences(*lines)
