"""The tutor's two lists of topics: the menu, and the student's mastery."""

import re
from collections.abc import Mapping

from quizgen import topics
from quizgen.model.blocks import Table
from quizgen.model.errors import BadInput
from quizgen.render.terminal.blocks import lines_of
from quizgen.render.terminal.text import side_by_side, styled, widest, wrap
from quizgen.templates.messages import FOLDER, Messages

from .coach import Standing
from .dialogue import Quit, command_in
from .screen import Screen

_BAR = 10


def titles(say: Messages) -> dict[str, str]:
    """Return each topic's title from the wording alone: importing every topic would take a while."""
    sections = sorted(file.stem for file in (FOLDER / say.lang).glob("*.yaml"))
    keys = ((name, f"{section}.{name}.title") for name in topics.TOPICS for section in sections)
    return {name: say(key) for name, key in keys if say.has(key)}


def choose_topics(screen: Screen, known: Mapping[str, Standing], say: Messages) -> list[str]:
    """Offer the topics, and return those that the student picks."""
    titled = titles(say)
    screen.show(_menu(titled, known, say, screen.columns))
    screen.tell(say("tutor.menu.choose"), "bold")
    while True:
        text = screen.read()
        if command_in(text, say) == "quit":
            raise Quit
        try:
            picked = [
                n for word in re.findall(r"[^\s,，、]+", text) for n in _named(word, titled, say)
            ]
        except BadInput:
            screen.tell(say("tutor.menu.unknown", last=len(titled)), "warn")
        else:
            return list(dict.fromkeys(picked or titled))


def _named(word: str, titled: Mapping[str, str], say: Messages) -> list[str]:
    """Return the topics that a number, a range such as 1-5, a chapter or a name stands for."""
    names = list(titled)
    if span := re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word):
        first, last = int(span[1]), int(span[2] or span[1])
        if 1 <= first <= last <= len(names):
            return names[first - 1 : last]
    for chapter, members in topics.CHAPTERS.items():
        if word.casefold() in (chapter, say(f"tutor.chapter.{chapter}").casefold()):
            return [name for name in members if name in titled]
    return [name for name in names if titled[name] == word] or [topics.find(word).name]


def _menu(
    titled: Mapping[str, str], known: Mapping[str, Standing], say: Messages, columns: int
) -> list[str]:
    numbers = {name: number for number, name in enumerate(titled, 1)}
    half = (columns - 2) // 2 if columns >= 72 else columns

    def entry(name: str) -> list[str]:
        mastery = f" · {known[name].mastery:.0%}" if name in known else ""
        return wrap(titled[name] + mastery, half, lead=styled(f"{numbers[name]:3} ", "best"))

    lines = []
    for chapter, members in topics.CHAPTERS.items():
        entries = [entry(name) for name in members if name in titled]
        cut = len(entries) if half == columns else (len(entries) + 1) // 2
        left, right = (
            [line for e in side for line in e] for side in (entries[:cut], entries[cut:])
        )
        lines.append(styled(say(f"tutor.chapter.{chapter}"), "bold"))
        lines += side_by_side([left, right], half + 2 - widest(left))
    return [*lines, ""]


def mastery_lines(known: Mapping[str, Standing], say: Messages, columns: int) -> list[str]:
    """Return a row for each topic that was tried, the weakest first, and the mistakes to mend."""
    tried = sorted(((n, s) for n, s in known.items() if s.tried), key=lambda pair: -pair[1].need)
    if not tried:
        return wrap(say("tutor.progress.nothing"), columns)
    size = _BAR if columns >= 60 else _BAR // 2
    head = [say(f"tutor.progress.{key}") for key in ("topic", "mastery", "tried", "level")]
    rows = [
        [name, _bar(s.mastery, size), str(s.tried), say(f"tutor.level.{s.level}")]
        for name, s in tried
    ]
    lines = lines_of([Table(head, rows, prose=True)], columns)
    for name, standing in tried:
        if standing.mistakes:
            lines += wrap(say("tutor.progress.mend", topic=name), columns, "bold")
            lines += [
                line for t in standing.mistakes.values() for line in wrap(t, columns, "", "• ")
            ]
            lines += [styled(standing.replay, "dim"), ""]
    return lines[:-1]


def _bar(share: float, size: int) -> str:
    return f"{'█' * round(share * size):░<{size}} {share:4.0%}"
