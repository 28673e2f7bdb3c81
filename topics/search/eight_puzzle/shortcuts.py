"""What students write for an eight-puzzle who count on the start, but score no other board."""

from collections.abc import Sequence

from quizgen.generator.rng import Rng
from quizgen.solver.search.eight_puzzle import HEURISTICS, START, FirstSteps, Puzzle
from quizgen.topics.parts import Answers


def shortcuts(right: FirstSteps) -> dict[str, Answers]:
    puzzle, guessed = right.puzzle, _random_order(right.puzzle)
    usual_f = right.h(puzzle.heuristic) + (2 if puzzle.heuristic == "manhattan" else 1)
    cheap: Answers = {name: right.h(name) for name in HEURISTICS}
    cheap["children"] = dict.fromkeys(puzzle.children(START), usual_f)
    return {
        "guessed": cheap | {"order": guessed, "frontier": puzzle.left_after(guessed)},
        "by_eye": cheap | {"order": _best_moves(right)},
    }


def _random_order(puzzle: Puzzle) -> Sequence[str]:
    """A fixed pattern would not do: if the puzzles that fit it are redrawn, it tells what is wrong."""
    rng, order = Rng(puzzle.start + puzzle.goal), [START]
    while len(order) < puzzle.expansions:
        order.append(rng.pick(sorted(puzzle.frontier(order))))
    return tuple(order)


def _best_moves(right: FirstSteps) -> Sequence[str]:
    """Return the nodes of one who plays the move that looks best, and never goes back."""
    puzzle, order = right.puzzle, [START]
    while len(order) < puzzle.expansions:
        order.append(min(puzzle.children(order[-1]), key=lambda n: right.h(puzzle.heuristic, n)))
    return tuple(order)
