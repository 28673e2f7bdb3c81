"""Game trees, and their values by minimax and expectimax.

A tree is a shape (Nodes) and a row of leaf values, so that one shape serves many values.
A node's `path` is its place: "" for the root, "1.0" for its second child's first child.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, product
from typing import Any, Literal, NamedTuple

from quizgen.model.numbers import Extended, tidy

Player = Literal["max", "min", "chance"]
# No I or O, which look like digits, and no L, which starts the names of leaves.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"


@dataclass(slots=True, eq=False)
class Node:
    """The leaves below a node are those at positions `first` to `last`."""

    path: str
    player: Player
    children: list["Node"]
    first: int
    last: int

    def walk(self) -> Iterator["Node"]:
        """Yield the node and all below it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()


class GameTree(NamedTuple):
    root: Node
    leaves: Sequence[Extended]

    def nested(self, node: Node | None = None) -> Any:
        """Return the tree as nested lists."""
        node = node or self.root
        return [self.nested(c) for c in node.children] if node.children else self.leaves[node.first]

    def names(self) -> dict[Node, str]:
        """Return names: A, B, … for inner nodes, level by level, then L1, L2, … for the leaves."""
        letters = ("".join(name) for size in count(1) for name in product(_LETTERS, repeat=size))
        names, queue = {}, [self.root]
        for node in queue:
            names[node] = next(name for name in letters if name not in ("AND", "NA"))
            queue += [child for child in node.children if child.children]
        return names | {n: f"L{n.first + 1}" for n in self.root.walk() if not n.children}


def build(nested: Any, layers: Sequence[Player]) -> GameTree:
    """Return the tree of nested lists in which `layers`, repeated, move in turn."""
    leaves: list[Extended] = []
    positions = count()

    def grow(item: Any, path: str, depth: int) -> Node:
        player = layers[depth % len(layers)]
        if not isinstance(item, list):
            leaves.append(item)
            return Node(path, player, [], at := next(positions), at)
        prefix = f"{path}." if path else ""
        children = [grow(sub, f"{prefix}{index}", depth + 1) for index, sub in enumerate(item)]
        return Node(path, player, children, children[0].first, children[-1].last)

    return GameTree(grow(nested, "", 0), leaves)


class Minimax:
    """Backs values up, with no pruning. A mistake is a subclass that replaces one rule."""

    def values(self, tree: GameTree) -> dict[Node, Extended]:
        """Return the value of every node, children before their parents."""
        values: dict[Node, Extended] = {}

        def value(node: Node) -> Extended:
            if not node.children:
                result = tree.leaves[node.first]
            elif node.player == "chance":
                leaves = tree.leaves[node.first : node.last + 1]
                result = self.expected([*map(value, node.children)], leaves)
            else:
                result = (max if self.maximises(node) else min)(map(value, node.children))
            values[node] = result
            return result

        value(tree.root)
        return values

    def maximises(self, node: Node) -> bool:
        return node.player == "max"

    def expected(self, children: Sequence[Extended], leaves: Sequence[Extended]) -> Extended:
        """Return the value of a chance node that has these children, and these leaves below it."""
        return tidy(Fraction(sum(children)) / len(children))


minimax = Minimax().values


def best_moves(node: Node, values: dict[Node, Extended]) -> list[int]:
    """Return the positions of the children that give `node` its value."""
    return [index for index, child in enumerate(node.children) if values[child] == values[node]]


def best_line(root: Node, values: dict[Node, Extended]) -> list[Node]:
    """Return the nodes of best play, leftmost on ties, as far as a leaf or a chance node."""
    line = [root]
    while line[-1].children and line[-1].player != "chance":
        line.append(line[-1].children[best_moves(line[-1], values)[0]])
    return line
