"""Our own topics keep the promises that `quizgen.testing` asks of every topic."""

import pytest

from quizgen import topics
from quizgen.testing import CHECKS


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", topics.TOPICS)
def test_contract(name, check):
    check(name)
