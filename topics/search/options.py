"""What the searches on a graph read: a problem, the options for random ones, and `require`."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.search import graphs
from quizgen.generator.search.heuristic_values import Quality
from quizgen.model.numbers import Span
from quizgen.topics.base import about

from .graph_input import GraphGiven, GraphOptions, Name

Presets = Mapping[str, Mapping[str, Any]]


class SearchGiven(GraphGiven, kw_only=True):
    start: Annotated[Name, about("the start node")]
    goals: Annotated[tuple[Name, ...], about("if empty, the search visits all it can")] = ()


class InformedOptions(GraphOptions, kw_only=True):
    heuristic: Annotated[
        Quality | None, about("consistent, admissible (but not consistent) or inadmissible")
    ] = None


class Require(Struct):
    expansions: Annotated[
        Span | None, about("length of the order, the goal included", ge=1, le=graphs.LONGEST)
    ] = None
    path_length: Annotated[Span | None, about("edges on the path that is found", ge=1)] = None
    detours: Annotated[Span | None, about("expansions that are not on that path", ge=0)] = None
    ties: Annotated[bool | None, about("the rule for ties decides a step")] = None
    replaced: Annotated[bool | None, about("a queued node is reached again more cheaply")] = None
    reopened: Annotated[bool | None, about("a node is expanded a second time")] = None
    optimal: Annotated[bool | None, about("the path that is found is a cheapest one")] = None


def presets(*levels: tuple[int, int, Mapping[str, Any]]) -> Presets:
    """Return presets from the (nodes, expansions, further requirements) of each difficulty."""
    return {
        name: {"nodes": nodes, "require": {"expansions": expansions, **more}}
        for name, (nodes, expansions, more) in zip(("easy", "medium", "hard"), levels, strict=True)
    }
