"""A starting Q-table, and an episode that changes its greedy policy."""

from collections.abc import Sequence

from quizgen.generator.rng import Rng
from quizgen.model.arithmetic import is_short, named, numbered
from quizgen.model.numbers import Exact
from quizgen.solver.learning.qlearning import Transition, Update, greedy

from .samples import nonzero

TERMINAL = "T"


def draw_episode(
    length: int, state_count: int, action_count: int, rng: Rng
) -> tuple[tuple[Transition, ...], dict[str, dict[str, Exact]]]:
    """Return the transitions, of which the last reaches TERMINAL, and the starting values."""
    states, actions = numbered("S", state_count), numbered("A", action_count)
    values: list[Exact] = [*range(1, 10)]
    q = {state: named(actions, rng.sample(values, action_count)) for state in states}
    walk = [rng.pick(states)]
    while len(walk) < length:
        walk.append(rng.pick([state for state in states if state != walk[-1]]))
    steps = zip(walk, nonzero(length, -6, 9, rng), [*walk[1:], TERMINAL], strict=True)
    return tuple((state, rng.pick(actions), reward, to) for state, reward, to in steps), q


def is_fair(transitions: Sequence[Transition], updates: Sequence[Update]) -> bool:
    """Every update is a short decimal that cannot be copied, and the policy is not that of the start."""
    pairs = zip(transitions, updates, strict=True)
    best = [greedy(row) for row in updates[-1].after.values()]
    return (
        all(u.value not in (0, r, u.before[s][a]) for (s, a, r, _), u in pairs)
        and all(is_short(update.value, 2) for update in updates)
        and len({state for state, *_ in transitions}) >= min(3, len(best))
        and all(len(actions) == 1 for actions in best)
        and best != [greedy(row) for row in updates[0].before.values()]
    )
