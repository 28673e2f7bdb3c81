"""A run of practice: problem after problem, then the score."""

from collections.abc import Iterable
from dataclasses import replace

from quizgen.topics import TOPICS

from .attempts import AttemptStore
from .commands import Quit, command_in
from .conversation import Conversation, Prompt, Script
from .courses import COURSES, NO_COURSE, choose_course
from .display import Gap, Item, Message
from .exercises import Exercise, PracticeOptions, spec_for
from .lesson import Lesson, Score
from .mastery import mastery_by_topic
from .menu import choose_topics
from .next_problem import adaptive_exercises
from .parts_lesson import PartsLesson
from .report import mastery_report
from .steps_lesson import StepsLesson


class Practice(Conversation):
    """A lesson for each of `exercises`. Without them, problems are chosen to suit the student.

    Only then does the course that `store` remembers apply, unless the options name one.
    `one_try` is as for a lesson, and leaves out the pauses and the report of mastery too.
    """

    def __init__(
        self,
        options: PracticeOptions,
        store: AttemptStore,
        exercises: Iterable[Exercise] | None = None,
        one_try: bool = False,
    ) -> None:
        super().__init__()
        self.options, self.store, self.exercises, self.one_try = options, store, exercises, one_try
        self.say = options.messages()
        self.lessons: list[Lesson] = []

    @property
    def score(self) -> Score:
        scores = [lesson.score for lesson in self.lessons]
        return Score(sum(each.earned for each in scores), sum(each.possible for each in scores))

    def script(self) -> Script[None]:
        exercises = self.exercises
        if exercises is None:
            if self.options.course is None and (course := self.store.course()) in COURSES:
                self._follow(course)
            names = yield from self._topics()
            exercises = adaptive_exercises(self.options, names, self.store)
        lesson_type = StepsLesson if self.options.steps else PartsLesson
        for exercise in exercises:
            self.say = exercise.topic.say
            if not self.one_try:
                yield from self._before_lesson()
            self.lessons.append(lesson_type(exercise, self.store, self.one_try))
            yield from self.lessons[-1].script()

    def _topics(self) -> Script[list[str]]:
        names = self.options.topic_names()
        # A bad option is refused before the menu, by reading it for any one topic.
        spec_for(replace(self.options, topics=tuple(names or [next(iter(TOPICS))])))
        while not names:
            known, course = (
                mastery_by_topic(self.store.attempts()),
                self.options.course or NO_COURSE,
            )
            names = yield from choose_topics(known, course, self.say)
            if not names and (picked := (yield from choose_course(course, self.say))):
                self.store.save_course(picked)
                self._follow(picked)
        return names

    def _follow(self, course: str) -> None:
        self.options = replace(self.options, course=None if course == NO_COURSE else course)

    def _before_lesson(self) -> Script[None]:
        """Greet the student, or wait until they have read the last solution."""
        if not self.lessons:
            yield Message("note", self.say("tutor.welcome"))
            return
        yield Message("instruction", self.say("tutor.next", score=self.lessons[-1].score))
        text = yield Prompt("continue", ("quit",))
        if command_in(text, self.say) == "quit" or text.casefold() in ("q", "n", "no"):
            raise Quit

    def summary(self) -> list[Item]:
        if not self.lessons:
            return []
        total = Message("score", self.say("tutor.score", score=self.score))
        if self.one_try or not self.score.possible:
            return [total]
        names = {lesson.topic.name for lesson in self.lessons}
        return [mastery_report(self.store.attempts(), names, self.say), Gap(), total]
