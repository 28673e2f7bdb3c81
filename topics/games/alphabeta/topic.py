"""α-β pruning: the bounds at each node, and the branches that are never visited."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from quizgen.generator.games.trees import TreeBreeder
from quizgen.generator.legacy import SHOWS, Needs
from quizgen.generator.requirements import NO, YES
from quizgen.model.blocks import Block, Bullets, Heading, Step
from quizgen.model.kinds import Choice, Map, NamePath, NameSet, Vector, YesNo
from quizgen.model.numbers import Span
from quizgen.solver.games import alphabeta as solver
from quizgen.solver.games.alphabeta import Trace, alphabeta, best_orders, histories
from quizgen.solver.games.game_tree import Node, minimax
from quizgen.topics.base import about
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.games.minimax.topic import Minimax
from quizgen.topics.legacy import Request, Slip
from quizgen.topics.parts import Question

from .explain import Story
from .follow_through import bound_formulas

_CUT = Choice(
    ("alpha", "beta"),
    ("α", "β"),
    tuple(
        (stem + ending, kind)
        for kind, stems in (("alpha", ("a", "α", "alpha")), ("beta", ("b", "β", "beta")))
        for stem in stems
        for ending in ("", "-cut", "cut", "-cutoff", "剪枝")
    ),
)
_PAIR = Vector(("α", "β"))
#: More children than this have too many orders to try by hand.
_MOST_TO_REORDER = 5


class Require(Struct):
    pruned_leaves: Annotated[Span | None, about("leaves that are never visited", ge=0)] = None
    visited_leaves: Annotated[Span | None, about("leaves that are visited", ge=1)] = None
    cutoffs: Annotated[Span | None, about("cuts that remove a branch", ge=0)] = None
    alpha_cutoffs: Annotated[Span | None, about("cutoffs at MIN nodes", ge=0)] = None
    beta_cutoffs: Annotated[Span | None, about("cutoffs at MAX nodes", ge=0)] = None
    deep_cutoff: Annotated[bool | None, about("a cutoff by a bound from above the parent")] = None
    equality_cutoff: Annotated[bool | None, about("a place where α = β decides the pruning")] = None


class AlphaBeta(Minimax):
    name = "alphabeta"
    Require = Require
    askable = ("value", "best_move", "values", "bounds", "pruned", "cuts", "best_order")
    on_request = ("values", "best_order")
    conventions = GAMES.using("cutoff", "bounds")
    movers = ("max", "min")
    presets = {
        "easy": {
            **{"depth": 3, "branching": "2..3", "leaves": 10, "values": "1..20"},
            "require": {"visited_leaves": 7},
        },
        "medium": {
            **{"depth": 4, "branching": "2..3", "leaves": 16, "values": "-9..20"},
            "require": {"visited_leaves": 11},
        },
        "hard": {
            **{"depth": 4, "branching": "2..3", "leaves": 19, "values": "-6..12"},
            "ask": ["value", "best_move", "bounds", "pruned", "cuts", "best_order"],
            "require": {"visited_leaves": 13, "equality_cutoff": True},
        },
    }

    @classmethod
    def wishes(cls, request: Request, breeder: TreeBreeder) -> Needs:
        wishes, size, ask = dict(request.wishes), breeder.size, set(request.ask)
        if {"depth", "branching", "leaves"} & set(request.stated) or request.needs:
            kept = {name: span for name, span in wishes.items() if name == "equality_cutoff"}
            counted = any(name.endswith(("leaves", "cutoffs")) for name in request.needs)
            some = Span(max(1, size.leaves // 5), size.leaves)
            wishes = kept | ({} if counted or size.depth < 2 else {"pruned_leaves": some})
        if request.difficulty != "easy":
            wishes[SHOWS + "swapped"] = YES
            deep_fits = size.depth >= 4 and request.needs.get("deep_cutoff") != NO
            if deep_fits and ask & {"bounds", "pruned", "cuts"}:
                wishes["deep_cutoff"] = YES
                if "pruned" not in ask:  # A deep cutoff changes the pruned leaves by definition.
                    wishes[SHOWS + "parent_only"] = YES
        if "best_order" in ask and size.root_degree <= 3 and size.depth > 1:
            wishes[SHOWS + "reordering"] = YES
        return wishes

    @cached_property
    def trace(self) -> Trace:
        return alphabeta(self.tree, self.rules)

    @cached_property
    def story(self) -> Story:
        return Story(self.trace, self.rules, self.names, self.say)

    def result(self) -> dict[str, Any]:
        written, seen = histories(self.trace, self.rules), set(self.trace.visited)
        return super().result() | {
            "visited": self.trace.visited,
            "pruned": [at for at in range(len(self.tree.leaves)) if at not in seen],
            "bounds": {node.path: pairs[-1] for node, pairs in written.items()},
            "cuts": {cut.node.path: _kind_of_cut(cut.node) for cut in self.trace.cutoffs},
        }

    def questions(self) -> Iterator[Question]:
        say, own = self.say, self.rules.bounds == "own"
        for question in self.root_questions():
            question.weight = 1
            yield question
        if "values" in self.ask:
            values = self.values_question("games.ask.values_unpruned")
            values.weight = 3
            yield values
        answers = self._answers(self.trace)
        kind = Map(self.inner_names, self.number if own else _PAIR, optional=True)
        prompt = say("games.ask.own_bounds" if own else "games.ask.bounds")
        follows = bound_formulas(self.tree, self.trace, self.rules, self.names)
        yield Question("bounds", kind, answers["bounds"], prompt, 4, self._also_right(), follows)
        yield Question("pruned", self._branches, answers["pruned"], say("games.ask.pruned"), 3)
        cuts = Map(self.inner_names, _CUT, optional=True)
        yield Question("cuts", cuts, answers["cuts"], say("games.ask.cuts"))
        if self._reordering:
            best, *equal = self._reordering[0]
            order = NamePath(tuple(self.names[child] for child in self.root.children))
            yield Question("best_order", order, best, say("games.ask.best_order"), 2, equal)

    @cached_property
    def _branches(self) -> NameSet:
        leaves = tuple(name for node, name in self.names.items() if not node.children)
        return NameSet(leaves, tuple((self.names[n], n.first, n.last) for n in self.inner))

    @cached_property
    def _reordering(self) -> tuple[list[tuple[str, ...]], int] | None:
        if "best_order" not in self.ask or not 1 < len(self.root.children) <= _MOST_TO_REORDER:
            return None
        orders, fewest = best_orders(self.tree, self.rules)
        return [tuple(self.names[child] for child in order) for order in orders], fewest

    def _answers(self, trace: Trace, swapped: bool = False) -> dict[str, Any]:
        seen = set(trace.visited)
        written = histories(trace, self.rules, swapped)
        return {
            "value": trace.returned[self.root],
            "bounds": {self.names[node]: _cell(pairs[-1]) for node, pairs in written.items()},
            "pruned": {name for at, name in enumerate(self._branches.names) if at not in seen},
            "cuts": {self.names[c.node]: _kind_of_cut(c.node, swapped) for c in trace.cutoffs},
        }

    def _also_right(self) -> list[dict[str, Any]]:
        """At a node's last child there is nothing to prune, so a student may well update there."""
        if self.rules.bounds != "test-first":
            return []
        cut = {step.node for step in self.trace.cutoffs}
        first = histories(self.trace, self.rules)
        updated = histories(self.trace, replace(self.rules, bounds="soft"))
        either = {self.names[n]: (first if n in cut else updated)[n][-1] for n in first}
        return [either] if any(either[self.names[n]] != first[n][-1] for n in first) else []

    def slips(self) -> Iterator[Slip]:
        for name in get_args(solver.Slip):
            wrong, swapped = alphabeta(self.tree, self.rules, name), name == "swapped"
            answers = self._answers(wrong, swapped)
            if swapped:
                answers |= self.backup_slip("", minimax(self.tree, swapped=True)).answers
            elif (
                name in ("reversed_test", "globals") and answers["value"] != self.values[self.root]
            ):
                answers["best_move"] = self._move_of(wrong)
            yield Slip(f"games.mistakes.{name}", self.story.first_difference(wrong), answers)
        if causes := [cut for cut in self.trace.cutoffs if not cut.child.children]:
            pruned = self._answers(self.trace)["pruned"] | {self.names[c.child] for c in causes}
            first = causes[0]
            note = self.say(
                "games.cause_visited", leaf=self.names[first.child], node=self.names[first.node]
            )
            yield Slip("games.mistakes.cause_pruned", note, {"pruned": pruned})

    def _move_of(self, trace: Trace) -> str:
        at_root = [step for step in trace.steps if step.node is self.root]
        return self.names[next(step.child for step in at_root if step.value == at_root[-1].best)]

    def stated_rules(self) -> Sequence[str]:
        say, rules = self.say, self.rules
        order, writing = say("games.rule.order"), say(f"games.rule.{rules.bounds}")
        if rules.bounds == "own":
            stated = [say.sentences(order, writing), say(f"games.rule.own_{rules.cutoff}")]
        else:
            cutoff = say(f"games.rule.{rules.cutoff}")
            first = say.sentences(order, say("games.rule.inherit"), cutoff)
            stated = [first, writing] if "bounds" in self.ask else [first]
        if "cuts" in self.ask:
            stated.append(say("games.rule.cuts"))
        return stated

    def statement(self) -> Sequence[Block]:
        drawn = self.drawn({})
        for node in self.inner if "bounds" in self.ask else ():
            drawn[node].notes = self.story.notes(node, [])
        text = self.say.sentences(self.say("task"), self.legend())
        return [text, self.figure(drawn, "pruned" if "pruned" in self.ask else "")]

    def _scene(self, steps: int) -> Block:
        """Return the tree as it stands after so many steps."""
        drawn = self.drawn(self.story.returned_after(steps))
        self.story.annotate(drawn, steps)
        if steps == len(self.trace.steps):
            self.mark_best_line(drawn)
        return self.figure(drawn)

    def solution(self) -> Sequence[Block]:
        say = self.say
        cuts = [self.story.cutoff(cut) for cut in self.trace.cutoffs]
        blocks: list[Block] = [self._scene(len(self.trace.steps)), say("games.reading")]
        blocks += [
            Bullets(cuts, numbered=True) if cuts else say("games.no_cutoff"),
            self.conclusion(),
        ]
        if self._reordering:
            orders, fewest = self._reordering
            shown = say("games.or").join(", ".join(order) for order in orders)
            blocks.append(
                say("games.reordered", orders=shown, fewest=fewest, now=len(self.trace.visited))
            )
        if "values" in self.ask:
            blocks += [Heading(say("games.unpruned")), self.figure(self.drawn(self.values))]
        return blocks

    def steps(self) -> Iterator[Step]:
        own, say = self.rules.bounds == "own", self.say
        for done, step in enumerate(self.trace.steps):
            scene, facts = [self._scene(done)], self.story.facts(step)
            written, *also = self.story.written_at(step)
            prompt = say("games.step.own" if own else "games.step.bounds", **facts)
            kind, why = self.number if own else _PAIR, self.story.update(step)
            yield Step(prompt, kind, _cell(written), why, scene, [_cell(pair) for pair in also])
            if step.child is not step.node.children[-1]:
                yield Step(
                    say("games.step.prune", **facts), YesNo(), step.stops, self.story.test(step)
                )


def _kind_of_cut(node: Node, swapped: bool = False) -> str:
    return "alpha" if (node.player == "min") != swapped else "beta"


def _cell(pair: solver.Written) -> Any:
    """Return what goes in a node's box: both bounds, or the one that it shows."""
    alpha, beta = pair
    return beta if alpha is None else alpha if beta is None else pair
