"""The wording of the built-in questions does not give their answers away."""

import pytest
from guessing import ABSOLUTES, OPTION_CUES, containing, option_score, scores, statement_score

from quizgen.topics.review.concepts.bank import Concept, Option, built_in, built_in_chapters, worded

BANK = [concept for chapter in built_in_chapters() for concept in built_in(chapter)]
TOLERANCE = 0.06
every_language = pytest.mark.parametrize("lang", ["en", "zh"])


def choice(right, *wrong, question="Which?"):
    return Concept(question, (Option(right, right=True), *map(Option, wrong)))


def strategies_far_from_chance(bank, lang):
    table = scores(bank, lang).items()
    return {name: score for name, (score, chance) in table if abs(score - chance) > TOLERANCE}


def plain_cues(concept, lang):
    """Return the cues that are strong enough to give this one question away."""
    options = sorted(concept.options, key=lambda option: not option.right)
    texts = [worded(option.text, lang) for option in options]

    def far_ahead(cue, margin):
        right, *wrong = OPTION_CUES[cue](worded(concept.question, lang), texts, lang)
        return right >= 1.5 * max(wrong) + margin

    margins = {
        "length": 5,
        "words shared with the other options": 2,
        "words shared with the question": 3,
    }
    cues = [cue for cue, margin in margins.items() if far_ahead(cue, margin)]
    if containing(ABSOLUTES)(None, texts, lang) == [False, True, True, True]:
        cues.append("no absolute word")
    return cues


@every_language
def test_no_strategy_is_far_from_chance(lang):
    assert strategies_far_from_chance(BANK, lang) == {}


@every_language
def test_no_right_option_stands_out(lang):
    found = {c.question["en"]: plain_cues(c, lang) for c in BANK if c.is_choice}
    assert {question: cues for question, cues in found.items() if cues} == {}


HUB = choice(
    "big red old oak toy box",
    "big red plastic cup",
    "old oak kitchen table",
    "toy box of cardboard",
)


@pytest.mark.parametrize(
    ("concept", "cue"),
    [
        (HUB, "words shared with the other options"),
        (choice("a careful and complete answer", "one", "two", "three"), "length"),
        (
            choice("on the stack", "in a queue", "in a heap", "in a set", question="On the stack?"),
            "words shared with the question",
        ),
        (choice("at times", "always", "never", "only once"), "no absolute word"),
    ],
)
def test_one_question_with_a_cue_is_caught(concept, cue):
    assert plain_cues(concept, "en") == [cue]


def test_a_drift_of_the_whole_bank_is_caught():
    drifted = strategies_far_from_chance([*BANK, *[HUB] * 8], "en")
    assert "words shared with the other options: most" in drifted


def test_scores_match_worked_values():
    numbers = [choice("2", "−1", "3", "10"), choice("9 × 9", "3 × 3", "5 × 5", "6 × 6"), HUB]
    assert option_score(numbers, "number", max, "en") == 1 / 2  # HUB has no numbers.
    assert option_score(numbers, "extreme number", max, "en") == 1 / 4  # 0 and 1/2.
    chinese = [choice("深度优先", "深度受限", "广度优先", "贪心")]
    assert option_score(chinese, "words shared with the other options", max, "zh") == 1
    claims = [("一定对", False), ("总是对", False), ("从不错", True), ("有时对", True)]
    statements = [Concept(text, answer=truth) for text, truth in claims]
    assert statement_score(statements, "an absolute word", True, "zh") == pytest.approx(2 / 3)
    assert statement_score(statements, "an absolute word", False, "zh") == 0
