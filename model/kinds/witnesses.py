"""The witnesses of a no: the node in `no, B: h(B) = 7 > 5`, or the arc in `no, S->C`."""

from itertools import pairwise

from quizgen.model.errors import Unreadable, Unsure

from .phrases import excerpt, find, flattened, is_letter, is_unknown
from .tokens import Token, Tokens

Witnesses = tuple[tuple[str, ...], ...]
_BY_WAY_OF = ("via", "经", "经 过", "通 过")


def witnesses(tokens: Tokens, size: int) -> Witnesses:
    """Return the nodes (`size` 1) or arcs (2) that are named, or else that the reason is about."""
    described = any(map(_may_describe, tokens))
    if size == 1:
        whole, tokens = list(tokens), _without_paths(tokens)
        described |= whole != tokens
    named, reason = _named_and_reason(tokens)
    discussed = _names(list(flattened(reason)))
    if not named and discussed:
        pair = next((names for token in reason if len(names := _names(token.inside)) == size), [])
        names = list(dict.fromkeys(pair + discussed))
        if size == 1 or len(names) == size:
            raise Unsure([_grouped(names, size)], text=excerpt(tokens))
    if not set(discussed) <= set(named) or (len(named) > size and len(named) % size):
        raise Unreadable("witness")
    in_prose = any(is_unknown(token) or token.has("negation") for token in _from_first_name(tokens))
    if in_prose and len(set(named)) > size:
        raise Unreadable("witness")
    if len(named) < size and described:
        raise Unreadable("witness")
    if any(a.name and b.text in ("←", "from") for a, b in pairwise(tokens)):
        raise Unreadable("witness")  # The arc may run the other way.
    return _grouped(named, size)


def _may_describe(token: Token) -> bool:
    """Return whether the word could stand for a name, as in `no, at the start`."""
    return is_unknown(token) or token.has("place")


def _named_and_reason(tokens: Tokens) -> tuple[list[str], list[Token]]:
    """Part the names that are put forward from those of the reason: `B, as h(B) > 5`."""
    named: list[str] = []
    reason: list[Token] = []
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1 : at], tokens[at + 1 : at + 2]
        if token.has("because") and named:
            return named, [*reason, *tokens[at:]]
        if token.has("group"):
            is_argument = any(t.has("labels") or is_letter(t) for t in before) and not token.spaced
            if not is_argument and all(t.name or not t.has("word", "group") for t in token.inside):
                named += _names(token.inside)
            else:
                reason.append(token)
        elif token.name and not any(_names(t.inside) and not t.spaced for t in after):
            if any(t.has("negation") and not t.has("no") for t in before):
                raise Unreadable("doubt", text=before[0].typed)
            named.append(token.name)
    return named, reason


def _without_paths(tokens: Tokens, seen: bool = False) -> Tokens:
    """A node's reason may give a path, whose nodes are no witnesses: `B, as B to G costs 5`.

    `seen` is whether a name came before the tokens.
    """
    kept: list[Token] = []
    chained = {
        end
        for at in range(1, len(tokens) - 1)
        if tokens[at].text in ("->", "-") and tokens[at - 1].name and tokens[at + 1].name
        for end in (at - 1, at + 1)
    }
    for at, token in enumerate(tokens):
        is_goal = (
            seen and (tokens[at - 1].has("to") or tokens[at - 1].text in _BY_WAY_OF) and at > 0
        )
        if not (token.name and (at in chained or is_goal)):
            seen |= bool(token.name)
            kept.append(token._replace(inside=tuple(_without_paths(token.inside, seen))))
    return kept


def _from_first_name(tokens: Tokens) -> Tokens:
    return tokens[find(tokens, lambda token: bool(token.name)) or 0 :]


def _names(tokens: Tokens) -> list[str]:
    return [token.name for token in tokens if token.name]


def _grouped(names: list[str], size: int) -> Witnesses:
    return tuple(dict.fromkeys(tuple(names[at : at + size]) for at in range(0, len(names), size)))
