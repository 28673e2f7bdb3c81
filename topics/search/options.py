"""What the searches on a graph read: a problem, the options for random ones, and `require`."""

from typing import Annotated, Any, Self

from msgspec import Struct

from quizgen.generator.search import graphs
from quizgen.generator.search.heuristic_values import Quality
from quizgen.model.numbers import Span
from quizgen.topics.base import about

from .graph_input import GraphGiven, GraphOptions, Name


class SearchGiven(GraphGiven, kw_only=True):
    start: Annotated[Name, about("the start node")]
    goals: Annotated[tuple[Name, ...], about("if empty, the search visits all it can")] = ()

    @classmethod
    def of(cls, problem: graphs.GraphProblem, **more: Any) -> Self:
        graph, layout, h = problem
        more |= {"edges": list(graph.edges), "directed": graph.directed, "layout": layout}
        return cls(start="S", goals=("G",), h=dict(sorted(h.items())) or None, **more)


class InformedOptions(GraphOptions, kw_only=True):
    heuristic: Annotated[
        Quality | None, about("consistent, admissible (but not consistent) or inadmissible")
    ] = None


class SearchRequire(Struct):
    expansions: Annotated[
        Span | None, about("length of the order, the goal included", ge=1, le=graphs.LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("edges on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("expansions that are not on that path", ge=0)] = None
    ties: Annotated[bool | None, about("the rule for ties decides a step")] = None
    replaced: Annotated[bool | None, about("a queued node is reached again more cheaply")] = None
    reopened: Annotated[bool | None, about("a node is expanded a second time")] = None
    optimal: Annotated[bool | None, about("the path that is found is a cheapest one")] = None
