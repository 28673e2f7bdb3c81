"""Answers that pick: yes or no, one option, or a verdict with its witness."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from quizgen.model.errors import Unreadable
from quizgen.templates.messages import Messages

from .base import Blank, Kind, stand_ins
from .spelling import find_names, fold
from .vocabulary import Vocabulary, any_of


@cache
def _verdict(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Return the pattern of a yes or a no. Its groups are the yes, and all that follows either."""
    quality = any_of(vocabulary.qualities)
    yes = (
        r"(?:(?:yes|true|y|t)(?![a-z0-9])|[√✓✔]|是的?|对|正确|真|满足"
        rf"|(?={quality}))(?:[ ,]*{quality})?"
    )
    no = (
        r"(?:(?:no|false|n|f)(?![a-z0-9])|[×✗✘✕]|x$|否|不(?:是|对|正确|满足)?|错误?|假"
        rf"|(?=(?:not |in){quality}))(?:[ ,]*(?:not |in|不是?|(?<=[不是足])){quality})?"
    )
    return re.compile(rf"(?:(?P<yes>{yes})|{no})[\s,;:.!-]*(.*)", re.DOTALL)


@cache
def _round_option(vocabulary: Vocabulary) -> re.Pattern[str]:
    before = any_of(("option", "选", "选择", *vocabulary.before_option))
    return re.compile(rf"^{before}[ :]*|{any_of(vocabulary.after_option)}$|_")


@cache
def _round_witness(vocabulary: Vocabulary) -> re.Pattern[str]:
    return re.compile(any_of(("at", "because", "of", "see", *vocabulary.near_witness), whole=True))


class YesNo(Kind, tag="yes-no", frozen=True):
    """True or False. With `true_false` the sheet offers those words; either pair is read."""

    guessable = True
    true_false: bool = False

    def parse(self, folded: str, vocabulary: Vocabulary) -> bool:
        match = _verdict(vocabulary).fullmatch(folded)
        if not match or match[2]:
            raise Unreadable("yes_no")
        return match["yes"] is not None

    def show(self, value: Any) -> str:
        return (("no", "yes"), ("false", "true"))[self.true_false][bool(value)]

    def display(self, value: Any, say: Messages) -> str:
        return say(f"answers.{self.show(value)}")

    def blank(self, say: Messages) -> Blank:
        options = tuple((self.show(v), self.display(v, say)) for v in (True, False))
        return Blank("options", options=options)

    def wrong(self, key: Any) -> bool:
        return not key


class Choice(Kind, tag="choice", frozen=True):
    """One of `options`. `labels`, if any, are the options in words, and may be typed too."""

    guessable = True
    options: tuple[str, ...]
    labels: tuple[str, ...] = ()
    synonyms: tuple[tuple[str, str], ...] = ()

    def parse(self, folded: str, vocabulary: Vocabulary) -> str:
        spellings = [(option, option) for option in self.options] + list(self.synonyms)
        for option, label in zip(self.options, self.labels, strict=False):
            spellings += [(label, option), (f"{option}. {label}", option)]
        for text in (folded, _round_option(vocabulary).sub("", folded).strip("()[]. ")):
            for spelling, option in spellings:
                if fold(spelling).removesuffix(".").replace(" ", "") == text.replace(" ", ""):
                    return option
        raise Unreadable("option", options=", ".join(self.options))

    def show(self, value: Any) -> str:
        return str(value)

    def display(self, value: Any, say: Messages) -> str:
        """A lettered option keeps its letter; a worded one is shown in the sheet's language."""
        if not self.labels:
            return str(value)
        label = self.labels[self.options.index(value)]
        return f"{value}. {label}" if len(value) == 1 and value.isupper() else label

    def blank(self, say: Messages) -> Blank:
        return Blank("options", options=tuple((o, self.display(o, say)) for o in self.options))

    def wrong(self, key: Any) -> str:
        return self.options[self.options.index(key) - 1]


class Verdict(Kind, tag="verdict", frozen=True):
    """True for "yes", or the witnesses of a "no": each a name `(A,)` or, with `arcs`, two."""

    guessable = True
    names: tuple[str, ...]
    arcs: bool = False

    def parse(self, folded: str, vocabulary: Vocabulary) -> bool | tuple[tuple[str, ...], ...]:
        match = _verdict(vocabulary).fullmatch(folded)
        if folded in map(fold, self.names) and match:
            raise Unreadable("ambiguous", text=folded.upper())
        if match and match["yes"] is not None:
            if match[2]:
                raise Unreadable("yes_no")
            return True
        found = find_names(
            _round_witness(vocabulary).sub(" ", match[2] if match else folded), self.names
        )
        if not match and not found:
            raise Unreadable("yes_no")
        size = 2 if self.arcs else 1
        return tuple(tuple(found[at : at + size]) for at in range(0, len(found), size))

    def show(self, value: Any) -> str:
        return "yes" if value is True else ", ".join(["no", *map("->".join, value)])

    def display(self, value: Any, say: Messages) -> str:
        if value is True:
            return say("answers.yes")
        return ", ".join([say("answers.no"), *map("→".join, value)])

    def score(self, value: Any, keys: Sequence[Any]) -> float:
        """A "no" counts only with a witness, and every witness that it names must hold."""
        if value is True:
            return float(True in keys)
        return float(bool(value) and all((witness,) in keys for witness in value))

    def blank(self, say: Messages) -> Blank:
        return Blank("short")

    def how(self, say: Messages) -> str:
        example = "→".join(stand_ins(self.names, 2 if self.arcs else 1))
        return say("answers.how.verdict", example=example)

    def wrong(self, key: Any) -> Any:
        return ((self.names[0],),) if key is True else True
