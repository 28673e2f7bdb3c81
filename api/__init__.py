"""The Python interface, which the commands also use. docs/python.md describes it.

Each name is imported when first used, so that a command loads only its own work.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from quizgen.model.errors import BadInput

if TYPE_CHECKING:
    from .amending import add, render, replace
    from .grading import grade
    from .making import make
    from .problems import generate, mark
    from .solving import solve

__all__ = ["BadInput", "add", "generate", "grade", "make", "mark", "render", "replace", "solve"]

_MODULES = {
    **dict.fromkeys(("add", "render", "replace"), "amending"),
    **dict.fromkeys(("generate", "mark"), "problems"),
    **{"grade": "grading", "make": "making", "solve": "solving"},
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
