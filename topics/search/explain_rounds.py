"""The rounds of an iterative search in words: their table, the last one's tree, and each limit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from quizgen.model.blocks import Block, Table
from quizgen.model.figures import Note, TreeNode
from quizgen.model.numbers import pretty
from quizgen.solver.search.frontier import FrontierEntry
from quizgen.solver.search.iterative import METHODS, Round
from quizgen.templates.messages import Messages

from .explain import SHOWN_STEPS, abridged, with_f
from .search_tree import KEPT, search_tree

#: How much of a long search the key shows.
SHOWN_ROUNDS, _DRAWN_NODES = 12, 40


@dataclass
class RoundsExplanation:
    rounds: Sequence[Round]
    algorithm: str
    say: Messages

    def __post_init__(self) -> None:
        self.measure, self.by_f = METHODS[self.algorithm].measure, self.algorithm == "idastar"

    def entries(self, entries: Sequence[FrontierEntry]) -> str:
        texts = (with_f(entry.state, entry) if self.by_f else entry.state for entry in entries)
        return abridged(texts, SHOWN_STEPS)

    def blocks(self) -> list[Block]:
        say, count = self.say, len(self.rounds)
        columns = ("round", "limit", "taken", "cut_off")[: 3 + self.by_f]
        head = [say(f"rounds.head.{column}") for column in columns]
        shown = [*range(min(count - 1, SHOWN_ROUNDS)), count - 1]
        table = Table(head, [self._row(at)[: len(head)] for at in shown], prose=True)
        blocks: list[Block] = [say("columns"), table]
        if len(shown) < count:
            blocks.append(say("rounds.cut_short", shown=SHOWN_ROUNDS, rounds=count))
        return [*blocks, *self._tree()]

    def _row(self, at: int) -> list[str]:
        limit, run = this = self.rounds[at]
        rest = self.say("rounds.found") if run.found else self.entries(this.cut_off)
        return [str(at + 1), pretty(limit), self.entries([s.entry for s in run.steps]), rest]

    def _tree(self) -> list[Block]:
        """Return the last round's search tree, if it is small enough to read."""
        limit, run = self.rounds[-1]
        fates = (*KEPT, "beyond") if self.by_f else KEPT
        if not 0 < sum(map(run.count, fates)) < _DRAWN_NODES:
            return []
        turns = {step.entry: str(number) for number, step in enumerate(run.steps, 1)}

        def node(entry: FrontierEntry) -> TreeNode:
            value = self.measure(entry)
            return TreeNode(
                "circle" if len(entry.state) < 3 else "box",
                name=turns.get(entry, ""),
                text=entry.state,
                notes=[Note("f", [pretty(value)])] if self.by_f else [],
                mark="cut" if value > limit else "plain",
                faded=entry not in turns and entry is not run.found,
            )

        alt = self.say("rounds.alt", order=", ".join(run.order))
        tree = search_tree(run, node, alt, fates, numbered=False)
        return [replace(tree, caption=self.say("rounds.tree"))]

    def why_limit(self, at: int) -> str:
        """Return why the round at this index has its limit on f."""
        limit = pretty(self.rounds[at].limit)
        if not at:
            return self.say("rounds.first_limit", limit=limit)
        node = min(self.rounds[at - 1].cut_off, key=self.measure).state
        return self.say("rounds.next_limit", before=at, round=at + 1, node=node, limit=limit)

    def why_order(self, at: int, count: int | None = None) -> str:
        """Return the order of the round at this index, or the first `count` nodes of it."""
        limit, run = self.rounds[at]
        taken = [step.entry for step in run.steps[:count]]
        key = "whole" if len(taken) == len(run.steps) else "begins"
        return self.say(f"rounds.{key}", limit=pretty(limit), order=self.entries(taken))

    def first_difference(self, wrong: Sequence[Round]) -> str:
        """Return what should have happened where `wrong` first goes its own way."""
        for at, (right, mine) in enumerate(zip(self.rounds, wrong, strict=False)):
            if mine.limit != right.limit:
                return self.why_limit(at)
            paths = ([step.entry.path for step in each.run.steps] for each in (right, mine))
            for count, (path, my_path) in enumerate(zip_longest(*paths), 1):
                if path != my_path:
                    return self.say.sentences(self.why_order(at, count), self._why_not(at, my_path))
        last = min(len(wrong), len(self.rounds)) - 1
        goes_on = self.say("rounds.goes_on") if last < len(self.rounds) - 1 else ""
        return self.say.sentences(self.why_order(last), goes_on)

    def _why_not(self, at: int, path: tuple[str, ...] | None) -> str:
        for child in self.rounds[at].cut_off:
            if path and child.state == path[-1] and child.path == path:
                value = pretty(self.measure(child))
                return self.say("beyond", node=child.state, value=value)
        return ""
