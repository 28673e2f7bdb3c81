"""An answer with a heading before it or a remark beside it: `path: S, A, G (cost 19)`."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from quizgen.model.errors import Unreadable, UnreadableCells, Unsure

from .phrases import (
    as_prose,
    check_no_doubt,
    check_reason,
    excerpt,
    find,
    flattened,
    is_letter,
    is_padding,
    is_unknown,
    role,
    trimmed,
)
from .tokens import Token, Tokens
from .working import check_working

Reader = Callable[[Tokens], Any]


class _Cut(NamedTuple):
    """`is_reason` is whether the remark says why, so that it may speak of other answers."""

    answer: Tokens
    remark: Tokens
    is_reason: bool = False


def after_heading(tokens: Tokens, read: Reader) -> Any:
    """Return what the tokens mean as a whole or, failing that, after `anything:`."""
    try:
        return read(tokens)
    except (Unsure, UnreadableCells):
        raise
    except Unreadable:
        at = find(tokens, lambda token: token.text == ":") or find(tokens, role("equals"))
        if not at or not _is_heading(heading := as_prose(tokens)[:at]):
            raise
    check_no_doubt(heading, "negation", "comparison", "none")
    value = read(tokens[at + 1 :])
    if any(map(_is_prose, flattened(heading))):
        raise Unsure([value], text=excerpt(heading))
    return value


def _is_heading(tokens: Tokens) -> bool:
    return tokens[0].has("word", "group", "labels") and not any(
        token.name for token in flattened(tokens)
    )


def _is_prose(token: Token) -> bool:
    return is_unknown(token) and not is_letter(token)


def beside_remark(tokens: Tokens, read: Reader, read_remark: Reader, numeric: bool) -> Any:
    """Return what the tokens mean as a whole or, failing that, without a remark.

    The remark must not give another answer. With `numeric`, any new number could be one.
    """
    try:
        return read(tokens)
    except Unsure:
        raise
    except Unreadable as error:
        failure = error
    for cut in _cuts(tokens, numeric):
        try:
            guesses, sure = [read(trimmed(cut.answer, role("separator")))], True
        except Unsure as unsure:
            guesses, sure = list(unsure.guesses), False
        except Unreadable:
            continue
        if _check_remark(cut, guesses, read_remark, numeric) and sure:
            return guesses[0]
        raise Unsure(guesses, text=excerpt(cut.remark))
    raise failure


def _cuts(tokens: Tokens, numeric: bool) -> Iterator[_Cut]:
    """Yield the few places at which an answer may end and a remark begin."""
    prose = as_prose(tokens)
    if at := find(prose, role("because")):
        yield _Cut(tokens[:at], prose[at + 1 :], is_reason=True)
    if back := find(prose[::-1], role("so")):
        yield _Cut(tokens[-back:], prose[: -back - 1], is_reason=True)
    results = [
        at
        for at, token in enumerate(prose)
        if token.has("results") and (not at or prose[at - 1].text == ",")
    ]
    if len(results) == 1 and (at := results[0]):
        yield _Cut(tokens[at:], prose[: at - 1], is_reason=True)
    if not numeric and (at := find(prose, lambda token: token.text in (":", "="))):
        yield _Cut(tokens[:at], prose[at + 1 :])
    if len(tokens) > 1 and tokens[-1].has("group"):
        remark = prose[-1].inside
        yield _Cut(tokens[:-1], remark, bool(remark) and remark[0].has("because"))
    for at in range(1, len(tokens) - 1):
        is_gap = prose[at].has("separator") or prose[at].text == "-"
        if (is_gap and _begins_remark(*prose[at + 1 : at + 3])) or prose[at].text in (
            "with",
            "via",
        ):
            yield _Cut(tokens[:at], prose[at + 1 :])
            return


def _begins_remark(first: Token, second: Token | None = None) -> bool:
    """`cost 19` and `X wins` are remarks. `Q` and `L15` are more likely a list's last name."""
    if is_padding(first) and not is_letter(first):
        return True
    if first.name or second is None or not first.has("word", "number"):
        return False
    if second.has("word"):
        return not second.name
    return first.has("word") and (
        second.has("equals") or (is_padding(first) and second.has("group"))
    )


def _check_remark(cut: _Cut, guesses: list[Any], read_remark: Reader, numeric: bool) -> bool:
    """Refuse a remark that speaks against the answer. Return whether all of it was understood."""
    remark = list(flattened(cut.remark))
    if cut.is_reason and not any(token.has("but") for token in remark):
        check_reason(remark)
    else:
        check_no_doubt(remark, "but", "negation")
    check_working(cut.remark)
    if cut.is_reason and any(token.has("word") and not token.name for token in remark):
        return True
    understood = not any(map(_is_prose, remark))
    try:
        agrees = read_remark(cut.remark) in guesses
    except Unsure as unsure:
        agrees = any(guess in guesses for guess in unsure.guesses)
    except Unreadable:
        agrees = cut.is_reason or not _offers_more(cut, numeric)
        # In `g = 1, h = 4`, which is the answer?
        understood &= not (numeric and any(token.has("number") for token in remark))
    if not agrees:
        raise Unreadable("two_answers", text=excerpt(cut.remark))
    return understood


def _offers_more(cut: _Cut, numeric: bool) -> bool:
    """Return whether the remark has a name or a number that could be more of the answer."""
    answer, remark = list(flattened(cut.answer)), list(flattened(cut.remark))
    if numeric:
        given = {token.text for token in answer}
        return not any(token.has("word") for token in remark) or any(
            token.has("number") and token.text not in given and not _is_other_value(remark, at)
            for at, token in enumerate(remark)
        )
    own, named = ({token.name for token in tokens} - {""} for tokens in (answer, remark))
    has_numbers = any(token.has("number") for token in remark)
    if len(own) == 1 and has_numbers and own <= named:
        return False  # A tally: `B (2 for B, 1 for A)`.
    is_stray = len(remark) < 3 and any(is_unknown(token) and is_letter(token) for token in remark)
    return is_stray or not named <= own


def _is_other_value(tokens: Tokens, at: int) -> bool:
    """The numbers of `P7`, `2h` and `f = 11` are no values of the answer's own."""
    if at > 1 and tokens[at - 1].text == "=" and is_letter(tokens[at - 2]):
        return tokens[at - 2].typed.islower() and not tokens[at - 2].name
    before = at > 0 and not tokens[at].spaced and is_letter(tokens[at - 1])
    return before or any(is_letter(token) and not token.spaced for token in tokens[at + 1 : at + 2])
