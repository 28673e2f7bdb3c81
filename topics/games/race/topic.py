"""A game with loops: its tree with boxed ends and double-boxed repeats, and who wins."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, get_args

from msgspec import Struct

from quizgen.generator.games.race import Setup, other_lengths, setups_by_winner
from quizgen.generator.rng import Rng
from quizgen.model.blocks import Beside, Block, Step, Table
from quizgen.model.errors import BadInput
from quizgen.model.kinds import Choice, Map, PairList, PairSet, Written
from quizgen.model.numbers import Span
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.race import (
    TREE_SQUARES,
    Node,
    Player,
    Rules,
    Side,
    State,
    game_tree,
    moves,
    outcome,
    score,
)
from quizgen.solver.games.race_mistakes import SLIPS
from quizgen.templates.messages import Messages
from quizgen.topics.base import about
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question

from .explain import VALUE, RaceStory, label, state_names, winner_on

#: The longest row, which is solved without its tree.
SQUARES = 60
#: The size of tree to use when a spec gives a length that the difficulty has no tree for.
_USUAL_NODES = {3: Span(2, 4), 4: Span(11, 14), 5: Span(24, 26)}
Length = Annotated[int, about("the length of the row", ge=3, le=SQUARES)]


class RaceGiven(Struct):
    squares: Length
    start: Annotated[
        tuple[int, int] | None, about("the squares of A and of B; by default the two ends")
    ] = None
    first: Annotated[Player, about("who moves first")] = "A"
    others: Annotated[
        tuple[Length, ...] | None,
        about("the lengths whose winner is asked; by default the next three", max_length=8),
    ] = None
    order: Annotated[Side, about("the move that the tree draws first")] = "left"


class RaceOptions(Struct):
    length: Annotated[Span, about("squares in the row", ge=3, le=TREE_SQUARES)]
    nodes: Annotated[Span, about("nodes in the game tree", ge=2)]
    first: Annotated[Player | None, about("who moves first; by default it varies")] = None
    order: Annotated[Side | None, about("the move that is drawn first; by default it varies")] = (
        None
    )


class Race(LegacyTopic[RaceGiven]):
    name = "race"
    Given, Options = RaceGiven, RaceOptions
    askable = ("tree", "leaves", "repeats", "values", "value", "winners", "why")
    on_request = ("tree", "why")
    presets = {
        "easy": {"length": 4, "nodes": "11..14"},
        "medium": {"length": 5, "nodes": "24..26"},
        "hard": {"length": 5, "nodes": "31..32"},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> list[list[Setup]]:
        """Return the setups that A wins and those that B wins, on a row of one length."""
        options, stated = request.options, request.stated
        lengths = request.sizes(options.length, rng)
        if "nodes" in stated and "length" not in stated:
            lengths = list(range(3, TREE_SQUARES + 1))
        choices = [(length, options.nodes) for length in lengths]
        if "nodes" not in stated:
            choices.append((lengths[0], _USUAL_NODES[lengths[0]]))
        orders = [options.order] if options.order else get_args(Side)
        for length, nodes in choices:
            if found := setups_by_winner(length, nodes, options.first, orders):
                return found
        sizes = "2..4 on 3 squares; 11, 12 or 14 on 4; and 24..26, 31, 32, 40, 46, 48 or 51 on 5"
        raise BadInput(f"no tree has {options.nodes} nodes here. The sizes are {sizes}.", "nodes")

    @classmethod
    def generate(cls, plan: list[list[Setup]], rng: Rng) -> RaceGiven:
        squares, start, order = setup = rng.pick(rng.deal("winner", plan))
        others = other_lengths(setup, rng.key)
        return RaceGiven(squares, (start.a, start.b), start.turn, others, order)

    def __init__(
        self, given: RaceGiven, rules: GameConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.squares = squares = given.squares
        self.start = start = State(*(given.start or (1, squares)), given.first)
        if start.a == start.b or not all(1 <= square <= squares for square in start[:2]):
            raise BadInput(f"A and B need different squares from 1 to {squares}.", "start")
        if score(start, squares) is not None:
            raise BadInput("the game is over at the start: a player is on its goal.", "start")
        self.others = sorted({*(given.others or range(squares + 1, squares + 4))})
        drawn = Rules(order=given.order)
        self.tree = game_tree(start, squares, drawn) if squares <= TREE_SQUARES else None
        self.value = outcome(start, squares)

    @cached_property
    def story(self) -> RaceStory:
        return RaceStory(self.start, self.squares, self.tree, "values" in self.ask, self.say)

    def answers_of(self, tree: Node) -> dict[str, Any]:
        """Return what a student who drew this tree would answer."""
        values = {node.path: node.value for node in tree.walk()}
        lettered = self.story.lettered.items()
        return {
            "leaves": tuple(label(node.state) for node in tree.walk() if not node.children),
            "repeats": frozenset(label(node.state) for node in tree.walk() if node.is_repeat),
            "values": {name: values[n.path] for name, n in lettered if n.path in values},
            "value": tree.value,
        }

    @cached_property
    def winners(self) -> dict[str, str]:
        return {str(length): winner_on(length) for length in self.others}

    def result(self) -> dict[str, Any]:
        options = moves(self.start, self.squares)
        best = [s.moved_to for s in options if outcome(s, self.squares) == self.value]
        found = {"value": self.value, "best_squares": best, "winners": self.winners}
        if not self.tree:
            return found | dict.fromkeys(("nodes", "leaves", "repeats"))
        nodes = list(self.tree.walk())
        return found | {
            "nodes": len(nodes),
            "leaves": [node.state[:2] for node in nodes if not node.children],
            "repeats": sorted({node.state[:2] for node in nodes if node.is_repeat}),
        }

    def questions(self) -> Iterator[Question]:
        say = self.say
        yield from self._tree_questions(self.tree) if self.tree else ()
        yield Question("value", VALUE, self.value, say("race.ask.value"))
        kind = Map(tuple(self.winners), Choice(("A", "B")))
        yield Question("winners", kind, self.winners, say("race.ask.winners"))
        for name in ("unknown", "loops", "parity") if "why" in self.ask else ():
            question = self.written(f"why_{name}", f"race.why.{name}", parity=say("race.parity"))
            yield replace(question, group="why")

    def _tree_questions(self, tree: Node) -> Iterator[Question]:
        say, answers = self.say, self.answers_of(tree)
        names = state_names(self.squares)
        if "tree" in self.ask:
            yield replace(self.written("tree", "race.tree", 5), kind=Written(20))
        yield Question("leaves", PairList(names), answers["leaves"], say("race.ask.leaves"), 3)
        yield Question("repeats", PairSet(names), answers["repeats"], say("race.ask.repeats"), 2)
        if values := answers["values"]:
            yield Question("values", Map(tuple(values), VALUE), values, say("race.ask.values"), 3)

    def slips(self) -> Iterator[Slip]:
        for name, rules in SLIPS.items() if self.tree else ():
            wrong = game_tree(self.start, self.squares, rules._replace(order=self.given.order))
            if note := self.story.first_difference(wrong):
                yield Slip(f"race.mistakes.{name}", note, self.answers_of(wrong))
        if self.tree:
            mirrored = Rules(order="right" if self.given.order == "left" else "left")
            leaves = self.answers_of(game_tree(self.start, self.squares, mirrored))["leaves"]
            note = self.say("race.first_leaf", way=self.story.way_to(next(self.tree.upward())))
            yield Slip("race.mistakes.mirrored", note, {"leaves": leaves})
        always = dict.fromkeys(self.winners, "A")
        yield Slip("race.mistakes.first_wins", self.say("race.parity"), {"winners": always})

    def statement(self) -> Sequence[Block]:
        say, story = self.say, self.story
        facts = {"squares": self.squares, "start": label(self.start), "first": self.start.turn}
        blocks: list[Block] = [say("race.game", **facts), Beside([story.board(self.start)])]
        blocks.append(say("race.task" if self.tree else "race.task_no_tree", **facts))
        if story.lettered:
            rows = [[name, story.way_to(node)] for name, node in story.lettered.items()]
            blocks.append(Table(say.entry("race.head.nodes"), rows))
        return blocks

    def stated_rules(self) -> Sequence[str]:
        keys = (self.given.order, "boxes", "back_up") if self.tree else ()
        return [self.say(f"race.rule.{key}") for key in keys]

    def solution(self) -> Sequence[Block]:
        return [*self.story.blocks(), *[self.say("race.parity")] * ("winners" in self.ask)]

    def steps(self) -> Iterator[Step]:
        yield from self.story.steps()
        for question in self.asked():
            if question.name == "winners" or (question.name == "value" and not self.tree):
                why = self.say("race.parity") if question.name == "winners" else self.story.play()
                yield Step(question.prompt, question.kind, question.answer, why)
