"""The terminal as the tutor's front end: it shows each turn, and reads the reply."""

from collections.abc import Iterable

from typer import Exit

from quizgen.api.exercises import load_exercises
from quizgen.render.terminal.problem import Page
from quizgen.render.terminal.text import styled
from quizgen.templates.messages import Messages
from quizgen.tutor.attempts import MemoryStore
from quizgen.tutor.conversation import Prompt
from quizgen.tutor.display import Gap, Item, MasteryReport
from quizgen.tutor.exercises import PracticeOptions
from quizgen.tutor.mastery import weakest_first
from quizgen.tutor.practice import Practice

from .progress_file import ProgressFile
from .screen import Screen
from .tutor_lines import item_lines

_INTERRUPTED = 130


def show_progress(options: PracticeOptions) -> None:
    report = MasteryReport(weakest_first(ProgressFile().attempts(), options.topic_names()))
    _show([report], Screen(), options.messages())


def practise(options: PracticeOptions) -> None:
    """Give the lessons. However the student leaves, the last line is the score."""
    screen = Screen()
    practice = _practice(options, screen.live)
    try:
        turn = practice.start()
        while turn.prompt:
            _show(turn.items, screen, practice.say)
            turn = practice.reply(_read(turn.prompt, screen))
        _show(turn.items, screen, practice.say)
    except EOFError:
        _show([Gap(), *practice.stop().items], screen, practice.say)
    except KeyboardInterrupt:
        _show([Gap(), Gap(), *practice.stop().items], screen, practice.say)
        raise Exit(_INTERRUPTED) from None


def _practice(options: PracticeOptions, live: bool) -> Practice:
    if not live:
        return Practice(options, MemoryStore(), load_exercises(options), one_try=True)
    store = ProgressFile()
    store.check()
    fixing = (options.spec, options.seed, options.variant, options.problem)
    adapts = all(option is None for option in fixing)
    return Practice(options, store, None if adapts else load_exercises(options))


def _show(items: Iterable[Item], screen: Screen, say: Messages) -> None:
    page = Page(say, screen.columns)
    screen.show(line for item in items for line in item_lines(item, page))


def _read(prompt: Prompt, screen: Screen) -> str:
    if not screen.live:
        return screen.next_line()
    return screen.read(f"  {styled(prompt.box)} = " if prompt.box else "> ")
