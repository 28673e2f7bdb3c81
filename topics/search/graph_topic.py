"""What every topic on a weighted graph shares: the checked graph, its figure and its table."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from quizgen.model.blocks import Table
from quizgen.model.figures import GraphFigure
from quizgen.model.numbers import pretty
from quizgen.solver.search.conventions import SearchConventions
from quizgen.topics.base import Topic

from .graph_input import GraphGiven, checked_graph

G = TypeVar("G", bound=GraphGiven)
_COLUMNS = 12


class GraphTopic(Topic[G]):
    rules: SearchConventions

    def setup(self) -> None:
        self.graph = graph = checked_graph(self.given)
        start, goals = self.given.start, graph.goals
        #: As a table lists them: the start, the rest by name, the goals.
        self.nodes = tuple(sorted(graph.arcs, key=lambda n: (n != start, n in goals, n.casefold())))

    def figure(self, path: Sequence[str] = (), shaded: Sequence[str] = ()) -> GraphFigure:
        return GraphFigure(
            nodes=self.nodes,
            edges=self._edges,
            directed=self.graph.directed,
            layout=self.given.layout,
            start=self.given.start or "",
            goals=self.graph.goals,
            marked=list(pairwise(path)),
            shaded=shaded,
            alt=self._alt,
        )

    @cached_property
    def _edges(self) -> list[tuple[str, str, str]]:
        return [(u, v, pretty(cost)) for u, v, cost in self.graph.edges]

    @cached_property
    def _alt(self) -> str:
        joint = "→" if self.graph.directed else "—"
        edges = self.say.listing(f"{u} {joint} {v} ({cost})" for u, v, cost in self._edges)
        return self.say("search.alt", edges=edges)

    def legend(self) -> str:
        return self.say("search.directed" if self.graph.directed else "search.undirected")

    def node_tables(
        self, rows: Mapping[str, Mapping[str, str]], strong: Collection[tuple[str, str]] = ()
    ) -> list[Table]:
        """Return rows of values with a column a node, in as many tables as the page needs.

        `strong` holds the (row label, node) of each value to stress.
        """
        size = max(3, min(_COLUMNS, 72 // (max(map(len, self.nodes)) + 2)))
        tables = []
        for nodes in (self.nodes[at : at + size] for at in range(0, len(self.nodes), size)):
            cells = [[label, *(values[node] for node in nodes)] for label, values in rows.items()]
            stressed = [(list(rows).index(r), nodes.index(n) + 1) for r, n in strong if n in nodes]
            tables.append(Table([self.say("search.node"), *nodes], cells, strong=stressed))
        return tables
