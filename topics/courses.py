"""How a chapter or a topic declares its conventions, and what each course makes of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from quizgen.model.conventions import Conventions
from quizgen.model.convert import convert, fields
from quizgen.model.errors import inside

Course = Literal["aima3", "aima4", "cs188", "cs50", "open-closed"]


@dataclass(frozen=True)
class ConventionSet:
    """`struct` has the names, values and defaults, and `courses` where each course differs.

    A topic's answers depend on the `keys`, which the record holds. Its `defaults` replace the
    struct's.
    """

    struct: type[Conventions] = Conventions
    courses: Mapping[Course, Mapping[str, str]] = field(default_factory=dict)
    keys: tuple[str, ...] = ()
    defaults: Mapping[str, str] = field(default_factory=dict)

    def using(self, *keys: str) -> "ConventionSet":
        return replace(self, keys=keys)

    def by_default(self, **values: str) -> "ConventionSet":
        return replace(self, defaults={**self.defaults, **values})

    def in_courses(self, *courses: Course, **values: str) -> "ConventionSet":
        changed = {course: {**self.courses.get(course, {}), **values} for course in courses}
        return replace(self, courses={**self.courses, **changed})

    def in_force(self, course: Course | None, stated: Mapping[str, str]) -> Conventions:
        """Return the conventions: those `stated` over the course's, and those over the defaults."""
        values = {**self.defaults, **(self.courses.get(course, {}) if course else {}), **stated}
        own = {key: value for key, value in values.items() if key in fields(self.struct)}
        with inside("conventions"):
            rules = convert(own, self.struct)
        rules.check()
        return rules
