"""The types that a field of a spec may have. Its reader and its JSON Schema are built from these."""

from collections.abc import Container
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

Form = Literal["scalar", "annotated", "optional", "literal", "dict", "list", "row", "struct"]


def shape_of(wanted: Any, scalars: Container[Any]) -> tuple[Form, tuple[Any, ...]]:
    """Return the form of a type, and what it is made of.

    That is the base and the extras of an `annotated`, the values of a `literal`, the class and the
    item type of a `list` (which may be `tuple[X, ...]`), and the inner types of the others.
    """
    origin, args = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return "annotated", args
    if wanted in scalars:
        return "scalar", ()
    if origin in (Union, UnionType):
        return "optional", (Union[tuple(arg for arg in args if arg is not NoneType)],)  # noqa: UP007
    if origin is Literal:
        return "literal", args
    if origin is dict:
        return "dict", args
    if origin is list or (origin is tuple and args[-1] is ...):
        return "list", (origin, args[0])
    return ("row", args) if origin is tuple else ("struct", ())
