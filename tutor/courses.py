"""Offering the courses, whose conventions differ, and reading which one a student picks."""

from typing import get_args

from quizgen.model.kinds.spelling import fold
from quizgen.templates.messages import Messages
from quizgen.topics.courses import Course

from .commands import Quit, command_in
from .conversation import Prompt, Script
from .display import CourseEntry, CourseMenu, Message

#: The name under which the default conventions are offered.
NO_COURSE = "default"
COURSES: tuple[str, ...] = (NO_COURSE, *get_args(Course))


def choose_course(current: str, say: Messages) -> Script[str]:
    """Offer the courses, and return the one that the student picks: none, to keep `current`."""
    numbered = dict(enumerate(COURSES, 1))
    yield CourseMenu(
        [CourseEntry(n, name, say(f"tutor.course.{name}")) for n, name in numbered.items()]
    )
    yield Message("instruction", say("tutor.course.choose", course=current))
    replies = {str(n): name for n, name in numbered.items()}
    while True:
        text = yield Prompt("course", ("quit",))
        if command_in(text, say) == "quit":
            raise Quit
        picked = replies.get(fold(text), fold(text))
        if not picked or picked in COURSES:
            return picked
        yield Message("warning", say("tutor.course.unknown", last=len(COURSES)))
