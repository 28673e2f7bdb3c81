"""Small questions about a run of tokens, and ways to cut it, which all the rules use."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from quizgen.model.errors import Unreadable

from .tokens import Token, Tokens, typed

Test = Callable[[Token], bool]
_SORTS = frozenset({"word", "sign", "ambiguous"})


def role(*roles: str) -> Test:
    return lambda token: token.has(*roles) and not token.name


#: A word that leaves the answer beside it as it is.
is_padding = role("labels", "units", "filler")


def is_unknown(token: Token) -> bool:
    """Return whether the token is a word or a sign that is no name, and has no role."""
    return (
        bool(token.roles) and token.roles <= _SORTS and not token.name and token.text not in "()%"
    )


def is_letter(token: Token) -> bool:
    return len(token.text) == 1 and token.has("word") and token.text < "\u3400"


def split(tokens: Tokens, is_gap: Test) -> list[list[Token]]:
    """Return the runs between the gaps, also the empty ones. Brackets are never cut open."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if is_gap(token):
            runs.append([])
        else:
            runs[-1].append(token)
    return runs


def find(tokens: Tokens, test: Test) -> int | None:
    return next((at for at, token in enumerate(tokens) if test(token)), None)


def trimmed(tokens: Tokens, test: Test) -> Tokens:
    """Return the tokens without those at either end that pass the test."""
    kept = [at for at, token in enumerate(tokens) if not test(token)]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def unwrapped(tokens: Tokens) -> Tokens:
    """Return the tokens without any brackets that enclose them all."""
    while len(tokens) == 1 and tokens[0].has("group"):
        tokens = tokens[0].inside
    return tokens


def flattened(tokens: Tokens) -> Iterator[Token]:
    """Yield the tokens at every depth, without the brackets."""
    for token in tokens:
        yield from flattened(token.inside) if token.has("group") else [token]


def as_prose(tokens: Tokens, capitals: bool | None = None) -> list[Token]:
    """Return the tokens with `a`, `g` and `h` as words, where they are not the names A, G and H.

    They are words if the names beside them are in capitals, and in `h is` and `a lower bound`.
    """
    if capitals is None:
        capitals = any(token.name and token.typed.isupper() for token in flattened(tokens))
    found = []
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.inside:
            token = token._replace(inside=tuple(as_prose(token.inside, capitals)))
        elif token.name.isupper() and token.typed.islower() and is_letter(token):
            is_subject = following and token.has("labels") and following.text == "is"
            is_article = following and token.has("filler") and is_unknown(following)
            token = token._replace(name="") if capitals or is_subject or is_article else token
        found.append(token)
    return found


def says(tokens: Tokens, *roles: str) -> bool:
    """Return whether the tokens are one phrase with such a role, but for padding: `there is none`."""
    pads = role("filler", "equals", "labels", "units")
    core = trimmed(
        unwrapped(tokens),
        lambda t: pads(t) and not t.has(*roles),
    )
    if len(core) == 1:
        return role(*roles)(core[0])
    return "none" in roles and bool(tokens) and not unwrapped(tokens)  # `{}`


def check_no_doubt(tokens: Tokens, *more: str) -> None:
    """Refuse words that offer a second answer or take one back, and those with `more` roles."""
    for token in flattened(tokens):
        if role("doubt", "alternative", *more)(token):
            raise Unreadable("doubt", text=token.typed)


def check_reason(tokens: Tokens) -> None:
    """Refuse doubts. A reason in words may say "or" and "also", unless a name or a number follows."""
    flat = list(flattened(tokens))
    in_words = any(is_unknown(token) and not is_letter(token) for token in flat)
    offers = any(
        token.name or token.typed.isdigit() or token.text in ("yes", "no") for token in flat
    )
    check_no_doubt([t for t in flat if offers or not in_words or not t.has("alternative")])


def excerpt(tokens: Tokens) -> str:
    """Return enough of the tokens to quote in a message."""
    return " ".join(typed(tokens)[:30].split())
