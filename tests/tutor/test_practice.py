"""A run of practice with no terminal: the menu, the next problem, and the total."""

import pytest
from support import a_class

from quizgen import topics
from quizgen.model.errors import BadInput
from quizgen.templates.messages import Messages
from quizgen.tutor.attempts import Attempt, MemoryStore
from quizgen.tutor.display import MasteryReport, Message
from quizgen.tutor.exercises import PracticeOptions, generate_exercises
from quizgen.tutor.mastery import mastery_by_topic
from quizgen.tutor.next_problem import adaptive_exercises
from quizgen.tutor.practice import Practice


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
