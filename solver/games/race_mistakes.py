"""Students' mistakes in the race, each the real rules with one changed."""

from collections.abc import Sequence

from .race import UNKNOWN, Player, Rules, State, Value, back_up, moves


def _swapped(turn: Player, values: Sequence[Value]) -> Value:
    return back_up("B" if turn == "A" else "A", values)


def _spreads(turn: Player, values: Sequence[Value]) -> Value:
    return UNKNOWN if UNKNOWN in values else back_up(turn, values)


def _ignored(turn: Player, values: Sequence[Value]) -> Value:
    return back_up(turn, [value for value in values if value != UNKNOWN] or values)


def _no_jump_back(state: State, squares: int) -> list[State]:
    return [s for s in moves(state, squares) if state.a - s.a < 2 and s.b - state.b < 2]


SLIPS = {
    "swapped": Rules(back_up=_swapped),
    "spreads": Rules(back_up=_spreads),
    "ignored": Rules(back_up=_ignored),
    "anywhere": Rules(repeats_anywhere=True),
    "no_jump_back": Rules(moves=_no_jump_back),
}
