"""An α-β trace in words, and as notes on the tree."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import groupby, zip_longest

from quizgen.model.boxes import Box
from quizgen.model.figures import Note, TreeFigure
from quizgen.model.numbers import Extended, pretty
from quizgen.solver.games.alphabeta import Pair, Trace
from quizgen.solver.games.game_tree import Node
from quizgen.topics.games.minimax.explain import TreeExplanation


def low(figure: TreeFigure) -> TreeFigure:
    """Return the tree with only the present bounds, on one line, since a slide is wide and low."""
    for node in figure.root.walk():
        present = [note.values[-1] for note in node.notes if note.values]
        if len(present) == 2:
            node.notes = [Note("", [f"[{', '.join(present)}]"])]
        else:
            node.notes = [Note(note.label, note.values[-1:]) for note in node.notes]
    return figure


class TraceExplanation:
    """A step is given by its position `at` in the trace."""

    def __init__(self, trace: Trace, tree: TreeExplanation) -> None:
        self.trace, self.tree, self.names, self.say = trace, tree, tree.names, tree.say

    @cached_property
    def values(self) -> dict[Node, Extended]:
        return self.trace.values()

    def text(self, key: str, at: int, **more: str) -> str:
        """Return the sentence at `key`, which may mention any fact of the step."""
        step, strict = self.trace.steps[at], self.trace.rules.cutoff == "strict"
        signs = (">≤" if strict else "≥<") if step.is_max else ("<≥" if strict else "≤>")
        mine, other = ("α", "β") if step.is_max else ("β", "α")
        facts = {
            "node": self.names[step.node],
            "player": step.node.player.upper(),
            "child": self.names[step.child],
            "value": pretty(self.values[step.child]),
            "returned": pretty(step.value),
            "childs": "α" if step.child.player == "max" else "β",
            "best": pretty(step.best),
            "bound": pretty((step.alpha if step.is_max else step.beta).value),
            "mine": mine,
            "other": other,
            "limit": pretty(step.limit.value),
            "sign": signs[not step.stops],
            "stop_sign": signs[0],
            "skipped": self.say.listing(self.names[child] for child in step.skipped),
        }
        # With `bounds: hard`, what a node returns and tests is a bound, and may not be its value.
        gives = "trace.gives" if step.value == self.values[step.child] else "trace.gives_bound"
        tested = "trace.bound" if self.trace.rules.bounds == "hard" else "trace.value"
        phrases = {"gives": self.say(gives, **facts), "tested": self.say(tested, **facts)}
        return self.say(key, **facts, **phrases, **more)

    def update(self, at: int) -> str:
        pair = zip("αβ", self.trace.bounds(at + 1)[self.trace.steps[at].node], strict=True)
        bounds = self.say.listing(f"{name} = {pretty(v)}" for name, v in pair if v is not None)
        return self.text("trace.update", at, bounds=bounds)

    def test(self, at: int) -> str:
        """Return why the node goes on, or why it is cut and where that bound comes from."""
        step, origin = self.trace.steps[at], ""
        if owner := step.limit.owner:
            source = "parent" if step.node in owner.children else "deep"
            origin = self.say(f"trace.source.{source}", owner=self.names[owner])
        return self.text("trace.cutoff" if step.skipped else "trace.go_on", at, origin=origin)

    def late_tests(self) -> str:
        """Return why nodes whose test succeeds only at their last child count as no cutoff."""
        late = [self.names[s.node] for s in self.trace.steps if s.stops and not s.skipped]
        return self.say("nothing_left", nodes=late) if late else ""

    def first_difference(self, wrong: Trace) -> str:
        """Return what should have happened at the first step where `wrong` goes its own way."""
        for at, (right, mine) in enumerate(zip_longest(self.trace.steps, wrong.steps)):
            if right and not (mine and right.agrees_with(mine)):
                decides = right.skipped or (mine and mine.child is right.child and mine.skipped)
                text = self.say.sentences(self.update(at), self.test(at) if decides else "")
                return self.say("calculation.first_wrong", step=text)
        return ""

    def _sides(self, node: Node) -> list[int]:
        """Return which of α (0) and β (1) a node shows."""
        return [int(node.player == "min")] if self.trace.rules.bounds == "own" else [0, 1]

    def to_fill_in(self, ask: Collection[str]) -> TreeFigure:
        """Return the worksheet's tree: boxes for α and β at each node, and a tick at each leaf."""
        figure = self.tree.figure({})
        figure.picks = "pruned" if "pruned" in ask else ""
        for node, drawn in self.tree.nodes_in(figure).items():
            if node.children and "bounds" in ask:
                sides = enumerate(self._sides(node))
                drawn.notes = [Note("αβ"[s], box=Box("bounds", drawn.name, at)) for at, s in sides]
            elif not node.children and "pruned" in ask:
                drawn.box = Box("pruned", option=drawn.name)
        return figure

    def notes(self, node: Node, pairs: Sequence[Pair]) -> list[Note]:
        """Return a node's lines for α and β, with each value that they have had."""
        columns = ((side, groupby(pair[side] for pair in pairs)) for side in self._sides(node))
        return [Note("αβ"[s], [pretty(v) for v, _ in runs if v is not None]) for s, runs in columns]

    def figure_after(self, at: int) -> TreeFigure:
        """Return the tree just after a step, with the branch by which its value came up heavy."""
        child = self.trace.steps[at].child
        figure = low(self._figure(at + 1, child, heavy=False))
        self.tree.nodes_in(figure)[child].mark = "best"
        return figure

    def figure_before(self, at: int) -> TreeFigure:
        """Return the tree just before a step, with the branch by which its value comes up heavy."""
        child = self.trace.steps[at].child
        figure = self._figure(at, child, heavy=False)
        self.tree.nodes_in(figure)[child].mark = "best"
        return figure

    def figure_at_test(self, at: int) -> TreeFigure:
        """Return the tree with a step's new bounds, and without the cut that may follow."""
        figure, node = self.figure_before(at), self.trace.steps[at].node
        self.tree.nodes_in(figure)[node].notes = self.notes(
            node, self.trace.histories(at + 1)[node]
        )
        return figure

    def final_figure(self) -> TreeFigure:
        return self._figure(len(self.trace.steps), None, heavy=True)

    def _figure(self, steps: int, reached: Node | None, heavy: bool) -> TreeFigure:
        """Return the tree with its crossed branches, and its bounds as far as the node `reached`."""
        trace, done = self.trace, self.trace.steps[:steps]
        finished = (s.node for s in done if s.stops or s.child is s.node.children[-1])
        figure = self.tree.figure({node: self.values[node] for node in finished}, heavy)
        drawn = self.tree.nodes_in(figure)
        seen = {step.node for step in done}
        for node, pairs in trace.histories(steps).items():
            if not reached or node.first <= reached.first or node in seen:
                drawn[node].notes = self.notes(node, pairs)
        for pruned in (drawn[child] for step in done for child in step.skipped):
            pruned.mark = "cut"
            for below in pruned.walk():
                below.faded = True
        return figure
