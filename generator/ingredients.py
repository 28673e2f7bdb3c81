"""What two problems on one sheet should not share."""

from msgspec import Struct


class FromBank(Struct):
    """The `Given` of a topic whose instances are made of items that could be drawn twice."""

    def ingredients(self) -> frozenset[str]:
        raise NotImplementedError


def ingredients(given: Struct) -> frozenset[str]:
    return given.ingredients() if isinstance(given, FromBank) else frozenset()
