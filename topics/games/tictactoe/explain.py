"""Tic-tac-toe in pictures and words: boards, the tree of moves, and why each value is so."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from quizgen.model.blocks import Block, Bullets, Table
from quizgen.model.figures import Board, Cell, Note, TreeFigure, TreeNode
from quizgen.model.numbers import pretty
from quizgen.solver.games.tictactoe import (
    EMPTY,
    Method,
    Position,
    analyse,
    ends,
    open_lines,
    utility,
    worth_trying,
)
from quizgen.templates.messages import Messages

from .options import SQUARES

#: The most boards that fit side by side on a page.
_WIDEST = 12


def _cells(board: str, last: int | None = None) -> list[list[Cell]]:
    cells = [
        Cell(mark.strip(EMPTY), "grey" if square == last else "white")
        for square, mark in enumerate(board)
    ]
    return [cells[:3], cells[3:6], cells[6:]]


def describe(board: str, say: Messages) -> str:
    marks = [say("tictactoe.empty") if mark == EMPTY else mark for mark in board]
    return say("tictactoe.alt", rows=[say.listing(marks[at : at + 3]) for at in (0, 3, 6)])


def draw(board: str, say: Messages, caption: str = "") -> Board:
    return Board(
        rows=_cells(board),
        row_labels=tuple("123"),
        column_labels=tuple("ABC"),
        alt=describe(board, say),
        caption=caption,
    )


def outcome(board: str, say: Messages) -> str:
    """Return how the game stands, as a clause."""
    key = {1: "x_won", -1: "o_won", 0: "draw", None: "unfinished"}[utility(board)]
    return say(f"tictactoe.outcome.{key}")


def working(board: str) -> str:
    """Return e with its two counts: `5 − 3 = 2`."""
    for_x, for_o = open_lines(board, "X"), open_lines(board, "O")
    return f"{for_x} − {for_o} = {pretty(for_x - for_o)}"


@dataclass
class GameStory:
    position: Position
    method: Method
    say: Messages

    def blocks(self) -> list[Block]:
        """Return the tree, whole if it fits a page, and how each move gets its value."""
        say = self.say
        whole = sum(1 for _ in islice(ends(self.position, self.method), _WIDEST + 1)) <= _WIDEST
        root = self._node(self.position, self.method, None, whole, on_line=True)
        levels = range(max(_height(root), 1))
        players = ("X (MAX)", "O (MIN)")[:: 1 if self.position.player == "X" else -1]
        layers = [players[level % 2] for level in levels] if whole else []
        tree = TreeFigure(root=root, layers=layers, alt=describe(self.position.board, say))
        reading = say.sentences(
            say("tictactoe.reading"), say(f"tictactoe.{'whole' if whole else 'best_lines'}")
        )
        table: list[Block] = [] if whole else [say("tictactoe.replies"), self._replies()]
        return [reading, tree, *table, Bullets([self.move(m) for m in self.position.moves()])]

    def _node(
        self, position: Position, method: Method, last: int | None, whole: bool, on_line: bool
    ) -> TreeNode:
        analysis = analyse(position, method)
        tried = worth_trying(position, method)
        best = [move for move in tried if move in analysis.best][:1]
        if last is None:
            tried, best = position.moves(), list(analysis.best[:1])
        return TreeNode(
            "box",
            children=[
                self._node(position.after(m), method.deeper(), m, whole, on_line and m in best)
                for m in (tried if whole or last is None else best)
            ],
            notes=[Note("", [pretty(analysis.value)])],
            board=_cells(position.board, last),
            edge="" if last is None else SQUARES[last],
            mark="best" if on_line and last is not None else "plain",
        )

    def _replies(self) -> Table:
        moves = self.position.moves()
        rows, strong = [], []
        for row, move in enumerate(moves):
            after = self.position.after(move)
            replies = analyse(after, self.method.deeper())
            rows.append([SQUARES[move], *(self._reply(after, reply) for reply in moves)])
            strong += [(row, moves.index(reply) + 1) for reply in replies.best]
        corner = f"{self.position.player} \\ {self.position.after(moves[0]).player}"
        return Table([corner, *(SQUARES[move] for move in moves)], rows, strong=strong)

    def _reply(self, after: Position, reply: int) -> str:
        values = analyse(after, self.method.deeper()).values
        if reply not in values:
            return "–"
        board = after.after(reply).board
        counted = self.method.depth == 2 and not utility(board)
        return working(board).replace(" ", "") if counted else pretty(values[reply])

    def move(self, move: int) -> str:
        """Return how a move gets its value."""
        say, after = self.say, self.position.after(move)
        analysis = analyse(after, self.method.deeper())
        facts = {"move": SQUARES[move], "value": pretty(analysis.value)}
        if not after.moves():
            return say("tictactoe.move.ends", outcome=outcome(after.board, say), **facts)
        if not analysis.best:
            return say("tictactoe.move.scored", working=working(after.board), **facts)
        replies = self.listed(analysis.best)
        return say("tictactoe.move.answered", player=after.player, replies=replies, **facts)

    def listed(self, moves: Sequence[int]) -> str:
        return self.say("games.or").join(SQUARES[move] for move in moves)


def _height(node: TreeNode) -> int:
    return max((_height(child) + 1 for child in node.children), default=0)
