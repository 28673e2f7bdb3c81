"""Naming the known mistake behind a wrong answer."""

from collections.abc import Collection, Mapping
from typing import Any

from quizgen.model.problem import Mistake, Problem


def diagnose(
    problem: Problem, wrong: Mapping[str, Any], right: Collection[str]
) -> dict[str, list[Mistake]]:
    """Return, for each wrong answer that has one, the mistakes that best explain the whole problem.

    `wrong` has the values of the wrong answers by part name, and `right` the names of the others.
    """
    kinds = {part.name: part.kind for part in problem.parts}
    explained: list[list[str]] = [[] for _ in problem.mistakes]
    for name, value in wrong.items():
        if texts := [
            (at, m.answers[name]) for at, m in enumerate(problem.mistakes) if name in m.answers
        ]:
            matches = kinds[name].matcher(value)
            for at in (at for at, text in texts if matches(text)):
                explained[at].append(name)
    found: dict[str, list[Mistake]] = {}
    best: dict[str, int] = {}
    for mistake, names in zip(problem.mistakes, explained, strict=True):
        against = sum(
            name not in names and (name in wrong or name in right) for name in mistake.answers
        )
        # A wrong yes or no matches by chance, so it counts only if nothing speaks against it.
        if against and all(kinds[name].guessable for name in names):
            continue
        fit = len(names) - against
        for name in names:
            if name not in best or fit > best[name]:
                best[name], found[name] = fit, [mistake]
            elif fit == best[name]:
                found[name].append(mistake)
    return found
