"""Topics whose random instances are drawn again and again until one is fair."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from quizgen.generator.plan import pilot_runs
from quizgen.generator.requirements import Unmet, draw_until
from quizgen.templates.messages import Messages

from .base import G, Plan, Request, Rng, Topic

_ATTEMPTS, _PILOT_ATTEMPTS = 5_000, 500


class DrawnTopic(Topic[G]):
    #: The mistakes that should change an answer on every medium or hard instance.
    main_mistakes: ClassVar[tuple[str, ...]] = ()
    #: What `fair` asks for, to tell a user whose options never give it.
    fairness: ClassVar[str] = "answers that are fair to ask for"

    @classmethod
    def draw(cls, options: Any, rng: Rng) -> G | None:
        """Return a random candidate, or None for one that is plainly unfit."""
        raise NotImplementedError

    def fair(self) -> bool:
        """Return whether a candidate has easy numbers, no tie, and the class's amount of work."""
        return True

    @classmethod
    def plan(cls, request: Request, rng: Rng) -> Plan[G]:
        shown = () if request.difficulty == "easy" else cls.main_mistakes
        try:
            if shown:
                pilot_runs([partial(cls._draw_fit, request, shown, _PILOT_ATTEMPTS)], rng)
        except Unmet:
            note = "with its options, the main mistakes may cost no marks."
            return Plan(partial(cls._draw_fit, request, (), _ATTEMPTS), notes=(note,))
        return Plan(partial(cls._draw_fit, request, shown, _ATTEMPTS))

    @classmethod
    def _draw_fit(cls, request: Request, shown: Sequence[str], attempts: int, rng: Rng) -> G:
        """Return a fair instance on which each of the mistakes `shown` changes an answer."""
        say = Messages("en")

        def attempt() -> G | None:
            if (given := cls.draw(request.options, rng)) is None:
                return None
            topic = cls(given, request.rules, request.ask, say)
            if not topic.fair():
                return None
            right = topic.answers(topic.solver)
            changes = (topic.answers(topic.mistakes[name]) != right for name in shown)
            return given if all(changes) else None

        return draw_until(attempt, cls.fairness, attempts)
