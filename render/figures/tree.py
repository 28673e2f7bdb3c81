"""Trees, packed as closely as their subtrees' outlines allow.

Each level has a band of its own and edges run only between bands, so nothing can overlap.
A tree too large for a page is cut into several drawings, since its text may not shrink.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count, zip_longest

from quizgen.model.figures import Note, TreeFigure, TreeNode

from .drawing import (
    FADED,
    HEAVY,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    SMALL,
    THIN,
    Drawing,
    Label,
    Line,
    Point,
    Style,
    between,
    direction,
    text_width,
)
from .tree_node import NodeShape

_GAP, _BETWEEN_BANDS, _MARGIN, _MOST_STRETCH = 3.5, 19.0, 2.0, 1.55


@dataclass
class _Packed:
    """`children` are at their offsets from this node; `outline` is each level's (left, right)."""

    shape: NodeShape
    children: list[tuple[float, "_Packed"]]
    outline: list[tuple[float, float]]
    bands: list[float]

    @property
    def left(self) -> float:
        return min(left for left, _ in self.outline)

    @property
    def width(self) -> float:
        return max(right for _, right in self.outline) - self.left

    @property
    def height(self) -> float:
        return sum(self.bands) + _BETWEEN_BANDS * (len(self.bands) - 1)


def _pack(node: TreeNode) -> _Packed:
    shape, children = NodeShape(node), [_pack(child) for child in node.children]
    offsets: list[float] = []
    outline: list[tuple[float, float]] = []
    for child in children:
        touching = zip(outline, child.outline, strict=False)
        offset = max((mine[1] - theirs[0] + _GAP for mine, theirs in touching), default=0)
        moved = [(left + offset, right + offset) for left, right in child.outline]
        outline = [((a or b)[0], (b or a)[1]) for a, b in zip_longest(outline, moved)]
        offsets.append(offset)
    middle = offsets[-1] / 2 if offsets else 0
    return _Packed(
        shape,
        [(offset - middle, child) for offset, child in zip(offsets, children, strict=True)],
        [(-shape.left, shape.right), *((left - middle, right - middle) for left, right in outline)],
        [shape.height, *map(max, zip_longest(*(child.bands for child in children), fillvalue=0))],
    )


def draw_tree(figure: TreeFigure) -> list[Drawing]:
    margin = max((text_width(layer, SMALL) + 6 for layer in figure.layers), default=0)
    pieces = _pieces(figure.root, 0, PAGE_WIDTH - 2 * _MARGIN, count(1))
    drawings = [_paint(packed, figure.layers[level:], margin) for packed, level in pieces]
    for drawing in drawings:
        drawing.picks = figure.picks
    drawings[0].alt, drawings[-1].caption = figure.alt, figure.caption
    return drawings


def _pieces(
    root: TreeNode, level: int, room: float, numbers: Iterator[int]
) -> list[tuple[_Packed, int]]:
    """Return trees that fit, each with its level: this one, then the subtrees cut from it."""
    packed = _pack(root)
    if packed.width <= room and packed.height <= PAGE_HEIGHT:
        return [(packed, level)]
    stubs = [_stub(child, numbers) for child in root.children]
    if len(stubs) > 1 and _pack(replace(root, children=[stub for stub, _ in stubs])).width > room:
        half = len(stubs) // 2
        halves = (
            replace(root, children=part) for part in (root.children[:half], root.children[half:])
        )
        return [piece for part in halves for piece in _pieces(part, level, room, numbers)]
    kept, cut = list(root.children), []
    sizes = [max(child.width / room, child.height / PAGE_HEIGHT) for _, child in packed.children]
    for index in sorted(range(len(kept)), key=lambda index: -sizes[index]):
        if kept[index].children and (packed.width > room or packed.height > PAGE_HEIGHT):
            kept[index] = stubs[index][0]
            cut.append(index)
            packed = _pack(replace(root, children=kept))
    below = (_pieces(stubs[index][1], level + 1, room, numbers) for index in sorted(cut))
    return [(packed, level), *(piece for pieces in below for piece in pieces)]


def _stub(node: TreeNode, numbers: Iterator[int]) -> tuple[TreeNode, TreeNode]:
    """Return the node as it stands in for its subtree, and as the root of that subtree."""
    if not node.children:
        return node, node
    named = replace(node, name=node.name or f"({next(numbers)})")
    return replace(named, children=[], notes=[Note("", ["↓"])]), named


def _paint(packed: _Packed, layers: Sequence[str], margin: float) -> Drawing:
    if packed.width + margin > PAGE_WIDTH - 2 * _MARGIN:
        layers, margin = (), 0  # The shapes say who moves, so the labels can give way.
    stretch = max(1, min(_MOST_STRETCH, (PAGE_WIDTH - 2 * _MARGIN - margin) / packed.width))
    drawing = Drawing(packed.width * stretch + margin + 2 * _MARGIN, packed.height + 2 * _MARGIN)
    tops = list(accumulate((band + _BETWEEN_BANDS for band in packed.bands), initial=_MARGIN))

    def paint(tree: _Packed, x: float, level: int) -> None:
        tree.shape.paint(drawing, x, tops[level])
        own, fork = tops[level] + tree.shape.height, tops[level] + packed.bands[level]
        for offset, child in tree.children:
            end = x + offset * stretch, tops[level + 1]
            stem = [(x, own)] if own < fork else []
            drawing.shapes += _branch([*stem, (x, fork), end], child.shape.node)
            paint(child, end[0], level + 1)

    paint(packed, _MARGIN + margin - packed.left * stretch, 0)
    for top, layer in zip(tops[: len(packed.bands)], layers, strict=False):
        drawing.labels.append(Label(_MARGIN, top + 12, layer, SMALL, "start", grey=90))
    return drawing


def _branch(points: list[Point], child: TreeNode) -> list[Line]:
    style = (
        HEAVY if child.mark == "best" else Style(0.7, FADED, dashed=True) if child.faded else THIN
    )
    if child.mark != "cut":
        return [Line(points, style)]
    (x, y), (dx, dy) = between(points[-2], points[-1], 0.6), direction(points[-2], points[-1])
    arms = [(3.2 * (dx - dy), 3.2 * (dx + dy)), (3.2 * (dx + dy), 3.2 * (dy - dx))]
    return [
        Line(points, style),
        *(Line([(x - a, y - b), (x + a, y + b)], Style(1.5)) for a, b in arms),
    ]
