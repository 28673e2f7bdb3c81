"""A game with loops: its tree with boxed ends and double-boxed repeats, and who wins."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.games.race import Setup, other_lengths, setups
from quizgen.model.blocks import Beside, Table
from quizgen.model.kinds import Choice, Map, PairList, PairSet, Written
from quizgen.model.numbers import Span
from quizgen.solver.games import race
from quizgen.solver.games.race import TREE_SQUARES, Node, Player, Side, State
from quizgen.solver.games.race_mistakes import MISTAKES
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic, about, check
from quizgen.topics.parts import Answers, ByHand, Question

from .explain import SIGNED, VALUE, TreeExplanation, board, label, way

#: The longest row, which is solved without its tree.
SQUARES = 60
_ORDER = "the move that is drawn first; by default it varies"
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
    order: Annotated[Side | None, about(_ORDER)] = None


class Race(Topic[RaceGiven]):
    Given, Options = RaceGiven, RaceOptions
    parts = {
        **{"tree": ByHand(5, Written(20)), "leaves": 3, "repeats": 2, "values": 3},
        **{"value": 1, "winners": 1, "why": ByHand()},
    }
    number = VALUE

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[RaceGiven]:
        return Plan(partial(_draw, setups(request, rng)))

    def setup(self) -> None:
        given, squares = self.given, self.given.squares
        self.start = start = State(*(given.start or (1, squares)), given.first)
        on_row = start.a != start.b and all(1 <= square <= squares for square in start[:2])
        check(on_row, f"A and B need different squares from 1 to {squares}.", "start")
        is_open = race.score(start, squares) is None
        check(is_open, "the game is over at the start: a player is on its goal.", "start")
        self.say = self.say.knowing(squares=squares, start=label(start), first=start.turn)
        self.value, self.explain = race.outcome(start, squares), None
        others = sorted({*(given.others or range(squares + 1, squares + 4))})
        self.winners = {str(length): race.winner_from_ends(length) for length in others}
        if squares <= TREE_SQUARES:
            self.solver = race.game_tree(start, squares, given.order)
            self.explain = TreeExplanation(self.solver, squares, "values" in self.ask, self.say)

    def answers(self, solver: Node | None) -> Answers:
        """Return what a student who drew this tree would answer. A long row has no tree."""
        if not (solver and self.explain):
            return {"value": self.value, "winners": self.winners}
        values, lettered = {n.path: n.value for n in solver.walk()}, self.explain.lettered.items()
        return {
            "leaves": tuple(label(leaf.state) for leaf in solver.leaves()),
            "repeats": frozenset(label(leaf.state) for leaf in solver.leaves() if leaf.is_repeat),
            "values": {name: values[node.path] for name, node in lettered if node.path in values},
            "value": solver.value,
            "winners": self.winners,
        }

    def result(self) -> dict[str, Any]:
        squares, tree = self.given.squares, self.solver
        moves = race.moves(self.start, squares)
        return {
            "value": self.value,
            "best_squares": [s.moved_to for s in moves if race.outcome(s, squares) == self.value],
            "winners": self.winners,
            "nodes": tree and len(list(tree.walk())),
            "leaves": tree and [leaf.state[:2] for leaf in tree.leaves()],
            "repeats": tree and sorted({node.state[:2] for node in tree.walk() if node.is_repeat}),
        }

    def questions(self) -> Iterator[Question]:
        if self.explain:
            yield self.by_hand("tree")
            yield self.question("leaves", PairList(self.explain.states))
            yield self.question("repeats", PairSet(self.explain.states))
            if self.explain.lettered:
                yield self.question("values")
        yield self.question("value")
        yield self.question("winners", Map(tuple(self.winners), Choice(("A", "B"))))
        for name in ("unknown", "loops", "parity") if "why" in self.ask else ():
            yield self.by_hand(f"why_{name}", f"why.{name}", parity=self.say("parity"))

    def known_mistakes(self) -> Iterator[Mistake]:
        if self.explain:
            for name, builder in MISTAKES.items():
                wrong = race.game_tree(self.start, self.given.squares, self.given.order, builder)
                yield self.mistake(name, self.answers(wrong), self.explain.first_difference(wrong))
        always = dict.fromkeys(self.winners, "A")
        yield self.mistake("first_wins", {"winners": always}, self.say("parity"))

    def statement(self) -> Sequence[Block]:
        say, row = self.say, Beside([board(self.start, self.given.squares, self.say)])
        if not self.explain:
            return [say("game"), row, say("task_no_tree")]
        rows = [[name, way(node.path)] for name, node in self.explain.lettered.items()]
        table = [Table(say.entry("head.nodes"), rows)] if rows else []
        return [say("game"), row, say("task"), *table]

    def stated_rules(self) -> Sequence[str]:
        keys = (self.given.order, "boxes", "back_up") if self.explain else ()
        return [self.say(f"rule.{key}") for key in keys]

    def solution(self) -> Sequence[Block]:
        parity = [self.say("parity")] if "winners" in self.ask else []
        if self.explain:
            return [*self.explain.blocks(), self._play(), *parity]
        row = board(self.start, self.given.squares, self.say)
        return [row, self.say("retrograde"), self._play(), *parity]

    def _play(self) -> str:
        line, value = way(race.best_play(self.start, self.given.squares)), SIGNED[self.value]
        return self.say("play", value=value, winner="A" if self.value == 1 else "B", line=line)

    def steps(self) -> Iterator[Step]:
        yield from self.explain.steps() if self.explain else ()
        for question in self.asked():
            if question.name == "value" and not self.explain:
                yield question.step(self._play())
            elif question.name == "winners":
                yield question.step(self.say("parity"))


def _draw(by_winner: list[list[Setup]], rng: Rng) -> RaceGiven:
    squares, start, order = setup = rng.pick(rng.deal("winner", by_winner))
    return RaceGiven(squares, (start.a, start.b), start.turn, other_lengths(setup, rng.key), order)
