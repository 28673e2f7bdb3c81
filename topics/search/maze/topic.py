"""A search in a maze. The maze becomes a graph of its squares, which a search topic then solves."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from quizgen.generator.plan import calibrate
from quizgen.generator.requirements import YES, Requirements, shows
from quizgen.generator.search.maze import MazeGenerator, MazeMeasures
from quizgen.model.blocks import Beside
from quizgen.model.figures import Board, Cell
from quizgen.model.numbers import Span, letters
from quizgen.solver.search.frontier import STRATEGIES
from quizgen.solver.search.maze import Square, name_of
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic, check
from quizgen.topics.parts import Question
from quizgen.topics.search import paths
from quizgen.topics.search.explain import search_rules
from quizgen.topics.search.frontier import Search, search_topic
from quizgen.topics.search.graph_input import Estimates
from quizgen.topics.search.options import SearchGiven

from .options import MazeGiven, MazeOptions, MazeRequire, checked_grid, checked_moves


class Maze(Topic[MazeGiven]):
    Given, Options, Require = MazeGiven, MazeOptions, MazeRequire
    parts = Search.parts
    conventions = Search.conventions.by_default(successors="listed", ties="fifo", repeats="closed")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[MazeGiven]:
        options, rules = request.options, request.rules
        cause = "with `repeats: none` a search in a maze steps back and forth"
        advice = "Give this problem `repeats: closed` or `path`"
        check(rules.repeats != "none", f"{cause}. {advice}.", "conventions")
        size = options.rows, options.columns, options.rows * options.columns * options.walls // 100
        moves = checked_moves(options.moves, rules.successors)
        sizes = [MazeGenerator(options.algorithm, *size, moves, rules)]
        required = {MazeMeasures.solved: YES, **request.required}
        # In a small maze greedy search seldom misses, so its verdict is dealt only on request.
        may_miss = ("dfs", "greedy") if "ask" in request.stated else ("dfs",)
        free = "optimal" in request.ask and options.algorithm in may_miss
        preferred, verdicts = cls.preferred(request), paths.BOTH_VERDICTS if free else ()
        plan = calibrate(sizes, rng, required, preferred, verdicts, MazeMeasures.expansions)
        return paths.without_free_verdict(plan, request).then(partial(MazeGiven.of, options))

    @classmethod
    def preferred(cls, request: Request) -> Requirements:
        preferred, options = dict(request.preferred), request.options
        if request.mentions("rows", "columns", "walls", MazeMeasures.path_length):
            squares = options.rows * options.columns * (100 - options.walls) // 100
            preferred[MazeMeasures.expansions] = Span(min(squares // 2, 24), 36)
        if request.difficulty != "easy":
            main = search_topic(options.algorithm).main_mistakes or ("g_added",)
            # Where every move costs 1, an early goal test seldom changes anything.
            preferred |= {shows(name): YES for name in main if name != "generation"}
        return preferred

    def setup(self) -> None:
        self.grid = grid = checked_grid(self.given.maze)
        self.moves = checked_moves(self.given.moves, self.rules.successors)
        self.squares = {name_of(square): square for square in grid.squares()}
        start, goal = name_of(grid.start), name_of(grid.goal)
        self.say = self.say.knowing(start=start, goal=goal)
        h: Estimates = {name: grid.manhattan(square) for name, square in self.squares.items()}
        graph = SearchGiven(edges=grid.edges(self.moves), start=start, goals=(goal,), h=h)
        listed = structs.replace(self.rules, successors="listed")
        self.search = search_topic(self.given.algorithm)(graph, listed, self.ask, self.say)

    def result(self) -> dict[str, Any]:
        return self.search.result()

    def questions(self) -> Iterable[Question]:
        return (replace(q, prompt=self.say(f"ask.{q.name}")) for q in self.search.questions())

    def known_mistakes(self) -> Iterable[Mistake]:
        return self.search.known_mistakes()

    def board(
        self,
        notes: Mapping[str, str] | None = None,
        shaded: Collection[str] = (),
        path: Sequence[str] = (),
        caption: str = "",
    ) -> Board:
        grid = self.grid
        # Not S and G: those would be taken for the squares' names, or for a column's.
        ends = {grid.start: "○", grid.goal: "●"}

        def cell(square: Square) -> Cell:
            if square in grid.walls:
                return Cell(fill="black")
            name = name_of(square)
            note = (notes or {}).get(name, "")
            return Cell(ends.get(square, ""), "grey" if name in shaded else "white", note, True)

        walls = self.say.listing(map(name_of, sorted(grid.walls))) or self.say("answers.none")
        last = name_of((grid.height - 1, grid.width - 1))
        return Board(
            rows=[[cell((r, c)) for c in range(grid.width)] for r in range(grid.height)],
            row_labels=[str(row + 1) for row in range(grid.height)],
            column_labels=[letters(column) for column in range(grid.width)],
            frames=[(*square, 1, 1) for square in ends],
            path=[self.squares[name] for name in path],
            caption=caption,
            alt=self.say("alt", last=last, walls=walls),
        )

    def statement(self) -> Sequence[Block]:
        method = self.say(f"{self.given.algorithm}.method")
        return [self.say("task", method=method), self.board()]

    def stated_rules(self) -> Sequence[str]:
        say, algorithm = self.say, self.given.algorithm
        take, *rest = search_rules(algorithm, self.rules, say)
        moves = say("moves", moves=[say(f"move.{move}") for move in self.moves])
        stated = [*([say("manhattan")] if self.search.h else []), take, moves, *rest]
        if STRATEGIES[algorithm].priority and self.rules.ties in ("alphabetical", "path"):
            plain = self.grid.height < 10 and self.grid.width <= 26
            stated += [say("alphabet")] if plain else self.search.alphabet_rule()
        return stated

    def solution(self) -> Sequence[Block]:
        say, run = self.say, self.search.run
        first = {name: str(step) for step, name in reversed(list(enumerate(run.order, 1)))}
        boards = [self.board(first, first, run.path, say("explored"))]
        if self.search.h:
            values = {name: str(value) for name, value in self.search.h.items()}
            boards.append(self.board(values, caption=say("values")))
        return [Beside(boards), *self.search.explanation.blocks(), self._conclusion()]

    def _conclusion(self) -> str:
        say, search, run = self.say, self.search, self.search.run
        if not run.found:
            return say("not_found")
        found = say("found", path=" → ".join(run.path), count=run.cost)
        best = search.graph.shortest_path(run.path[0])
        if len(best) == len(run.path):
            return say.sentences(found, say("shortest"))
        better = say("longer", path=" → ".join(best), moves=len(best) - 1)
        return say.sentences(found, better, search.why_not())

    def steps(self) -> Iterator[Step]:
        yield from self.search.explanation.steps(lambda done: [self.board(shaded=done)])
        yield from paths.path_steps(self)
