"""On heuristics and puzzles, answers that take no work earn little, and follow-through is sound."""

import pytest
from support import a_class

from quizgen.model.formula import AnyOf, evaluate
from quizgen.model.kinds import Map
from quizgen.testing.fairness import unearned
from quizgen.topics.notation import notation_of

TOPICS = ["heuristics", "weighted", "tiles", "eight-puzzle", "degrees"]


@pytest.mark.parametrize("topic", TOPICS)
def test_no_shortcut_pays(topic):
    found = unearned(a_class(40, topic=topic))
    assert max(*found.shortcuts.values(), found.constant) <= 0.25
    assert found.neighbour < 0.15


@pytest.mark.parametrize("course", ["cs188", "open-closed"])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_rule_gives_its_key(topic, course):
    for problem, _ in a_class(10, topic=topic, course=course):
        keys = {part.name: part.keys()[0] for part in problem.parts}
        for part in problem.parts:
            for cell, rule in part.follows.items():
                kind, key = part.kind, keys[part.name]
                if isinstance(kind, Map):
                    kind, key = kind.cell, key[cell]
                result = evaluate(rule, keys, notation_of(problem).operators)
                assert kind.score(key, result if isinstance(result, AnyOf) else [result]) == 1
