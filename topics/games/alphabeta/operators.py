"""The operators of α-β's follow-through formulas."""

from quizgen.model.formula import AnyOf, Operators

OPERATORS: Operators = {"either": lambda *results: AnyOf(results)}
