"""α-β pruning: the bounds at each node, and the branches that are never visited."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any

from quizgen.generator.games.alphabeta import PruningGenerator
from quizgen.model.blocks import Bullets, Heading
from quizgen.model.boxes import Layout
from quizgen.model.kinds import Choice, Map, NamePath, NameSet, Vector
from quizgen.model.snapshots import Snapshot
from quizgen.solver.games import alphabeta
from quizgen.solver.games.alphabeta_mistakes import MISTAKES
from quizgen.solver.games.game_tree import Node
from quizgen.topics.base import Block, Mistake, Step
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.games.tree_input import AlphaBetaRequire, PruningGiven, PruningOptions
from quizgen.topics.parts import Answers, OnRequest, Question

from .explain import TraceExplanation, low
from .follow_through import MOST_LEAVES, BoundFormulas
from .shortcuts import box_of_value, guessed_pruning
from .steps import trace_steps
from .unknown_input import RANGE_PARTS, has_unknown, standard_questions
from .unknown_leaf import UnknownLeaf

_STEMS = {"alpha": ("a", "α", "alpha"), "beta": ("b", "β", "beta")}
_ENDINGS = ("", "-cut", "cut", "-cutoff", "剪枝")
_SPELLINGS = tuple((stem + end, cut) for cut in _STEMS for stem in _STEMS[cut] for end in _ENDINGS)
_CUT = Choice(("alpha", "beta"), ("α", "β"), _SPELLINGS)
#: More children than this have too many orders to try by hand.
_MOST_TO_REORDER = 5


def _in_box(pair: alphabeta.Pair) -> Any:
    """Return what is in a node's box: both bounds, or the one that it shows."""
    alpha, beta = pair
    return beta if alpha is None else alpha if beta is None else pair


class AlphaBeta(Minimax):
    step_seconds = 12
    Given, Options = PruningGiven, PruningOptions
    Require, generator = AlphaBetaRequire, PruningGenerator
    parts = {
        **{"value": 1, "best_move": OnRequest(0.5), "values": OnRequest(5)},
        **{"bounds": 13, "pruned": 4, "cuts": 2, "best_order": OnRequest(2)},
        **{name: OnRequest() for name in RANGE_PARTS},
    }
    conventions = GAMES.using("cutoff", "bounds")
    takes = ("unknown",)

    @classmethod
    def standard_keys(cls, entry: dict[str, Any]) -> dict[str, Any]:
        return standard_questions(super().standard_keys(entry))

    @classmethod
    def class_for(cls, entry: Mapping[str, Any]) -> type[Minimax]:
        return UnknownLeaf if has_unknown(entry) else cls

    def setup(self) -> None:
        super().setup()
        self.trace = alphabeta.alphabeta(self.tree, self.rules)
        self.traced = TraceExplanation(self.trace, self.explain)
        self.leaves = tuple(name for node, name in self.names.items() if not node.children)
        self.own = self.rules.bounds == "own"
        self.box = self.number if self.own else Vector(("α", "β"))
        self.orders: list[tuple[str, ...]] = []
        if "best_order" in self.ask and 1 < len(self.root.children) <= _MOST_TO_REORDER:
            orders, self.fewest = alphabeta.best_orders(self.tree, self.rules)
            self.orders = [tuple(self.names[child] for child in order) for order in orders]

    def answers(self, solver: Any, trace: alphabeta.Trace | None = None) -> Answers:
        trace, answers = trace or self.trace, super().answers(solver)
        if (value := trace.returned[self.root]) != answers["value"]:
            answers |= {"value": value, "best_move": self.names[trace.best_child()]}
        return answers | {
            "bounds": self._boxes(trace),
            "pruned": {self.leaves[at] for at in trace.pruned()},
            "cuts": {self.names[node]: cut for node, cut in trace.cuts().items()},
            "best_order": next(iter(self.orders), None),
        }

    def _boxes(self, trace: alphabeta.Trace, lenient: bool = False) -> Answers:
        return self._written(trace.bounds(lenient=lenient))

    def _written(self, bounds: Mapping[Node, alphabeta.Pair]) -> Answers:
        return {self.names[node]: _in_box(pair) for node, pair in bounds.items()}

    def result(self) -> dict[str, Any]:
        return super().result() | {
            "visited": self.trace.visited,
            "pruned": self.trace.pruned(),
            "bounds": {node.path: pair for node, pair in self.trace.bounds().items()},
            "cuts": {node.path: cut for node, cut in self.trace.cuts().items()},
        }

    def questions(self) -> Iterator[Question]:
        rules = BoundFormulas(self.trace, self.names) if len(self.leaves) <= MOST_LEAVES else None
        by_bounds = rules if "values" not in self.ask else None
        yield self._value_question(by_bounds and by_bounds.value())
        yield from self._move_question(by_bounds and by_bounds.best_move())
        yield self._values_question()
        names, lenient = tuple(self.inner.values()), self._boxes(self.trace, lenient=True)
        kind, follows = Map(names, self.box, optional=True), rules and rules.boxes()
        accept = [lenient] if lenient != self.key["bounds"] else []
        wording = "ask.own_bounds" if self.own else "ask.bounds"
        # With one bound a node, most boxes hold plain minimax values, which take no pruning.
        times = 0.1 if self.own else 1
        yield self.question("bounds", kind, follows, accept=accept, wording=wording, times=times)
        branches = tuple((name, node.first, node.last) for node, name in self.inner.items())
        yield self.question("pruned", NameSet(self.leaves, branches))
        yield self.question("cuts", Map(names, _CUT, optional=True))
        if self.orders:
            children = tuple(self.names[child] for child in self.root.children)
            yield self.question("best_order", NamePath(children), accept=self.orders[1:])

    def known_mistakes(self) -> Iterator[Mistake]:
        for name, solver in MISTAKES.items():
            wrong = solver.search(self.tree, self.rules)
            note = self.traced.first_difference(wrong)
            yield self.mistake(name, self.answers(solver, wrong), note)
        cuts = [cut for cut in self.trace.cutoffs if not cut.child.children]
        if causes := [self.names[cut.child] for cut in cuts]:
            note = self.say("cause_visited", leaf=causes[0], node=self.names[cuts[0].node])
            yield self.mistake("cause_pruned", {"pruned": {*self.key["pruned"], *causes}}, note)

    def shortcut_answers(self) -> Mapping[str, Answers]:
        """Plain minimax gives the root's value and move and fills the boxes. Pruning is guessed."""
        at_root = {name: self.key[name] for name in ("value", "best_move")}
        guesses = guessed_pruning(self.tree, self.names)
        return {
            name: at_root | guess | {"bounds": self._minimax_boxes(guess["pruned"])}
            for name, guess in guesses.items()
        }

    def _minimax_boxes(self, pruned: Set[str]) -> Answers:
        visited = (node for node in self.inner if self.leaves[node.first] not in pruned)
        return self._written({n: box_of_value(n, self.values[n], self.own) for n in visited})

    def stated_rules(self) -> Sequence[str]:
        """How α and β are kept changes only what is written at the nodes, never what is pruned."""
        cutoff = f"rule.own_{self.rules.cutoff}" if self.own else f"rule.{self.rules.cutoff}"
        if not (self.own or "bounds" in self.ask):
            return [self.say(cutoff)]
        keeping = self.say.paragraph(not self.own and "rule.inherit", f"rule.{self.rules.bounds}")
        return [keeping, self.say(cutoff)] if self.own else [self.say(cutoff), keeping]

    def reminders(self) -> Sequence[str]:
        return super().reminders() if self.own else [self.say("reminder.bounds")]

    def layouts(self) -> Mapping[str, Layout]:
        say, node = self.say, self.say("label.node")
        bounds = [say("label.own_bound")] if self.own else ["α", "β"]
        return {
            "values": Layout(heading=node, rows=[say("label.value")]),
            "bounds": Layout(heading=node, rows=bounds, note=say("note.bounds"), infinite=True),
            "pruned": Layout(note=say("note.pruned")),
            "best_order": Layout(note=say("note.order"), beside=True),
            "cuts": Layout(
                heading=node,
                rows=[say("label.cutoff")],
                ticks=False,
                none=say("label.no_cutoff"),
                width=32,
                note=say("note.cuts"),
            ),
        }

    def statement(self) -> Sequence[Block]:
        return [self.say.paragraph("task", "legend"), self.traced.to_fill_in(self.ask)]

    def solution(self) -> Sequence[Block]:
        say, steps, now = self.say, self.trace.steps, len(self.trace.visited)
        cuts = [self.traced.test(at) for at, step in enumerate(steps) if step.skipped]
        listed: Block = Bullets(cuts, numbered=True) if cuts else say("no_cutoff")
        figure, conclusion = self.traced.final_figure(), self.explain.conclusion()
        ending = say.sentences(self.traced.late_tests(), conclusion)
        blocks: list[Block] = [figure, say("reading"), listed, ending]
        if self.orders:
            orders = say("or").join(", ".join(order) for order in self.orders)
            blocks.append(say("reordered", orders=orders, fewest=self.fewest, now=now))
        if "values" in self.ask:
            blocks += [Heading(say("unpruned")), self.explain.figure(self.values)]
        return blocks

    def snapshots(self) -> Iterator[Snapshot]:
        traced = self.traced
        yield Snapshot(
            self.say("slide.own" if self.own else "slide.bounds"),
            [self.explain.figure({})],
            is_start=True,
        )
        for at, step in enumerate(self.trace.steps):
            is_last = step.child is step.node.children[-1]
            why = self.say.sentences(traced.update(at), "" if is_last else traced.test(at))
            yield Snapshot(why, [traced.figure_after(at)])

    def outcome(self) -> Snapshot | None:
        return Snapshot(self.explain.conclusion(), [low(self.traced.final_figure())])

    def steps(self) -> Iterator[Step]:
        return trace_steps(self.traced, self.box, _in_box)
