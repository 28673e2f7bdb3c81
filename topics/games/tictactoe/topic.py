"""Tic-tac-toe: the parts of a game, and the minimax move, exact or to a depth."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from quizgen.generator.games.tictactoe import boards_to_judge, pools, swap_marks
from quizgen.generator.rng import Rng
from quizgen.model import formula
from quizgen.model.blocks import Beside, Block, Bullets, Step
from quizgen.model.kinds import Choice, Map, NameSet, Number
from quizgen.model.numbers import pretty
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.game_tree import Player
from quizgen.solver.games.tictactoe import (
    EMPTY,
    OTHER,
    STRAIGHT,
    Analysis,
    Mark,
    Method,
    Position,
    analyse,
    estimate,
    utility,
)
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question

from .explain import GameStory, draw, outcome, working
from .options import OTHERS, SQUARES, TicTacToeGiven, TicTacToeOptions

_JUDGED = 3
_OF_MOVES = ("values", "value", "best_move")


class Plan(NamedTuple):
    """Each student is dealt one of `deals`: who began, and boards that have one value."""

    deals: list[tuple[Mark, list[str]]]
    depth: int
    judged: int


class TicTacToe(LegacyTopic[TicTacToeGiven]):
    name = "tictactoe"
    Given = TicTacToeGiven
    Options = TicTacToeOptions
    askable = ("player", "actions", "terminal", "utility", "estimate", *_OF_MOVES)
    presets = {
        "easy": {"empty": 3},
        "medium": {"empty": 4},
        "hard": {"empty": 5, "depth": 2},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Plan:
        options: TicTacToeOptions = request.options
        subtle = request.difficulty != "easy"
        groups = pools(rng.between(*options.empty), options.depth or None, subtle)
        firsts = [options.first] if options.first else list(OTHER)
        if "ask" not in request.stated:
            # The same answer for the whole class would be a free mark.
            same = {"player": len(firsts) == 1, "value": len(groups) == 1}
            request.ask = tuple(name for name in request.ask if not same.get(name))
        judged = _JUDGED if {"terminal", "utility"} & set(request.ask) else 0
        return Plan([(f, boards) for f in firsts for boards in groups], options.depth, judged)

    @classmethod
    def generate(cls, plan: Plan, rng: Rng) -> TicTacToeGiven:
        first, pool = rng.deal("value", plan.deals)
        boards = [rng.pick(pool), *boards_to_judge(plan.judged, rng)]
        board, *others = boards if first == "X" else map(swap_marks, boards)
        return TicTacToeGiven(board, first, plan.depth, tuple(others))

    def __init__(
        self, given: TicTacToeGiven, rules: GameConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.position = Position.of(given.board, given.first)
        self.method = Method(given.depth or None)
        self.moves = self.position.moves()
        self.analysis = analyse(self.position, self.method)
        self.others = dict(zip(OTHERS, given.others, strict=False))
        self.utilities = {
            name: value for name, b in self.others.items() if (value := utility(b)) is not None
        }
        self.role: Player = "max" if self.position.player == "X" else "min"
        self.story = GameStory(self.position, self.method, say)

    def answers_of(self, analysis: Analysis) -> dict[str, Any]:
        return {
            "values": {SQUARES[move]: value for move, value in analysis.values.items()},
            "value": analysis.value,
            "best_move": SQUARES[analysis.best[0]] if analysis.best else None,
        }

    def result(self) -> dict[str, Any]:
        board = self.given.board
        return {
            "player": self.position.player if self.moves else None,
            "actions": [SQUARES[move] for move in self.moves],
            "terminal": not self.moves,
            "utility": utility(board),
            "estimate": estimate(board),
            **self.answers_of(self.analysis),
            "best_moves": [SQUARES[move] for move in self.analysis.best],
            "others": {name: utility(other) for name, other in self.others.items()},
        }

    def questions(self) -> Iterator[Question]:
        def question(name: str, kind: Any, answer: Any, weight: float = 2) -> Question:
            prompt = self.say(f"tictactoe.ask.{name}", boards=self.say.listing(self.others))
            return Question(name, kind, answer, prompt, weight)

        if self.moves:
            yield question("player", Choice(("X", "O")), self.position.player, 1)
        yield question("actions", NameSet(SQUARES), frozenset(SQUARES[m] for m in self.moves), 1)
        if names := tuple(self.others):
            yield question("terminal", NameSet(names), frozenset(self.utilities))
            yield question("utility", Map(names, Number(), optional=True), self.utilities)
        if self.given.depth:
            yield question("estimate", Number(), estimate(self.given.board))
        answers = self.answers_of(self.analysis)
        value = question("value", Number(), answers["value"])
        if not self.moves:
            yield value
            return
        yield question("values", Map(SQUARES, Number(), optional=True), answers["values"], 9)
        cells = [formula.at("values", square) for square in answers["values"]]
        value.follows = {"": [self.role, *cells]}
        yield value
        best = question("best_move", Choice(SQUARES), answers["best_move"], 3)
        best.accept = [SQUARES[move] for move in self.analysis.best[1:]]
        best.follows = {"": [f"arg{self.role}", formula.literal(list(answers["values"])), *cells]}
        yield best

    def slips(self) -> Iterator[Slip]:
        yield from self._judging_slips()
        if not self.moves:
            return
        right, role = self.method, self.role
        methods = {
            "swapped": right._replace(x_plays="min", o_plays="max"),
            "helpful": right._replace(x_plays=role, o_plays=role),
            "diagonals": right._replace(lines=STRAIGHT),
        }
        if self.given.depth > 1:
            methods["shallow"] = right.deeper()
        for name, method in methods.items():
            wrong = analyse(self.position, method)
            answers = self.answers_of(wrong) | {
                "estimate": estimate(self.given.board, method.lines)
            }
            differs = (m for m in self.moves if wrong.values[m] != self.analysis.values[m])
            move = next(differs, None)
            note = self._overview() if move is None else self.story.move(move)
            yield Slip(f"tictactoe.mistakes.{name}", note, answers)
        other = Position(self.given.board, OTHER[self.position.player])
        answers = self.answers_of(analyse(other, right)) | {"player": other.player}
        yield Slip("tictactoe.mistakes.turn", self._turn(), answers)

    def _judging_slips(self) -> Iterator[Slip]:
        full = [name for name, board in self.others.items() if EMPTY not in board]
        wrongs = {
            "only_full": {name: self.utilities[name] for name in full},
            "full_is_draw": self.utilities | dict.fromkeys(full, 0),
            "winner_gets_one": {name: abs(value) for name, value in self.utilities.items()},
        }
        for slip, wrong in wrongs.items():
            if missed := [name for name, v in self.utilities.items() if wrong.get(name) != v]:
                answers = {"terminal": frozenset(wrong), "utility": wrong}
                yield Slip(f"tictactoe.mistakes.{slip}", self._judgement(missed[0]), answers)

    def _boards(self) -> Beside:
        say = self.say
        main = draw(self.given.board, say, say("tictactoe.position"))
        judged = self.others if {"terminal", "utility"} & set(self.ask) else {}
        return Beside([main, *(draw(board, say, name) for name, board in judged.items())])

    def statement(self) -> Sequence[Block]:
        return [self.say("tictactoe.task", first=self.given.first), self._boards()]

    def stated_rules(self) -> Sequence[str]:
        say, depth = self.say, self.given.depth
        if not depth:
            return [say("tictactoe.rule.utility"), say("tictactoe.rule.exact")]
        limited = [say("tictactoe.rule.depth", count=depth), say("tictactoe.rule.estimate")]
        return [say("tictactoe.rule.utility"), *limited]

    def _turn(self) -> str:
        board, say = self.given.board, self.say
        if not self.moves:
            return say("tictactoe.over", outcome=outcome(board, say))
        return say(
            "tictactoe.turn",
            first=self.given.first,
            x=board.count("X"),
            o=board.count("O"),
            player=self.position.player,
            moves=say.listing(SQUARES[move] for move in self.moves),
        )

    def _judgement(self, name: str) -> str:
        key = "terminal" if name in self.utilities else "unfinished"
        value, how = pretty(self.utilities.get(name, 0)), outcome(self.others[name], self.say)
        return self.say(f"tictactoe.judged.{key}", name=name, outcome=how, value=value)

    def _estimate(self) -> str:
        if not (self.given.depth and self.moves):
            return ""
        return self.say("tictactoe.estimate", working=working(self.given.board))

    def _conclusion(self) -> str:
        value, moves = pretty(self.analysis.value), self.story.listed(self.analysis.best)
        return self.say(f"tictactoe.conclusion.{self.role}", value=value, moves=moves)

    def _overview(self) -> str:
        return self.say.sentences(self._estimate(), self._conclusion())

    def solution(self) -> Sequence[Block]:
        facts = [self._turn(), *map(self._judgement, self.others), self._estimate()]
        blocks: list[Block] = [self._boards(), Bullets([fact for fact in facts if fact])]
        return [*blocks, *self.story.blocks(), self._conclusion()] if self.moves else blocks

    def steps(self) -> Iterator[Step]:
        say, judgements = self.say, self.say.sentences(*map(self._judgement, self.others))
        reasons = {"terminal": judgements, "utility": judgements, "estimate": self._estimate()}
        if self.moves:
            reasons |= dict.fromkeys(("value", "best_move"), self._conclusion())
        for asked in self.asked():
            if asked.name != "values":
                why, scene = reasons.get(asked.name) or self._turn(), [self._boards()]
                yield Step(asked.prompt, asked.kind, asked.answer, why, scene, asked.accept)
                continue
            for move, value in self.analysis.values.items():
                prompt = say("tictactoe.step", player=self.position.player, move=SQUARES[move])
                after = [draw(self.position.after(move).board, say)]
                yield Step(prompt, Number(), value, self.story.move(move), after)
