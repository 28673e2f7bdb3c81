"""Whose a row is, and which variant it answers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizgen.exam import codes
from quizgen.exam.record import VariantHeader
from quizgen.model.kinds.spelling import fold


class Match(NamedTuple):
    """`seat` is None if the row cannot be marked. `doubt` is a key under `review` in the wording."""

    student: str
    seat: VariantHeader | None
    doubt: str = ""
    about_code: bool = False
    other: str = ""
    #: The row gave no usable code, so `seat` is only the student's present one.
    assumed: bool = False


def _unique(pairs: Iterable[tuple[str, VariantHeader]]) -> dict[str, VariantHeader | None]:
    """Return each key's seat, or None where two seats have that key."""
    found: dict[str, VariantHeader | None] = {}
    for key, seat in pairs:
        found[key] = None if key in found else seat
    return found


def loose(student: str) -> str:
    """Return an id as a spreadsheet might leave it: no case, no leading zeros, no `.0`."""
    return fold(student).removesuffix(".0").lstrip("0")


class RosterIndex:
    def __init__(self, seats: Sequence[VariantHeader], replaced: Sequence[VariantHeader]) -> None:
        self.seats = seats
        self.by_code = {seat.id: seat for seat in [*replaced, *seats]}
        self.by_id = {seat.student: seat for seat in seats if seat.student}
        self._by_loose_id = _unique((loose(student), seat) for student, seat in self.by_id.items())
        self._by_alias = _unique(
            {(fold(a), s.id): (fold(a), s) for s in seats for a in s.aliases}.values()
        )
        self._had_another = {seat.student for seat in replaced}
        self._by_name = _unique((fold(seat.name), seat) for seat in seats if seat.name)

    def seat_of(self, student: str) -> VariantHeader | None:
        """Return the seat of the one student whom an id, or an address that begins with it, can mean."""
        exact = self.by_id.get(student) or self._by_alias.get(fold(student))
        before_at = loose(student.partition("@")[0])
        return exact or self._by_loose_id.get(loose(student)) or self._by_loose_id.get(before_at)

    def has(self, student: str | None) -> bool:
        """Return whether this very id is a student's, or one of a student's other ids."""
        return student in self.by_id or fold(student or "") in self._by_alias

    def match(self, ids: Sequence[str], name: str, code_text: str) -> Match:
        coded = self.by_code.get(code_text) or self.by_code.get(codes.tidy(code_text))
        if owners := [seat for text in ids if (seat := self.seat_of(text))]:
            namesake = self._by_name.get(fold(name))
            return self._known([*owners, namesake or owners[0]], coded, code_text)
        if not code_text and ids and (coded := self.by_code.get(codes.tidy(ids[0]))):
            return Match(coded.student or "", coded)
        named = next(
            (seat for text in (name, *ids) if (seat := self._by_name.get(fold(text)))), None
        )
        if named and (coded is named or not code_text):
            return Match(named.student or "", named, "by_name" if coded is None or ids else "")
        return self._stranger(ids[0] if ids else "", name, coded, code_text)

    def _known(
        self, owners: Sequence[VariantHeader], coded: VariantHeader | None, code_text: str
    ) -> Match:
        own, student = owners[0], owners[0].student or ""
        if rival := next((seat for seat in owners if seat is not own), None):
            return Match(student, own, "two_students", other=rival.student or "", assumed=True)
        if coded and coded.student in (None, student):  # A spare sheet, or one since replaced.
            return Match(student, coded)
        if coded:
            return Match(student, own, "others_code", True, coded.student or "", assumed=True)
        doubt = "own_code_used" if code_text else "replaced" if student in self._had_another else ""
        return Match(student, own, doubt, True, own.id, assumed=True)

    def _stranger(
        self, student: str, name: str, coded: VariantHeader | None, code_text: str
    ) -> Match:
        if coded and coded.student and student:
            return Match(student, coded, "not_the_owner", other=coded.student)
        if coded:
            return Match(coded.student or student or name, coded)
        if len(self.by_code) == 1 and not self.by_id:
            return Match(
                student or name,
                self.seats[0],
                "own_code_used" if code_text else "",
                True,
                self.seats[0].id,
            )
        if self.by_id and (student or name):
            return Match(
                student or name,
                None,
                "ambiguous_id" if loose(student) in self._by_loose_id else "unknown_student",
            )
        if not code_text:
            return Match(student or name, None, "no_code", True)
        near = self._near(codes.tidy(code_text))
        return Match(
            student or name, None, "near_code" if near else "unknown_code", True, ", ".join(near)
        )

    def _near(self, code: str) -> list[str]:
        """Return the codes that one wrong character, or one swap of neighbours, would make this."""
        places = range(min(len(code), 6))
        changed = (code[:at] + other + code[at + 1 :] for at in places for other in codes.ALPHABET)
        swapped = (code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places)
        return sorted({each for each in (*changed, *swapped) if each in self.by_code})
