"""Where each course differs from the default conventions of α-β."""

from quizgen.solver.games.conventions import GameConventions
from quizgen.topics.courses import ConventionSet

GAMES = ConventionSet(
    GameConventions,
    {
        "aima3": {"bounds": "test-first"},
        "cs188": {"bounds": "test-first"},
        "open-closed": {"bounds": "hard"},
    },
)
