"""Where a mistake first goes wrong in each part, and what two mistakes lead to together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Any

from quizgen.model.formula import sources
from quizgen.model.problem import Mistake, MistakePair
from quizgen.solver.mistakes import together

from .parts import Question

if TYPE_CHECKING:
    from .base import Topic


def worked_for(questions: Sequence[Question], asked: Sequence[Question]) -> dict[str, set[str]]:
    """Return, for each asked question, its own name and those of the unasked ones that it builds on.

    A student works those out too, so a wrong answer may have gone wrong in one of them.
    """
    unasked = {q.name for q in questions} - {q.name for q in asked}
    found: dict[str, set[str]] = {}
    for question in questions:
        rules = question.follows.values() if unasked else ()
        hidden = unasked.intersection(name for rule in rules for name in sources(rule))
        found[question.name] = {question.name}.union(*(found.get(n, {n}) for n in hidden))
    return found


def known_pairs(topic: "Topic[Any]", known: Sequence[Mistake]) -> Iterator[MistakePair]:
    """Yield each two of `topic.paired` that lead to an answer which neither leads to alone."""
    singles: Mapping[str, Mistake] = {mistake.name: mistake for mistake in reversed(known)}
    seen = [mistake.answers for mistake in known]
    for first, second in combinations((singles[n] for n in topic.paired if n in singles), 2):
        solver = together(topic.mistakes[first.name], topic.mistakes[second.name])
        both = topic.mistake(first.name, topic.answers(solver))
        new = {
            part: text
            for part, text in both.answers.items()
            if text not in (first.answers.get(part), second.answers.get(part))
        }
        if new and both.answers not in seen:
            seen.append(both.answers)
            notes = {
                part: note
                for part in new
                if (note := both.note_in(part))
                and not note == first.note_in(part) == second.note_in(part)
            }
            cancelled = tuple(p for p in first.answers | second.answers if p not in both.answers)
            yield MistakePair((first.name, second.name), new, notes, cancelled)
