"""Every named mistake has a worked case in some `test_CHAPTER_mistakes.py`."""

import runpy
from pathlib import Path

import pytest
import yaml
from support import a_class

from quizgen import topics

TESTS = Path(__file__).parent
WORKED = {
    (case.topic, case.mistake)
    for file in TESTS.glob("*/test_*_mistakes.py")
    for case in runpy.run_path(str(file))["CASES"]
}
# A course's conventions bring in mistakes of their own, such as reopening against the rule.
SETTINGS = [
    {"difficulty": "easy", "course": "aima3"},
    {"difficulty": "medium", "course": "cs188"},
    {"difficulty": "hard"},
]


@pytest.mark.parametrize("topic", topics.TOPICS)
def test_each_mistake_of_a_random_problem_has_a_case(topic):
    problems = [problem for each in SETTINGS for problem, _ in a_class(4, topic=topic, **each)]
    shown = {(topic, mistake.name) for problem in problems for mistake in problem.mistakes}
    assert shown - WORKED == set()


def titled(wording):
    """Yield the name of each mistake that has a title in this wording."""
    for key, entry in wording.items():
        if isinstance(entry, dict):
            yield from entry if key == "mistakes" else titled(entry)


def test_each_mistake_with_a_title_has_a_case():
    """This finds those that random problems show seldom, or only under other options."""
    files = [*TESTS.parent.glob("templates/en/*.yaml"), *TESTS.parent.glob("topics/**/en.yaml")]
    names = {
        name for file in files for name in titled(yaml.load(file.read_bytes(), yaml.BaseLoader))
    }
    assert names == {name for _, name in WORKED}
