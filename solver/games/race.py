"""A race on a row of squares, in which positions can repeat.

A (MAX) wins on reaching the last square, and B (MIN) on reaching square 1. A value is +1, −1 or
UNKNOWN, the "?" of a position that repeats on its own path.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Literal, NamedTuple

Player = Literal["A", "B"]
Side = Literal["left", "right"]
Value = int | str
UNKNOWN = "?"
#: The longest row whose tree is drawn: from the two ends, 6 squares already give 132 nodes.
TREE_SQUARES = 5
WIN: dict[Player, int] = {"A": 1, "B": -1}


class State(NamedTuple):
    """The squares of A and of B, and whose turn it is."""

    a: int
    b: int
    turn: Player

    @property
    def moved_to(self) -> int:
        """Return the square of the player who has just moved."""
        return self.b if self.turn == "A" else self.a


def score(state: State, squares: int) -> int | None:
    """Return the score of an end state; None if the game goes on."""
    return 1 if state.a == squares else -1 if state.b == 1 else None


def moves(state: State, squares: int) -> list[State]:
    """Return the states after a move to the left and to the right, where the row allows them."""
    a, b, turn = state
    own, other = (a, b) if turn == "A" else (b, a)
    targets = (own + (2 * step if own + step == other else step) for step in (-1, 1))
    return [
        State(to, b, "B") if turn == "A" else State(a, to, "A")
        for to in targets
        if 1 <= to <= squares
    ]


@dataclass(eq=False)
class Node:
    """`path` runs from the root to this node's own state."""

    path: tuple[State, ...]
    value: Value
    children: Sequence["Node"] = ()

    @property
    def state(self) -> State:
        return self.path[-1]

    @property
    def is_repeat(self) -> bool:
        return not self.children and self.value == UNKNOWN

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def child_values(self) -> list[Value]:
        return [child.value for child in self.children]

    def leaves(self) -> list["Node"]:
        return [node for node in self.walk() if not node.children]

    def upward(self) -> Iterator["Node"]:
        """Yield the nodes in the order of backing up: each after its children."""
        for child in self.children:
            yield from child.upward()
        yield self


@dataclass
class TreeBuilder:
    """Builds one game tree. A mistake is a subclass that replaces one method."""

    squares: int
    #: The move that is drawn first.
    order: Side

    def grow(self, path: tuple[State, ...]) -> Node:
        state = path[-1]
        if (final := score(state, self.squares)) is not None:
            return Node(path, final)
        if self.repeats(path):
            return Node(path, UNKNOWN)
        drawn = self.moves(state)[:: 1 if self.order == "left" else -1]
        children = [self.grow((*path, after)) for after in drawn]
        return Node(path, self.back_up(state.turn, [child.value for child in children]), children)

    def repeats(self, path: tuple[State, ...]) -> bool:
        return path[-1] in path[:-1]

    def moves(self, state: State) -> list[State]:
        return moves(state, self.squares)

    def back_up(self, turn: Player, values: Sequence[Value]) -> Value:
        """Return the mover's win if a child offers it; failing that, "?" if any child is "?"."""
        if WIN[turn] in values:
            return WIN[turn]
        return UNKNOWN if UNKNOWN in values else -WIN[turn]


Builder = Callable[[int, Side], TreeBuilder]


@lru_cache(maxsize=512)
def game_tree(
    start: State, squares: int, order: Side = "left", builder: Builder = TreeBuilder
) -> Node:
    """Return the tree with its backed-up values. Its size grows exponentially with `squares`."""
    return builder(squares, order).grow((start,))


def states(squares: int) -> list[State]:
    """Return every state, less those in which both players have arrived."""
    places = permutations(range(1, squares + 1), 2)
    return [State(a, b, turn) for a, b in places if (a, b) != (squares, 1) for turn in WIN]


@lru_cache(maxsize=64)
def outcomes(squares: int) -> dict[State, int]:
    """Return the score under best play of each state that has one, nearest the end first.

    This is retrograde analysis. From a state that is left out, neither player can force a win.
    """
    known = {s: final for s in states(squares) if (final := score(s, squares)) is not None}
    parents, open_moves = defaultdict(list), {}
    for state in (state for state in states(squares) if state not in known):
        open_moves[state] = len(children := moves(state, squares))
        for child in children:
            parents[child].append(state)
    waiting = deque(known)
    while waiting:
        child = waiting.popleft()
        for parent in (parent for parent in parents[child] if parent not in known):
            open_moves[parent] -= 1
            if known[child] == WIN[parent.turn] or not open_moves[parent]:
                known[parent] = known[child]
                waiting.append(parent)
    return known


def outcome(state: State, squares: int) -> Value:
    return outcomes(squares).get(state, UNKNOWN)


def winner_from_ends(squares: int) -> Player:
    """Return who wins from the two ends, when A moves first."""
    return "A" if outcome(State(1, squares, "A"), squares) == WIN["A"] else "B"


def best_play(start: State, squares: int) -> tuple[State, ...]:
    """Return the game in which the winner hurries and the loser delays; () if nobody wins."""
    known = outcomes(squares)
    if start not in known:
        return ()
    rank, line = {state: at for at, state in enumerate(known)}, [start]
    while score(line[-1], squares) is None:
        pick = min if known[start] == WIN[line[-1].turn] else max
        options = [s for s in moves(line[-1], squares) if known.get(s) == known[start]]
        line.append(pick(options, key=rank.__getitem__))
    return tuple(line)
