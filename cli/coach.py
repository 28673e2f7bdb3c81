"""What to practise next: weak topics, past mistakes, and harder problems after a success."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from time import process_time

from .exercises import Exercise, Wanted, exercises
from .progress import Attempt, Progress

LEVELS = ("easy", "medium", "hard")
#: The share of the marks at which the level rises, and that below which it falls.
RISE, FALL = 0.9, 0.5
#: The mastery that full marks show at each level. Written-out problems count as medium.
_WORTH = {"easy": 0.6, "medium": 0.85, "hard": 1.0}
#: How many instances are drawn in search of one that invites a past mistake, and for how long.
_DRAWS, _SECONDS = 6, 0.1


@dataclass
class Standing:
    """A student's state in one topic. `mistakes` has, by name, the titles of those not yet mended."""

    tried: int = 0
    mastery: float = 0.0
    level: str = LEVELS[0]
    mistakes: dict[str, str] = field(default_factory=dict)
    replay: str = ""

    def learn(self, attempt: Attempt) -> None:
        """The latest attempt counts as much as all before it."""
        shown = attempt.share * _WORTH.get(attempt.difficulty or "", _WORTH["medium"])
        self.mastery = (self.mastery + shown) / 2 if self.tried else shown
        self.tried += 1
        if attempt.difficulty in LEVELS:
            at, now = LEVELS.index(attempt.difficulty), LEVELS.index(self.level)
            if attempt.unaided and attempt.share >= RISE:
                self.level = LEVELS[max(now, min(at + 1, len(LEVELS) - 1))]
            elif attempt.share < FALL:
                self.level = LEVELS[min(now, max(at - 1, 0))]
        kept = {name: title for name, title in self.mistakes.items() if name not in attempt.avoided}
        self.mistakes = kept | attempt.made
        self.replay = attempt.replay if attempt.made else self.replay

    @property
    def need(self) -> float:
        """An untried topic comes after a weak one, and before one that is going well."""
        return 1 - self.mastery + 0.25 * bool(self.mistakes) if self.tried else 0.55


def standings(attempts: Iterable[Attempt]) -> defaultdict[str, Standing]:
    found: defaultdict[str, Standing] = defaultdict(Standing)
    for attempt in attempts:
        found[attempt.topic].learn(attempt)
    return found


def practice(wanted: Wanted, names: Sequence[str], progress: Progress) -> Iterator[Exercise]:
    """Yield problems of these topics, the neediest first: `count` of each, or without end."""
    posed: Counter[str] = Counter()
    last = ""
    for number in count(1):
        if not (left := [name for name in names if posed[name] != wanted.count]):
            return
        known = standings(progress.attempts())
        ranks = {name: (name != last, known[name].need - 0.15 * posed[name]) for name in left}
        last = max(left, key=ranks.__getitem__)
        posed[last] += 1
        yield _exercise(wanted, last, known[last], number)


def _exercise(wanted: Wanted, name: str, standing: Standing, number: int) -> Exercise:
    """Return a fresh problem: if one turns up, one on which a past mistake would lose marks."""
    one = replace(
        wanted, topics=(name,), count=None, difficulty=wanted.difficulty or standing.level
    )
    deadline = process_time() + _SECONDS
    for _ in range(_DRAWS):
        (exercise,) = exercises(one)
        invited = any(mistake.name in standing.mistakes for mistake in exercise.problem.mistakes)
        if invited or not standing.mistakes or process_time() > deadline:
            break
    for part in exercise.problem.parts:
        part.id = f"{number}{part.id.removeprefix('1')}"
    return replace(exercise, number=number)
