"""The eight-puzzle: two heuristics, and the search tree of A*, greedy search, BFS or DFS."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from quizgen.generator.search.eight_puzzle import BlindGenerator, PuzzleGenerator, PuzzleMeasures
from quizgen.model import limits
from quizgen.model.blocks import Beside, Table
from quizgen.model.boxes import Layout, WorkSpace
from quizgen.model.figures import Board, Cell
from quizgen.model.formula import Formula, at, literal
from quizgen.model.i18n import tr
from quizgen.model.kinds import Map, NameSet, Number, Order
from quizgen.model.numbers import Span
from quizgen.model.rich_text import maths
from quizgen.model.snapshots import Snapshot, visuals
from quizgen.solver.search.conventions import Ties
from quizgen.solver.search.eight_puzzle import BLANK, START, TILES, FirstSteps, Puzzle, distances
from quizgen.solver.search.eight_puzzle_mistakes import MISTAKES
from quizgen.solver.search.eight_puzzle_shortcuts import BLIND_SHORTCUTS, SHORTCUTS
from quizgen.solver.search.frontier import INFORMED, Run
from quizgen.topics.base import Block, Mistake, Plan, Request, Rng, Step, Topic, check
from quizgen.topics.parts import Answers, ByHand, OnRequest, Question
from quizgen.topics.search.conventions import SEARCH
from quizgen.topics.search.explain import SearchExplanation, frontier_words
from quizgen.topics.search.operators import has_one_slip
from quizgen.topics.search.snapshots import order_listing, search_snapshots
from quizgen.topics.search.steps import search_steps
from quizgen.topics.search.trace_table import cells_for

from . import explain
from .options import EightPuzzleGiven, EightPuzzleOptions, EightPuzzleRequire, digits

_HEURISTICS = ("misplaced", "manhattan")
#: A random problem has at most 22 boards to draw, and leaves at most 12 on the frontier.
_EMPTY_BOARDS, _FRONTIER_BOXES = 22, 12
#: The steps that are shown of a search that is too long to draw to its goal.
_FIRST_STEPS = 5
#: For a random BFS or DFS: the step that takes the goal, and the depth bound of DFS.
_BLIND_SIZES = {"easy": (8, 3), "medium": (10, 4), "hard": (12, 4)}
#: With no h to work out, the frontier takes less work. That of DFS follows from the path alone.
_FRONTIER_SHARES = {"bfs": 1 / 2, "dfs": 1 / 8}


def _given(puzzle: Puzzle) -> EightPuzzleGiven:
    """A random BFS or DFS runs to its goal, and the sheet must not say at which step that is."""
    start, goal = (tuple(map(int, board)) for board in (puzzle.start, puzzle.goal))
    count = puzzle.expansions if puzzle.is_informed else None
    search = puzzle.order, puzzle.algorithm, puzzle.depth
    return EightPuzzleGiven(start, goal, puzzle.heuristic, count, *search)


def _solver(given: EightPuzzleGiven, ties: Ties) -> FirstSteps:
    """Return the stated steps; or else the whole search, or its first steps if it is too long."""
    start, goal = digits(given.start), digits(given.goal)
    count = given.expansions or limits.EIGHT_PUZZLE_STEPS
    puzzle = Puzzle(start, goal, given.heuristic, count, given.moves, given.algorithm, given.depth)
    solver = FirstSteps(puzzle, ties)
    fits = solver.deepest <= limits.EIGHT_PUZZLE_DEPTH
    if given.expansions:
        deep = tr(
            "the tree gets deeper than the limit of {eight_puzzle_depth} moves.",
            eight_puzzle_depth=limits.EIGHT_PUZZLE_DEPTH,
        )
        check(fits, tr("{deep} Ask for fewer nodes.", deep=deep), "expansions")
    elif not (fits and solver.ends):
        return FirstSteps(puzzle._replace(expansions=_FIRST_STEPS), ties)
    return solver


def _blind_plan(request: Request, rng: Rng) -> Plan[Puzzle]:
    options, (steps, depth) = request.options, _BLIND_SIZES[request.difficulty]
    bound = (options.depth or depth) if options.algorithm == "dfs" else None
    generator = BlindGenerator(
        options.scramble if request.mentions("scramble") else Span(min(2, bound or 2), bound or 3),
        options.goal and digits(options.goal),
        options.expansions if request.mentions("expansions") else steps,
        options.moves if request.mentions("moves") else None,
        options.algorithm,
        bound,
    )
    plan = generator.plan(request.required, rng)
    return plan if request.mentions("ask") else plan.without(*_HEURISTICS)


class EightPuzzle(Topic[EightPuzzleGiven]):
    step_seconds = 40
    Given, Options, Require = EightPuzzleGiven, EightPuzzleOptions, EightPuzzleRequire
    parts = {
        "misplaced": 1,
        "manhattan": 1,
        "children": 1,
        "order": 8,
        "frontier": 11,
        "cost": OnRequest(2),
        "why": ByHand(4),
    }
    conventions = SEARCH.using("ties", "lists").by_default(ties="fifo")

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[EightPuzzleGiven]:
        options, easy = request.options, request.difficulty == "easy"
        if options.algorithm not in INFORMED:
            return _blind_plan(request, rng).then(_given)
        goal = options.goal and digits(options.goal)
        expansions, boards = options.expansions, request.required.get(PuzzleMeasures.generated)
        if boards and "expansions" not in request.stated:  # A node has about two children.
            expansions = min(expansions, boards.high // 2 + 2)
        search = options.heuristic, expansions, options.moves, request.rules.ties
        generator = PuzzleGenerator(options.scramble, goal, *search, options.algorithm)
        preferred = dict(request.preferred)
        if request.mentions("expansions", "heuristic", "scramble", "goal", *request.required):
            preferred.pop(PuzzleMeasures.generated, None)  # It suits only the preset's search.
        return generator.plan(request.required, preferred, easy, rng).then(_given)

    def setup(self) -> None:
        self.solver: FirstSteps = _solver(self.given, self.rules.ties)
        self.puzzle, self.run = self.solver.puzzle, explain.last_not_expanded(self.solver.run)
        self.start, self.goal = self.puzzle.start, self.puzzle.goal
        self.algorithm = self.puzzle.algorithm
        #: Whether the student stops at the goal, and not after a stated number of steps.
        self.to_goal = len(self.run.steps) < self.puzzle.expansions or (
            self.solver.ends and not self.given.expansions
        )
        self.searched = bool({"children", "order", "frontier"} & set(self.ask))
        # BFS and DFS use no heuristic, so they ask for one only if a spec names its part.
        named = set(_HEURISTICS) & set(self.ask) and tuple(self.ask) != self.default_parts()
        self.has_h = self.puzzle.is_informed or bool(named)
        self.say = self.say.knowing(**frontier_words(self.rules, self.say), **self._hint_facts())
        self.explanation = SearchExplanation(self.run, self.algorithm, self.rules, self.say)

    def _hint_facts(self) -> dict[str, object]:
        far = distances(self.start, self.goal)
        children = self.puzzle.children(START)
        return {"tile": TILES[far.index(max(far))], "far": max(far), "first_moves": children}

    @cached_property
    def shortest(self) -> str:
        """It can take a long search, so it is found only if it is asked for or shown."""
        return self.puzzle.shortest_moves()

    def answers(self, solver: FirstSteps) -> Answers:
        found = {name: solver.h(name) for name in _HEURISTICS}
        cost = {"cost": len(self.shortest)} if "cost" in self.ask else {}
        children = {"children": solver.first_moves()} if self.algorithm == "astar" else {}
        order = solver.run.order
        search = {"order": order, "frontier": solver.puzzle.left_after(order)}
        return found | children | search | cost

    def shortcut_answers(self) -> dict[str, Answers]:
        """Each has the cheap parts right, and the frontier that goes with its order."""
        cheap = {name: self.key[name] for name in (*_HEURISTICS, "children") if name in self.key}
        guesses = SHORTCUTS if self.puzzle.is_informed else BLIND_SHORTCUTS
        orders = {name: guess(self.solver) for name, guess in guesses.items()}
        return {
            name: cheap | {"order": order, "frontier": self._frontier_credited(order)}
            for name, order in orders.items()
        }

    def _frontier_credited(self, order: Sequence[str]) -> frozenset[str]:
        """After a single slip, the order's own frontier earns as much as the key's."""
        return self.puzzle.left_after(
            self.run.order if has_one_slip(order, self.run.order) else order
        )

    def result(self) -> dict[str, Any]:
        best = {"cost": len(self.shortest), "path": list(self.shortest)}
        found = list(self.run.order[-1].removeprefix(START)) if self.run.found else None
        return best | self.key | {"frontier": sorted(self.key["frontier"]), "found": found}

    @cached_property
    def nodes(self) -> tuple[str, ...]:
        """The names that an answer may hold: all that so many steps could reach, within reason."""
        steps = self.given.expansions or len(self.run.steps)
        return self.puzzle.nodes(max(min(steps - 1, 7), self.solver.deepest if steps > 8 else 1))

    def questions(self) -> Iterator[Question]:
        yield from map(self.question, _HEURISTICS if self.has_h else ())
        if children := self.key.get("children"):
            # One tile moves, so a student may get each f from their own h of the start.
            h, own = self.key[self.given.heuristic], at(self.given.heuristic)
            follows: dict[str, Formula] = {move: ["+", own, f - h] for move, f in children.items()}
            kind = Map(tuple(self.given.moves), Number(), optional=True)
            yield self.question("children", kind, follows)
        count, nodes = len(self.run.steps), self.nodes
        share = _FRONTIER_SHARES.get(self.algorithm, 1)
        yield self.question("order", Order(nodes, START), count=count)
        tree = {
            n: self.puzzle.children(n) for n in (*self.run.order, *sorted(self.key["frontier"]))
        }
        left = ["left_after", at("order"), literal(self.run.order), literal(tree)]
        yield self.question("frontier", NameSet(nodes), left, times=share, count=count)
        if "cost" in self.ask:
            yield self.question("cost")

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, mistaken in MISTAKES[self.algorithm].items():
            wrong = mistaken(self.puzzle, self.rules.ties)
            answers = self.answers(wrong)
            if not {*answers["order"], *answers["frontier"]} <= set(self.nodes):
                del answers["order"], answers["frontier"]  # It strays too deep to be written down.
            step = self.explanation.first_difference(wrong.run) or self._first_step()
            yield self.mistake(name, answers, self._counts() if name == "blank_counted" else step)

    def hints(self, group: str) -> Sequence[str]:
        is_blind = group == "order" and not self.puzzle.is_informed
        return self.say.each("order_hints") if is_blind else super().hints(group)

    def _board(self, board: str, key: str) -> Board:
        rows = " / ".join(" ".join(board[i : i + 3]) for i in (0, 3, 6)).replace(BLANK, "_")
        alt = self.say("alt", name=self.say(key), rows=rows)
        return Board(rows=explain.cells(board), alt=alt, caption=self.say(key))

    def _pair(self) -> list[Board]:
        return [self._board(self.start, "start"), self._board(self.goal, "goal")]

    def _boards(self, *more: Table) -> Beside:
        return Beside([*self._pair(), *more])

    def _search(self) -> str:
        say, count, depth = self.say, self.puzzle.expansions, self.puzzle.depth
        task = "search" if self.algorithm == "astar" else f"search_by.{self.algorithm}"
        # Under a depth bound, some of the nodes that are taken are not expanded.
        stop = "stop_at_goal" if self.to_goal else "stop_at_step" if depth or count < 3 else "stop"
        stops = bool({"order", "frontier"} & set(self.ask))
        facts = {"h": say(f"h.{self.given.heuristic}"), "count": count}
        return say.paragraph(task, depth and "bound", stops and stop, depth=depth, **facts)

    def statement(self) -> Sequence[Block]:
        searching = [self._search(), self.say("rule.names")] if self.searched else []
        return [self.say("task"), self._boards(), *searching]

    def stated_rules(self) -> Sequence[str]:
        ties = self.puzzle.is_informed and f"rule.ties.{self.rules.ties}"
        search = "rule.moves", self.algorithm == "dfs" and "rule.first_child", ties
        keys = self.has_h and "rule.blank", *(search if self.searched else ())
        measure = maths(self.explanation.measure or "f")
        text = self.say.paragraph(*keys, moves=list(self.given.moves), measure=measure)
        return [text] if text else []

    def reminders(self) -> Sequence[str]:
        method = "rule.take" if self.algorithm == "astar" else f"{self.algorithm}.rule"
        used = {*self.ask, self.given.heuristic if self.puzzle.is_informed else ""}
        needed = [name for name in _HEURISTICS if self.has_h and used & {name, "why"}]
        defined = f"rule.{needed[0]}" if len(needed) == 1 else needed and "rule.heuristics"
        text = self.say.paragraph(defined, self.searched and method)
        return [text] if text else []

    def layouts(self) -> Mapping[str, Layout]:
        say, order = self.say, self.run.order
        # On the way to the goal, some boxes are always to spare.
        steps = self.given.expansions or (cells_for(0, order) if self.to_goal else len(order))
        waiting = cells_for(_FRONTIER_BOXES, list(self.key["frontier"]))
        width = max(60, 8 * max(map(len, order)))
        return {
            "children": Layout(heading=say("child"), rows=["f"]),
            "order": Layout(heading=say("head.step"), cells=steps, width=width, spare=self.to_goal),
            "frontier": Layout(cells=waiting, ticks=False, width=width + 10, spare=True),
        }

    def work_space(self) -> WorkSpace:
        """A page of empty boards, after the two that a student copies from and compares with."""
        if not {"order", "frontier", "cost"} & set(self.ask):
            return WorkSpace()
        say, lines = self.say, {"astar": 3, "greedy": 2}.get(self.algorithm, 1)
        blanks = say.each("blanks")[:lines]
        # A board's name stands over its middle column. An empty label keeps the others in line.
        empty = Board(
            rows=[[Cell()] * 3] * 3, alt=say("empty_board"), blanks=blanks, column_labels=[""]
        )
        given = [
            replace(each, caption="", column_labels=["", each.caption]) for each in self._pair()
        ]
        return WorkSpace(615, say("work"), [*given, *[empty] * _EMPTY_BOARDS])

    def _counts(self) -> str:
        far = distances(self.start, self.goal)
        sums = {name: self.key[name] for name in _HEURISTICS}
        used = (
            f"counts.{name}" for name in _HEURISTICS if name in (*self.ask, self.given.heuristic)
        )
        return self.say.paragraph(*used, terms=" + ".join(map(str, far)), **sums)

    def _first_step(self) -> str:
        if self.algorithm != "astar":
            return self._left()
        children = [child for child, _ in self.run.steps[0].children]
        return self.say("children", entries=self.explanation.entries(children))

    def _left(self) -> str:
        last = self.run.steps[-1]
        return self.say(
            "left", node=last.entry.state, entries=self.explanation.entries(last.frontier)
        )

    def _best(self) -> str:
        moves = self.shortest
        return self.say("best" if moves else "solved", count=len(moves), moves=" ".join(moves))

    def _outcome(self) -> str:
        """Return how the search ends, and a shortest solution unless it has found one."""
        moves = self.run.order[-1].removeprefix(START)
        if self.run.found and moves:
            reached = self.say("reached", count=len(moves), moves=" ".join(moves))
            return self.say.sentences(reached, self._best() * (len(moves) > len(self.shortest)))
        fails = self.solver.ends and not self.run.found
        cut = not (self.solver.ends or self.given.expansions)
        why = self.say.paragraph(fails and "not_reached", cut and "too_long", count=_FIRST_STEPS)
        return self.say.sentences(why, self._best() if why or "cost" in self.ask else "")

    def _with_distances(self) -> Beside:
        far = [self.say("distance"), *map(str, distances(self.start, self.goal))]
        return self._boards(Table([self.say("tile"), *TILES], [far]))

    def solution(self) -> Sequence[Block]:
        say, taken = self.say, len(self.run.steps)
        boards = [self._with_distances(), self._counts()] if self.has_h else [self._boards()]
        search = say.sentences(self._search(), self.say("rule.names"))
        under = self.puzzle.is_informed and f"under.{self.algorithm}"
        tree = explain.tree(self.puzzle, self.explanation, taken)
        tree = replace(tree, caption=say.paragraph("reading", under))
        return [*boards, search, *explain.table(self.explanation), self._outcome(), tree]

    def snapshots(self) -> Iterator[Snapshot]:
        if self.has_h:
            yield Snapshot(self._counts(), self._with_distances().items)
        # The last node is only taken: the problem stops before its children are generated.
        count = len(self.run.steps) + bool(self.run.found)
        scene = partial(explain.low_tree, self.puzzle, self.explanation)
        yield from islice(search_snapshots(self.explanation, scene), count)

    def outcome(self) -> Snapshot | None:
        steps = self.run.steps
        why = self.say.sentences(self._left() if steps[1:] else "", self._outcome())
        tree = explain.low_tree(self.puzzle, self.explanation, Run(steps, steps[-1].entry))
        return Snapshot(why, [*visuals(tree)], [order_listing(self.explanation)])

    def steps(self) -> Iterator[Step]:
        reasons = {"misplaced": self._counts, "manhattan": self._counts, "cost": self._best}
        for question in self.asked():
            if reason := reasons.get(question.name):
                yield question.step(reason(), [self._boards()])
        if self.searched:
            yield from search_steps(self.explanation, self._scene)
        yield from (each.step(self._left()) for each in self.asked() if each.name == "frontier")

    def _scene(self, done: Sequence[str]) -> Sequence[Block]:
        if not done:
            return [self._boards()]
        return [self._boards(), explain.tree(self.puzzle, self.explanation, len(done))]
