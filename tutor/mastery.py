"""How well a student knows each topic, worked out from their attempts."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from .attempts import Attempt

LEVELS = ("easy", "medium", "hard")
#: The share of the marks at which the level rises, and that below which it falls.
RISE, FALL = 0.9, 0.5
#: The mastery that full marks show at each level. Written-out problems count as medium.
_WORTH = {"easy": 0.6, "medium": 0.85, "hard": 1.0}


@dataclass
class TopicMastery:
    """A student's state in one topic.

    `share` is how much of it is mastered, from 0 to 1, and `level` that of the next problem.
    `mistakes` has, by name, the titles of those not yet mended.
    """

    tried: int = 0
    share: float = 0.0
    level: str = LEVELS[0]
    mistakes: dict[str, str] = field(default_factory=dict)
    replay: str = ""

    def learn(self, attempt: Attempt) -> None:
        """The latest attempt counts as much as all before it."""
        shown = attempt.share * _WORTH.get(attempt.difficulty or "", _WORTH["medium"])
        self.share = (self.share + shown) / 2 if self.tried else shown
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
        return 1 - self.share + 0.25 * bool(self.mistakes) if self.tried else 0.55


def mastery_by_topic(attempts: Iterable[Attempt]) -> defaultdict[str, TopicMastery]:
    found: defaultdict[str, TopicMastery] = defaultdict(TopicMastery)
    for attempt in attempts:
        found[attempt.topic].learn(attempt)
    return found


def weakest_first(attempts: Iterable[Attempt], names: Collection[str]) -> dict[str, TopicMastery]:
    """Return the topics that were tried: those of these names, or with no names all."""
    known = mastery_by_topic(each for each in attempts if not names or each.topic in names)
    return dict(sorted(known.items(), key=lambda pair: -pair[1].need))
