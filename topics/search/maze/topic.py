"""A search in a maze. The maze becomes a graph of its squares, which a search topic then solves."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Annotated, Any, Literal

from msgspec import Struct, structs

from quizgen.generator.search.maze import LONGEST, MazeGenerator
from quizgen.model import limits
from quizgen.model.blocks import Beside
from quizgen.model.boxes import Layout, WorkSpace
from quizgen.model.convert import ReadBy
from quizgen.model.errors import BadInput, quoted
from quizgen.model.figures import Board, Cell
from quizgen.model.i18n import sentences, tr
from quizgen.model.numbers import Span, letters
from quizgen.model.snapshots import Snapshot
from quizgen.solver.search.conventions import rules_for
from quizgen.solver.search.frontier import STRATEGIES
from quizgen.solver.search.maze import MOVES, Grid, Move, Square, moves_tried, name_of
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic, about, check
from quizgen.topics.parts import Answers, OnRequest, Question
from quizgen.topics.search import paths
from quizgen.topics.search.conventions import ANY_SEARCH
from quizgen.topics.search.explain import frontier_words, search_reminders, search_rules
from quizgen.topics.search.frontier import search_topic
from quizgen.topics.search.graph_input import Estimates, GuessedSteps, SearchGiven
from quizgen.topics.search.snapshots import (
    order_listing,
    search_snapshots,
)
from quizgen.topics.search.steps import search_steps
from quizgen.topics.search.trace_table import cells_for

#: The most rows, and the most columns, that fit a page.
SIDE = 32
#: So many boxes for the names of squares, of this width, fill a line.
_LINE_OF_BOXES, _BOX_WIDTH = 14, 30
#: The frontier gets a line of boxes for so many steps of the order.
_STEPS_A_LINE, _FRONTIER_HEIGHT = 20, 150
_SIGNS = {"#": "wall", ".": "open", " ": "open", "S": "start", "G": "goal"}
_SIGNS |= {"A": "start", "B": "goal"}


def _read_rows(data: object) -> tuple[str, ...]:
    rows = data.strip("\r\n").splitlines() if isinstance(data, str) else data
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) and row for row in rows):
        fault = tr(
            'a maze is rows of text, such as ["S.#", "#.G"]. Put each in quotes, since '
            "# starts a comment."
        )
        raise BadInput(fault)
    return tuple(rows)


Algorithm = Annotated[Literal["bfs", "dfs", "greedy", "astar"], about("bfs, dfs, greedy or astar")]
Moves = Annotated[tuple[Move, ...], about("up, down, left and right, in the order to try them")]


class MazeGiven(Struct, kw_only=True):
    maze: Annotated[
        tuple[str, ...],
        ReadBy(_read_rows, {"type": ["array", "string"], "items": {"type": "string"}}),
        about("rows of # (wall), . (open), S (start) and G (goal)"),
    ]
    algorithm: Algorithm = "bfs"
    moves: Moves = tuple(MOVES)

    @classmethod
    def of(cls, options: "MazeOptions", grid: Grid) -> "MazeGiven":
        return cls(maze=grid.rows(), algorithm=options.algorithm, moves=options.moves)


class MazeOptions(Struct, kw_only=True):
    algorithm: Algorithm
    rows: Annotated[int, about("rows of the grid", ge=3, le=9)]
    columns: Annotated[int, about("columns of the grid", ge=3, le=12)]
    walls: Annotated[int, about("percentage of the squares that are walls", ge=0, le=45)] = 30
    moves: Moves = tuple(MOVES)


class MazeRequire(Struct):
    expansions: Annotated[
        Span | None, about("length of the order, the goal included", ge=2, le=LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("moves on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("explored squares off that path", ge=0)] = None
    guessed_steps: GuessedSteps = None
    waiting: Annotated[Span | None, about("squares left on the frontier at the end", ge=0)] = None
    distance: Annotated[Span | None, about("Manhattan distance from start to goal", ge=1)] = None
    blocked: Annotated[bool | None, about("walls make every path longer than that")] = None
    optimal: Annotated[bool | None, about("the path that is found is a shortest one")] = None


def _check_moves(moves: Sequence[Move]) -> None:
    check(
        sorted(moves) == sorted(MOVES), tr("list each of up, down, left and right once."), "moves"
    )


def _checked_grid(rows: Sequence[str]) -> Grid:
    limits.at_most(len(rows), SIDE, "rows in the maze", "maze")
    found: dict[str, list[Square]] = {meaning: [] for meaning in _SIGNS.values()}
    for at, row in enumerate(rows):
        limits.at_most(len(row), SIDE, "columns in the maze", "maze", at)
        if len(row) != len(rows[0]):
            sizes = tr(
                "row {at} has {count} squares, but row 1 has {other_count}.",
                at=at + 1,
                count=len(row),
                other_count=len(rows[0]),
            )
            raise BadInput(
                sentences(sizes, tr("Write . for an open square at the end of a row.")), "maze", at
            )
        for column, sign in enumerate(row):
            if sign.upper() not in _SIGNS:
                valid = tr("Use # for a wall, . for an open square, S and G.")
                raise BadInput(
                    tr(
                        "row {at} has the sign {sign}. {valid}",
                        at=at + 1,
                        sign=quoted(sign),
                        valid=valid,
                    ),
                    "maze",
                    at,
                )
            found[_SIGNS[sign.upper()]].append((at, column))
    for end in ("start", "goal"):
        count = len(found[end])
        fault = (
            tr("a maze needs one start, S, but has {count}.", count=count)
            if end == "start"
            else tr("a maze needs one goal, G, but has {count}.", count=count)
        )
        check(count == 1, fault, "maze")
    limits.at_most(len(found["open"]) + 2, limits.GRAPH_NODES, "open squares", "maze")
    (start,), (goal,) = found["start"], found["goal"]
    return Grid(len(rows), len(rows[0]), frozenset(found["wall"]), start, goal)


class Maze(Topic[MazeGiven]):
    step_seconds = 30
    Given, Options, Require = MazeGiven, MazeOptions, MazeRequire
    # Where every move costs 1, g and f can be guessed, so the frontier shows the search instead.
    parts = {
        "order": 7,
        "frontier": 1.5,
        "path": 1,
        "cost": 0.5,
        "optimal_cost": 0.5,
        "verdict": OnRequest(0.5),
        "optimal": OnRequest(0.5),
    }
    lucky_share = 0.3
    conventions = ANY_SEARCH.by_default(successors="listed", ties="fifo")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[MazeGiven]:
        options, rules = request.options, request.rules
        cause = tr("with `repeats: none` a search in a maze steps back and forth.")
        advice = tr("Give this problem `repeats: closed` or `path`.")
        check(rules.repeats != "none", sentences(cause, advice), "conventions")
        _check_moves(options.moves)
        main = search_topic(options.algorithm).main_mistakes or ("g_added",)
        return MazeGenerator(request).plan(main, rng).then(partial(MazeGiven.of, options))

    def setup(self) -> None:
        self.grid = grid = _checked_grid(self.given.maze)
        _check_moves(self.given.moves)
        self.rules = rules_for(self.given.algorithm, self.rules)
        self.moves = moves_tried(self.given.moves, self.rules.successors)
        self.squares = {name_of(square): square for square in grid.squares()}
        start, goal = name_of(grid.start), name_of(grid.goal)
        self.say = self.say.knowing(start=start, goal=goal, **frontier_words(self.rules, self.say))
        h: Estimates = {name: grid.manhattan(square) for name, square in self.squares.items()}
        graph = SearchGiven(edges=grid.edges(self.moves), start=start, goals=(goal,), h=h)
        listed = structs.replace(self.rules, successors="listed")
        self.search = search_topic(self.given.algorithm)(graph, listed, self.ask, self.say)
        self.search.parts = self.parts

    def result(self) -> dict[str, Any]:
        return self.search.result()

    def questions(self) -> Iterable[Question]:
        return (replace(q, prompt=self.say(f"ask.{q.name}")) for q in self.search.questions())

    def known_mistakes(self) -> Iterable[Mistake]:
        return self.search.known_mistakes()

    def shortcut_answers(self) -> Mapping[str, Answers]:
        return self.search.shortcut_answers()

    def hints(self, group: str) -> Sequence[str]:
        start = self.search.given.start
        near = list(self.search.graph.arcs[start]) or self.say("answers.none")
        return self.say.each(f"hints.{group}", successors=near)

    def board(
        self,
        shaded: Collection[str] = (),
        notes: Mapping[str, object] = {},
        path: Sequence[str] = (),
    ) -> Board:
        grid = self.grid
        # Not S and G: those would be taken for the squares' names, or for a column's.
        ends = {grid.start: "○", grid.goal: "●"}

        def cell(square: Square) -> Cell:
            if square in grid.walls:
                return Cell(fill="black")
            name = name_of(square)
            note = str(notes.get(name, ""))
            return Cell(ends.get(square, ""), "grey" if name in shaded else "white", note, True)

        walls = self.say.listing(map(name_of, sorted(grid.walls))) or self.say("answers.none")
        last = name_of((grid.height - 1, grid.width - 1))
        return Board(
            rows=[[cell((r, c)) for c in range(grid.width)] for r in range(grid.height)],
            row_labels=[str(row + 1) for row in range(grid.height)],
            column_labels=[letters(column) for column in range(grid.width)],
            frames=[(*square, 1, 1) for square in ends],
            path=[self.squares[name] for name in path],
            alt=self.say("alt", last=last, walls=walls),
        )

    def statement(self) -> Sequence[Block]:
        say = self.say
        task = say("task", method=say(f"methods.{self.given.algorithm}"))
        text = say.sentences(say("maze"), task, say("heuristic") if self.search.h else "")
        return [text, replace(self.board(), writable=True)]

    def stated_rules(self) -> Sequence[str]:
        say, algorithm = self.say, self.given.algorithm
        # With a stack, "generate in this order" could mean that the last is explored first.
        wording = "moves_generated" if STRATEGIES[algorithm].priority else "moves"
        moves = say(wording, moves=[say(f"move.{move}") for move in self.moves])
        stated = [moves, *search_rules(algorithm, self.rules, say)]
        if STRATEGIES[algorithm].priority and self.rules.ties in ("alphabetical", "path"):
            plain = self.grid.height < 10 and self.grid.width <= 26
            stated += [say("alphabet")] if plain else self.search.alphabet_rule()
        return [say.sentences(*stated)]

    def reminders(self) -> Sequence[str]:
        method = search_reminders(self.given.algorithm, self.rules, self.say)
        return [self.say.sentences(*method, self.say("manhattan") if self.search.h else "")]

    def _steps_with_boxes(self) -> int:
        """The order is equally long for the whole class, and a path is at most a square longer."""
        return cells_for(_LINE_OF_BOXES, [*self.search.run.order, "goal"])

    def work_space(self) -> WorkSpace:
        """A long search needs room for its frontier, and its boxes leave none on the page."""
        return WorkSpace(_FRONTIER_HEIGHT if self._steps_with_boxes() > _LINE_OF_BOXES else 0)

    def layouts(self) -> Mapping[str, Layout]:
        cells, no_path = self._steps_with_boxes(), self.search.path_layout().none
        squares = Layout(cells=cells, width=_BOX_WIDTH, ticks=False, spare=True)
        return {
            "order": replace(squares, heading=self.say("head.step")),
            "frontier": replace(squares, cells=_LINE_OF_BOXES * ceil(cells / _STEPS_A_LINE)),
            "path": replace(squares, cells=min(cells, 3 * _LINE_OF_BOXES), none=no_path),
            "verdict": Layout(rows=[self.say("not_shortest")]),
        }

    def solution(self) -> Sequence[Block]:
        say, run = self.say, self.search.run
        boards = [replace(self._numbered(run.order, run.path), caption=say("explored"))]
        if self.search.h:
            boards.append(replace(self.board(notes=self.search.h), caption=say("values")))
        steps = self.search.explanation.blocks()
        return [
            Beside(boards),
            *steps,
            say.sentences(self._conclusion(), self.search.left_waiting()),
        ]

    def _found(self) -> str:
        run = self.search.run
        key = "found" if run.found else "not_found"
        return self.say(key, path=" → ".join(run.path), count=run.cost)

    def _conclusion(self) -> str:
        say, search, run, found = self.say, self.search, self.search.run, self._found()
        if not run.found:
            return found
        best = search.graph.shortest_path(run.path[0])
        if len(best) == len(run.path):
            return say.sentences(found, say("shortest"))
        better = say("longer", path=" → ".join(best), moves=len(best) - 1)
        return say.sentences(found, better, search.witness(), search.why_not())

    def _numbered(self, order: Sequence[str], path: Sequence[str] = ()) -> Board:
        """Return the board with the step at which each square was first taken."""
        first = {name: step for step, name in reversed(list(enumerate(order, 1)))}
        # A blank note gives the squares, from the start, the size that they have with numbers.
        return self.board(first, {self.search.given.start: " "} | first, path)

    def snapshots(self) -> Iterator[Snapshot]:
        return search_snapshots(self.search.explanation, lambda run: [self._numbered(run.order)])

    def outcome(self) -> Snapshot | None:
        board = self._numbered(self.search.run.order, self.search.run.path)
        return Snapshot(self._conclusion(), [board], [order_listing(self.search.explanation)])

    def steps(self) -> Iterator[Step]:
        yield from search_steps(self.search.explanation, lambda done: [self.board(done)])
        left = self.search.left_waiting()
        yield from (question.step(left) for question in self.asked() if question.name == "frontier")
        run = self.search.run
        yield from paths.path_steps(
            self,
            run.path,
            self._found(),
            self._conclusion(),
            lambda: [self._numbered(run.order, run.path)],
        )
