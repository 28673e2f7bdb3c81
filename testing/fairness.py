"""What a class's problems give to answers that take no work. The real grader marks them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from quizgen.generator.rng import Rng
from quizgen.model.errors import Unreadable
from quizgen.model.kinds import Map, Written
from quizgen.model.problem import Part, Problem

from .helpers import Posed, key_of, score_for

#: How many of the commonest answers to a part are tried as its constant answer.
_CANDIDATES = 6


class Unearned(NamedTuple):
    """Mean shares of the automatic marks: by shortcut, for one answer that the whole class could
    learn by heart, and for the next student's right answers."""

    shortcuts: dict[str, float]
    constant: float
    neighbour: float


def unearned(students: Sequence[Posed]) -> Unearned:
    problems = [problem for problem, _ in students]
    by_shortcut: dict[str, list[float]] = {}
    for problem, topic in students:
        for name, answers in topic.shortcut_answers().items():
            typed = {
                p.name: p.kind.show(answers[p.name]) for p in problem.parts if p.name in answers
            }
            by_shortcut.setdefault(name, []).append(_share(problem, typed))
    constant = constant_answers(problems)
    # Verdicts are dealt out in turn, so variants that follow each other differ more than neighbours do.
    seated = Rng("seats").shuffled(problems)
    return Unearned(
        {name: fmean(shares) for name, shares in by_shortcut.items()},
        fmean(_share(problem, constant) for problem in problems),
        fmean(_share(mine, key_of(theirs)) for mine, theirs in pairwise(seated)),
    )


def constant_answers(problems: Sequence[Problem]) -> dict[str, str]:
    """Return, for each part, the one answer that earns the class most among the likely ones."""
    alike: dict[str, list[Part]] = {}
    for part in (part for problem in problems for part in problem.parts):
        if not isinstance(part.kind, Written):
            alike.setdefault(part.name, []).append(part)
    return {
        name: max(_candidates(parts), key=lambda text: sum(_direct(part, text) for part in parts))
        for name, parts in alike.items()
    }


def _candidates(parts: Sequence[Part]) -> Iterator[str]:
    texts = Counter(text for part in parts for text in (part.answer, *part.accept))
    yield from (text for text, _ in texts.most_common(_CANDIDATES))
    cells: dict[str, Counter[str]] = {}
    for part in parts:
        for name, value in part.keys()[0].items() if isinstance(part.kind, Map) else ():
            assert isinstance(part.kind, Map)
            cells.setdefault(name, Counter())[part.kind.cell.show(value)] += 1
    usual = {
        name: seen.most_common(1)[0][0]
        for name, seen in cells.items()
        if 2 * seen.total() > len(parts)
    }
    if usual:
        yield "; ".join(f"{name}={text}" for name, text in usual.items())


def _direct(part: Part, text: str) -> float:
    try:
        return part.kind.score(part.kind.read(text), part.keys())
    except Unreadable:
        return 0.0


def _share(problem: Problem, answers: dict[str, str]) -> float:
    automatic = sum(part.points for part in problem.parts if not isinstance(part.kind, Written))
    return score_for(problem, **answers) / automatic
