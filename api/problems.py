"""Single problems in memory, with no folder."""

from collections.abc import Mapping
from typing import Any

from quizgen.exam.codes import fresh_seed
from quizgen.exam.spec import load_spec
from quizgen.exam.variants import first_variant
from quizgen.grader.marking import Mark, mark_problem
from quizgen.model.errors import unknown
from quizgen.model.problem import Problem
from quizgen.templates.messages import Language, Messages


def generate(
    topic: str, *, seed: str | int | None = None, lang: Language = "en", **options: Any
) -> Problem:
    """Return a random problem. `options` are the keys of a problem in a spec."""
    spec = load_spec({"lang": lang, "problems": [{"topic": topic, **options}]})
    key = fresh_seed() if seed is None else str(seed)
    return first_variant(spec.entries, key, Messages(spec.cover.lang))[0][0]


def mark(problem: Problem, answers: Mapping[str, str], lang: Language = "en") -> dict[str, Mark]:
    """Return each part's mark by its name, given typed answers by part name."""
    ids = {part.name: part.id for part in problem.parts}
    for name in answers.keys() - ids.keys():
        raise unknown("part", name, ids)
    typed = {ids[name]: str(text) for name, text in answers.items()}
    return dict(zip(ids, mark_problem(problem, typed, Messages(lang)), strict=True))
