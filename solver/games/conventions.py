"""The points on which courses disagree about α-β. docs/conventions.md defines each value."""

from typing import Literal

from quizgen.model.conventions import Conventions
from quizgen.model.errors import BadInput

Cutoff = Literal["equal", "strict"]
Bounds = Literal["soft", "test-first", "hard", "own"]


class GameConventions(Conventions, frozen=True):
    cutoff: Cutoff = "equal"
    bounds: Bounds = "soft"

    def check(self) -> None:
        if self.bounds == "hard" and self.cutoff == "strict":
            problem = "`bounds: hard` does not go with `cutoff: strict`."
            advice = "Use `cutoff: equal`, or other bounds such as `bounds: soft`."
            raise BadInput(f"{problem} {advice}", "conventions")
