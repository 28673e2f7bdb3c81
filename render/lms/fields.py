"""A part as drop-downs and number boxes, for platforms that compare each box with a list of texts.

What a student sees depends only on the part's kind and on `PartSummary`, which the class shares.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from math import prod
from typing import Any, NamedTuple

from quizgen.model.kinds import (
    Choice,
    Interval,
    Map,
    NamePath,
    NameSet,
    Number,
    Order,
    Vector,
    Verdict,
    Written,
    YesNo,
)
from quizgen.model.problem import Mistake, Part
from quizgen.templates.messages import Messages

from .spellings import EMPTY, decimal_places, list_spellings, number_spellings, option_spellings

#: Past these, a part is too large to ask on a screen.
MOST_FIELDS, MOST_OPTIONS = 150, 400
#: Every sequence of this many names fits in one drop-down.
_FEW_NAMES = 4
#: Boxes for a sequence come in runs of at most this many, so their number hides its length.
_ORDER_RUN, _PATH_RUN = 12, 8
_LEAST_DISTRACTORS = 3
#: What to type, and what to show.
Option = tuple[str, str]
_NOTHING: Option = ("-", "–")


@dataclass
class Field:
    """A drop-down if it has `options`, of which `right` are shown; else a box for a number.

    `typed` has the right answers as they may be typed. `numbers` has them too, where a platform may
    compare numbers instead of texts. `weight` counts within the part.
    """

    label: str
    typed: Sequence[str]
    options: Sequence[Option] = ()
    right: Collection[str] = ()
    numbers: Sequence[Any] = ()
    tolerance: str = ""
    weight: float = 1

    @property
    def idle(self) -> bool:
        """Whether a dash is right."""
        return "-" in self.typed


@dataclass
class Form:
    """`groups` are fields that stay on one line. `legend` is for options that must be typed.

    `ticks` asks the same with check boxes. `caveat` is what the instructor should know.
    """

    groups: list[list[Field]]
    how: str = ""
    legend: str = ""
    ticks: Field | None = None
    caveat: str = ""
    fields: list[Field] = field(init=False)

    def __post_init__(self) -> None:
        self.fields = [each for group in self.groups for each in group]


class PartSummary(NamedTuple):
    """What holds for a part in the whole class."""

    longest: int
    plain_numbers: bool
    one_answer: bool


def summarise(parts: Iterable[Part]) -> PartSummary:
    longest, plain, single = 0, True, True
    for part in parts:
        kind, keys = part.kind, part.keys()
        single = single and len(keys) == 1
        if isinstance(kind, NamePath):
            longest = max(longest, *map(len, keys))
        plain = plain and all(_plain(kind, key) for key in keys)
    return PartSummary(longest, plain, single)


def _plain(kind: Any, value: Any) -> bool:
    """Return whether nobody would write the value as anything but decimals."""
    if isinstance(kind, Map):
        return not kind.optional and all(_plain(kind.cell, cell) for cell in value.values())
    if isinstance(kind, Vector):
        return all(_plain(kind.entry, number) for number in value)
    if not isinstance(kind, Number) or kind.fractions or kind.symbols:
        return False
    finite = value is not None and not isinstance(value, float)
    return finite and bool(kind.tolerance or value.denominator == 1)


def form(part: Part, mistakes: Sequence[Mistake], usual: PartSummary, say: Messages) -> Form | None:
    """Return the part's form; None if it cannot be asked with one."""
    found = _Asker(usual, say).ask(part, mistakes)
    if not found or not 0 < len(found.fields) <= MOST_FIELDS:
        return None
    return None if any(len(f.options) > MOST_OPTIONS for f in found.fields) else found


@dataclass
class _Asker:
    usual: PartSummary
    say: Messages

    def ask(self, part: Part, mistakes: Sequence[Mistake]) -> Form | None:
        kind, keys = part.kind, part.keys()
        match kind:
            case Number() | Vector() | Choice() | YesNo():
                return Form([self.cell("", kind, keys)], self.precision(kind), self.legend(kind))
            case Map():
                return self.table(kind, keys)
            case Verdict():
                return self.verdict(kind, keys)
            case NameSet():
                return self.members(kind, keys)
            case NamePath():
                whole = len(kind.names) <= _FEW_NAMES and not self.usual.one_answer
                return (whole and self.whole_sequence(kind, keys)) or self.sequence(kind, keys)
            case Interval():
                return self.interval(kind, keys)
            case Written():
                return None
        return self.among_mistakes(part, mistakes)

    def cell(self, name: str, kind: Any, keys: list[Any], optional: bool = False) -> list[Field]:
        """Return the fields of one value. No `keys` means that it should stay empty."""
        if isinstance(kind, Vector):
            return [
                self.number(
                    f"{name} {label}".strip() if at == 0 else label,
                    kind.entry,
                    [key[at] for key in keys],
                )
                for at, label in enumerate(kind.labels)
            ]
        if isinstance(kind, Number):
            return [self.number(name, kind, keys)]
        options = [*kind.blank(self.say).options, *[_NOTHING] * optional]
        return [_pick(name, options, [kind.show(key) for key in keys] or ["-"], kind)]

    def number(self, label: str, kind: Number, keys: Sequence[Any]) -> Field:
        typed = [text for key in keys for text in number_spellings(key, kind.tolerance)] or EMPTY
        numbers = list(dict.fromkeys(keys)) if self.usual.plain_numbers else ()
        return Field(label, list(dict.fromkeys(typed)), numbers=numbers, tolerance=kind.tolerance)

    def precision(self, kind: Any) -> str:
        if not (tolerance := getattr(kind, "tolerance", "")):
            return ""
        key = "exports.how.fraction_or_decimal" if kind.fractions else "exports.how.decimal"
        return self.say(key, tolerance=tolerance, places=decimal_places(tolerance))

    def legend(self, kind: Any) -> str:
        return self.listed(kind.blank(self.say).options)

    def listed(self, options: Sequence[Option]) -> str:
        texts = [
            shown if shown == typed or shown.startswith(f"{typed}. ") else f"{typed} ({shown})"
            for typed, shown in options
        ]
        return self.say("exports.how.one_of", options=" | ".join(texts)) if texts else ""

    def table(self, kind: Map, keys: list[Any]) -> Form:
        groups = [
            self.cell(f"{name}:", kind.cell, [k[name] for k in keys if name in k], kind.optional)
            for name in kind.keys
        ]
        fields = [each for group in groups for each in group]
        if kind.optional:
            _lighten(fields, sum(not each.idle for each in fields) / 2)
        how = self.say("exports.how.optional") if kind.optional else ""
        how = self.say.sentences(self.precision(kind.cell), how)
        return Form(groups, how, self.legend(kind.cell))

    def verdict(self, kind: Verdict, keys: list[Any]) -> Form:
        witnesses = [(ends,) for ends in permutations(kind.names, 2 if kind.arcs else 1)]
        loops = [key for key in keys if key is not True and key not in witnesses]
        values = [True, *sorted(witnesses + loops)]
        shown = [kind.display(value, self.say) for value in values]
        typed = [text for key in keys for text in list_spellings(kind, key, self.say)]
        right = [kind.display(key, self.say) for key in keys]
        only = Field("", typed, [(text, text) for text in shown], right)
        legend = self.say.sentences(kind.how(self.say), self.say("exports.how.one_witness"))
        return Form([[only]], legend=legend)

    def members(self, kind: NameSet, keys: list[Any]) -> Form:
        flag, none = YesNo(), self.say("answers.none")
        groups = [self.cell(f"{name}:", flag, [name in key for key in keys]) for name in kind.names]
        found = Form(groups, self.say("exports.how.members"), self.legend(flag))
        if self.usual.one_answer and none not in kind.names:
            options = [(name, name) for name in (*kind.names, none)]
            found.ticks = Field("", (), options, keys[0] or [none])
        found.caveat = _mixing(found, len(set(keys)))
        return found

    def whole_sequence(self, kind: NamePath, keys: list[Any]) -> Form | None:
        sizes = range(len(kind.names) + 1)
        every = [order for size in sizes for order in permutations(kind.names, size)]
        if not set(keys) <= set(every):
            return None
        right = [order for order in every if kind.score(order, keys) == 1]
        options = [(kind.show(order), kind.display(order, self.say)) for order in every]
        typed = [text for order in right for text in list_spellings(kind, order, self.say)]
        only = Field("", typed, options, [kind.display(order, self.say) for order in right])
        return Form([[only]], legend=kind.how(self.say))

    def sequence(self, kind: NamePath, keys: list[Any]) -> Form:
        names = len(kind.names)  # An order may take a node twice.
        run = min(_ORDER_RUN, names + 2) if isinstance(kind, Order) else min(_PATH_RUN, names)
        size = max(1, -(-self.usual.longest // run)) * run
        start, goals = (kind.start, kind.goals) if isinstance(kind, Order) else ("", ())
        ends = [end for key in keys for end in (key[:-1], *((*key, goal) for goal in goals))]
        right = keys + [end for end in ends if kind.score(end, keys) == 1]
        options = [(name, name) for name in kind.names] + [_NOTHING]
        given = int(all(key[:1] == (start,) for key in keys))
        fields = [
            _pick(f"{at + 1}.", options, [key[at] if at < len(key) else "-" for key in right])
            for at in range(given, size)
        ]
        _lighten(fields, 0.25)
        how = self.say(
            "exports.how.sequence_from" if given else "exports.how.sequence", start=start
        )
        found = Form([[each] for each in fields], how)
        found.legend = self.listed(options[:-1]) if names <= _ORDER_RUN else ""
        found.caveat = _mixing(found, len(set(right))) if len(keys) > 1 else ""
        return found

    def interval(self, kind: Interval, keys: list[Any]) -> Form:
        ranges, signs = [key for key in keys if key], [("<=", "≤"), ("<", "<"), _NOTHING]

        def sign(label: str, ends: list[tuple[Any, bool]]) -> Field:
            right = ["<" if is_open else "<=" for _, is_open in ends]
            right += ["<="] * any(isinstance(end, float) for end, _ in ends)
            return _pick(label, signs, right or ["-"])

        fields = [
            self.number("", Number(), [key.low for key in ranges]),
            sign("", [(key.low, key.low_open) for key in ranges]),
            sign(kind.variable, [(key.high, key.high_open) for key in ranges]),
            self.number("", Number(), [key.high for key in ranges]),
        ]
        how = self.say("exports.how.interval", variable=kind.variable)
        return Form([fields], how, self.say("exports.how.signs"))

    def among_mistakes(self, part: Part, mistakes: Sequence[Mistake]) -> Form | None:
        """Offer the key among the answers of known mistakes, in an order that says nothing."""
        kind, keys = part.kind, part.keys()
        values = keys[:1]
        for text in (each.answers[part.name] for each in mistakes if part.name in each.answers):
            if not kind.score(value := kind.read_key(text), keys + values):
                values.append(value)
        if len(values) <= _LEAST_DISTRACTORS:
            return None
        shown = [kind.display(value, self.say) for value in values]
        options = [(str(at), text) for at, text in enumerate(sorted(shown), 1)]
        only = _pick("", options, [typed for typed, text in options if text == shown[0]])
        caveat = "is offered as a choice among the key and the answers of known mistakes"
        return Form([[only]], legend=self.listed(options), caveat=caveat)


def _pick(label: str, options: Sequence[Option], right: Collection[str], kind: Any = None) -> Field:
    chosen = [option for option in options if option[0] in right]
    typed = [text for option in chosen for text in option_spellings(*option, kind)]
    return Field(label, list(dict.fromkeys(typed)), options, [shown for _, shown in chosen])


def _lighten(fields: Sequence[Field], together: float) -> None:
    """Dashes take no work, so the fields that take one weigh at most `together` of the others."""
    idle = [each for each in fields if each.idle]
    for each in idle:
        each.weight = min(1, together / len(idle)) or 1


def _mixing(found: Form, answers: int) -> str:
    if prod(len(each.right) for each in found.fields) <= answers:
        return ""
    return "has several right answers and is marked box by box, so a mix of them also counts"
