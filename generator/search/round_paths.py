"""The paths that each round of an iterative search can take, under `repeats: path`.

The names of the nodes decide only their order, so many namings can be tried without a search.
"""

from collections.abc import Mapping, Sequence

from quizgen.model.numbers import Extended
from quizgen.solver.search.graph import Graph, Heuristic
from quizgen.solver.search.shortcuts import Order


def paths_by_round(graph: Graph, h: Heuristic, most: int) -> list[list[Order]]:
    """Return each round's paths, up to a round that reaches G; empty if that takes `most` steps.

    The limit is on g + h, or with an empty `h` on depth.
    """
    rounds: list[list[Order]] = []
    within: list[Order] = []
    beyond: list[tuple[Extended, Extended, Order]] = [(h.get("S", 0), 0, ("S",))]
    while beyond and sum(map(len, rounds)) < most:
        limit, waiting, beyond = min(beyond)[0], beyond, []
        for f, g, path in waiting:
            if f > limit:
                beyond.append((f, g, path))
                continue
            within.append(path)
            if len(within) > 4 * most:
                return []
            for node, cost in graph.arcs[path[-1]].items() if path[-1] != "G" else ():
                if node not in path:
                    paid = g + (cost if h else 1)
                    waiting.append((paid + h.get(node, 0), paid, (*path, node)))
        rounds.append([*within])
        if any(path[-1] == "G" for path in within):
            return rounds
    return []


def taken_in_order(
    paths: Sequence[Order], names: Mapping[str, str], backwards: bool
) -> list[Order]:
    """Return the paths of the last round as it takes them under these names, up to the goal."""
    rank = {node: -ord(name) if backwards else ord(name) for node, name in names.items()}
    taken = sorted(paths, key=lambda path: [rank[node] for node in path])
    return taken[: [path[-1] for path in taken].index("G") + 1]
