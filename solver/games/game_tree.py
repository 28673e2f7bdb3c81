"""Game trees, and their values by minimax and expectimax.

A tree is a shape (Nodes) and a row of leaf values, so that one shape serves many values.
A node's `path` is its place: "" for the root, "1.0" for its second child's first child.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, product, repeat
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from quizgen.model.kinds.spelling import fold
from quizgen.model.numbers import Exact, Extended

Player = Literal["max", "min", "chance"]
# No I or O, which look like digits, and no L, which starts the names of leaves.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"


class Node(Struct, eq=False, gc=False):
    """The leaves below a node are those at positions `first` to `last`.

    A chance node without `probabilities` has equally likely children. `name` is the user's.
    """

    path: str
    player: Player
    children: list["Node"]
    first: int
    last: int
    probabilities: Sequence[Exact] = ()
    name: str = ""

    def walk(self) -> Iterator["Node"]:
        """Yield the node and all below it, parents first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children[::-1]


class GameTree(NamedTuple):
    root: Node
    leaves: Sequence[Extended]

    def nested(self, node: Node | None = None) -> Any:
        """Return the tree as nested lists."""
        node = node or self.root
        return [self.nested(c) for c in node.children] if node.children else self.leaves[node.first]

    def names(self) -> dict[Node, str]:
        """Return the names of the inner nodes, level by level, and then those of the leaves.

        Where the user gave none, they are A, B, … and L1, L2, …, less those that are taken.
        """
        inner, leaves = [self.root], [node for node in self.root.walk() if not node.children]
        for node in inner:
            inner += [child for child in node.children if child.children]
        taken = {name_key(node.name) for node in (*inner, *leaves) if node.name} | {"and", "na"}
        free = (name for name in _letter_names() if name.lower() not in taken)
        # R, for root, reads better above the user's A and B than C does.
        has_r = "a" in taken and "r" not in taken and not self.root.name
        taken |= {"r"} if has_r else set()
        names = {n: n.name or ("R" if has_r and n is self.root else next(free)) for n in inner}
        prefix = "L"
        while any(f"{prefix.lower()}{n.first + 1}" in taken for n in leaves if not n.name):
            prefix += "L"
        return names | {node: node.name or f"{prefix}{node.first + 1}" for node in leaves}


def _letter_names() -> Iterator[str]:
    return ("".join(name) for size in count(1) for name in product(_LETTERS, repeat=size))


def name_key(name: str) -> str:
    """Return what is left of a name in an answer, where case and punctuation do not count."""
    return re.sub(r"[\W_]", "", re.sub(r"(?<=\d)\W+(?=\d)", "to", fold(name)))


def build(
    nested: Any,
    layers: Sequence[Player],
    names: Mapping[str, str] | None = None,
    players: Mapping[str, Player] | None = None,
) -> GameTree:
    """Return the tree of nested lists in which `layers`, repeated, move in turn.

    `names` and `players` are by a node's path, and `players` are exceptions to the layers.
    """
    leaves: list[Extended] = []

    def grow(item: Any, path: str, depth: int) -> Node:
        player = layers[depth % len(layers)]
        if not isinstance(item, list):
            at = len(leaves)
            leaves.append(item)
            return Node(path, player, [], at, at)
        prefix = f"{path}." if path else ""
        children = [grow(sub, f"{prefix}{index}", depth + 1) for index, sub in enumerate(item)]
        return Node(path, player, children, children[0].first, children[-1].last)

    root = grow(nested, "", 0)
    for node in root.walk() if names or players else ():
        node.name = (names or {}).get(node.path, "")
        node.player = (players or {}).get(node.path, node.player)
    return GameTree(root, leaves)


class Minimax:
    """Backs values up, with no pruning. A mistake is a subclass that replaces one rule."""

    def values(self, tree: GameTree) -> dict[Node, Extended]:
        """Return the value of every node, children before their parents."""
        values: dict[Node, Extended] = {}

        def value(node: Node) -> Extended:
            if node.children:
                values[node] = self.node_value(node, [*map(value, node.children)], tree)
            else:
                values[node] = tree.leaves[node.first]
            return values[node]

        value(tree.root)
        return values

    def node_value(self, node: Node, children: Sequence[Extended], tree: GameTree) -> Extended:
        """Return the value of a node whose children have these values."""
        if node.player == "chance":
            return self.expected(node, children, tree)
        return max(children) if self.maximises(node) else min(children)

    def maximises(self, node: Node) -> bool:
        return node.player == "max"

    def expected(self, node: Node, children: Sequence[Extended], tree: GameTree) -> Extended:
        """Return the value of a chance node whose children have these values."""
        return average(children, node.probabilities)


def average(values: Sequence[Any], probabilities: Sequence[Exact] = ()) -> Exact:
    """Return the mean of finite values. It adds in whole numbers: fractions are much slower."""
    shares = [(p.numerator, p.denominator) for p in probabilities]
    total, denominator = 0, 1
    for value, (top, bottom) in zip(values, shares or repeat((1, len(values))), strict=False):
        top, bottom = top * value.numerator, bottom * value.denominator
        total, denominator = total * bottom + top * denominator, denominator * bottom
    return Fraction(total, denominator) if total % denominator else total // denominator


minimax = Minimax().values


def best_moves(node: Node, values: dict[Node, Extended]) -> list[int]:
    """Return the positions of the children that give `node` its value."""
    return [index for index, child in enumerate(node.children) if values[child] == values[node]]


def best_lines(node: Node, values: dict[Node, Extended]) -> Iterator[list[Node]]:
    """Yield each line of best play, the leftmost first, as far as a leaf or a chance node."""
    if not node.children or node.player == "chance":
        yield [node]
        return
    for move in best_moves(node, values):
        yield from ([node, *line] for line in best_lines(node.children[move], values))
