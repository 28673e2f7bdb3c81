"""The questions on the path that a search returns, in any space: which, its cost, and if optimal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from quizgen.model.formula import Formula, at, literal
from quizgen.model.kinds import NamePath
from quizgen.model.numbers import Exact, Extended, to_json
from quizgen.solver.search.frontier import Run
from quizgen.topics.base import Block, Step, Topic
from quizgen.topics.parts import Answers, Question


def run_answers(run: Run, least: Extended) -> Answers:
    """Return the answers that a run gives, where a cheapest path costs `least`."""
    return {"order": run.order, "path": run.path, "cost": run.cost, "optimal": run.cost == least}


def own_path(topic: Topic[Any], suffix: str = "") -> Formula:
    """Refer to the student's path. If an order is asked, it must be one that leads to that path."""
    path, order = f"path{suffix}", f"order{suffix}"
    if "order" not in topic.ask:
        return at(path)
    has_detours = not set(topic.key[order]) <= set(topic.key[path])
    return ["supported", at(path), at(order), literal(has_detours)]


def path_cost(
    start: str, goals: Sequence[str], arcs: Mapping[str, Mapping[str, Exact]], path: Formula
) -> Formula:
    """Return the rule for the cost of the `path`, which comes from `own_path`."""
    costs = {u: {v: to_json(cost) for v, cost in out.items()} for u, out in arcs.items()}
    return ["walk", path, *map(literal, (start, goals, costs))]


def path_questions(
    topic: Topic[Any],
    states: tuple[str, ...],
    cost: Formula,
    least: Extended,
    subscripts: bool = False,
) -> Iterator[Question]:
    """Yield `path`, `cost` and, if there is a path, `optimal`. `cost` comes from `path_cost`."""
    yield topic.question("path", NamePath(states, subscripts=subscripts))
    yield topic.question("cost", follows=cost)
    if topic.key["path"]:
        yield topic.question("optimal", follows=["=", cost, to_json(least)])


def path_steps(
    topic: Topic[Any],
    path: Sequence[str],
    found: str,
    conclusion: str,
    scene: Callable[[], list[Block]],
) -> Iterator[Step]:
    """Yield the asked questions on the path, as the tutor's last steps. `scene` draws the path.

    `found` explains the cost, and `conclusion` whether the path is optimal.
    """
    shown: list[Block] = []  # The last scene stays, since it has the nodes' parents.
    traced = topic.say("step.traced", path=path[::-1]) if path else found
    reasons = {"path": traced, "cost": found}
    reasons |= dict.fromkeys(("optimal_cost", "optimal", "verdict"), conclusion)
    for question in (each for each in topic.asked() if each.name in reasons):
        yield question.step(reasons[question.name], shown)
        if path and question.name in ("path", "cost"):
            shown = [*scene(), topic.say("step.returned", path=" → ".join(path))]
