"""An α-β trace in words, and as notes on the tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from quizgen.model.figures import Note, TreeNode
from quizgen.model.numbers import Extended, pretty
from quizgen.solver.games.alphabeta import Return, Trace, Written, histories
from quizgen.solver.games.conventions import GameConventions
from quizgen.solver.games.game_tree import Node
from quizgen.templates.messages import Messages


@dataclass
class Story:
    trace: Trace
    rules: GameConventions
    names: Mapping[Node, str]
    say: Messages

    def facts(self, step: Return) -> dict[str, str]:
        """Return all that a sentence about this step may mention."""
        maximising, owner = step.node.player == "max", step.limit.owner
        signs = ("≥", "<") if maximising else ("≤", ">")
        if self.rules.cutoff == "strict":
            signs = (">", "≤") if maximising else ("<", "≥")
        return {
            "node": self.names[step.node],
            "player": step.node.player.upper(),
            "child": self.names[step.child],
            "value": pretty(step.value),
            "best": pretty(step.best),
            "mine": "α" if maximising else "β",
            "other": "β" if maximising else "α",
            "limit": pretty(step.limit.value),
            "sign": signs[not step.stops],
            "owner": self.names[owner] if owner else "",
            "skipped": self.say.listing(self.names[child] for child in step.skipped),
        }

    def written_at(self, step: Return) -> list[Written]:
        """Return what is written at the node after this step, then what is also accepted."""
        so_far = Trace(entered=self.trace.entered, steps=self._steps_of(step))
        written = [histories(so_far, self.rules)[step.node][-1]]
        if self.rules.bounds == "test-first" and step.stops and not step.skipped:
            written.append((step.alpha.value, step.beta.value))
        return written

    def _steps_of(self, step: Return) -> list[Return]:
        own = [each for each in self.trace.steps if each.node is step.node]
        return own[: own.index(step) + 1]

    def update(self, step: Return) -> str:
        pair = zip("αβ", self.written_at(step)[0], strict=True)
        bounds = self.say.listing(f"{name} = {pretty(v)}" for name, v in pair if v is not None)
        return self.say("games.story.update", bounds=bounds, **self.facts(step))

    def test(self, step: Return) -> str:
        return (
            self.cutoff(step) if step.skipped else self.say("games.story.go_on", **self.facts(step))
        )

    def cutoff(self, step: Return) -> str:
        owner = step.limit.owner
        source = "none" if not owner else "parent" if step.node in owner.children else "deep"
        facts = self.facts(step)
        origin = self.say(f"games.story.source.{source}", **facts)
        return self.say("games.story.cutoff", origin=origin, **facts)

    def first_difference(self, wrong: Trace) -> str:
        """Return what should have happened at the first step where `wrong` goes its own way."""

        def essence(step: Return | None) -> object:
            return step and (step.child, step.alpha.value, step.beta.value, step.skipped)

        for right, mine in zip_longest(self.trace.steps, wrong.steps):
            if right and essence(right) != essence(mine):
                decides = right.skipped or (mine and mine.child is right.child and mine.skipped)
                text = self.say.sentences(self.update(right), self.test(right) if decides else "")
                return self.say("games.first_wrong", step=text)
        return ""

    def notes(self, node: Node, pairs: Sequence[Written]) -> list[Note]:
        """Return a node's lines for α and β: each value that it has had, or room to write."""
        sides = [int(node.player == "min")] if self.rules.bounds == "own" else [0, 1]
        columns = ((side, groupby(pair[side] for pair in pairs)) for side in sides)
        return [Note("αβ"[s], [pretty(v) for v, _ in runs if v is not None]) for s, runs in columns]

    def returned_after(self, steps: int) -> dict[Node, Extended]:
        """Return the values of the nodes that are finished after so many steps."""
        done = self.trace.steps[:steps]
        finished = (s.node for s in done if s.stops or s.child is s.node.children[-1])
        return {node: self.trace.returned[node] for node in finished}

    def annotate(self, drawn: Mapping[Node, TreeNode], steps: int) -> None:
        """Write the bounds and cross out the branches, as they stand after so many steps."""
        reached = self.trace.steps[min(steps, len(self.trace.steps) - 1)].child.first
        entered = {n: bounds for n, bounds in self.trace.entered.items() if n.first <= reached}
        so_far = Trace(entered=self.trace.entered, steps=self.trace.steps[:steps])
        if steps == len(self.trace.steps):
            entered = self.trace.entered
        written = histories(so_far, self.rules)
        for node in entered:
            drawn[node].notes = self.notes(node, written[node])
        for cut in so_far.cutoffs:
            for child in cut.skipped:
                drawn[child].mark = "cut"
                for below in drawn[child].walk():
                    below.faded = True
