"""Which of one student's rows a later one replaces. Only times that the rows hold decide it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.grader.files.times import Time
from quizgen.grader.overrides import problem_number

from .attribution import Claim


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
    if (
        not old.doubt
        and all(accounts := (old.row.account, new.row.account))
        and len({*accounts}) > 1
    ):
        return "conflict.accounts"
    before, after = (set(map(problem_number, claim.row.answers)) for claim in (old, new))
    fewer = 2 * len(new.row.answers) < len(old.row.answers) or before - after
    return "conflict.fewer_answers" if fewer and not new.row.table.saved else ""


def is_same_account(old: Claim, new: Claim) -> bool:
    return bool(new.row.account) and old.row.account == new.row.account
