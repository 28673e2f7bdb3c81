"""What an option may be set to, in words, from the JSON Schema of its declared type."""

import re
from collections.abc import Sequence

from .schema import Schema, is_span


def meaning_with_limits(schema: Schema) -> str:
    """Return the option's description and, in brackets, the limits that it does not state itself."""
    meaning: str = schema.get("description", "")
    limits = _limits(schema, meaning)
    return f"{meaning} ({limits})" if meaning and limits else meaning or limits


def either(choices: Sequence[str]) -> str:
    *first, last = choices
    return f"{', '.join(first)} or {last}" if first else last


def _limits(schema: Schema, meaning: str) -> str:
    if "enum" in schema:
        choices = list(map(str, schema["enum"]))
        return "" if set(choices) <= set(re.findall(r"[\w-]+", meaning)) else either(choices)
    if schema.get("type") == "boolean":
        return "true or false"
    bounds = _between(schema.get("minimum"), schema.get("maximum"))
    if is_span(schema):
        return f"n or a..b, {bounds}".removesuffix(", ")
    if items := schema.get("then", {}).get("items"):
        return _list_limits(schema, _limits(items, meaning))
    length = _between(schema.get("minLength"), schema.get("maxLength"))
    return f"{length} characters" if length else bounds


def _list_limits(schema: Schema, of_each: str) -> str:
    length = _between(schema.get("minItems"), schema.get("maxItems"))
    size = f"{length} items" if length else "a list"
    return f"{size}, each {of_each}" if of_each else size


def _between(low: float | None, high: float | None) -> str:
    if high is None:
        return "" if low is None else f"{low} or more"
    if low is None:
        return f"at most {high}"
    return str(low) if low == high else f"{low} to {high}"
