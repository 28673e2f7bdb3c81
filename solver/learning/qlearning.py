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


class QLearner:
    def learn(
        self, start: QTable, transitions: Iterable[Transition], rate: Exact, discount: Exact
    ) -> Iterator[Update]:
        table = start
        for transition in transitions:
            state, action, reward, _ = transition
            q = self.table_to_read(start, table)
            target = self.target(reward, discount, self.future(q, transition))
            value = self.updated(q[state][action], rate, target)
            after = {**table, state: {**table[state], action: value}}
            yield Update(table, value, after)
            table = after

    def table_to_read(self, start: QTable, latest: QTable) -> QTable:
        return latest

    def future(self, q: QTable, transition: Transition) -> Exact:
        """Return max Q(s′, a′) over all a′, which is 0 in a terminal state."""
        *_, following = transition
        return max(q[following].values()) if following in q else 0

    def target(self, reward: Exact, discount: Exact, future: Exact) -> Exact:
        return reward + discount * future

    def updated(self, old: Exact, rate: Exact, target: Exact) -> Exact:
        return old + rate * (target - old)


def greedy(row: Mapping[str, Exact]) -> list[str]:
    """Return the actions with the greatest value."""
    return [action for action, value in row.items() if value == max(row.values())]
