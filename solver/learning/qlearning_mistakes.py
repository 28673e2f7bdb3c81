"""The usual mistakes in Q-learning. Each replaces one rule of the solver."""

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .qlearning import QLearner, QTable, Transition


class Stale(QLearner):
    def table_to_read(self, start: QTable, latest: QTable) -> QTable:
        return start


class NoMax(QLearner):
    def future(self, q: QTable, transition: Transition) -> Exact:
        _, action, _, following = transition
        return q[following][action] if following in q else 0


class NoDiscount(QLearner):
    def target(self, reward: Exact, discount: Exact, future: Exact) -> Exact:
        return reward + future


class OldKept(QLearner):
    def updated(self, old: Exact, rate: Exact, target: Exact) -> Exact:
        return old + rate * target


class NoRate(QLearner):
    def updated(self, old: Exact, rate: Exact, target: Exact) -> Exact:
        return target


class OwnState(QLearner):
    def future(self, q: QTable, transition: Transition) -> Exact:
        state, *_ = transition
        return max(q[state].values())


MISTAKES = by_name(Stale, NoMax, NoDiscount, OldKept, NoRate, OwnState)
