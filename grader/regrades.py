"""Which overrides bear on which student's sheet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from quizgen.model.errors import BadInput, quoted
from quizgen.model.kinds.spelling import fold
from quizgen.model.problem import Variant

from .overrides import Override, Penalty, parts_named
from .questions import QuestionKey, drawn_parts, in_words, question_keys
from .roster_index import RosterIndex


@dataclass(slots=True)
class Regrade:
    """What the overrides say of one sheet. A share of None makes its part void for this student.

    `notes` are by part, with "" for the whole sheet.
    """

    shares: dict[str, float | None] = field(default_factory=dict)
    accepted: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    #: The parts in `shares` that were decided for this student alone.
    own: set[str] = field(default_factory=set)
    penalty: Penalty | None = None
    confirm: Override | None = None

    def add(self, override: Override, part: str) -> None:
        match override.action:
            case "mark":
                self.shares[part] = override.value
                self.own.update([part] if override.student else [])
            case "accept":
                self.accepted.setdefault(part, []).append(override.value)
            case "penalty":
                self.penalty = override.value
            case "confirm":
                self.confirm = override
        # The first release wrote "voided" beside each void, for the instructor's eyes.
        if override.note not in ("", "voided", *self.notes.get(part, ())):
            self.notes.setdefault(part, []).append(override.note)


class Regrades:
    """All overrides of an exam. `variant_of` returns the variant that has a code."""

    def __init__(
        self,
        overrides: Sequence[Override],
        roster: RosterIndex,
        variant_of: Callable[[str], Variant],
    ) -> None:
        self.roster, self.variant_of = roster, variant_of
        self.drawn = drawn_parts(variant_of(roster.variants[0].id))
        self.points = {o.part: o.value for o in overrides if o.action == "points"}
        self._by_student: dict[str, list[Override]] = {}
        self._by_question: dict[QuestionKey, list[Override]] = {}
        self._for_everyone: list[Override] = []
        self._used: set[str] = set()
        for override in overrides:
            if override.question or override.action == "accept":
                self._add_for_question(override)
            elif override.student:
                self._by_student.setdefault(self._key(override.student), []).append(override)
            else:
                self._for_everyone.append(override)

    def _key(self, student: str) -> str:
        return student if student in self.roster.by_id else fold(student)

    def _add_for_question(self, override: Override) -> None:
        code = override.question or self._code_for_accepting(override)
        variant = self.variant_of(code)
        if override.action == "accept":
            problem, part = variant.find(override.part)
            override = override._replace(value=in_words(problem, part, override.value))
        key = question_keys(variant, self.drawn)[override.part]
        self._by_question.setdefault(key, []).append(override._replace(student=""))

    def _code_for_accepting(self, override: Override) -> str:
        named = self.roster.by_id.get(override.student) or self.roster.of_code(override.student)
        if named or self._is_same_for_all(override.part):
            return (named or self.roster.variants[0]).id
        raise BadInput(
            f"{override.place.file}, row {override.place.row}: {override.part} differs between the "
            "variants, so this answer cannot be right on all. Give a code under `variant`."
        )

    def _is_same_for_all(self, part: str) -> bool:
        keys = (
            question_keys(self.variant_of(v.id), self.drawn)[part] for v in self.roster.variants
        )
        first = next(keys)
        return all(key == first for key in keys)

    def about(self, student: str, action: str) -> Override | None:
        """Return the student's override of this kind, if there is one."""
        own = self._by_student.get(self._key(student), ()) if self._by_student else ()
        return next((override for override in own if override.action == action), None)

    def of_sheet(self, names: Sequence[str], code: str) -> Regrade:
        """Return a sheet's regrade. `names` are what an override may call its student."""
        regrade = Regrade()
        for override in self._for_everyone:
            regrade.add(override, override.part)
        if self._by_question:
            for part, key in question_keys(self.variant_of(code), self.drawn).items():
                for override in self._by_question.get(key, ()):
                    regrade.add(override, part)
        for name in map(self._key, names) if self._by_student else ():
            self._used.add(name)
            for override in self._by_student.get(name, ()):
                regrade.add(override, override.part)
        return regrade

    def unused(self) -> Iterator[Override]:
        """Yield an override of each student to whom no sheet belongs."""
        return (own[0] for key, own in self._by_student.items() if key not in self._used)

    def void_row(self, text: str, parts: Sequence[str]) -> Mapping[str, str]:
        """Return the row of overrides.csv for `--void 2b`, `--void 2` or `--void 2b@K7QF2`."""
        name, _, whose = (piece.strip() for piece in text.partition("@"))
        named = parts_named(name, parts)
        row = {"part": name if named[1:] else named[0], "points": "0"}
        if whose:
            if not (variant := self.roster.of_code(whose) or self.roster.of_student(whose)):
                raise BadInput(f"no variant has the code or the student {quoted(whose)}.")
            return row | {"variant": variant.id}
        if not name.isdigit() and named[0] in self.drawn and not self._is_same_for_all(named[0]):
            raise BadInput(
                f"{named[0]} is a different question for different students. To void one question "
                "wherever it was drawn, add the code of a variant that has it there, as in "
                f"--void {named[0]}@{self.roster.variants[0].id}. The report lists the questions."
            )
        return row
