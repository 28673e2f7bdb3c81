"""The tutor's side of the page. Each request and each reply is JSON."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_type_hints
from urllib.parse import urlencode

import msgspec
from msgspec import structs

from quizgen.api.site_course import PAPER, SiteCourse, Unit
from quizgen.exam.variants import fingerprint
from quizgen.generator.rng import Rng
from quizgen.model.errors import BadInput, check
from quizgen.model.i18n import messages_in, tr
from quizgen.model.numbers import marks
from quizgen.model.problem import part_id
from quizgen.render.html_text import html_text
from quizgen.templates.messages import Language, Messages
from quizgen.tutor.attempts import Attempt
from quizgen.tutor.exercises import Exercise, PracticeOptions, short_seed
from quizgen.tutor.lesson import Lesson
from quizgen.tutor.mastery import mastery_by_topic
from quizgen.tutor.next_problem import inviting, next_topic
from quizgen.tutor.report import mastery_report

from .lessons import StepByStep, WholeProblem
from .links import Link, Work

#: The libraries that are fetched only when a problem needs them.
ON_DEMAND = ("sympy",)


class Session:
    """Its public methods are the requests. All that it keeps can be made again from them."""

    def __init__(self, course: SiteCourse) -> None:
        self._course = course
        self._exercise = lru_cache(32)(self._pose)
        self._paper = lru_cache(2)(course.whole_paper)
        self._prepared: dict[tuple[str, ...], Link] = {}
        self._open: tuple[Work, Language, WholeProblem | StepByStep] | None = None
        self._page = lru_cache(8)(self._new_page)

    def __call__(self, name: str, request: str) -> str:
        method: Callable[..., Any] = getattr(self, name)
        types = get_type_hints(method)
        try:
            given = msgspec.json.decode(request)
            values = {key: msgspec.convert(given[key], types[key], strict=False) for key in given}
            with messages_in(values["lang"]):
                reply = {"result": method(**values)}
        except (BadInput, msgspec.ValidationError) as error:
            reply = {"error": str(error)}
        except ModuleNotFoundError as error:
            if error.name not in ON_DEMAND:
                raise
            reply = {"needs": error.name}
        return msgspec.json.encode(reply, enc_hook=str).decode()

    def page(self, link: Link, lang: Language) -> dict[str, Any]:
        """Return a problem to fill in. It has no answers."""
        return self._page(link, lang)

    def state(self, work: Work, lang: Language) -> dict[str, Any]:
        """Return how the lesson stands after all the work's actions."""
        driven = self._lesson(work, lang)
        lesson, attempts = driven.lesson, driven.lesson.store.attempts()
        address = urlencode(msgspec.to_builtins(work.link))
        for attempt in attempts:
            attempt.id, attempt.time, attempt.replay = work.id, work.time, address
            attempt.topic = work.link.topic if work.link.topic != PAPER else attempt.topic
        score = lesson.score
        return driven.state() | {
            "attempt": attempts[0] if attempts and work.link.topic else None,
            "title": str(lesson.problem.title),
            "score": [marks(score.earned), marks(score.possible)],
        }

    def solution(self, link: Link, lang: Language) -> str:
        from .solution_page import solution_page

        return solution_page(Lesson(self._exercise(link, lang)))

    def next(
        self,
        names: list[str],
        posed: list[str],
        attempts: list[Attempt],
        level: str,
        course: str,
        lang: Language,
        take: bool,
    ) -> Link:
        """Return the problem that suits the student. Until one is to `take` it, it is kept ready."""
        known = mastery_by_topic(attempts)
        name = next_topic(names, known, Counter(posed), posed[-1] if posed else "")
        level = (level or known[name].level) if self._course.unit(name).has_levels else ""
        if (key := (name, level, course, lang, *known[name].mistakes)) not in self._prepared:
            links = []

            def draw() -> Exercise:
                links.append(Link(name, level, short_seed(), course))
                return self._exercise(links[-1], lang)

            inviting(draw, known[name])
            self._page(links[-1], lang)
            self._prepared[key] = links[-1]
        return self._prepared.pop(key) if take else self._prepared[key]

    def progress(self, attempts: list[Attempt], lang: Language) -> dict[str, Any]:
        """Return the mastery of each of the site's topics that was tried, the weakest first."""
        names = [unit.name for unit in self._course.units]
        return dict(mastery_report(attempts, names, Messages(lang)).topics)

    def exam(
        self, names: list[str], count: int, level: str, course: str, lang: Language
    ) -> dict[str, Any]:
        """Return a mock exam of so many of these topics or, with none, the spec's whole paper."""
        from quizgen.exam.minutes import work_on

        seed, units = short_seed(), [self._course.unit(name) for name in names]
        if units:
            chosen = _across_chapters(units, count, Rng(seed))
            links = [
                Link(unit.name, level * unit.has_levels, short_seed(), course, number)
                for number, unit in enumerate(chosen, 1)
            ]
        else:
            links = [Link(PAPER, seed=seed, number=e.number) for e in self._paper(seed, lang)]
        posed = [self._exercise(link, lang) for link in links]
        needed = work_on((each.problem, each.topic) for each in posed).minutes
        stated = None if units else self._course.minutes
        return {"links": links, "minutes": stated or 5 * (int(needed) // 5 + 1)}

    def _new_page(self, link: Link, lang: Language) -> dict[str, Any]:
        from .problem_page import sheet_page

        exercise = self._exercise(link, lang)
        problem = exercise.problem
        return sheet_page(Lesson(exercise)) | {
            "title": str(html_text(problem.title)),
            "hasSteps": any(True for _ in exercise.topic.steps()),
            "fingerprint": fingerprint(problem.topic, problem.given).hex(),
        }

    def _pose(self, link: Link, lang: Language) -> Exercise:
        if link.text:
            return _pasted(link, lang, self._course)
        if link.topic != PAPER:
            exercise = self._course.exercise(link.topic, link.level, link.seed, link.course, lang)
            return _numbered(exercise, link.number)
        paper = self._paper(link.seed, lang) if self._course.paper else []
        check(
            1 <= link.number <= len(paper), tr("there is no problem {number}.", number=link.number)
        )
        return paper[link.number - 1]

    def _lesson(self, work: Work, lang: Language) -> WholeProblem | StepByStep:
        """Go on with the open lesson if the work continues it, or else do all the work again."""
        (last, last_lang, driven), self._open = self._open or (None, None, None), None
        done = len(last.actions) if last else 0
        is_same = last and (last.id, last_lang, last.actions) == (
            work.id,
            lang,
            work.actions[:done],
        )
        if not (is_same and driven):
            exercise = self._exercise(work.link, lang)
            driven, done = (StepByStep if work.steps else WholeProblem)(exercise), 0
        for action in work.actions[done:]:
            driven.act(action)
        self._open = work, lang, driven
        return driven


def _across_chapters(units: list[Unit], count: int, rng: Rng) -> list[Unit]:
    """Return so many of the units, in their order. The chapters take turns."""
    turns, seen = {}, Counter[str]()
    for unit in rng.shuffled(units):
        turns[unit.name] = seen[unit.chapter]
        seen[unit.chapter] += 1
    drawn = sorted(turns, key=turns.__getitem__)[:count]
    return [unit for unit in units if unit.name in drawn]


def _numbered(exercise: Exercise, number: int) -> Exercise:
    """Return the exercise as a mock exam's problem of this number, with parts such as 2a."""
    parts = [
        structs.replace(part, id=part_id(number, at))
        for at, part in enumerate(exercise.problem.parts)
    ]
    return replace(exercise, number=number, problem=structs.replace(exercise.problem, parts=parts))


def _pasted(link: Link, lang: Language, course: SiteCourse) -> Exercise:
    from quizgen.api.solving import load_problems

    preset = link.course if course.is_open else course.settings.get("course")
    with TemporaryDirectory() as folder:
        # Messages name the file, but the student knows only of the text that they pasted.
        file = Path(folder, Messages(lang)("site.paste.name"))
        file.write_text(link.text, "utf-8")
        try:
            stated = course.settings.get("conventions")
            first, *more = load_problems(file, lang, preset or None, conventions=stated)
            check(not more, first.topic.say("site.paste.one_only"))
            return Exercise(1, first.posed(1), first.topic, PracticeOptions())
        except BadInput as error:
            raise BadInput(error.message.replace(f"{folder}/", "")) from None


def open_session() -> Session:
    """Return the session of the site that this module was built into."""
    course = Path(__file__).with_name("course.json").read_bytes()
    return Session(msgspec.json.decode(course, type=SiteCourse))
