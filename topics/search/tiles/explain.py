"""A solved row of tiles in pictures and words: its search tree, and the reason for each answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from quizgen.model.blocks import Block, Table
from quizgen.model.figures import Board, Cell, Note, TreeNode
from quizgen.model.numbers import pretty
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.frontier import FrontierEntry, Run
from quizgen.solver.search.tiles import Move, Puzzle, moves, pairs, tree_moves
from quizgen.templates.messages import Messages
from quizgen.topics.search.explain import frontier_words
from quizgen.topics.search.search_tree import search_tree

#: The largest search tree that the key draws.
DRAWN_NODES = 80
#: With more squares than this in all its leaves, a tree is drawn in letters, which are narrower.
_SQUARES_ACROSS = 47
_LISTED_ROWS = 16
_CELLS = {"B": Cell("B", "black"), "W": Cell("W"), "E": Cell("E", "grey")}


def _cells(row: str) -> list[list[Cell]]:
    return [[_CELLS[tile] for tile in row]]


def _with_f(entries: Sequence[FrontierEntry]) -> str:
    shown = [f"{e.state}\u00a0({pretty(e.priority)})" for e in entries[:_LISTED_ROWS]]
    return ", ".join(shown + ["…"] * (len(entries) > _LISTED_ROWS))


def _node(entry: FrontierEntry, as_tiles: bool) -> TreeNode:
    total = f"{pretty(entry.g)} + {pretty(entry.h)} = {pretty(entry.g + entry.h)}"
    board = _cells(entry.state) if as_tiles else ()
    return TreeNode("plain", text=entry.state, board=board, notes=[Note("", [total])])


@dataclass
class TilesStory:
    puzzle: Puzzle
    run: Run
    rules: SearchConventions
    say: Messages

    def board(self, row: str) -> Board:
        return Board(rows=_cells(row), alt=self.say("tiles.alt.row", row=row))

    def tree_blocks(self) -> list[Block]:
        arcs = tree_moves(self.run)
        if len(arcs) >= DRAWN_NODES:
            return [self.say("tiles.too_large", nodes=len(arcs) + 1)]
        listed = self.say.listing(f"{arc.before} → {arc.after}" for arc in arcs)
        alt = self.say("tiles.alt.tree", start=self.puzzle.start, moves=listed)
        leaves = len(arcs) + 1 - len({arc.before for arc in arcs})
        as_tiles = leaves * len(self.puzzle.start) <= _SQUARES_ACROSS
        figure = search_tree(self.run, lambda entry: _node(entry, as_tiles), alt)
        return [replace(figure, caption=self.say("tiles.reading"))]

    def table_blocks(self) -> list[Block]:
        """The rows are too long for the usual table, and the tree already shows g, h and parents."""
        say, steps = self.say, self.run.steps[:DRAWN_NODES]
        if not steps:
            return []
        terms = frontier_words(self.rules, say)
        head = [say(f"search.head.{key}", **terms) for key in ("step", "taken", "frontier")]
        table = [
            [str(number), _with_f([step.entry]), _with_f(step.frontier)]
            for number, step in enumerate(steps, 1)
        ]
        if steps[-1].entry is self.run.found:
            table[-1][-1] = say("search.goal_taken")
        blocks: list[Block] = [say("tiles.columns", **terms), Table(head, table, prose=True)]
        if len(self.run.steps) > len(steps):
            blocks.append(say("search.cut_short", shown=len(steps), steps=len(self.run.steps)))
        return blocks

    @cached_property
    def overestimate(self) -> str | None:
        """Return a row with h above h*, near the goal and from the tree if one is; else None."""
        drawn = {self.puzzle.start, *(arc.after for arc in tree_moves(self.run))}
        return min(self.puzzle.overestimates(), key=lambda row: row not in drawn, default=None)

    @cached_property
    def violation(self) -> Move | None:
        return next(self.puzzle.violations(self.run, self.rules.monotone), None)

    @cached_property
    def reasons(self) -> dict[str, str]:
        """Return why each answer is right, by the name of its part."""
        say, puzzle, start = self.say, self.puzzle, self.puzzle.start
        h = {"weight": pretty(puzzle.weight), "h": pretty(puzzle.h(start))}
        return {
            "h": say("tiles.reason.h", start=start, count=pairs(start), **h),
            "path": self._cost(),
            "cost": self._cost(),
            "optimal": self._optimal(),
            "admissible": self._admissible(),
            "consistent": self._consistent(),
            "witness": self._consistent(),
        }

    def _cost(self) -> str:
        path, jump = self.run.path, self.puzzle.jump
        costs = [dict(moves(before, jump))[after] for before, after in pairwise(path)]
        total = f"{' + '.join(map(str, costs))} = " * (len(costs) > 1) + str(sum(costs))
        return self.say("tiles.reason.cost", path=" → ".join(path), cost=total)

    def _optimal(self) -> str:
        start = self.puzzle.start
        least = self.puzzle.true_costs[start]
        if self.run.cost == least:
            return self.say("search.is_optimal")
        return self.say("search.not_optimal", path=self._cheapest(start), cost=least)

    def _cheapest(self, row: str) -> str:
        true, path = self.puzzle.true_costs, [row]
        while true[path[-1]]:
            path.append(min(moves(path[-1], self.puzzle.jump), key=lambda m: m[1] + true[m[0]])[0])
        return " → ".join(path)

    def _bound(self) -> str:
        """Return why no move lowers h by more than it costs, for an h of which that is so."""
        puzzle = self.puzzle
        # A jump removes only the pairs that its tile makes with tiles of the other colour.
        most = min(puzzle.jump, max(map(puzzle.start.count, "BW")))
        facts = (
            self.say("tiles.reason.jump", count=n, cost=n + 1, fall=pretty(n * puzzle.weight))
            for n in range(1, most + 1)
        )
        return self.say.sentences(self.say("tiles.reason.slide"), *facts)

    def _admissible(self) -> str:
        say, puzzle, row = self.say, self.puzzle, self.overestimate
        if row:
            facts = {"h": pretty(puzzle.h(row)), "true": puzzle.true_costs[row]}
            return say("tiles.reason.inadmissible", row=row, path=self._cheapest(row), **facts)
        if any(puzzle.breaks(move, "standard") for move in puzzle.all_moves()):
            return say("tiles.reason.checked", rows=len(puzzle.true_costs))
        return say.sentences(say("tiles.reason.admissible"), self._bound(), say("tiles.reason.so"))

    def _consistent(self) -> str:
        say, h, move, rule = self.say, self.puzzle.h, self.violation, self.rules.monotone
        if not move:
            return say(f"tiles.reason.{rule}")
        before, after = h(move.before), h(move.after)
        return say(
            "tiles.reason.rises" if after > before else "tiles.reason.falls",
            failing=say(f"tiles.failing.{rule}"),
            move=f"{move.before} → {move.after}",
            before=pretty(before),
            after=pretty(after),
            cost=move.cost,
        )
