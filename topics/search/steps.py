"""A frontier search as the tutor's steps: each decision, with its hints and its usual mistakes."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from quizgen.model.blocks import Block, Step
from quizgen.model.kinds import Choice, Map, Number
from quizgen.model.numbers import Extended, pretty, pretty_cost
from quizgen.solver.search.frontier import QUEUED, STRATEGIES, Fate, FrontierEntry
from quizgen.templates.messages import Messages

from .explain import SHOWN_ENTRIES, SHOWN_STEPS, SearchExplanation, rivals, rules_by_subject


def _last_edge(entry: FrontierEntry) -> Extended:
    return entry.g - entry.parent.g if entry.parent else 0


#: By the rule for repeats, what the tutor calls each thing that can happen to a node reached again.
_REPLACING: dict[Fate, str] = {"repeat": "keep", "replaced": "replace", "reopened": "reopen"}
_DECISIONS: dict[str, dict[Fate, str]] = {
    "reopen": _REPLACING,
    "frontier": _REPLACING,
    "reached": {"repeat": "keep", "replaced": "add", "reopened": "add"},
}
#: By the right reason for such a node's fate, the usual wrong decision and the mistake behind it.
_WRONG_DECISIONS = {
    "replace": ("keep", "cheaper_ignored"),
    "reopen": ("keep", "not_reopened"),
    "barred": ("reopen", "reopened"),
}
#: By algorithm, the mistakes that take the entry with the least of some other value.
_WRONG_ORDERS: dict[str, dict[str, Callable[[FrontierEntry], Extended]]] = {
    "bfs": {"stack": lambda entry: -entry.depth},
    "dfs": {"queue": lambda entry: entry.depth},
    "ucs": {"last_edge": _last_edge},
    "greedy": {"g_added": lambda entry: entry.g + entry.h, "g_alone": lambda entry: entry.g},
    "astar": {"h_alone": lambda entry: entry.h, "g_alone": lambda entry: entry.g},
    "cheapest-dfs": {"whole_frontier": lambda entry: entry.priority},
    "local-best": {"whole_frontier": lambda entry: entry.priority},
}


def search_steps(
    search: SearchExplanation, scene: Callable[[Sequence[str]], Sequence[Block]]
) -> Iterator[Step]:
    """Yield the decisions. `scene` draws the space, given the states expanded so far."""
    run = search.run
    best = {step.entry.state: step.entry for step in run.steps[:1]}
    for number, step in enumerate(run.steps[:SHOWN_STEPS]):
        if number:
            yield _next_node(search, number, scene(run.order[:number]))
        yield from _reached_again(search, number, best)
        queued = [child for child, fate in step.children if fate in QUEUED]
        best |= {child.state: child for child in queued}
        if queued and search.measure in ("f", "g"):
            yield _values(search, step.entry, queued, () if number else scene(()))


def sums(
    entries: Sequence[FrontierEntry], measure: str, say: Messages, label: Callable[[str], str] = str
) -> str:
    """Return how each entry's g, or its g and f, follow from its parent's."""
    lines = (
        say(
            f"step.sum.{measure}",
            node=label(entry.state),
            before=pretty(entry.parent.g),
            cost=pretty(_last_edge(entry)),
            g=pretty(entry.g),
            h=pretty_cost(entry.h),
            f=pretty_cost(entry.g + entry.h),
        )
        for entry in entries[:SHOWN_ENTRIES]
        if entry.parent
    )
    return say.sentences(*lines)


def _next_node(search: SearchExplanation, number: int, figures: Sequence[Block]) -> Step:
    """The frontier is listed by name, an order that does not give the next node away."""
    say, label, step = search.say, search.label, search.run.steps[number]
    frontier = search.run.steps[number - 1].frontier
    by_name, node = sorted(frontier, key=lambda entry: label(entry.state)), label(step.entry.state)
    return Step(
        say("step.next"),
        Choice(tuple(dict.fromkeys(label(entry.state) for entry in by_name))),
        node,
        say(
            "step.takes" if frontier[1:] else "step.takes_only",
            entries=search.entries(frontier),
            node=node,
            reason=search.reason(step),
        ),
        [*figures, _state(search, number, by_name)],
        hints=[say(f"{search.algorithm}.rule"), _second_rule(search, bool(step.skipped))],
        mistakes=[
            (label(entry.state), say(f"mistakes.{name}"))
            for entry, name in _wrong_choices(search, number)
        ],
    )


def _state(search: SearchExplanation, number: int, frontier: Sequence[FrontierEntry]) -> str:
    """The order so far, and each entry's parent, tell which entries have waited longest."""
    say, label = search.say, search.label
    done = [label(state) for state in search.run.order[:number]]
    done = ["…"] * (len(done) > SHOWN_ENTRIES) + done[-SHOWN_ENTRIES:]
    entries = [
        say("step.entry", entry=search.entry(entry), parent=label(entry.parent.state))
        for entry in frontier[:SHOWN_ENTRIES]
        if entry.parent
    ]
    return say.paragraph("step.done", "step.waiting", nodes=done, entries=entries)


def _second_rule(search: SearchExplanation, skips: bool) -> str:
    if skips:
        return search.say("step.hint.skipped")
    if not search.measure:
        return search.say("step.hint.siblings")
    return _stated_rule(search, "ties")


def _stated_rule(search: SearchExplanation, subject: str) -> str:
    return rules_by_subject(search.algorithm, search.rules, search.say)[subject]


def _wrong_choices(search: SearchExplanation, number: int) -> Iterator[tuple[FrontierEntry, str]]:
    """Yield each entry that a known mistake would take at this step, with that mistake's name."""
    before, step = search.run.steps[number - 1 : number + 1]
    right, strategy = step.entry, STRATEGIES[search.algorithm]
    waiting = [entry for entry in before.frontier if entry not in step.skipped]
    if strategy.priority:
        yield from ((entry, "tie_rule") for entry in rivals(before, step, strategy)[1:])
    else:
        siblings = [e for e in waiting if e.parent is right.parent and e is not right]
        yield from ((entry, "successor_order") for entry in siblings[-1:])
    for name, value in _WRONG_ORDERS[search.algorithm].items():
        least = min(map(value, [right, *waiting]))
        if least < value(right):
            yield from ((entry, name) for entry in waiting if value(entry) == least)


def _values(
    search: SearchExplanation,
    parent: FrontierEntry,
    queued: Sequence[FrontierEntry],
    scene: Sequence[Block],
) -> Step:
    """Ask for the values that order the children which join the frontier."""
    children, measure = {search.label(child.state): child for child in queued}, search.measure
    say = search.say.knowing(node=search.label(parent.state), g=pretty(parent.g), measure=measure)
    wrong: dict[str, Callable[[FrontierEntry], Extended]] = {
        "mistakes.last_edge": lambda child: child.priority - parent.g
    }
    if measure == "f":
        wrong |= {"step.g_for_f": lambda child: child.g, "step.h_for_f": lambda child: child.h}
        wrong |= {"mistakes.h_summed": lambda child: child.priority + parent.h}
    return Step(
        say("step.values", names=search.phrase([*children])),
        Map(tuple(children), Number()),
        {name: child.priority for name, child in children.items()},
        sums(queued, measure, say, search.label),
        scene,
        hints=[say("step.hint.g"), *[say("step.hint.f")] * (measure == "f")],
        mistakes=[
            ({name: value(child) for name, child in children.items()}, say(title))
            for title, value in wrong.items()
        ],
    )


def _reached_again(
    search: SearchExplanation, number: int, best: Mapping[str, FrontierEntry]
) -> Iterator[Step]:
    """Ask what becomes of each child of step `number` to which `best` has a path already."""
    step, repeats, label = search.run.steps[number], search.rules.repeats, search.label
    compares = STRATEGIES[search.algorithm].improves or repeats == "reached"
    if not compares or not (decisions := _DECISIONS.get(repeats)):
        return
    options = tuple(dict.fromkeys(decisions.values()))
    kind = Choice(options, tuple(search.say(f"again.option.{option}") for option in options))
    parent = step.entry
    for child, fate in step.children:
        # To go back along one's own path is never cheaper, and not worth a question.
        if fate not in decisions or child.state not in best or child.state in parent.path:
            continue
        old = best[child.state]
        say = search.say.knowing(node=label(child.state), parent=label(parent.state))
        say = say.knowing(old=pretty(old.g), g=pretty(parent.g), cost=pretty(_last_edge(child)))
        reason = "barred" if fate == "repeat" and child.g < old.g else decisions[fate]
        wrong = [_WRONG_DECISIONS[reason]] if reason in _WRONG_DECISIONS else []
        yield Step(
            say("again.ask"),
            kind,
            decisions[fate],
            say(f"again.why.{reason}", new=pretty(child.g)),
            hints=[say("again.hint"), _stated_rule(search, "repeats")],
            mistakes=[(decision, say(f"mistakes.{name}")) for decision, name in wrong],
        )
