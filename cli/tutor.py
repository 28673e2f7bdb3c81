"""A run of `self-check`: problem after problem, then the score."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from typer import Exit

from quizgen.exam.spec import load_spec
from quizgen.render.terminal.text import styled
from quizgen.templates.messages import Messages
from quizgen.topics import TOPICS

from .coach import practice, standings
from .dialogue import Quit, command_in
from .exercises import Exercise, Wanted, exercises
from .lesson import Lesson, Quiz, Score, Walk
from .overview import choose_topics, mastery_lines
from .progress import Progress
from .screen import Screen

_INTERRUPTED = 130


def show_progress(wanted: Wanted) -> None:
    screen, names = Screen(), wanted.topic_names()
    attempts = [each for each in Progress().attempts() if not names or each.topic in names]
    screen.show(mastery_lines(standings(attempts), wanted.words(), screen.columns))


@dataclass
class Tutor:
    wanted: Wanted
    say: Messages
    screen: Screen = field(default_factory=Screen)
    progress: Progress = field(default_factory=Progress)
    lessons: list[Lesson] = field(default_factory=list)

    def run(self) -> None:
        """Give the lessons. However the student leaves, the last line is the score."""
        try:
            self._teach()
        except (Quit, EOFError):
            self.screen.tell()
        except KeyboardInterrupt:
            self.screen.tell("\n")
            self._sum_up()
            raise Exit(_INTERRUPTED) from None
        self._sum_up()

    def _teach(self) -> None:
        live = self.screen.live
        if live:
            self.progress.check()
        for exercise in self._exercises():
            self.say = exercise.topic.say
            if live and self.lessons:
                self._pause()
            elif live:
                self.screen.tell(self.say("tutor.welcome"), "dim")
            keep = self.progress.keep if live else lambda _: None
            self.lessons.append((Walk if self.wanted.steps else Quiz)(exercise, self.screen, keep))
            self.lessons[-1].give()

    def _exercises(self) -> Iterator[Exercise]:
        wanted = self.wanted
        fixed = (wanted.spec, wanted.seed, wanted.variant, wanted.problem)
        if not self.screen.live or any(option is not None for option in fixed):
            return iter(exercises(wanted))
        names = wanted.topic_names()
        # A bad option is refused before the menu, by reading it for any one topic.
        first = names or [next(iter(TOPICS))]
        load_spec(None, first, wanted.count, difficulty=wanted.difficulty, course=wanted.course)
        names = names or choose_topics(self.screen, standings(self.progress.attempts()), self.say)
        return practice(wanted, names, self.progress)

    def _pause(self) -> None:
        """Leave the solution on the screen until the student has read it."""
        self.screen.tell(self.say("tutor.next", score=self.lessons[-1].score), "bold")
        text = self.screen.read()
        if command_in(text, self.say) == "quit" or text.casefold() in ("q", "n", "no"):
            raise Quit

    def _sum_up(self) -> None:
        if not self.lessons:
            return
        scores = [lesson.score for lesson in self.lessons]
        total = Score(sum(s.earned for s in scores), sum(s.possible for s in scores))
        if self.screen.live and total.possible:
            names = {lesson.topic.name for lesson in self.lessons}
            known = standings(each for each in self.progress.attempts() if each.topic in names)
            self.screen.show([*mastery_lines(known, self.say, self.screen.columns), ""])
        self.screen.show([styled(self.say("tutor.score", score=total), "bold")])
