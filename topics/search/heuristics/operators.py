"""Follow-through for a verdict on h. Stored exams hold these names."""

from collections.abc import Sequence
from typing import Any

from quizgen.model.formula import AnyOf


def witnesses(nodes: Sequence[str], *fails: bool) -> Any:
    """Return the verdict of a test that each node passes or fails."""
    failing = AnyOf(((node,),) for node, failed in zip(nodes, fails, strict=True) if failed)
    return failing or True


OPERATORS = {"witnesses": witnesses}
