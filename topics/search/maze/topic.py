"""A search in a maze. The maze becomes a graph of its squares, which a search topic then solves."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from quizgen.generator.legacy import SHOWS, Needs, Recipe
from quizgen.generator.requirements import NO, YES
from quizgen.generator.rng import Rng
from quizgen.generator.search.maze import MazeBreeder
from quizgen.model.blocks import Beside, Block, Step
from quizgen.model.errors import BadInput
from quizgen.model.figures import Board, Cell
from quizgen.model.numbers import Span
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import STRATEGIES
from quizgen.solver.search.maze import Grid, Square, column_name, moves_tried, name_of
from quizgen.solver.search.mistakes import MAIN_MISTAKES
from quizgen.templates.messages import Messages
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question
from quizgen.topics.search.compare.topic import search_topic
from quizgen.topics.search.explain import search_rules
from quizgen.topics.search.frontier import Search, drop_free_verdict
from quizgen.topics.search.options import SearchGiven

from .options import MazeGiven, MazeOptions, MazeRequire, checked_grid, checked_moves


def _preset(algorithm: str, rows: int, columns: int, **require: object) -> dict[str, Any]:
    return {"algorithm": algorithm, "rows": rows, "columns": columns, "require": require}


class Maze(LegacyTopic[MazeGiven]):
    name = "maze"
    Given = MazeGiven
    Options = MazeOptions
    Require = MazeRequire
    askable = Search.askable
    conventions = Search.conventions.by_default(successors="listed", ties="fifo", repeats="closed")
    presets = {
        "easy": _preset("bfs", 4, 5, expansions=10, detours="2..9", distance="3..20"),
        "medium": _preset("greedy", 5, 6, expansions=11, detours="2..9", blocked=True),
        "hard": _preset("astar", 6, 7, expansions=16, detours="4..20", blocked=True),
    }

    @classmethod
    def legacy_plan(cls, request: Request, rng: Rng) -> tuple[MazeOptions, Recipe]:
        options, rules = request.options, request.rules
        if rules.repeats == "none":
            cause = "with `repeats: none` a search in a maze steps back and forth"
            raise BadInput(
                f"{cause}. Give this problem `repeats: closed` or `path`.", "conventions"
            )
        moves = moves_tried(checked_moves(options.moves), rules.successors)
        walls = options.rows * options.columns * options.walls // 100
        breeder = MazeBreeder(options.algorithm, options.rows, options.columns, walls, moves, rules)
        request.needs = {"solved": YES, **request.needs}
        # In a small maze greedy search seldom misses, so its verdict is dealt only on request.
        doubtful = ("dfs", "greedy") if "ask" in request.stated else ("dfs",)
        free = "optimal" in request.ask and options.algorithm in doubtful
        targets = [{"optimal": YES}, {"optimal": NO}] if free else []
        recipe = request.settle([breeder], cls.wishes(request), targets, rng)
        drop_free_verdict(request, recipe)
        return options, recipe

    @classmethod
    def wishes(cls, request: Request) -> Needs:
        wishes, options = dict(request.wishes), request.options
        if {"rows", "columns", "walls"} & {*request.stated} or "path_length" in request.needs:
            squares = options.rows * options.columns * (100 - options.walls) // 100
            wishes["expansions"] = Span(min(squares // 2, 24), 36)
        if request.difficulty != "easy":
            main = MAIN_MISTAKES.get(options.algorithm, ("g_added",))
            # Where every move costs 1, an early goal test seldom changes anything.
            wishes |= {SHOWS + slip: YES for slip in main if slip != "generation"}
        return wishes

    @classmethod
    def generate(cls, plan: tuple[MazeOptions, Recipe], rng: Rng) -> MazeGiven:
        options, recipe = plan
        grid = recipe.breed(rng)
        assert isinstance(grid, Grid)
        return MazeGiven(maze=grid.rows(), algorithm=options.algorithm, moves=options.moves)

    def __init__(
        self, given: MazeGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.grid = grid = checked_grid(given.maze)
        self.moves = moves_tried(checked_moves(given.moves), rules.successors)
        self.squares = {name_of(square): square for square in grid.squares()}
        graph = SearchGiven(
            edges=grid.edges(self.moves),
            start=name_of(grid.start),
            goals=(name_of(grid.goal),),
            h={name: grid.manhattan(square) for name, square in self.squares.items()},
        )
        listed = structs.replace(rules, successors="listed")
        self.search = search_topic(given.algorithm)(graph, listed, ask, say)

    def result(self) -> dict[str, Any]:
        return self.search.result()

    def questions(self) -> Iterator[Question]:
        for question in self.search.questions():
            yield replace(question, prompt=self.say(f"maze.ask.{question.name}"))

    def slips(self) -> Iterable[Slip]:
        return self.search.slips()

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
            column_labels=[column_name(column) for column in range(grid.width)],
            frames=[(*square, 1, 1) for square in ends],
            path=[self.squares[name] for name in path],
            caption=caption,
            alt=self.say("maze.alt", last=last, walls=walls, **self._ends()),
        )

    def _ends(self) -> dict[str, str]:
        return {"start": name_of(self.grid.start), "goal": name_of(self.grid.goal)}

    def statement(self) -> Sequence[Block]:
        method = self.say(f"{self.given.algorithm}.method")
        return [self.say("maze.task", method=method, **self._ends()), self.board()]

    def stated_rules(self) -> Sequence[str]:
        say, algorithm = self.say, self.given.algorithm
        take, *rest = search_rules(algorithm, self.rules, say)
        moves = say.listing(say(f"maze.move.{move}") for move in self.moves)
        stated = [take, say("maze.moves", moves=moves), *rest]
        if self.search.informed:
            stated.insert(0, say("maze.manhattan"))
        if STRATEGIES[algorithm].priority and self.rules.ties in ("alphabetical", "path"):
            plain = self.grid.height < 10 and self.grid.width <= 26
            stated += [say("maze.alphabet")] if plain else self.search.alphabet_rule()
        return stated

    def solution(self) -> Sequence[Block]:
        say, run = self.say, self.search.run
        first = {name: str(step) for step, name in reversed(list(enumerate(run.order, 1)))}
        boards = [self.board(first, first, run.path, say("maze.explored"))]
        if self.search.h:
            values = {name: str(value) for name, value in self.search.h.items()}
            boards.append(self.board(values, caption=say("maze.values")))
        return [Beside(boards), *self.search.story.blocks(), self._conclusion()]

    def _conclusion(self) -> str:
        say, search, run = self.say, self.search, self.search.run
        if not run.found:
            return say("search.not_found")
        found = say("maze.found", path=" → ".join(run.path), count=run.cost)
        best = search.graph.shortest_path(run.path[0])
        if len(best) == len(run.path):
            return say.sentences(found, say("maze.shortest"))
        better = say("maze.longer", path=" → ".join(best), moves=len(best) - 1)
        return say.sentences(found, better, search.why_not())

    def steps(self) -> Iterator[Step]:
        yield from self.search.story.steps(lambda done: [self.board(shaded=done)])
        for question in self.asked():
            if question.name != "order":
                yield Step(question.prompt, question.kind, question.answer)
