"""Offering the topics, and reading which of them a student picks."""

import re
from collections.abc import Mapping

from quizgen import topics
from quizgen.model.errors import BadInput
from quizgen.model.kinds.spelling import fold
from quizgen.templates.messages import Messages

from .commands import Quit, command_in
from .conversation import Prompt, Script
from .display import Menu, MenuEntry, Message
from .mastery import TopicMastery


def choose_topics(
    known: Mapping[str, TopicMastery], course: str, say: Messages
) -> Script[list[str]]:
    """Offer the topics, and return those that the student picks: none, to change the course."""
    titled = topics.titles(say)
    yield _menu(titled, known, say)
    yield Message("instruction", say("tutor.menu.choose", course=course))
    while True:
        text = yield Prompt("topics", ("quit",))
        if command_in(text, say) == "quit":
            raise Quit
        if fold(text).removeprefix("/") in ("course", say("tutor.course.word")):
            return []
        words = re.findall(r"[^\s,，、]+", text)
        try:
            picked = [name for word in words for name in _named(word, titled, say)]
        except BadInput:
            yield Message("warning", say("tutor.menu.unknown", last=len(titled)))
        else:
            return list(dict.fromkeys(picked or titled))


def _menu(titled: Mapping[str, str], known: Mapping[str, TopicMastery], say: Messages) -> Menu:
    entries = {
        name: MenuEntry(number, name, title, known[name].share if name in known else None)
        for number, (name, title) in enumerate(titled.items(), 1)
    }
    return Menu(
        {
            say(f"tutor.chapter.{chapter}"): [entries[name] for name in members if name in entries]
            for chapter, members in topics.chapters().items()
        }
    )


def _named(word: str, titled: Mapping[str, str], say: Messages) -> list[str]:
    """Return the topics that a number, a range such as 1-5, a chapter or a name stands for."""
    names = list(titled)
    if span := re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word):
        first, last = int(span[1]), int(span[2] or span[1])
        if 1 <= first <= last <= len(names):
            return names[first - 1 : last]
    for chapter, members in topics.chapters().items():
        if word.casefold() in (chapter, say(f"tutor.chapter.{chapter}").casefold()):
            return [name for name in members if name in titled]
    return [name for name in names if titled[name] == word] or [topics.find(word).name]
