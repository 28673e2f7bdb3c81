"""A solved race in pictures and words."""

from collections.abc import Collection, Iterator
from itertools import permutations

from quizgen.generator.games.race import LETTERS, nodes_to_ask_about
from quizgen.model.blocks import Block, Bullets, Step, Table
from quizgen.model.figures import Board, Cell, Shape, TreeFigure, TreeNode
from quizgen.model.kinds import Number, PairSet
from quizgen.model.snapshots import Snapshot
from quizgen.solver.games.race import UNKNOWN, Node, Row, State, Value, best_play
from quizgen.templates.messages import Messages

VALUE = Number(symbols=(UNKNOWN,))
SHOWN: dict[Value, str] = {1: "1", -1: "−1", UNKNOWN: UNKNOWN}
#: The longest row that fits across a page.
_DRAWN_SQUARES = 24


def label(state: State) -> str:
    return f"({state.a},{state.b})"


def way(states: tuple[State, ...]) -> str:
    return " → ".join(map(label, states))


def board(state: State, row: Row, say: Messages) -> Board:
    squares = row.squares
    shown = range(1, squares + 1) if squares <= _DRAWN_SQUARES else (1, state.a, state.b, squares)
    pieces = {
        state.a: Cell("A", bold=True),
        state.b: Cell("B", "white" if row.one_way else "black", bold=True),
    }
    labels, cells = [], []
    for square in sorted({*shown}):
        if square > 1 and square - 1 not in shown:
            labels.append("")
            cells.append(Cell("…"))
        labels.append(str(square))
        cell = pieces.get(square, Cell())
        cells.append(cell._replace(fill="grey") if square in row.one_way else cell)
    facts = {"squares": squares, "a": state.a, "b": state.b}
    alt = say.paragraph("alt.row", bool(row.one_way) and "alt.shaded", **facts)
    return Board(rows=[cells], column_labels=labels, alt=alt)


class TreeExplanation:
    """Without `letters`, no node is picked out. `states` names all that a student may write."""

    def __init__(self, tree: Node, row: Row, letters: bool, say: Messages) -> None:
        self.tree, self.row, self.say = tree, row, say
        asked = nodes_to_ask_about(tree, len(LETTERS)) if letters else []
        self.lettered = dict(zip(LETTERS, asked, strict=False))
        self.states = tuple(f"({a},{b})" for a, b in permutations(range(1, row.squares + 1), 2))

    def lettered_table(self) -> Table:
        """Return where each lettered node is. Its path would give away a branch of the tree."""
        rows = [[name, self._place(node)] for name, node in self.lettered.items()]
        return Table(self.say.entry("head.nodes"), rows)

    def _place(self, node: Node) -> str:
        level = (other for other in self.tree.walk() if len(other.path) == len(node.path))
        alike = [other for other in level if other.state == node.state]
        facts = {"state": label(node.state), "depth": len(node.path) - 1}
        if len(alike) == 1:
            return self.say("place.only", **facts)
        ordinal = self.say.entry("ordinals")[alike.index(node)]
        return self.say("place.one_of", ordinal=ordinal, **facts)

    def blocks(self) -> list[Block]:
        sums = [f"{name} = {_sum(node)}" for name, node in self.lettered.items()]
        working = self.say("named", sums=self.say("between").join(sums))
        return [self.figure(lettered=True), working if sums else self._backup(self.tree)]

    def figure(self, known: Collection[Node] | None = None, lettered: bool = False) -> TreeFigure:
        """Return the solved tree, or the tree in which only leaves and `known` nodes have values."""
        say, tree, line = self.say, self.tree, best_play(self.tree.state, self.row)
        letters = {node: letter for letter, node in self.lettered.items() if lettered}

        def drawn(node: Node) -> TreeNode:
            shape: Shape = "plain" if node.children else "double" if node.is_repeat else "box"
            name = (
                f"{letters[node]} = {SHOWN[node.value]}" if node in letters else SHOWN[node.value]
            )
            made = TreeNode(shape, name, label(node.state), [*map(drawn, node.children)])
            if known is not None:
                made.name = made.name if node in known or not node.children else ""
            made.mark = "best" if known is None and node.path == line[: len(node.path)] else "plain"
            return made

        deepest = max((leaf.path for leaf in tree.leaves()), key=len)
        layers = [say(f"layer.{state.turn}", depth=depth) for depth, state in enumerate(deepest)]
        paths = "; ".join(f"{way(leaf.path)}: {SHOWN[leaf.value]}" for leaf in tree.leaves())
        alt = say("alt.tree", paths=paths)
        return TreeFigure(root=drawn(tree), layers=layers, alt=alt)

    def _backup(self, node: Node) -> str:
        key = "backs_up" if len(node.children) > 1 else "one_move"
        return self.say(key, state=label(node.state), turn=node.state.turn, sum=_sum(node))

    def _moves(self, node: Node) -> str:
        states = [label(child.state) for child in node.children]
        return self.say("children", turn=node.state.turn, states=states)

    def first_difference(self, wrong: Node) -> str:
        """Return what should have happened where `wrong` first goes its own way."""
        theirs = {node.path: node for node in wrong.walk()}
        for node in self.tree.walk():
            if len(node.children) != len(theirs[node.path].children):
                return self.say("after", way=way(node.path), text=self._moves(node))
        for node in self.tree.upward():
            if node.value != theirs[node.path].value:
                return self.say("after", way=way(node.path), text=self._backup(node))
        return self.say("first_leaf", way=way(self.tree.leaves()[0].path))  # Only order is left.

    def snapshots(self) -> Iterator[Snapshot]:
        """Yield the whole tree with its leaves' values, and then each value that is backed up."""
        known: set[Node] = set()
        yield Snapshot(self.say("reading"), [self.figure(known)], is_start=True)
        for node in (node for node in self.tree.upward() if node.children):
            known.add(node)
            yield Snapshot(self._backup(node), [self.figure(known)])

    def steps(self) -> Iterator[Step]:
        """Yield the moves from each state when it is first met, then each choice of a value."""
        say = self.say
        for state, node in {n.state: n for n in self.tree.walk() if n.children}.items():
            prompt = say("step.moves", state=label(state), turn=state.turn)
            answer = frozenset(label(child.state) for child in node.children)
            scene = [board(state, self.row, say)]
            hints = say.each("step.moves_hints", turn=state.turn)
            yield Step(prompt, PairSet(self.states), answer, self._moves(node), scene, hints=hints)
        for node in (n for n in self.tree.upward() if len(n.children) > 1 or n is self.tree):
            prompt = say("step.value", way=way(node.path), turn=node.state.turn)
            below = Bullets([*map(_with_known_value, node.children)])
            hints = say.each("step.value_hints")
            yield Step(prompt, VALUE, node.value, self._backup(node), [below], hints=hints)


def _sum(node: Node) -> str:
    """Return how a node gets its value: `max(1, ?) = 1`, or only the value if it has one child."""
    value = f"“{UNKNOWN}”" if node.value == UNKNOWN else SHOWN[node.value]
    values = ", ".join(SHOWN[each] for each in node.child_values())
    pick = "max" if node.state.turn == "A" else "min"
    return f"{pick}({values}) = {value}" if len(node.children) > 1 else value


def _with_known_value(node: Node) -> str:
    """A leaf's value is left for the student to see."""
    return f"{label(node.state)} = {SHOWN[node.value]}" if node.children else label(node.state)
