"""What the game-tree topics read: a tree that a user brings, or the options for random ones."""

from typing import Annotated, Any, Literal

from msgspec import Struct

from quizgen.model import limits
from quizgen.model.convert import ReadBy, convert, read_extended
from quizgen.model.errors import BadInput, check, inside
from quizgen.model.numbers import Span
from quizgen.solver.games.game_tree import Player
from quizgen.topics.base import about


def _read_tree(data: object) -> list[Any]:
    count = 0

    def read(item: object, depth: int) -> Any:
        nonlocal count
        count += 1
        limits.at_most(count, limits.TREE_NODES, "nodes in the tree")
        limits.at_most(depth, limits.TREE_DEPTH, "levels in the tree")
        if not isinstance(item, list | tuple):
            return read_extended(item)
        check(item, "a node has no children. Write a leaf as a number.")
        children = []
        for index, child in enumerate(item):
            with inside(index):
                children.append(read(child, depth + 1))
        return children

    if not isinstance(data, list | tuple):
        raise BadInput("a tree is a list of lists and numbers, such as [[3, 12], [2, 4]].")
    return list(read(data, 0))


def _read_opponent(data: object) -> Player:
    player: Player = convert(data, Player)  # type: ignore[arg-type]
    check(player != "chance", "alphabeta has no chance nodes. Use `topic: expectimax`.")
    return player


_TREE_SCHEMA = {"type": "array", "minItems": 1, "items": {"type": ["array", "number", "string"]}}
_LEAVES = "leaves in all; if left out, one number for `branching` gives a full tree"
Nested = Annotated[Any, ReadBy(_read_tree, _TREE_SCHEMA), about("nested lists; a number is a leaf")]
Root = Annotated[Literal["max", "min"] | None, about("who moves first: max or min")]
_LAYERS = about("who moves at each level, repeated, such as [max, min, min]", min_length=1)
Layers = Annotated[tuple[Player, ...] | None, _LAYERS]
Opponent = Annotated[Player, ReadBy(_read_opponent, {"enum": ["max", "min"]})]
OpponentLayers = Annotated[tuple[Opponent, ...] | None, _LAYERS]


class TreeGiven(Struct):
    tree: Nested
    root: Root = None
    layers: Layers = None

    def __post_init__(self) -> None:
        check_root(self.root, self.layers)


class TreeOptions(Struct):
    depth: Annotated[Span, about("moves from the root to the deepest leaf", ge=1, le=7)]
    branching: Annotated[Span, about("children of each inner node", ge=1, le=12)]
    leaves: Annotated[Span, about(_LEAVES, ge=2, le=limits.GENERATED_LEAVES)]
    values: Annotated[Span, about("values of the leaves", ge=-9999, le=9999)]
    root: Root = None
    layers: Layers = None


class PruningGiven(TreeGiven):
    layers: OpponentLayers = None


class PruningOptions(TreeOptions):
    layers: OpponentLayers = None


def check_root(root: Root, layers: Layers) -> None:
    if root and layers and layers[0] != root:
        raise BadInput(f"`root` is {root}, but `layers` starts with {layers[0]}.", "root")
