"""A weighted evaluation function: which w gives which search, and which keeps h admissible."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.rng import Rng
from quizgen.generator.search.weighted import Family, weighting
from quizgen.model import formula
from quizgen.model.algebra import typeset
from quizgen.model.blocks import Block, Bullets, Step, Table
from quizgen.model.convert import ReadBy, read_text
from quizgen.model.errors import BadInput, Unreadable, quoted
from quizgen.model.kinds import Expression, Interval, Number, Range
from quizgen.model.numbers import Extended
from quizgen.solver.search.conventions import SearchConventions
from quizgen.solver.search.polynomial import lowest_terms, written_quotient, written_term
from quizgen.solver.search.weighted import Behaviour, Weighting, coefficients, inner_point
from quizgen.templates.messages import Messages
from quizgen.topics.base import about
from quizgen.topics.legacy import LegacyTopic, Request, Slip
from quizgen.topics.parts import Question

_F, _EFFECTIVE = Expression(("w", "g", "h")), Expression(("w", "h"))
_W = Number(fractions=True)
_FROM_EQUAL_ON: tuple[Behaviour, ...] = ("astar", "inflated")


def _read_domain(data: object) -> str:
    """YAML reads the interval `[0, 2]` as a list."""
    if isinstance(data, list) and len(data) == 2:
        return f"[{read_text(data[0])}, {read_text(data[1])}]"
    return read_text(data)


class WeightedGiven(Struct):
    f: Annotated[str, about("the evaluation function, such as (2-w)*g + w*h")]
    domain: Annotated[
        str | None,
        ReadBy(_read_domain, {"type": ["string", "array"]}),
        about("the range of w, such as 0 <= w <= 2; by default, where no coefficient is negative"),
    ] = None


class WeightedOptions(Struct):
    family: Annotated[
        tuple[Family, ...],
        about("blend, shifted, grouped or quadratic; several are dealt evenly", min_length=1),
    ]


def _read(kind: Expression | Interval, text: str, place: str) -> Any:
    try:
        return kind.read(text)
    except Unreadable as error:
        cause = Messages("en")(f"answers.unreadable.{error.cause}", **error.details)
        raise BadInput(f"cannot read {quoted(text)}. {cause}", place) from None


def _unbroken(text: str) -> str:
    """Return a short formula as it is printed, kept on one line."""
    return typeset(text).replace(" ", "\u00a0")


class Weighted(LegacyTopic[WeightedGiven]):
    name = "weighted"
    Given, Options = WeightedGiven, WeightedOptions
    askable = ("ucs", "greedy", "effective", "admissible", "best", "why")
    on_request = ("why",)
    presets = {
        "easy": {"family": "blend"},
        "medium": {"family": "shifted"},
        "hard": {"family": "quadratic"},
    }

    @classmethod
    def generate(cls, plan: Request, rng: Rng) -> WeightedGiven:
        return WeightedGiven(*weighting(rng.deal("family", plan.options.family), rng))

    def __init__(
        self, given: WeightedGiven, rules: SearchConventions, ask: Collection[str], say: Messages
    ):
        super().__init__(given, rules, ask, say)
        self.f = _read(_F, given.f, "f")
        stated = None if given.domain is None else _read(Interval("w"), given.domain, "domain")
        if given.domain is not None and (stated is None or stated.low == stated.high):
            raise BadInput("the domain should be a range, such as 0 <= w <= 2.", "domain")
        self.solved = solved = Weighting(*coefficients(self.f.readings[0]), stated)
        self.range_kind = Interval("w", str(solved.domain.low), str(solved.domain.high))
        self.values = {
            "ucs": solved.where("ucs"),
            "greedy": solved.where("greedy"),
            "best": solved.best,
        }
        self.effective = _EFFECTIVE.parse(written_term(*solved.ratio, "h"))

    def least(self, name: str) -> Extended | None:
        return next(iter(self.values[name]), None)

    def result(self) -> dict[str, Any]:
        return {
            **{name: self.least(name) for name in self.values},
            "effective": self.effective.text,
            "admissible": self.solved.admissible and self.range_kind.show(self.solved.admissible),
            "domain": self.range_kind.show(self.solved.domain),
        }

    def questions(self) -> Iterator[Question]:
        say, safe = self.say, self.solved.admissible
        extremes: tuple[Behaviour, ...] = ("ucs", "greedy")
        for name in extremes:
            others = [*self.values[name][1:], *self.solved.in_the_limit(name)]
            yield Question(name, _W, self.least(name), say(f"weighted.ask.{name}"), 1, others)
        yield Question("effective", _EFFECTIVE, self.effective, say("weighted.ask.effective"), 3)
        prompt = say("weighted.ask.admissible")
        yield Question("admissible", self.range_kind, safe, prompt, 3, self._other_ranges())
        best = self.least("best")
        follows = {}
        if safe and best in (safe.low, safe.high):
            follows[""] = formula.at("admissible", int(best == safe.high))
        prompt = say("weighted.ask.best")
        yield Question("best", _W, best, prompt, 2, self.values["best"][1:], follows)
        yield from self._why_questions() if "why" in self.ask else ()

    def _other_ranges(self) -> list[Range]:
        """h′ = 0 may be counted as no heuristic, and an open end of the domain goes unsaid."""
        safe, domain = self.solved.admissible, self.solved.domain
        if not safe or safe.low == safe.high:
            return []

        def choices(end: Extended, is_open: bool, unsaid: bool) -> list[bool]:
            free = end in self.values["ucs"] or (unsaid and abs(end) != inf)
            return [is_open, not is_open] if free else [is_open]

        lows = choices(safe.low, safe.low_open, domain.low_open and safe.low == domain.low)
        highs = choices(safe.high, safe.high_open, domain.high_open and safe.high == domain.high)
        return [Range(safe.low, safe.high, low, high) for low in lows for high in highs][1:]

    def _why_questions(self) -> Iterator[Question]:
        why = self.reasons
        answers = {
            "extremes": (why["ucs"], why["greedy"]),
            "admissible": (why["effective"], why["admissible"]),
            "best": (why["best"],),
        }
        for name, reasons in answers.items():
            text = self.say.sentences(*reasons)
            question = self.written(f"why_{name}", f"weighted.why.{name}", reasons=text)
            yield replace(question, group="why")

    def slips(self) -> Iterator[Slip]:
        solved, why = self.solved, self.reasons

        def slip(name: str, reason: str, **answers: Any) -> Slip:
            return Slip(f"weighted.mistakes.{name}", why[reason], answers)

        def answers(wrong: Weighting) -> dict[str, Any]:
            found = {"effective": _EFFECTIVE.parse(written_term(*wrong.ratio, "h"))}
            with suppress(BadInput):  # The mistake may lead to irrational numbers.
                return found | {
                    "admissible": wrong.admissible,
                    "best": next(iter(wrong.best), None),
                }
            return found

        yield slip("swapped", "ucs", ucs=self.least("greedy"), greedy=self.least("ucs"))
        undivided = Weighting(solved.d, solved.b, solved.d, solved.domain)
        yield slip("not_divided", "effective", **answers(undivided))
        inverted = Weighting(solved.b, solved.a, solved.d, solved.domain)
        yield slip("inverted", "effective", **answers(inverted))
        yield slip("no_h", "effective", effective=_EFFECTIVE.parse(written_quotient(*solved.ratio)))
        yield slip("always", "admissible", admissible=solved.domain)
        if safe := solved.admissible:
            with suppress(BadInput):
                yield slip("reversed", "admissible", admissible=solved.span(_FROM_EQUAL_ON))
            if safe.low < safe.high and solved.where("astar"):
                strict = Range(*safe[:2], *(end not in self.values["ucs"] for end in safe[:2]))
                yield slip("strict", "admissible", admissible=strict)
            yield slip("least_informed", "best", best=self.least("ucs"))

    def statement(self) -> Sequence[Block]:
        return [self._about_f("weighted.task")]

    def _about_f(self, key: str, **facts: str) -> str:
        domain = self._range(self.solved.domain)
        return self.say(key, f=typeset(self.f.text), domain=domain, **facts)

    def stated_rules(self) -> Sequence[str]:
        return [self.say(f"weighted.rule.{key}") for key in ("same", "admissible", "informed")]

    def _range(self, values: Range | None) -> str:
        return self.range_kind.display(values, self.say)

    @cached_property
    def facts(self) -> dict[str, str]:
        """Return the formulas that the explanations quote."""
        solved = self.solved
        a, b = (written_quotient(*lowest_terms(side, solved.d)) for side in (solved.a, solved.b))
        texts = {"a": a, "b": b, "effective": self.effective.text}
        bare = {
            name: text[1:-1] if text[0] + text[-1] == "()" and "/" not in text else text
            for name, text in texts.items()
        }
        return {name: _unbroken(text) for name, text in bare.items()}

    def _f_at(self, w: Any) -> str:
        sizes = zip(self.solved.weights(w), "gh", strict=True)
        terms = (written_term((n.numerator,), (n.denominator,), x) for n, x in sizes if n)
        return _unbroken(" + ".join(terms))

    @cached_property
    def reasons(self) -> dict[str, str]:
        """Return why each answer is right, by the name of its part."""
        say, facts, safe = self.say, self.facts, self.solved.admissible
        why = {"effective": say("weighted.reason.effective", **facts)}
        for name in self.values:
            w = self.least(name)
            if w is None:
                why[name] = say(f"weighted.reason.no_{name}", **facts)
            else:
                key = "nearest" if name == "best" and not self.solved.where("astar") else name
                at_w = {"w": _W.display(w, say), "f": self._f_at(w)}
                why[name] = say(f"weighted.reason.{key}", **at_w, **facts)
        key = "admissible" if safe else "no_admissible"
        why["admissible"] = say(f"weighted.reason.{key}", range=self._range(safe), **facts)
        return why

    def solution(self) -> Sequence[Block]:
        say, chart = self.say, self.solved.chart
        rows = [
            [
                self._range(piece),
                self._f_at(inner_point(piece)) if piece.low == piece.high else "",
                *say.entry(f"weighted.chart.{behaviour}"),
            ]
            for piece, behaviour in chart
        ]
        strong = [(row, 0) for row, (_, behaviour) in enumerate(chart) if behaviour == "astar"]
        return [
            self._about_f("weighted.collected", **self.facts),
            Bullets([self.reasons[name] for name in self.askable if name in self.reasons]),
            Table(say.entry("weighted.chart.head"), rows, strong=strong),
        ]

    def steps(self) -> Iterator[Step]:
        for part in self.asked():
            if part.name in self.reasons:
                why = self.reasons[part.name]
                yield Step(part.prompt, part.kind, part.answer, why, accept=part.accept)
