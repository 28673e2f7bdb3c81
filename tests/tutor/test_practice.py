"""A run of practice with no terminal: the menu, the next problem, and the total."""

from typing import get_args

import pytest
from support import a_class

from quizgen import topics
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages
from quizgen.topics.courses import Course
from quizgen.tutor.attempts import Attempt, MemoryStore
from quizgen.tutor.display import MasteryReport, Message
from quizgen.tutor.exercises import PracticeOptions, generate_exercises
from quizgen.tutor.mastery import mastery_by_topic
from quizgen.tutor.next_problem import adaptive_exercises
from quizgen.tutor.practice import Practice
from quizgen.tutor.report import mastery_report


def answer_all(practice):
    """Give the key's answers to the current problem, and return the last turn."""
    return [practice.reply(part.answer) for part in practice.lessons[-1].problem.parts][-1]


def test_the_menu_leads_to_problems_that_rise_with_success():
    store = MemoryStore([Attempt(topic="bfs", difficulty="hard", share=0.5)])
    practice = Practice(PracticeOptions(count=2), store)
    menu = practice.start().items[0]
    entries = {entry.topic: entry for chapter in menu.chapters.values() for entry in chapter}
    assert (entries["bfs"].mastery, entries["minimax"].mastery) == (0.5, None)
    refused = practice.reply("999")
    assert (refused.items[0].role, refused.prompt.expects) == ("warning", "topics")
    assert Message("note", "Level: easy") in practice.reply(str(entries["minimax"].number)).items
    assert answer_all(practice).prompt.expects == "continue"
    assert Message("note", "Level: medium") in practice.reply("").items
    end = answer_all(practice)
    assert (end.prompt, end.items[-1]) == (None, Message("score", "Score: 20/20"))
    (report,) = (item for item in end.items if isinstance(item, MasteryReport))
    # Full marks are worth 0.6 at easy and 0.85 at medium, and the two count equally.
    assert list(report.topics) == ["minimax"]
    assert report.topics["minimax"].share == pytest.approx(0.725)


def repeats(practice):
    return practice.lessons[-1].problem.given["conventions"]["repeats"]


@pytest.mark.parametrize(("lang", "word"), [("en", "Course"), ("zh", "课程")])
def test_the_menu_offers_every_course_and_follows_the_one_picked(lang, word):
    practice = Practice(PracticeOptions(lang=lang), store := MemoryStore())
    practice.start()
    offered = practice.reply(word).items[0].courses
    assert [each.name for each in offered] == ["default", *get_args(Course)]
    assert practice.reply("99").items[0].role == "warning"
    number = next(each.number for each in offered if each.name == "cs188")
    assert practice.reply(str(number)).prompt.expects == "topics"
    practice.reply("astar")
    assert (store.course(), repeats(practice)) == ("cs188", "closed")


@pytest.mark.parametrize(
    ("stored", "option", "replies", "rule", "remembered"),
    [
        ("cs188", None, [], "closed", "cs188"),
        ("cs188", "aima3", [], "frontier", "cs188"),
        ("cs188", "aima3", ["course", ""], "frontier", "cs188"),
        ("cs188", None, ["course", "default"], "reopen", "default"),
        ("default", None, [], "reopen", "default"),
        ("of-a-newer-version", None, [], "reopen", "of-a-newer-version"),
    ],
)
def test_which_course_applies_and_which_is_remembered(stored, option, replies, rule, remembered):
    (store := MemoryStore()).save_course(stored)
    practice = Practice(PracticeOptions(course=option), store)
    practice.start()
    for text in (*replies, "astar"):
        practice.reply(text)
    assert (repeats(practice), store.course()) == (rule, remembered)


@pytest.mark.parametrize("name", topics.TOPICS)
def test_stored_mistakes_are_titled_in_the_language_of_the_run(name):
    made, wanted = (
        {m.name: m.title for m in generate_exercises(options)[0].problem.mistakes}
        for options in (
            PracticeOptions(topics=(name,), seed="1", lang=lang) for lang in ("en", "zh")
        )
    )
    report = mastery_report([Attempt(topic=name, made=made)], (), Messages("zh"))
    assert report.topics[name].mistakes == wanted != made


def test_a_mistake_that_is_no_longer_known_keeps_its_stored_title():
    attempts = [Attempt(topic=name, made={"gone": "Stored"}) for name in ("bfs", "uninstalled")]
    report = mastery_report(attempts, (), Messages("zh"))
    assert [each.mistakes for each in report.topics.values()] == [{"gone": "Stored"}] * 2


def test_a_bad_option_is_refused_before_the_menu():
    with pytest.raises(BadInput, match="impossible"):
        Practice(PracticeOptions(difficulty="impossible"), MemoryStore()).start()


def test_with_one_try_a_run_asks_for_answers_and_nothing_else():
    options = PracticeOptions(topics=("minimax", "bfs"), seed="1")
    exercises = generate_exercises(options)
    practice = Practice(options, MemoryStore(), exercises, one_try=True)
    practice.start()
    answer_all(practice)
    end = [practice.reply("") for _ in exercises[1].problem.parts][-1]
    assert (end.prompt, end.items[-1]) == (None, Message("score", "Score: 10/20"))


def test_the_menu_has_each_topics_own_title():
    say = Messages("zh")
    assert topics.titles(say) == {
        name: topics.files.wording(topics.find(name), say)("title") for name in topics.TOPICS
    }


def test_practice_returns_to_a_past_mistake(monkeypatch):
    def invites(problem):
        return any(mistake.name == "equality" for mistake in problem.mistakes)

    def of_seed(seed):
        return a_class(1, seed=seed, topic="alphabeta", difficulty="easy")[0][0]

    plain = next(seed for seed in map(str, range(99)) if not invites(of_seed(seed)))
    inviting = next(seed for seed in map(str, range(99)) if invites(of_seed(seed)))
    monkeypatch.setattr("quizgen.tutor.exercises.short_seed", iter([plain, inviting]).__next__)
    monkeypatch.setattr("quizgen.tutor.next_problem.process_time", lambda: 0)
    store = MemoryStore([Attempt(topic="alphabeta", made={"equality": "title"})])
    assert invites(next(adaptive_exercises(PracticeOptions(), ["alphabeta"], store)).problem)


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ([("easy", 1, True)], "medium"),
        ([("easy", 1, False)], "easy"),
        ([("hard", 1, True), ("easy", 1, True)], "hard"),
        ([("medium", 1, True), ("hard", 0.7, True)], "hard"),
        ([("medium", 1, True), ("hard", 0.4, True)], "medium"),
        ([(None, 1, True)], "easy"),
    ],
)
def test_the_level_follows_unaided_success(history, level):
    attempts = [Attempt(topic="t", difficulty=d, share=s, unaided=u) for d, s, u in history]
    assert mastery_by_topic(attempts)["t"].level == level


def test_a_mistake_is_mended_only_where_it_was_invited():
    made = Attempt(topic="t", made={"one": "One", "two": "Two"})
    assert mastery_by_topic([made, Attempt(topic="t", avoided=["one"])])["t"].mistakes == {
        "two": "Two"
    }
