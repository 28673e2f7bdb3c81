"""The operators of minimax's follow-through formulas."""

from collections.abc import Sequence
from typing import Any

from quizgen.model.formula import AnyOf, Operators


def best_lines(name: str, player: str, *moves: tuple[Any, Sequence[tuple[str, ...]]]) -> AnyOf:
    """Return the lines of best play from a node, given each child's value and lines."""
    if not moves:
        return AnyOf([(name,)])
    best = (max if player == "max" else min)(value for value, _ in moves)
    return AnyOf((name, *line) for value, lines in moves if value == best for line in lines)


OPERATORS: Operators = {"best_lines": best_lines}
