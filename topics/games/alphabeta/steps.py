"""An α-β trace as the tutor's steps: each update and each test, with hints and usual mistakes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from typing import Any

from quizgen.model.blocks import Deferred, Step
from quizgen.model.kinds import AnyKind, YesNo
from quizgen.model.numbers import pretty
from quizgen.solver.games.alphabeta import Pair, Return

from .explain import TraceExplanation


def trace_steps(
    traced: TraceExplanation, kind: AnyKind, written: Callable[[Pair], Any]
) -> Iterator[Step]:
    """`written` turns a node's α and β into what its box holds, which is a value of `kind`."""
    for at, step in enumerate(traced.trace.steps):
        yield _update(traced, at, kind, written)
        if step.child is not step.node.children[-1]:
            yield _test(traced, at)


def _update(
    traced: TraceExplanation, at: int, kind: AnyKind, written: Callable[[Pair], Any]
) -> Step:
    trace, step = traced.trace, traced.trace.steps[at]
    rule, side = trace.rules.bounds, int(not step.is_max)
    pair, lenient = (trace.bounds(at + 1, each)[step.node] for each in (False, True))
    before = trace.bounds(at).get(step.node, (None, None))
    old = before[side]
    operator = "max" if step.is_max else "min"
    text = partial(traced.text, at=at, old="" if old is None else pretty(old), operator=operator)
    reason = "first" if old is None else "stops" if rule == "test-first" and step.stops else "best"
    hints = [f"step.hint.{operator}", "step.hint.first" if old is None else "step.hint.compare"]
    return Step(
        text("step.own" if rule == "own" else "step.bounds"),
        kind,
        written(pair),
        traced.say.sentences(traced.update(at), text(f"step.why.{reason}")),
        Deferred(partial(traced.figure_before, at)),
        [written(lenient)] * (lenient != pair),
        hints=[*map(text, hints + ["step.hint.test_first"] * (rule == "test-first"))],
        mistakes=[(written(p), text(f"step.{name}")) for p, name in _wrong(step, before, pair)],
    )


def _wrong(step: Return, before: Pair, after: Pair) -> Iterator[tuple[Pair, str]]:
    """Yield what each usual mistake would write at the node, with the key of its title."""

    def changed(pair: Pair, side: int, value: Any) -> Pair:
        return (value, pair[1]) if side == 0 else (pair[0], value)

    mine, other = (0, 1) if step.is_max else (1, 0)
    updated = step.alpha if step.is_max else step.beta
    if step.value != updated.value:
        yield changed(after, mine, step.value), "overwritten"
    if after[other] is not None:
        unbounded = inf if step.is_max else -inf
        yield changed(before, other, step.value), "other_bound"
        yield changed((-inf, inf), other, step.value), "other_bound"
        yield changed(after, other, unbounded), "not_inherited"


def _test(traced: TraceExplanation, at: int) -> Step:
    step = traced.trace.steps[at]
    return Step(
        traced.text("step.prune", at),
        YesNo(),
        step.stops,
        traced.test(at),
        Deferred(partial(traced.figure_at_test, at)),
        hints=[traced.text(key, at) for key in ("step.hint.test", "step.hint.tested")],
        mistakes=[(not step.stops, traced.say(f"mistakes.{name}")) for name in _misjudged(step)],
    )


def _misjudged(step: Return) -> Sequence[str]:
    """A wrong yes or no shows its cause only at a tie, or at a deep cutoff."""
    if step.best == step.limit.value:
        return ["equality"]
    owner = step.limit.owner
    return ["parent_only"] if step.stops and owner and step.node not in owner.children else []
