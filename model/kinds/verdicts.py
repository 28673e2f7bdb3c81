"""A yes or a no with its reason, `no, h is not admissible: 7 > 5`."""

from collections.abc import Iterator

from quizgen.model.errors import Unreadable

from .phrases import (
    as_prose,
    check_reason,
    find,
    flattened,
    is_letter,
    is_unknown,
    role,
    split,
    unwrapped,
)
from .tokens import Token, Tokens
from .vocabulary import Vocabulary
from .working import check_working

_is_quality = role("qualities", "opposites")


def verdict_with_reason(tokens: Tokens, vocabulary: Vocabulary) -> tuple[bool | None, Tokens]:
    """Return the verdict, None if there is none, and the tokens that may name a witness.

    A verdict needs a clause whose every word is known. Any other clause may be prose, but none may
    say the opposite.
    """
    tokens = _after_question(unwrapped(tokens))
    _check_firm(tokens, vocabulary)
    check_working(tokens)
    opening = _opening(tokens)
    rest = as_prose(tokens[opening is not None :])
    clauses = list(_clauses(rest))
    if opening is not None and _runs_on(clauses[0]):
        raise Unreadable("yes_no")
    # In `不是最优`, the opening word is the clause's own "not".
    said = [(_claim(clause), clause) for clause in clauses[opening is False :]]
    claims = {claim for claim, _ in said} | {opening}
    if any(token.text == "yes" for token in flattened(rest)):
        claims.add(True)
    if {True, False} <= claims:
        raise Unreadable("yes_no")
    plain = (claim for claim, clause in said if claim is not None and _is_plain(clause))
    return next(plain, opening), rest


def _check_firm(tokens: Tokens, vocabulary: Vocabulary) -> None:
    """Refuse an answer that may take its verdict back."""
    for clause in _clauses(as_prose(tokens)):
        check_reason(clause)
        # With no word for what this part asks about, any quality could be it.
        has_quality = any(map(role("other_qualities"), clause))
        if has_quality and not vocabulary.qualities and _is_plain(clause):
            raise Unreadable("yes_no")
    # `yes, but …` takes something back. `yes, but not consistent` and `no, h is 8 but h* is 7` do not.
    other = any(token.has("other_qualities") and not _is_quality(token) for token in tokens)
    if not other and (buts := [t for t in tokens[: find(tokens, role("number"))] if t.has("but")]):
        raise Unreadable("doubt", text=buts[0].typed)


def _runs_on(clause: Tokens) -> bool:
    """Return whether the word before the clause may be no verdict: `no way to tell`, `不会`."""
    if clause and clause[0].has("negation") and not clause[0].spaced:
        return True
    is_sentence = bool(clause) and clause[0].spaced and clause[0].has("filler")
    return not (_is_plain(clause) or is_sentence)


def _after_question(tokens: Tokens) -> Tokens:
    """Return the tokens less a repeat of the question: `admissible: no`."""
    at = find(tokens, lambda token: token.text in (":", "?", "="))
    if at and _opening(tokens[at + 1 :]) is not None and _is_plain(tokens[:at]):
        others = [t for t in tokens[:at] if t.has("other_qualities") and not t.has("qualities")]
        if not others and not any(t.has("yes", "no", "negation", "opposites") for t in tokens[:at]):
            return tokens[at + 1 :]
    return tokens


def _opening(tokens: Tokens) -> bool | None:
    if not tokens or not tokens[0].has("yes", "no"):
        return None
    first, following = tokens[0], tokens[1:2]
    if first.name and not following:
        raise Unreadable("ambiguous", text=first.typed)
    if is_letter(first) and following:
        joined = following[0].has("arrow", "operator", "comparison") or following[0].text == "="
        if joined or not (following[0].spaced or following[0].has("separator", "equals")):
            return None  # `F->G`, `f(B) > 5`
    return first.has("yes")


def _clauses(tokens: Tokens) -> Iterator[list[Token]]:
    ends = role("separator", "because", "so", "but", "group")
    yield from split(
        tokens, lambda t: ends(t) or t.text in (":", "/") or (t.text in ("-", "->") and t.spaced)
    )
    for token in tokens:
        if token.inside:
            yield from _clauses(token.inside)


def _is_plain(clause: Tokens) -> bool:
    return not any(is_unknown(token) and not is_letter(token) for token in clause)


def _claim(clause: Tokens) -> bool | None:
    """Return the verdict that a clause gives; None if it gives none."""
    at = find(clause, _is_quality)
    if at is None:
        if any(token.has("other_qualities") for token in clause):
            return None
        core = [token for token in clause if not role("filler", "labels", "operator")(token)]
        denies = sum(token.has("negation", "no") and not is_letter(token) for token in core) == 1
        if denies and all(map(role("equals", "negation", "no"), core)):
            return False  # `it is not`
        affirms = any(token.has("yes") and not is_letter(token) for token in core)
        return True if affirms and all(map(role("equals", "yes"), core)) else None
    denials = sum(token.has("negation") for token in clause) + clause[at].has("opposites")
    if denials % 2:
        return False
    # `the optimal path is S, A, G` speaks of something else.
    about_other = any(token.name or token.has("number") for token in clause) or any(
        token.has("equals") for token in clause[at:]
    )
    letters = [token for token in clause if is_unknown(token)]
    return None if about_other or letters else True
