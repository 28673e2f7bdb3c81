"""The terminal as the tutor's front end: it shows each turn, and reads the reply."""

from collections.abc import Iterable

from typer import Exit

from quizgen.api.exercises import load_exercises
from quizgen.render.terminal.problem import Page
from quizgen.render.terminal.text import styled
from quizgen.templates.messages import Messages
from quizgen.tutor.attempts import MemoryStore
from quizgen.tutor.commands import command_in
from quizgen.tutor.conversation import Prompt, Turn
from quizgen.tutor.display import Gap, Item, Message
from quizgen.tutor.exercises import PracticeOptions
from quizgen.tutor.practice import Practice
from quizgen.tutor.report import mastery_report

from .progress_file import ProgressFile
from .screen import Screen
from .tutor_lines import items_lines
from .tutor_window import Window

_INTERRUPTED = 130


def show_progress(options: PracticeOptions) -> None:
    say = options.messages()
    _show([mastery_report(ProgressFile().attempts(), options.topic_names(), say)], Screen(), say)


def practise(options: PracticeOptions) -> None:
    """Give the lessons. However the student leaves, the last line is the score."""
    screen, window = Screen(), Window()
    practice = _practice(options, screen.live)
    try:
        turn = practice.start()
        while turn.prompt:
            if screen.live:
                text = _ask_in_window(turn, turn.prompt, window, screen, practice.say)
            else:
                _show(turn.items, screen, practice.say)
                text = screen.next_line()
            turn = practice.reply(text)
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
    screen.show(items_lines(items, Page(say, screen.columns)))


def _ask_in_window(
    turn: Turn, prompt: Prompt, window: Window, screen: Screen, say: Messages
) -> str:
    """Show the turn to a person, and return their reply."""
    *earlier, last = window.screens(turn, Page(say, screen.columns), screen.rows)
    for lines in earlier:
        screen.show(lines)
        _show([Message("instruction", say("tutor.go_on"))], screen, say)
        if command_in(screen.read("> "), say) == "quit":
            return "/quit"
    screen.show(last)
    text = screen.read(f"  {styled(prompt.box)} = " if prompt.box else "> ")
    window.typed(text, prompt.box, screen.columns)
    return text
