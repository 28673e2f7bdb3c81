"""A frontier search in words: its rules, and its table of steps.

It serves any space: `label` gives the printed name of a state.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest

from quizgen.model.blocks import Block, Bullets, Table
from quizgen.model.numbers import pretty, pretty_cost
from quizgen.model.rich_text import joined, maths
from quizgen.solver.search.conventions import SearchConventions, rules_for
from quizgen.solver.search.frontier import (
    STRATEGIES,
    Expansion,
    FrontierEntry,
    Run,
    Strategy,
)
from quizgen.templates.messages import Messages

#: How much of a long search the key shows.
SHOWN_STEPS, SHOWN_ENTRIES = 120, 24
#: Past `_LONG` steps, the explored set shows only its last `_FEW`, to leave the frontier room.
_LONG, _FEW = 12, 3
#: What each algorithm orders its frontier by.
_MEASURES = {"ucs": "g", "greedy": "h", "astar": "f", "cheapest-dfs": "g", "local-best": "f"}
#: Few books define these, and not all alike, so their definitions are rules and not reminders.
_LITTLE_KNOWN = ("cheapest-dfs", "local-best")


def frontier_words(rules: SearchConventions, say: Messages) -> dict[str, str]:
    """Return what the course calls the frontier and the explored set."""
    keys = ("frontier", "frontier_title", "explored")
    return {key: say(f"lists.{rules.lists}.{key}") for key in keys}


def search_rules(
    algorithm: str, rules: SearchConventions, say: Messages, has_goal: bool = True
) -> list[str]:
    """Return the conventions that can decide this search. The order of successors is the topic's."""
    named = rules_by_subject(algorithm, rules, say, has_goal)
    return list(filter(None, named.values()))


def rules_by_subject(
    algorithm: str,
    rules: SearchConventions,
    say: Messages,
    has_goal: bool = True,
    others: Sequence[str] = (),
) -> dict[str, str]:
    """Return the same rules by what they are about, with "" for one that cannot apply.

    The rule for ties is worded so that it covers the `others` searches too.
    """
    rules, say = rules_for(algorithm, rules), say.knowing(**frontier_words(rules, say))
    strategy = STRATEGIES[algorithm]
    measures = dict.fromkeys(filter(None, map(_MEASURES.get, [*others, algorithm])))
    say = say.knowing(measure=joined(say("or"), map(maths, measures)))
    renewed = strategy.improves and not strategy.deepest and rules.repeats in ("reopen", "frontier")
    by_arrival = strategy.priority and rules.ties in ("fifo", "lifo")
    return {
        "method": say(f"{algorithm}.rule") if algorithm in _LITTLE_KNOWN else "",
        "ties": say(f"rule.ties.{rules.ties}") if strategy.priority else "",
        "tied_entries": say.paragraph(_rule_for_tied_entries(strategy, rules)),
        "goal_test": say(f"rule.goal_test.{rules.goal_test}") if has_goal else "",
        "repeats": say(f"rule.repeats.{_repeats_in_effect(algorithm, rules)}"),
        "renewed": say("rule.renewed") if renewed and by_arrival else "",
    }


def search_reminders(algorithm: str, rules: SearchConventions, say: Messages) -> list[str]:
    """Return the algorithm's definition, unless that is among its rules."""
    words = frontier_words(rules, say)
    return [] if algorithm in _LITTLE_KNOWN else [say(f"{algorithm}.rule", **words)]


def _rule_for_tied_entries(strategy: Strategy, rules: SearchConventions) -> str:
    """Return the key of what the rule for ties leaves open about a node that is reached again."""
    if not strategy.priority or strategy.deepest:  # A depth-first search compares only siblings.
        return ""
    if rules.repeats in ("reopen", "frontier"):
        return ""
    differ_in_g = strategy.improves and rules.repeats == "reached"
    return "rule.tied_copies" if rules.ties == "alphabetical" and not differ_in_g else ""


def _repeats_in_effect(algorithm: str, rules: SearchConventions) -> str:
    if rules.repeats not in ("reopen", "frontier"):
        return rules.repeats
    if not STRATEGIES[algorithm].improves:
        return "once"
    # Uniform-cost search never finds a cheaper path to an expanded node.
    return "frontier" if algorithm == "ucs" else rules.repeats


def with_f(name: str, entry: FrontierEntry) -> str:
    """Return the name with its g + h = f: `B (3+4=7)`."""
    return (
        f"{name}\u00a0({pretty(entry.g)}+{pretty_cost(entry.h)}={pretty_cost(entry.g + entry.h)})"
    )


def abridged(texts: Iterable[str], most: int) -> str:
    """Return a list of the first `most` texts, with "…" if there are more."""
    shown = list(islice(texts, most + 1))
    return ", ".join(shown[:most] + ["…"] * (len(shown) > most)) or "∅"


def _events(step: Expansion) -> Iterator[tuple[str, FrontierEntry]]:
    """Yield each time that a rule mattered in the step, with the entry that it applied to."""
    if step.skipped:
        yield "skipped", step.skipped[0]
    if step.tied:
        yield "tied", step.entry
    yield from ((fate, c) for c, fate in step.children if fate in ("replaced", "reopened", "goal"))


def rivals(before: Expansion, step: Expansion, strategy: Strategy) -> list[FrontierEntry]:
    """Return the entry that the step takes, and those with which it ties."""
    entry = step.entry
    equal = (e for e in before.frontier if e.priority == entry.priority and e not in step.skipped)
    # A depth-first search compares only siblings.
    others = (e for e in equal if e.parent is entry.parent or not strategy.deepest)
    return list(dict.fromkeys([entry, *others]))


@dataclass
class SearchExplanation:
    run: Run
    algorithm: str
    rules: SearchConventions
    say: Messages
    label: Callable[[str], str] = str
    #: The names that a drawn cost tree gives the entries, for the table of steps to use too.
    copies: Mapping[FrontierEntry, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.measure = _MEASURES.get(self.algorithm, "")
        self.say = self.say.knowing(**frontier_words(self.rules, self.say))

    def name(self, entry: FrontierEntry) -> str:
        return self.copies.get(entry) or self.label(entry.state)

    def entry(self, entry: FrontierEntry) -> str:
        """Return an entry with the numbers that order it: `B (3+4=7)`."""
        name = self.name(entry)
        if self.measure == "f":
            return with_f(name, entry)
        return f"{name}\u00a0({pretty_cost(entry.priority)})" if self.measure else name

    def entries(self, entries: Sequence[FrontierEntry]) -> str:
        return abridged(map(self.entry, entries), SHOWN_ENTRIES)

    def blocks(self, with_g: bool = False) -> list[Block]:
        """Return the table of steps, and remarks on the steps where a rule mattered.

        `with_g` adds a column for g, unless the entries show it.
        """
        say, steps = self.say, self.run.steps[:SHOWN_STEPS]
        if not steps:
            return []
        head = [say(f"head.{key}") for key in ("step", "taken", "parent", "frontier", "explored")]
        rows = list(self._rows(steps))
        if with_g and self.measure not in ("g", "f"):
            head.insert(3, maths("g"))
            for row, step in zip(rows, steps, strict=True):
                row.insert(3, pretty(step.entry.g))
        table = Table(head, rows, prose=True)
        twice = any(len({e.state for e in step.frontier}) < len(step.frontier) for step in steps)
        newest_first = twice and STRATEGIES[self.algorithm].deepest and "newest_first"
        reading = say.paragraph(f"columns.{self.measure or 'plain'}", newest_first)
        blocks: list[Block] = [reading, table]
        if len(self.run.steps) > SHOWN_STEPS:
            blocks.append(say("cut_short", shown=SHOWN_STEPS, steps=len(self.run.steps)))
        remarks = self._all_remarks(steps)
        return [*blocks, Bullets(remarks)] if remarks else blocks

    def _rows(self, steps: Sequence[Expansion]) -> Iterator[list[str]]:
        explored: dict[str, str] = {}
        kept = _FEW if len(steps) > _LONG else _LONG
        for number, step in enumerate(steps, 1):
            entry = step.entry
            for child, fate in step.children:
                if fate == "reopened":
                    explored = {name: s for name, s in explored.items() if s != child.state}
            if not (is_goal := entry is self.run.found):
                explored[self.name(entry)] = entry.state
            stop = self.say("goal_taken", node=self.name(entry))
            frontier = stop if is_goal else self.entries(step.frontier)
            parent = self.name(entry.parent) if entry.parent else "–"
            recent = ["…"] * (len(explored) > kept) + list(explored)[-kept:]
            yield [str(number), self.entry(entry), parent, frontier, ", ".join(recent)]

    def _all_remarks(self, steps: Sequence[Expansion]) -> list[str]:
        """Return a remark for each event. Ties and skips get one between them all if they are many."""
        say, remarks = self.say, []
        events = [(n, *event) for n, step in enumerate(steps, 1) for event in _events(step)]
        for common in ("tied", "skipped"):
            numbers = dict.fromkeys(str(number) for number, key, _ in events if key == common)
            if len(numbers) > _FEW:
                remarks.append(say(f"remark.many_{common}", steps=list(numbers)))
                events = [event for event in events if event[1] != common]
        return list(dict.fromkeys([*remarks, *(self._remark(*event) for event in events)]))

    def _remark(self, number: int, key: str, entry: FrontierEntry) -> str:
        say, step = self.say.knowing(step=number), self.run.steps[number - 1]
        if key == "skipped":
            nodes = {each.state for each in step.skipped}
            entries, node = self._copies(step.skipped), self.label(step.skipped[0].state)
            return say("remark.skipped", entries=entries, node=node, count=len(nodes))
        if key == "tied":
            return self._tie(number)
        stays = key == "replaced" and self.rules.repeats == "reached"
        name = self.name(entry) if key == "goal" else self.label(entry.state)
        return say("remark.added" if stays else f"remark.{key}", node=name, g=pretty(entry.g))

    def _copies(self, entries: Sequence[FrontierEntry]) -> str:
        """Return the entries as a phrase. If no values tell them apart, their parents do."""
        differ = len({*map(self.entry, entries)}) == len(entries)
        named = [
            self.say("remark.copy", node=self.name(each), parent=self.name(each.parent))
            if each.parent and not ((self.measure and differ) or self.copies)
            else self.entry(each)
            for each in entries
        ]
        return self.phrase(named)

    def phrase(self, names: Sequence[str]) -> str:
        """Return `A, B and C`."""
        if not 1 < len(names) <= SHOWN_ENTRIES:
            return abridged(names, SHOWN_ENTRIES)
        return self.say("and", others=names[:-1], last=names[-1])

    def _tie(self, number: int) -> str:
        before, step = self.run.steps[number - 2], self.run.steps[number - 1]
        tied, entry = rivals(before, step, STRATEGIES[self.algorithm]), step.entry
        say = self.say.knowing(step=number, node=self.name(entry), measure=maths(self.measure))
        if entry.parent and {each.state for each in tied} == {entry.state}:
            return say("remark.tied_copies", parent=self.name(entry.parent))
        return say("remark.tied", nodes=self.phrase([*dict.fromkeys(map(self.name, tied))]))

    def reason(self, step: Expansion) -> str:
        """Return the clause that says why the step takes the entry that it does."""
        reason = self.say(f"{self.algorithm}.reason")
        return self.say("and_tie", reason=reason) if step.tied else reason

    def choice(self, number: int) -> str:
        """Return why step `number` (from 0) takes the entry that it does."""
        step, waiting = self.run.steps[number], self.run.steps[number - 1].frontier
        node = self.label(step.entry.state)
        facts = {"step": number + 1, "node": node, "reason": self.reason(step)}
        key = "takes" if waiting else "takes_briefly"
        return self.say(key, entries=self.entries(waiting), **facts)

    def first_difference(self, wrong: Run) -> str:
        """Return what should have happened at the first step where `wrong` goes its own way."""
        for number, (right, mine) in enumerate(zip_longest(self.run.steps, wrong.steps)):
            if right is None:
                return self.say("ends_here", step=number)
            if mine is None or mine.entry.state != right.entry.state:
                return self.choice(number)
            if mine.entry.path != right.entry.path:
                path = " → ".join(map(self.label, right.entry.path))
                return self.say("by_path", step=number + 1, path=path, g=pretty(right.entry.g))
        return ""
