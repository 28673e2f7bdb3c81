"""Small problems, each with the wrong answers to which named mistakes lead.

The answers are worked out from a mistake's title and the textbook's algorithm, never by running
quizgen. Each chapter lists its own as `CASES` in `test_CHAPTER_mistakes.py`.
"""

from typing import NamedTuple

import pytest
from support import posed


class Case(NamedTuple):
    """`answers` has, by part name, all that the mistake makes wrong. The other parts stay right."""

    problem: dict
    mistake: str
    answers: dict

    @property
    def topic(self):
        return self.problem["topic"]


def cases(topic, problem, **answers_by_mistake):
    """Return a case for each mistake that is worked out on one problem."""
    return [Case({"topic": topic, **problem}, *each) for each in answers_by_mistake.items()]


def every_case(listed):
    return pytest.mark.parametrize("case", listed, ids=lambda case: f"{case.topic}-{case.mistake}")


def answers_of(case):
    """Return quizgen's answers for the case's mistake, once for each place where it can be made."""
    return [each.answers for each in posed(**case.problem).mistakes if each.name == case.mistake]
