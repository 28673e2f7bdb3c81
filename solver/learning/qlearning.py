"""Tabular Q-learning on given transitions."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from quizgen.model.numbers import Exact

#: Q(s, a) as table[s][a]. A terminal state has no row.
QTable = Mapping[str, Mapping[str, Exact]]
#: (state, action, reward, next state)
Transition = tuple[str, str, Exact, str]


class Update(NamedTuple):
    before: QTable
    value: Exact
    after: QTable


def learn(
    table: QTable,
    transitions: Iterable[Transition],
    rate: Exact,
    discount: Exact,
    mistake: str = "",
) -> Iterator[Update]:
    """Yield each update, as made rightly or by a student who makes `mistake`."""
    first = table
    for state, action, reward, following in transitions:
        read = first if mistake == "stale" else table
        old, ahead = read[state][action], read.get(state if mistake == "own_state" else following)
        future = 0 if not ahead else ahead[action] if mistake == "no_max" else max(ahead.values())
        target = reward + (1 if mistake == "no_discount" else discount) * future
        value = old + rate * (target - (0 if mistake == "old_kept" else old))
        value = target if mistake == "no_rate" else value
        after = {**table, state: {**table[state], action: value}}
        yield Update(table, value, after)
        table = after


def greedy(row: Mapping[str, Exact]) -> list[str]:
    """Return the actions with the greatest value."""
    return [action for action, value in row.items() if value == max(row.values())]
