"""Students' mistakes in the eight-puzzle, each its first steps with one rule changed."""

from quizgen.model.numbers import Extended

from .conventions import Ties
from .eight_puzzle import BLANK, OPPOSITE, TILES, FirstSteps, Puzzle
from .frontier import STRATEGIES


class BlankCounted(FirstSteps):
    tiles = TILES + BLANK


class HAlone(FirstSteps):
    strategy = STRATEGIES["greedy"]


class GAlone(FirstSteps):
    strategy = STRATEGIES["ucs"]


class OtherH(FirstSteps):
    def __init__(self, puzzle: Puzzle, ties: Ties) -> None:
        super().__init__(puzzle, ties)
        self.heuristic = "misplaced" if puzzle.heuristic == "manhattan" else "manhattan"


class OtherTies(FirstSteps):
    def __init__(self, puzzle: Puzzle, ties: Ties) -> None:
        super().__init__(puzzle, "lifo" if ties == "fifo" else "fifo")


class TileMoved(FirstSteps):
    def first_moves(self) -> dict[str, Extended]:
        return {OPPOSITE[move]: f for move, f in super().first_moves().items()}


MISTAKES = {
    "blank_counted": BlankCounted,
    "h_alone": HAlone,
    "g_alone": GAlone,
    "other_h": OtherH,
    "tie_rule": OtherTies,
    "tile_moved": TileMoved,
}
