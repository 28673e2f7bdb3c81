"""A sitting's marks: those worked out from its answers, under those that a person gave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from quizgen.exam import record
from quizgen.model.numbers import marks
from quizgen.model.problem import Variant
from quizgen.templates.messages import Language, Messages

from .marking import Mark, mark_problem
from .overrides import read_mark
from .review import ReviewItem
from .student_answers import StudentAnswers

#: `blank`: a row with no answers in it. `absent`: no row, or one that says so.
Standing = Literal["final", "provisional", "blank", "absent"]


class Outcome(Struct, frozen=True, gc=False):
    """A Mark, cut down to what reports need. `share` is None while a person has yet to mark it."""

    status: str
    share: float | None
    mistakes: tuple[str, ...] = ()
    cause: str = ""


@dataclass(slots=True)
class Result:
    """One row of grades.csv. `outcomes` and `marks` are by part; `score` is None for the absent."""

    student: str
    name: str
    variant: str
    standing: Standing
    score: float | None
    marks: dict[str, float | None]
    outcomes: dict[str, Outcome]
    answers: dict[str, str]

    @property
    def sat(self) -> bool:
        return self.standing in ("final", "provisional")

    def is_whole(self, points: Mapping[str, float]) -> bool:
        """Return whether the student sat the exam, and every part that counts has its mark."""
        return self.sat and all(mark is not None or not points[p] for p, mark in self.marks.items())


def mark_variant(variant: Variant, answers: Mapping[str, str], say: Messages) -> list[Mark]:
    return [mark for problem in variant.problems for mark in mark_problem(problem, answers, say)]


def mark_batch(
    job: tuple[Language, Sequence[tuple[bytes, Mapping[str, str]]]],
) -> list[list[Outcome]]:
    """Return the outcomes of each (recorded variant, answers). Workers run this."""
    lang, sheets = job
    say = Messages(lang)
    return [
        [_outcome(mark) for mark in mark_variant(record.variant_of(raw), typed, say)]
        for raw, typed in sheets
    ]


def _outcome(mark: Mark) -> Outcome:
    share = None if mark.status in ("unreadable", "by_hand") else mark.share
    titles = tuple([mistake.title for mistake in mark.mistakes])
    return _shared_outcome(mark.status, share, titles, mark.cause)


#: One object for equal outcomes, which is then sent back from a worker only once.
_shared_outcome = lru_cache(maxsize=4096)(Outcome)


@dataclass
class Tally:
    """`printed` are the points on the sheet, and `points` those that count now."""

    printed: Mapping[str, float]
    points: Mapping[str, float]
    say: Messages
    doubts: list[ReviewItem]

    def result(
        self, sitting: StudentAnswers, outcomes: Sequence[Outcome], given: Mapping[str, float]
    ) -> Result:
        """Return the result. `given` are the instructor's own shares, which settle any doubt."""
        by_part = dict(zip(self.printed, outcomes, strict=True))
        for part in by_part if sitting.hand_marks or given else ():
            by_part[part] = self._by_hand(sitting, part, by_part[part], given)
        worked = bool(sitting.answers or sitting.hand_marks or given)
        if not worked:
            by_part = {part: Outcome("blank", 0.0 if sitting.row else None) for part in by_part}
        standing = self._standing(sitting, by_part) if worked else self._empty(sitting)
        earned = {
            p: None if o.share is None else round(o.share * self.points[p], 2)
            for p, o in by_part.items()
        }
        score = None if standing == "absent" else self._total(earned, by_part)
        name = sitting.seat.name if sitting.seat.student == sitting.student else ""
        return Result(
            sitting.student,
            name,
            sitting.seat.id,
            standing,
            score,
            earned,
            by_part,
            sitting.typed(),
        )

    def _total(self, earned: Mapping[str, float | None], outcomes: Mapping[str, Outcome]) -> float:
        """The printed marks add up to the score, except that rounding never costs a perfect sheet."""
        most = sum(self.points.values())
        perfect = all(o.share == 1 or not self.points[part] for part, o in outcomes.items())
        return round(most if perfect else min(most, sum(filter(None, earned.values()))), 2)

    def _by_hand(
        self, sitting: StudentAnswers, part: str, outcome: Outcome, given: Mapping[str, float]
    ) -> Outcome:
        most = self.printed[part]
        if part in given:
            return Outcome("given", given[part])
        if row := sitting.hand_marks.get(part):
            if (mark := read_mark(row.cells[part], most)) is None:
                return Outcome(
                    "bad_mark", None, cause=self.say("review.bad_mark", most=marks(most))
                )
            return Outcome("given", mark / most if most else 0.0)
        return Outcome("by_hand", None) if sitting.hand_marks and not sitting.answers else outcome

    def _standing(self, sitting: StudentAnswers, outcomes: Mapping[str, Outcome]) -> Standing:
        waiting = [
            part
            for part, outcome in outcomes.items()
            if outcome.share is None and self.points[part]
        ]
        for part in waiting:
            outcome, who = outcomes[part], sitting.student or sitting.seat.id
            rows = sitting.hand_marks if outcome.status == "bad_mark" else sitting.answers
            key = "unreadable" if outcome.status == "unreadable" else "to_mark"
            cause = self.say(f"review.{key}", part=part, cause=outcome.cause).strip()
            row = rows.get(part) or sitting.row
            self.doubts.append(
                row.doubt(row.column_of(part), cause, who)
                if row
                else ReviewItem("", "", "", who, "", cause)
            )
        return "provisional" if waiting or sitting.doubtful else "final"

    def _empty(self, sitting: StudentAnswers) -> Standing:
        if not sitting.row:
            return "absent"
        self.doubts.append(
            sitting.row.doubt(None, self.say("review.blank"), sitting.student or sitting.seat.id)
        )
        return "blank"
