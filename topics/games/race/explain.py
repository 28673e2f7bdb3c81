"""A solved race in pictures and words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, zip_longest

from quizgen.model.blocks import Block, Bullets, Step
from quizgen.model.figures import Board, Cell, Shape, TreeFigure, TreeNode
from quizgen.model.kinds import Number, PairSet
from quizgen.solver.games.race import UNKNOWN, Node, State, Value, best_play, outcome
from quizgen.templates.messages import Messages

VALUE = Number(symbols=(UNKNOWN,))
_LETTERS = "PQRS"
#: The longest row that fits across a page.
_DRAWN_SQUARES = 24


def label(state: Sequence[object]) -> str:
    return f"({state[0]},{state[1]})"


def state_names(squares: int) -> tuple[str, ...]:
    return tuple(map(label, permutations(range(1, squares + 1), 2)))


def signed(value: Value) -> str:
    return {1: "+1", -1: "−1", UNKNOWN: UNKNOWN}[value]


def winner_on(squares: int) -> str:
    """Return who wins from the two ends, when A moves first."""
    return {1: "A", -1: "B"}[int(outcome(State(1, squares, "A"), squares))]


def _has_unknown_child(node: Node) -> bool:
    return any(child.value == UNKNOWN for child in node.children)


@dataclass
class RaceStory:
    """Without `letters`, no node is picked out. A long row has no `tree`."""

    start: State
    squares: int
    tree: Node | None
    letters: bool
    say: Messages

    @cached_property
    def lettered(self) -> dict[str, Node]:
        """Return inner nodes to ask about: of every value, and first those where "?" is weighed."""
        if not (self.tree and self.letters):
            return {}
        inner = [node for node in self.tree.walk() if node.children][1:]
        ranked = sorted(inner, key=lambda n: (-len(n.children), not _has_unknown_child(n)))
        by_value = ([n for n in ranked if n.value == value] for value in (UNKNOWN, 1, -1))
        picked = [n for turn in zip_longest(*by_value) for n in turn if n][: len(_LETTERS)]
        return dict(zip(_LETTERS, (node for node in inner if node in picked), strict=False))

    def way_to(self, node: Node) -> str:
        return " → ".join(map(label, node.path))

    def board(self, state: State) -> Board:
        shown = sorted({1, state.a, state.b, self.squares})
        if self.squares <= _DRAWN_SQUARES:
            shown = list(range(1, self.squares + 1))
        pieces = {state.a: Cell("A", bold=True), state.b: Cell("B", "black", bold=True)}
        columns: list[tuple[str, Cell]] = []
        for before, square in zip([0, *shown], shown, strict=False):
            columns += [("", Cell("…"))] * (square > before + 1)
            columns.append((str(square), pieces.get(square, Cell())))
        return Board(
            rows=[[cell for _, cell in columns]],
            column_labels=[number for number, _ in columns],
            alt=self.say("race.alt.row", squares=self.squares, a=state.a, b=state.b),
        )

    @cached_property
    def line(self) -> tuple[State, ...]:
        return tuple(best_play(self.start, self.squares))

    def figure(self, tree: Node) -> TreeFigure:
        letters = {node: letter for letter, node in self.lettered.items()}

        def drawn(node: Node) -> TreeNode:
            shape: Shape = "plain" if node.children else "double" if node.is_repeat else "box"
            return TreeNode(
                shape,
                name=signed(node.value),
                text=label(node.state),
                children=[drawn(child) for child in node.children],
                edge=letters.get(node, ""),
                mark="best" if node.path == self.line[: len(node.path)] else "plain",
            )

        deepest = max((node.path for node in tree.walk()), key=len)
        leaves = (node for node in tree.walk() if not node.children)
        paths = "; ".join(f"{self.way_to(leaf)}: {signed(leaf.value)}" for leaf in leaves)
        return TreeFigure(
            root=drawn(tree),
            layers=[self.say(f"race.layer.{state.turn}") for state in deepest],
            alt=self.say("race.alt.tree", paths=paths),
            caption=self.say("race.reading"),
        )

    def backing_up(self, node: Node) -> str:
        """Return how a node gets its value: `max(+1, ?) = +1`."""
        values = ", ".join(signed(child.value) for child in node.children)
        sum_ = f"{'max' if node.state.turn == 'A' else 'min'}({values}) = {signed(node.value)}"
        return self.say("race.backs_up", state=label(node.state), turn=node.state.turn, sum=sum_)

    def play(self) -> str:
        value = outcome(self.start, self.squares)
        facts = {"value": signed(value), "line": " → ".join(map(label, self.line))}
        return self.say("race.play", winner="A" if value == 1 else "B", **facts)

    def blocks(self) -> list[Block]:
        say, tree = self.say, self.tree
        if not tree:
            return [self.board(self.start), say("race.retrograde"), self.play()]
        named = {**self.lettered, say("race.root"): tree}.items()
        lines = [say("race.named", name=name, text=self.backing_up(node)) for name, node in named]
        return [self.figure(tree), Bullets(lines), self.play()]

    def first_difference(self, wrong: Node) -> str:
        """Return what should have happened where `wrong` first goes its own way; "" if nowhere."""
        assert self.tree
        theirs = {node.path: node for node in wrong.walk()}
        for node in self.tree.walk():
            if len(node.children) != len(theirs[node.path].children):
                return self._at(node, self._children(node))
        differing = (node for node in self.tree.upward() if node.value != theirs[node.path].value)
        return next((self._at(node, self.backing_up(node)) for node in differing), "")

    def _at(self, node: Node, text: str) -> str:
        return self.say("race.after", way=self.way_to(node), text=text)

    def _children(self, node: Node) -> str:
        states = self.say.listing(label(child.state) for child in node.children)
        return self.say("race.children", turn=node.state.turn, states=states)

    def steps(self) -> Iterator[Step]:
        """Yield the moves from each state when it is first met, then each choice of a value."""
        if not self.tree:
            return
        say, met = self.say, set()
        kind = PairSet(state_names(self.squares))
        for node in (node for node in self.tree.walk() if node.children):
            if node.state not in met:
                met.add(node.state)
                prompt = say("race.step.moves", state=label(node.state), turn=node.state.turn)
                answer = frozenset(label(child.state) for child in node.children)
                yield Step(prompt, kind, answer, self._children(node), [self.board(node.state)])
        for node in self.tree.upward():
            if len(node.children) > 1 or node is self.tree:
                prompt = say("race.step.value", way=self.way_to(node), turn=node.state.turn)
                yield Step(prompt, VALUE, node.value, self.backing_up(node), [self._below(node)])

    def _below(self, node: Node) -> Bullets:
        """List the children, with the values of those that are not leaves."""
        return Bullets(
            [label(c.state) + f" = {signed(c.value)}" * bool(c.children) for c in node.children]
        )
