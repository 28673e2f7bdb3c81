"""Which of one student's rows a later one replaces. Only times that the rows hold decide it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.model.kinds.spelling import fold

from .attribution import Claim
from .times import Time


class Replacement(NamedTuple):
    """`old` gives way to `new`. `doubt` is a key of the review wording, unless that is clean."""

    old: Claim
    new: Claim
    doubt: str = ""


def superseded(claims: Sequence[Claim]) -> list[Replacement]:
    """Compare only rows with the same columns: two forms for two problems do not compete."""
    rivals: dict[frozenset[str], list[tuple[Time, Claim]]] = defaultdict(list)
    for claim in claims:
        if not claim.row.absent and (time := claim.row.time()):
            columns = claim.row.table.columns.parts.values() or claim.row.answers
            rivals[frozenset(columns)].append((time, claim))
    return [found for timed in rivals.values() for found in _among(timed)]


def _among(timed: Sequence[tuple[Time, Claim]]) -> Iterator[Replacement]:
    filled = [(time, claim) for time, claim in timed if claim.row.answers]
    if not filled:
        return
    # A row with less proof of whose it is never displaces one with more, however late it is.
    trust = min(_distrust(claim) for _, claim in filled)
    trusted = [(time, claim) for time, claim in filled if _distrust(claim) == trust]
    latest, new = trusted[0]
    for time, claim in trusted:
        if time.is_after(latest):
            latest, new = time, claim
    if any(c.row.answers != new.row.answers and not latest.is_after(t) for t, c in trusted):
        return
    for time, claim in timed:
        if latest.is_after(time):
            yield Replacement(claim, new, _doubt(claim, new))
        elif not claim.row.answers:
            yield Replacement(claim, new, "conflict.empty_later")


def _distrust(claim: Claim) -> tuple[bool, bool]:
    return bool(claim.doubt), not claim.coded


def _doubt(old: Claim, new: Claim) -> str:
    if not old.row.answers or old.row.answers == new.row.answers:
        return ""
    if old.variant is not new.variant and not new.variant.student:
        return "conflict.variants"
    # A form that records the signed-in account has it in a further column of ids.
    if old.row.table is new.row.table and not old.doubt:
        accounts = [set(map(fold, claim.row.ids[1:])) for claim in (old, new)]
        if all(accounts) and accounts[0] != accounts[1]:
            return "conflict.accounts"
    if not new.row.table.saved and 2 * len(new.row.answers) < len(old.row.answers):
        return "conflict.fewer_answers"
    return ""
