"""What the game-tree topics read: a tree that a user brings, or the options for random ones."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Struct

from quizgen.generator.games.tree_shapes import Size, find_size
from quizgen.generator.legacy import Needs
from quizgen.generator.rng import Rng
from quizgen.model import limits
from quizgen.model.convert import ReadBy, read_extended
from quizgen.model.errors import BadInput, inside
from quizgen.model.numbers import Span
from quizgen.solver.games.game_tree import Player
from quizgen.topics.base import about
from quizgen.topics.legacy import Request


def _read_tree(data: object) -> list[Any]:
    count = 0

    def read(item: object, depth: int) -> Any:
        nonlocal count
        count += 1
        limits.at_most(count, limits.TREE_NODES, "nodes in the tree")
        limits.at_most(depth, limits.TREE_DEPTH, "levels in the tree")
        if not isinstance(item, list | tuple):
            return read_extended(item)
        if not item:
            raise BadInput("a node has no children. Write a leaf as a number.")
        children = []
        for index, child in enumerate(item):
            with inside(index):
                children.append(read(child, depth + 1))
        return children

    if not isinstance(data, list | tuple):
        raise BadInput("a tree is a list of lists and numbers, such as [[3, 12], [2, 4]].")
    return list(read(data, 0))


_TREE_SCHEMA = {"type": "array", "minItems": 1, "items": {"type": ["array", "number", "string"]}}
Nested = Annotated[Any, ReadBy(_read_tree, _TREE_SCHEMA), about("nested lists; a number is a leaf")]
Root = Annotated[Literal["max", "min"] | None, about("who moves first: max or min")]
Layers = Annotated[
    tuple[Player, ...] | None,
    about("who moves at each level, repeated, such as [max, min, min]", min_length=1),
]


class TreeGiven(Struct):
    tree: Nested
    root: Root = None
    layers: Layers = None

    def __post_init__(self) -> None:
        if self.root and self.layers and self.layers[0] != self.root:
            raise BadInput(
                f"`root` is {self.root}, but `layers` starts with {self.layers[0]}.", "root"
            )


class TreeOptions(Struct):
    depth: Annotated[Span, about("moves from the root to the deepest leaf", ge=1, le=7)]
    branching: Annotated[Span, about("children of each inner node", ge=1, le=12)]
    leaves: Annotated[
        Span,
        about(
            "leaves in all; if left out, one number for `branching` gives a full tree",
            ge=2,
            le=limits.GENERATED_LEAVES,
        ),
    ]
    values: Annotated[Span, about("values of the leaves", ge=-9999, le=9999)]
    root: Root = None
    layers: Layers = None


def players(source: TreeGiven | TreeOptions, reply: Player = "min") -> Sequence[Player]:
    """Return who moves at each level. `reply` is who moves after MAX unless the user says."""
    if source.layers:
        return source.layers
    if source.root == "min":
        return ("min", "max" if reply == "min" else reply)
    return ("max", reply)


def sizes(request: Request, rng: Rng) -> list[Size]:
    """Return the sizes that the options allow. A preset gives way to what the user stated."""
    options: TreeOptions = request.options
    found = []
    for depth in _depths(request, rng):
        counts = _leaf_counts(request, depth, rng)
        fitting = (find_size(depth, options.branching, leaves) for leaves in counts)
        wanted = 3 if "leaves" in request.stated else 1
        found += [size for size, _ in zip(filter(None, fitting), range(wanted), strict=False)]
    if not found:
        leaves = options.leaves if "leaves" in request.stated else f"2..{limits.GENERATED_LEAVES}"
        shape = f"depth {options.depth} and branching {options.branching}"
        raise BadInput(
            f"no tree of {shape} has {leaves} leaves (the limit is {limits.GENERATED_LEAVES})."
        )
    return found[:4]


def _depths(request: Request, rng: Rng) -> list[int]:
    options: TreeOptions = request.options
    if "depth" in request.stated:
        return request.sizes(options.depth, rng)
    usual, (low, high) = options.depth.low, options.branching
    if "leaves" in request.stated:
        fit = (
            d
            for d in range(1, 8)
            if d * (low - 1) < options.leaves.high and high**d >= options.leaves.low
        )
        return sorted(fit, key=lambda depth: abs(depth - usual))[:2]
    return [max(depth for depth in range(1, usual + 1) if depth == 1 or low**depth <= 27)]


def _leaf_counts(request: Request, depth: int, rng: Rng) -> list[int]:
    options: TreeOptions = request.options
    (low, high), leaves = options.branching, options.leaves
    if "leaves" in request.stated:
        return rng.shuffled(range(leaves.low, leaves.high + 1))
    most = min(high**depth, limits.GENERATED_LEAVES)
    if low == high:
        return [most] if most == high**depth and most > 1 else []
    usual = max(leaves.low, _room_for(request.needs))
    if "depth" in request.stated or "branching" in request.stated:
        # Well short of the full tree, or there would be only one shape.
        usual = min(max(usual, low ** (depth - 1) + depth), (low**depth + 2 * high**depth) // 3)
    return sorted(range(2, most + 1), key=lambda count: abs(count - usual))


def _room_for(needs: Needs) -> int:
    """Return the fewest leaves that make the user's requirements easy to meet."""
    pruned, visited = (
        needs.get(name, Span(0, 0)).low for name in ("pruned_leaves", "visited_leaves")
    )
    return max(2 * pruned, visited + max(pruned, 2))
