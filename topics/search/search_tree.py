"""The tree that a search builds, as a figure. It serves any space whose states can be drawn."""

from collections.abc import Callable, Collection

from quizgen.model.figures import TreeFigure, TreeNode
from quizgen.solver.search.frontier import Fate, FrontierEntry, Run

#: The children that joined the tree. Those refused as repeats, or beyond a bound, did not.
KEPT: tuple[Fate, ...] = ("queued", "replaced", "reopened", "goal")


def search_tree(
    run: Run,
    node_for_entry: Callable[[FrontierEntry], TreeNode],
    alt: str,
    fates: Collection[Fate] = KEPT,
    numbered: bool = True,
) -> TreeFigure:
    """Return the run's tree, with the path found heavy and, if `numbered`, `#1`, … above those taken.

    `node_for_entry` gives a new node with no children. Only children with one of `fates` are
    drawn, and those among them that were refused are faded.
    """
    start = run.steps[0].entry if run.steps else run.found
    if start is None:
        raise ValueError("a run with no steps has no tree")
    nodes = {start: node_for_entry(start)}
    for number, step in enumerate(run.steps, 1):
        parent = nodes[step.entry]
        if numbered:
            parent.edge = f"#{number} {parent.edge}".strip()
        for child, fate in step.children:
            if fate in fates:
                nodes[child] = node = node_for_entry(child)
                node.faded = node.faded or fate not in KEPT
                parent.children.append(node)
    on_path = run.found
    while on_path:
        nodes[on_path].mark = "best"
        on_path = on_path.parent
    return TreeFigure(root=nodes[start], alt=alt)
