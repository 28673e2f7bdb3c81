"""A figure that holds tables. It is apart from the others because blocks.py imports those."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .blocks import Beside, Block, Table
from .figures import Figure, GraphFigure


@dataclass(kw_only=True)
class GraphWithTables(Figure):
    """A small graph beside a table for each node, as a Bayesian network is drawn.

    The graph needs a `layout`, and all must fit the width of a page.
    """

    graph: GraphFigure
    tables: Mapping[str, Table]

    def apart(self) -> list[Block]:
        """Return the graph and then its tables, for a screen that may be too narrow for both."""
        return [replace(self.graph, alt=self.alt), Beside([*self.tables.values()])]
