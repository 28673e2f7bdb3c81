"""A problem on heuristics: as a user brings it, or drawn from a spec's options."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated, Any, get_args

from quizgen.generator.requirements import draw_until
from quizgen.generator.rng import Rng
from quizgen.generator.search import graph_shapes
from quizgen.generator.search import heuristics as heuristic_tables
from quizgen.generator.search.graphs import weighted
from quizgen.generator.search.heuristic_values import Quality
from quizgen.generator.search.heuristics import Dominance
from quizgen.model.convert import ReadBy, read_exact
from quizgen.solver.search import heuristics as solver
from quizgen.topics.base import about
from quizgen.topics.legacy import Request
from quizgen.topics.search.graph_input import Estimates, GraphGiven, GraphOptions, Name

_RANGES = {"admissible_range", "consistent_range"}


def _read_or_x(data: object) -> Any:
    return "x" if str(data).strip().casefold() in ("x", "?") else read_exact(data)


class HeuristicsGiven(GraphGiven, kw_only=True):
    goals: Annotated[tuple[Name, ...], about("the goal nodes", min_length=1)]
    h: Annotated[Estimates, about("the first heuristic's value at each node")]
    others: Annotated[list[Estimates] | None, about("further heuristics", max_length=8)] = None
    hidden: Annotated[
        dict[Name, Annotated[Any, ReadBy(_read_or_x, {"type": ["number", "string"]})]] | None,
        about("one more heuristic, with x for one of its values"),
    ] = None


class HeuristicsOptions(GraphOptions, kw_only=True):
    heuristics: Annotated[int, about("heuristics to judge", ge=1, le=4)]
    heuristic: Annotated[
        Quality | None,
        about("class of the first: consistent, admissible (but not consistent) or inadmissible"),
    ] = None


def random_problem(request: Request, rng: Rng) -> HeuristicsGiven:
    qualities, wanted = _deal(request, rng)
    what = "heuristics of the wanted classes on a graph of this size"
    return draw_until(lambda: _draw(request, qualities, wanted, rng), what, 1_500)


def _deal(request: Request, rng: Rng) -> tuple[Sequence[Quality], Dominance | None]:
    """Return the classes and the dominance. Past easy, one h is admissible but not consistent."""
    options: HeuristicsOptions = request.options
    hands = [
        hand
        for hand in product(get_args(Quality), repeat=options.heuristics)
        if options.heuristic in (None, hand[0]) and (len(set(hand)) > 1 or len(hand) == 1)
    ]
    if request.difficulty != "easy":
        telling = [hand for hand in hands if "admissible" in hand]
        hands = telling if len(telling) > 1 else hands
        # Otherwise "yes, admissible" would be right four times in five.
        hands += [hand for hand in hands if "inadmissible" in hand and len(hand) == 2] * 2
    if "dominance" not in request.ask or options.heuristics < 2:
        return rng.deal("classes", hands), None
    wanted: Dominance = rng.deal("dominance", get_args(Dominance))
    hands = [hand for hand in hands if heuristic_tables.possible(hand, wanted)] or hands
    hand = rng.deal("classes", hands)
    return hand, wanted if heuristic_tables.possible(hand, wanted) else "neither"


def _draw(
    request: Request, qualities: Sequence[Quality], wanted: Dominance | None, rng: Rng
) -> HeuristicsGiven | None:
    options, monotone = request.options, request.rules.monotone
    shape = graph_shapes.random_shape(options.nodes.low, options.edges_for(options.nodes.low), rng)
    graph = weighted(shape, options.costs, options.directed, rng)
    uneven = options.costs.high > 2 * options.costs.low and request.difficulty != "easy"
    if uneven and solver.fewest_edge_costs(graph) == graph.true_costs:
        return None
    made = heuristic_tables.heuristics_of(graph, qualities, wanted, monotone, rng)
    hidden = None
    if made and _RANGES & set(request.ask):
        hidden = heuristic_tables.with_hidden_value(graph, monotone, rng)
        made = made if hidden else None
    return (
        made
        and HeuristicsGiven(  # type: ignore[return-value]
            edges=list(graph.edges),
            directed=graph.directed,
            start="S",
            goals=("G",),
            h=made[0],
            others=made[1:] or None,
            hidden=hidden
            and {node: "x" if value is None else value for node, value in hidden.items()},
            layout=shape.layout,
        )
    )
