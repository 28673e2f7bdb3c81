"""The `conventions` of a spec, which may name those of any chapter, topic or plug-in."""

from contextlib import suppress
from functools import cache
from typing import Any, Literal, get_args

from msgspec import Struct, defstruct
from msgspec.structs import asdict

from quizgen import topics
from quizgen.model.convert import by_key_name, convert, fields
from quizgen.model.errors import BadInput
from quizgen.topics.games.conventions import GAMES
from quizgen.topics.search.conventions import SEARCH

#: Most specs name only these, which are known without importing a topic.
_OF_CHAPTERS = (GAMES.struct, SEARCH.struct)


def all_conventions() -> type[Struct]:
    """Return a struct with the conventions of every topic. It imports them all."""
    return _joined(*_OF_CHAPTERS, *(topic.conventions.struct for topic in topics.every()))


def read_conventions(data: object) -> dict[str, str]:
    """Return only those that are stated, so that they can be laid over others."""
    in_use = (topic.conventions.struct for topic in topics.imported())
    with suppress(BadInput):
        return _stated(data, _joined(*_OF_CHAPTERS, *in_use))
    return _stated(data, all_conventions())


def _stated(data: object, struct: type[Struct]) -> dict[str, str]:
    values = asdict(convert(data, struct))
    return {key: values[key] for key in by_key_name(data)}


@cache
def _joined(*structs: type[Struct]) -> type[Struct]:
    """Return one struct with the fields of all. A name that several have takes any of its values."""
    values: dict[str, dict[str, None]] = {}
    defaults: dict[str, str] = {}
    for name, field in (item for struct in structs for item in fields(struct).items()):
        values.setdefault(name, {}).update(dict.fromkeys(get_args(field.type)))
        defaults.setdefault(name, field.default)
    literal: Any = Literal
    return defstruct("Conventions", [(n, literal[tuple(values[n])], defaults[n]) for n in values])
