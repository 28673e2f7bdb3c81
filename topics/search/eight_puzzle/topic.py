"""The eight-puzzle: two heuristics, and the first steps of A*."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from quizgen.generator.legacy import SHOWS, Recipe
from quizgen.generator.requirements import YES
from quizgen.generator.rng import Rng
from quizgen.generator.search.eight_puzzle import PuzzleBreeder
from quizgen.model import formula
from quizgen.model.blocks import Beside, Block, Bullets, Step, Table
from quizgen.model.figures import Board, Cell, Note, TreeNode
from quizgen.model.kinds import Map, Number, Order
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions, Ties
from quizgen.solver.search.eight_puzzle import (
    BLANK,
    OPPOSITE,
    START,
    Heuristic,
    Puzzle,
    distances,
    manhattan,
    misplaced,
)
from quizgen.solver.search.frontier import FrontierEntry, Run
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import SearchExplanation, frontier_words
from quizgen.topics.search.search_tree import search_tree

from .options import EightPuzzleGiven, EightPuzzleOptions, EightPuzzleRequire, digits

_TILES = "12345678"


def _cells(board: str) -> list[list[Cell]]:
    cells = [Cell(fill="grey") if tile == BLANK else Cell(tile) for tile in board]
    return [cells[:3], cells[3:6], cells[6:]]


class EightPuzzle(LegacyTopic[EightPuzzleGiven]):
    name = "eight-puzzle"
    Given = EightPuzzleGiven
    Options = EightPuzzleOptions
    Require = EightPuzzleRequire
    askable = ("misplaced", "manhattan", "children", "order", "cost", "why")
    on_request = ("cost", "why")
    conventions = SEARCH.using("ties", "lists").by_default(ties="fifo")
    presets = {
        "easy": {"scramble": "5..9", "heuristic": "misplaced", "expansions": 4},
        "medium": {"scramble": "9..14", "expansions": 5, "require": {"switches": "1..2"}},
        "hard": {"scramble": "12..19", "expansions": 7, "require": {"switches": "2..4"}},
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> Recipe:
        options: EightPuzzleOptions = request.options
        goal = digits(options.goal) if options.goal else None
        size = (options.expansions, options.heuristic, options.moves)
        breeder = PuzzleBreeder(options.scramble, *size, goal, request.rules.ties)
        wishes = {"heuristics_differ": YES, "blank_counted": YES}
        wishes |= {"taken": Span(options.expansions, options.expansions), **request.wishes}
        if request.difficulty != "easy":
            wishes[SHOWS + "h_alone"] = YES
        return request.settle([breeder], wishes, [], rng)

    @classmethod
    def generate(cls, plan: Recipe, rng: Rng) -> EightPuzzleGiven:
        puzzle, breeder = plan.breed(rng), plan.breeder
        assert isinstance(puzzle, Puzzle) and isinstance(breeder, PuzzleBreeder)
        start, goal = tuple(map(int, puzzle.start)), tuple(map(int, puzzle.goal))
        return EightPuzzleGiven(start, goal, puzzle.heuristic, breeder.expansions, puzzle.order)

    def __init__(
        self, given: EightPuzzleGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.start, self.goal = digits(given.start), digits(given.goal)
        self.puzzle = Puzzle(self.start, self.goal, given.heuristic, given.moves)
        self.run = self.puzzle.first_steps(given.expansions, rules.ties)
        self.story = SearchExplanation(self.run, "astar", rules, self.say)

    @cached_property
    def shortest(self) -> str:
        return self.puzzle.shortest_moves()

    def answers_of(self, puzzle: Puzzle, run: Run) -> dict[str, Any]:
        return {
            "misplaced": misplaced(self.start, self.goal, puzzle.ignored),
            "manhattan": manhattan(self.start, self.goal, puzzle.ignored),
            "children": {child.state: child.priority for child, _ in run.steps[0].children},
            "order": run.order,
        }

    def result(self) -> dict[str, Any]:
        best = {"cost": len(self.shortest), "path": list(self.shortest)}
        return best | self.answers_of(self.puzzle, self.run)

    def questions(self) -> Iterator[Question]:
        say, answers = self.say, self.answers_of(self.puzzle, self.run)
        for name, weight in (("misplaced", 1), ("manhattan", 2)):
            yield Question(name, Number(), answers[name], say(f"eight_puzzle.ask.{name}"), weight)
        if children := answers["children"]:
            # One tile moves, so a student may get each f from their own h of the start.
            h, own = self.puzzle.h(self.start), formula.at(self.given.heuristic)
            follows = {move: ["+", own, f - h] for move, f in children.items()}
            kind = Map(tuple(self.given.moves), Number(), optional=True)
            prompt = say("eight_puzzle.ask.children")
            yield Question("children", kind, children, prompt, 3, follows=follows)
        nodes = Order(tuple(self.puzzle.nodes(self.given.expansions - 1)), START)
        prompt = say("eight_puzzle.ask.order", count=self.given.expansions)
        yield Question("order", nodes, self.run.order, prompt, 4)
        if "cost" in self.ask:
            yield Question("cost", Number(), len(self.shortest), say("eight_puzzle.ask.cost"), 2)
        yield self.written("why", "eight_puzzle.why")

    def slips(self) -> Iterator[Slip]:
        puzzle, ties = self.puzzle, self.rules.ties
        other_h: Heuristic = "misplaced" if puzzle.heuristic == "manhattan" else "manhattan"
        other_ties: Ties = "lifo" if ties == "fifo" else "fifo"
        for name, wrong, rule, algorithm in (
            ("eight_puzzle.mistakes.blank_counted", puzzle._replace(ignored=""), ties, "astar"),
            ("search.mistakes.h_alone", puzzle, ties, "greedy"),
            ("search.mistakes.g_alone", puzzle, ties, "ucs"),
            ("eight_puzzle.mistakes.other_h", puzzle._replace(heuristic=other_h), ties, "astar"),
            ("search.mistakes.tie_rule", puzzle, other_ties, "astar"),
        ):
            run = wrong.first_steps(self.given.expansions, rule, algorithm)
            note = self.story.first_difference(run) or self._children()
            yield Slip(name, note if wrong.ignored else self._counts(), self.answers_of(wrong, run))
        children = self.answers_of(puzzle, self.run)["children"]
        turned = {"children": {OPPOSITE[move]: f for move, f in children.items()}}
        yield Slip("eight_puzzle.mistakes.tile_moved", self._children(), turned)

    def _board(self, board: str, key: str) -> Board:
        caption = self.say(f"eight_puzzle.{key}")
        rows = " / ".join(" ".join(board[at : at + 3]) for at in (0, 3, 6)).replace(BLANK, "_")
        alt = self.say("eight_puzzle.alt", name=caption, rows=rows)
        return Board(rows=_cells(board), alt=alt, caption=caption)

    def _boards(self) -> Beside:
        return Beside([self._board(self.start, "start"), self._board(self.goal, "goal")])

    def statement(self) -> Sequence[Block]:
        return [self.say("eight_puzzle.task"), self._boards()]

    def stated_rules(self) -> Sequence[str]:
        say, terms = self.say, frontier_words(self.rules, self.say)
        heuristics = say("eight_puzzle.rule.heuristics")
        if not {"children", "order"} & set(self.ask):
            return [heuristics]
        moves = say.listing(say(f"eight_puzzle.move.{move}") for move in self.given.moves)
        return [
            heuristics,
            say("eight_puzzle.rule.moves", moves=moves),
            say("eight_puzzle.rule.names"),
            say.sentences(
                say("eight_puzzle.rule.take", h=say(f"eight_puzzle.h.{self.given.heuristic}")),
                say(f"search.rule.ties.{self.rules.ties}", **terms),
                say("search.rule.goal_test.removal", **terms),
            ),
        ]

    def _counts(self) -> str:
        far = distances(self.start, self.goal)
        away = [tile for tile in _TILES if far[tile]]
        return self.say(
            "eight_puzzle.counts",
            tiles=self.say.listing(away) or self.say("answers.none"),
            misplaced=len(away),
            terms=" + ".join(str(far[tile]) for tile in _TILES),
            manhattan=manhattan(self.start, self.goal),
        )

    def _children(self) -> str:
        entries = self.story.entries([child for child, _ in self.run.steps[0].children])
        return self.say("eight_puzzle.children", entries=entries)

    def _node(self, entry: FrontierEntry) -> TreeNode:
        return TreeNode(
            "box",
            notes=[Note("", [f"{entry.g}+{entry.h}={entry.priority}"])],
            board=_cells(self.puzzle.board(entry.state)),
            edge=entry.state,
        )

    def _tree(self, expanded: int, taken: int) -> Block:
        """Return the search tree after so many nodes have been expanded, and so many taken."""
        steps = self.run.steps
        shown = [*steps[:expanded], *(replace(s, children=[]) for s in steps[expanded:taken])]
        found = self.run.found if taken == len(steps) else None
        nodes = [steps[0].entry, *(child for step in shown for child, _ in step.children)]
        alt = self.say("eight_puzzle.tree_alt", entries=self.story.entries(nodes))
        return search_tree(Run(shown, found), self._node, alt)

    def solution(self) -> Sequence[Block]:
        say, far, taken = self.say, distances(self.start, self.goal), len(self.run.steps)
        row = [say("eight_puzzle.distance"), *(str(far[tile]) for tile in _TILES)]
        table = Table([say("eight_puzzle.tile"), *_TILES], [row])
        return [
            Beside([*self._boards().items, table]),
            self._counts(),
            say("eight_puzzle.reading"),
            self._tree(taken - 1, taken),
            Bullets(
                [self.story.choice(number) for number in range(1, taken)] or [self._children()]
            ),
            self._best(),
        ]

    def _best(self) -> str:
        if not self.shortest:
            return self.say("eight_puzzle.solved")
        return self.say(
            "eight_puzzle.best", count=len(self.shortest), moves=" ".join(self.shortest)
        )

    def steps(self) -> Iterator[Step]:
        for asked in self.asked():
            if asked.name in ("misplaced", "manhattan", "cost"):
                why = self._best() if asked.name == "cost" else self._counts()
                yield Step(asked.prompt, asked.kind, asked.answer, why, [self._boards()])
        if {"children", "order"} & set(self.ask):
            yield from self.story.steps(self._scene)

    def _scene(self, done: Sequence[str]) -> Sequence[Block]:
        return [self._boards(), self._tree(len(done), len(done))] if done else [self._boards()]
