"""Random shapes of game trees, all with the same numbers of leaves and of inner nodes."""

from typing import Any, NamedTuple

from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span

_TRIES = 40
#: How much a high leaf is preferred to a deep one, when choosing which to grow.
_SHALLOW = 0.04


class Size(NamedTuple):
    depth: int
    branching: Span
    root_degree: int
    inner: int
    leaves: int


def find_size(depth: int, branching: Span, leaves: int) -> Size | None:
    """Return a size with these leaves that is ragged if it can be; None if no tree fits."""
    low, high = branching
    # Mostly narrow nodes, which give more places to prune, under a root with a real choice.
    ideal = (leaves - 1) / max(low - 1 + (high - low) / 3, 0.8)
    inner_counts = sorted(range(depth, depth * leaves + 1), key=lambda inner: abs(inner - ideal))
    for root in sorted(range(low, high + 1), key=lambda degree: abs(degree - 3)):
        for inner in inner_counts:
            size = Size(depth, branching, root, inner, leaves)
            if low * (inner - 1) <= _slots(size) <= high * (inner - 1) and _packed(size):
                return size
    return None


def _slots(size: Size) -> int:
    """Return the children of all inner nodes but the root."""
    return size.inner + size.leaves - 1 - size.root_degree


def random_shape(size: Size, rng: Rng) -> Any:
    """Return nested lists of this size, with 0 at each leaf."""
    for _ in range(_TRIES):
        if shape := _grow(size, _random_degrees(size, rng), rng):
            return shape
    return _packed(size)


def _random_degrees(size: Size, rng: Rng) -> list[int]:
    low, high = size.branching
    degrees = [low] * (size.inner - 1)
    spare = [index for index in range(len(degrees)) for _ in range(high - low)]
    for index in rng.sample(spare, _slots(size) - sum(degrees)):
        degrees[index] += 1
    return degrees


def _packed(size: Size) -> Any:
    """Return the shape with its widest nodes on top: it fits if any does."""
    low, high = size.branching
    spare, degrees = _slots(size) - low * (size.inner - 1), []
    for _ in range(size.inner - 1):
        degrees.append(low + min(spare, high - low))
        spare -= degrees[-1] - low
    return _grow(size, degrees, None)


def _grow(size: Size, degrees: list[int], rng: Rng | None) -> Any:
    """Turn leaves into nodes of these degrees: one line to full depth, then any."""
    root: list[Any] = [0] * size.root_degree
    open_leaves = [(1, root, index) for index in range(len(root))] if size.depth > 1 else []
    for made, degree in enumerate(degrees, 1):
        choices = [leaf for leaf in open_leaves if leaf[0] == made or made >= size.depth]
        if not choices:
            return None
        leaf = min(choices, key=lambda leaf: _rank(leaf[0], rng))
        level, parent, index = leaf
        open_leaves = [other for other in open_leaves if other is not leaf]
        parent[index] = [0] * degree
        if level + 1 < size.depth:
            open_leaves += [(level + 1, parent[index], at) for at in range(degree)]
    return root


def _rank(level: int, rng: Rng | None) -> float:
    """The root's children grow first, so that no move ends the game at once."""
    return level if rng is None else rng.random() + (level > 1) + _SHALLOW * level
