"""Each student's rows, gathered into the one set of answers that counts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from quizgen.exam.record import VariantHeader
from quizgen.model.kinds.spelling import fold
from quizgen.templates.messages import Messages

from .review import ReviewItem
from .roster_index import Match, RosterIndex, loose
from .submissions import Submission


@dataclass(slots=True)
class StudentAnswers:
    """One student's exam. `answers` and `hand_marks` give the row that counts for each part.

    A `doubtful` sitting may belong to someone else, or to another variant.
    """

    student: str
    seat: VariantHeader
    answers: dict[str, Submission] = field(default_factory=dict)
    hand_marks: dict[str, Submission] = field(default_factory=dict)
    covered: set[str] = field(default_factory=set)
    row: Submission | None = None
    doubtful: bool = False

    def typed(self) -> dict[str, str]:
        return {part: row.cells[part] for part, row in self.answers.items()}


class Sittings:
    """`parts` are those to be marked. `moved` has the variant that the instructor says a student sat."""

    def __init__(
        self,
        register: RosterIndex,
        parts: Sequence[str],
        moved: Mapping[str, VariantHeader],
        say: Messages,
        doubts: list[ReviewItem],
    ) -> None:
        self.register, self.parts, self.moved, self.say, self.doubts = (
            register,
            parts,
            moved,
            say,
            doubts,
        )
        self.found: dict[tuple[bool, str], StudentAnswers] = {}
        self._spellings: dict[tuple[str, str], str] = {}
        for seat in register.seats:
            if seat.student:
                self.of(seat.student, seat)

    def of(self, student: str, seat: VariantHeader) -> StudentAnswers:
        if student and student not in self.register.by_id:
            # With no roster to go by, 00123 and 123 are one student if they sat one variant.
            student = self._spellings.setdefault((loose(student), seat.id), student)
        key = self._key(student, seat.id)
        if key not in self.found:
            self.found[key] = StudentAnswers(student, self.moved.get(student, seat))
        return self.found[key]

    def _key(self, student: str, code: str) -> tuple[bool, str]:
        exact = student in self.register.by_id or not student
        return bool(student), (student or code) if exact else fold(student)

    def add(self, submissions: Sequence[Submission], by_hand: bool = False) -> None:
        rows: dict[int, tuple[StudentAnswers, list[tuple[Submission, Match]]]] = {}
        present: set[str] = set()
        for submission in self._strangers_last(submissions):
            match = self._match(submission, by_hand)
            if match.doubt == "not_the_owner" and match.other not in present:
                match = Match(match.other, match.seat, "mistyped_id", other=match.other)
            elif submission.answered:
                present.add(match.student)
            if match.doubt:
                columns, cause = (
                    submission.columns,
                    self.say(f"review.{match.doubt}", other=match.other),
                )
                column = (
                    columns.code if match.about_code else next(iter(columns.students), columns.name)
                )
                self.doubts.append(submission.doubt(column, cause))
            if match.seat:
                sitting = self.of(match.student, match.seat)
                rows.setdefault(id(sitting), (sitting, []))[1].append((submission, match))
        for sitting, own in rows.values():
            for submission, match in _oldest_first(own):
                self._lay_over(sitting, submission, match, by_hand)

    def _strangers_last(self, submissions: Sequence[Submission]) -> list[Submission]:
        """An unknown id on a student's sheet is that student's slip only if they have no other row."""
        known = self.register.seat_of
        return sorted(submissions, key=lambda row: bool(row.ids) and not any(map(known, row.ids)))

    def _match(self, submission: Submission, by_hand: bool) -> Match:
        cell, columns = submission.row.cell, submission.columns
        match = self.register.match(submission.ids, cell(columns.name), cell(columns.code))
        if match.student in self.moved:
            return Match(match.student, self.moved[match.student])
        if match.doubt == "no_code" and (known := self.found.get(self._key(match.student, ""))):
            return Match(match.student, known.seat, assumed=True)
        # Marks given by hand are the same whichever variant was sat.
        return match._replace(doubt="") if by_hand and match.doubt == "replaced" else match

    def _lay_over(
        self, sitting: StudentAnswers, new: Submission, match: Match, by_hand: bool
    ) -> None:
        """A row that answers a part again replaces the earlier one; other rows add to it."""
        cells, answered = sitting.hand_marks if by_hand else sitting.answers, new.answered
        sitting.doubtful |= new.faulty or bool(match.doubt and answered)
        sitting.covered.update(self.parts if new.columns.is_long else new.cells)
        if not new.absent and (answered or not sitting.row):
            sitting.row = new
        if not answered or match.seat is None:
            return
        keeps_seat = match.assumed or (by_hand and bool(sitting.answers))
        moved = bool(cells) and not keeps_seat and match.seat is not sitting.seat
        earlier = {id(old): old for part, old in cells.items() if moved or part in answered}
        for old in earlier.values():
            cause = self.say("review.repeated", file=new.source, row=new.row.number)
            self.doubts.append(old.doubt(None, cause, sitting.student or sitting.seat.id))
            sitting.doubtful |= moved or any(
                old.cells.get(p, text) != text for p, text in new.cells.items()
            )
        for part in [
            p for p, old in cells.items() if id(old) in earlier and (moved or p in new.cells)
        ]:
            del cells[part]
        cells.update(dict.fromkeys(answered, new))
        sitting.seat = sitting.seat if keeps_seat else match.seat

    def flag_missing_columns(self) -> None:
        """A part that no file has a column for is not the same as one left blank."""
        told = set()
        for sitting in (s for s in self.found.values() if s.answers and s.row):
            if missing := [part for part in self.parts if part not in sitting.covered]:
                sitting.doubtful, row = True, next(iter(sitting.answers.values()))
                if (place := (row.source, *missing)) not in told:
                    told.add(place)
                    cause = self.say("review.missing_columns", parts=", ".join(missing))
                    self.doubts.append(
                        ReviewItem(row.source, row.columns.header.number, "", "", "", cause)
                    )

    def all(self) -> list[StudentAnswers]:
        """Return the sittings. A nameless empty row is dropped where someone sat that variant."""
        sat = {sitting.seat.id for sitting in self.found.values() if sitting.student}
        return [
            s
            for s in self.found.values()
            if s.student or s.answers or s.hand_marks or s.seat.id not in sat
        ]


def _oldest_first(rows: list[tuple[Submission, Match]]) -> list[tuple[Submission, Match]]:
    """Return the rows by their times, or as they stand unless the times settle the order."""
    stamps = [submission.row.cell(submission.columns.time) for submission, _ in rows]
    if len(rows) < 2 or not all(stamps):
        return rows
    orders = []
    for day_first in (False, True):
        times = [time for stamp in stamps if (time := _time(stamp, day_first))]
        if len(times) == len(rows):
            orders.append(sorted(range(len(rows)), key=times.__getitem__))
    return [rows[at] for at in orders[0]] if orders and orders[0] == orders[-1] else rows


def _time(stamp: str, day_first: bool) -> datetime | None:
    from dateutil import parser

    text = re.sub(r"[年月]", "/", re.sub(r"日|GMT.*", " ", stamp[:60]))
    text = re.sub(r"(上午|下午)(.*)", lambda m: f"{m[2]} {'AM' if m[1] == '上午' else 'PM'}", text)
    try:
        time = parser.parse(text, dayfirst=day_first and not text[:4].isdigit(), ignoretz=True)
    except (ValueError, OverflowError):
        return None
    # The parser turns 25/12 round when asked for the month first, which would mix two readings.
    first = re.match(r"\d\d?(?=[/.-])", text)
    return None if first and int(first[0]) != (time.day if day_first else time.month) else time
