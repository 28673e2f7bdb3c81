"""Students' mistakes in the race's tree, each with one rule replaced."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .race import UNKNOWN, Builder, Player, State, TreeBuilder, Value


class Swapped(TreeBuilder):
    def back_up(self, turn: Player, values: Sequence[Value]) -> Value:
        return super().back_up("B" if turn == "A" else "A", values)


class UnknownSpreads(TreeBuilder):
    def back_up(self, turn: Player, values: Sequence[Value]) -> Value:
        return UNKNOWN if UNKNOWN in values else super().back_up(turn, values)


class UnknownIgnored(TreeBuilder):
    def back_up(self, turn: Player, values: Sequence[Value]) -> Value:
        return super().back_up(turn, [value for value in values if value != UNKNOWN] or values)


@dataclass
class RepeatsAnywhere(TreeBuilder):
    met: set[State] = field(default_factory=set)

    def repeats(self, path: tuple[State, ...]) -> bool:
        known = path[-1] in self.met
        self.met.add(path[-1])
        return known


class NoJumpBack(TreeBuilder):
    def moves(self, state: State) -> list[State]:
        return [s for s in super().moves(state) if state.a - s.a < 2 and s.b - state.b < 2]


class Mirrored(TreeBuilder):
    def moves(self, state: State) -> list[State]:
        return super().moves(state)[::-1]


MISTAKES: dict[str, Builder] = {
    "swapped": Swapped,
    "spreads": UnknownSpreads,
    "ignored": UnknownIgnored,
    "anywhere": RepeatsAnywhere,
    "no_jump_back": NoJumpBack,
    "mirrored": Mirrored,
}
