"""The perceptron: its weights after each example, and whether any line separates the classes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.learning.samples import nonzero, scattered, three_in_line
from quizgen.model import limits
from quizgen.model.arithmetic import bracketed, indexed, named, numbered, products, shown
from quizgen.model.blocks import Table
from quizgen.model.figures import Scatter, Straight
from quizgen.model.formula import Formula, at, weighted_sum
from quizgen.model.kinds import Map
from quizgen.model.numbers import Exact, to_json
from quizgen.solver.learning import perceptron
from quizgen.solver.learning.perceptron import AtZero, PerceptronLearner, Visit, misclassified
from quizgen.solver.learning.perceptron_mistakes import MISTAKES
from quizgen.solver.learning.vectors import Point, dot
from quizgen.topics.base import BadInput, Block, Rng, about
from quizgen.topics.learning import points
from quizgen.topics.learning.points import Rate, Row, Rows, check_length, check_rows
from quizgen.topics.numeric import NumericTopic
from quizgen.topics.parts import Answers, ByHand, Question, Working

STEPS = 40
Zero = Annotated[AtZero, about("what a score of exactly 0 counts as")]


class PerceptronGiven(Struct):
    x: Annotated[Rows, about("each example's features")]
    y: Annotated[tuple[int, ...], about("each example's class, 1 or -1")]
    weights: Annotated[Row | None, about("the starting weights; by default zeros")] = None
    bias: Annotated[Exact, about("the starting bias")] = 0
    rate: Rate = 1
    passes: Annotated[int, about("passes through the examples", ge=1, le=STEPS)] = 1
    at_zero: Zero = "mistake"


class PerceptronOptions(Struct):
    examples: Annotated[int, about("how many examples", ge=4, le=7)] = 5
    passes: Annotated[int, about("passes through the examples", ge=1, le=2)] = 1
    rate: Rate = 1
    at_zero: Zero = "mistake"


class Perceptron(NumericTopic[PerceptronGiven]):
    name = "perceptron"
    Given, Options = PerceptronGiven, PerceptronOptions
    parts = {"weights": 9, "separable": 1, "why": ByHand()}
    presets = {
        "easy": {"examples": 4, "passes": 1},
        "medium": {"examples": 6, "passes": 1},
        "hard": {"examples": 5, "passes": 2},
    }
    solver, mistakes = PerceptronLearner(), MISTAKES
    main_mistakes = ("always", "no_label")
    fairness = "weights that change and stay short decimals (`rate` decides that)"

    @classmethod
    def draw(cls, options: PerceptronOptions, rng: Rng) -> PerceptronGiven | None:
        x, start = scattered(options.examples, -3, 3, rng), nonzero(3, -2, 2, rng)
        y = tuple(rng.shuffled((rng.shuffled((1, -1)) * len(x))[: len(x)]))
        rule = (options.rate, options.passes, options.at_zero)
        visits = list(cls.solver.train(x, y, start, *rule))
        # The first example forces an update, so that copying the starting weights earns nothing.
        fit = (
            visits[0].updated
            and sum(visit.updated for visit in visits) == len(visits) // 2 + 1
            and all(visit.score and any(visit.weights[:-1]) for visit in visits)
            and all(visit.weights != start for visit in visits)
            and not three_in_line(x)
            and bool(perceptron.separate(x, y).weights) == rng.deal("separable", (True, False))
        )
        return PerceptronGiven(x, y, start[:-1], start[-1], *rule) if fit else None

    def fair(self) -> bool:
        return not self.tolerance

    def setup(self) -> None:
        given = self.given
        weights = given.weights or (0,) * len(given.x[0])
        check_rows(given.x, len(weights), "weight", "x")
        check_length(given.y, len(given.x), "example", "y")
        if odd := [index for index, label in enumerate(given.y) if label not in (1, -1)]:
            raise BadInput("a class is 1 or -1. Write -1 for class 0.", "y", odd[0])
        limits.at_most(len(given.x) * given.passes, STEPS, "steps (examples × passes)", "passes")
        self.start, self.labels = (*weights, given.bias), (*indexed("w", len(weights)), "b")
        self.names = numbered("P", len(given.x))
        self.times = numbered("t", len(given.x) * given.passes)
        self.visits = self.run(self.solver)

    def run(self, solver: PerceptronLearner) -> list[Visit]:
        g = self.given
        return list(solver.train(g.x, g.y, self.start, g.rate, g.passes, g.at_zero))

    @cached_property
    def separation(self) -> perceptron.Separation:
        return perceptron.separate(self.given.x, self.given.y)

    def errors(self, weights: Point) -> list[str]:
        """Return the examples that these weights get wrong."""
        examples = zip(self.names, self.given.x, self.given.y, strict=True)
        zero = self.given.at_zero
        return [n for n, x, y in examples if misclassified(dot(weights, (*x, 1)), y, zero)]

    def answers(self, solver: PerceptronLearner) -> Answers:
        visits, any_plane = self.run(solver), bool(self.separation.weights)
        return {
            "weights": named(self.times, (visit.weights for visit in visits)),
            "separable": solver.separable(any_plane, not self.errors(visits[-1].weights)),
        }

    def result(self) -> dict[str, Any]:
        *weights, bias = self.visits[-1].weights
        return {
            "steps": [visit.weights for visit in self.visits],
            "weights": weights,
            "bias": bias,
            "updates": sum(visit.updated for visit in self.visits),
            "separable": self.exact["separable"],
        }

    def questions(self) -> Iterator[Question]:
        later = zip(self.times, self.times[1:], self.visits[1:], strict=False)
        follows = {time: self._update(previous, visit.example) for previous, time, visit in later}
        kind, labels = Map(self.times, self.vector(self.labels)), ", ".join(self.labels)
        yield self.question(
            "weights", kind, follows, labels=labels, from_result=lambda r: r["steps"]
        )
        yield self.question("separable")

    def _update(self, previous: str, example: int) -> Formula:
        """Return the weights after an example, given the student's at the `previous` step."""
        row, label = (*self.given.x[example], 1), self.given.y[example]
        old = [at("weights", previous, index) for index in range(len(row))]
        step = self.given.rate * label
        new = (["+", w, to_json(step * x)] for w, x in zip(old, row, strict=True))
        test = "<=" if misclassified(0, label, self.given.at_zero) else "<"
        wrong = [test, ["*", label, weighted_sum(row, old)], 0]
        return ["if", wrong, ["tuple", *new], at("weights", previous)]

    def score_text(self, visit: Visit) -> str:
        *weights, bias = visit.before
        return f"{products(weights, self.given.x[visit.example], bias)} = {shown(visit.score)}"

    def working(self) -> Iterator[Working]:
        for time, visit in named(self.times, self.visits).items():
            facts = {
                "time": time,
                "point": self.names[visit.example],
                "x": bracketed(self.given.x[visit.example]),
                "y": _signed(self.given.y[visit.example]),
                "labels": ", ".join(self.labels),
                "before": bracketed(visit.before),
                "score": self.score_text(visit),
                "after": bracketed(visit.weights),
            }
            text = self.say("updated" if visit.updated else "kept", **facts)
            yield Working("weights", time, text, [self.say("scene", **facts)])
        yield Working("separable", "", self.proof(), self.plots())

    def proof(self) -> str:
        weights, overlap = self.separation
        if weights:
            return self.say("separable", labels=", ".join(self.labels), weights=bracketed(weights))
        plus, minus = (
            self.say.listing(self.names[e] for e in overlap if self.given.y[e] == y)
            for y in (1, -1)
        )
        return self.say("inseparable", plus=plus, minus=minus)

    def plots(self, **more: Any) -> list[Scatter]:
        dots = points.dots_of(self.given.x, [int(label < 0) for label in self.given.y])
        return points.plot(self.say, dots, legend=points.legend_of(["y = +1", "y = −1"]), **more)

    def data(self) -> Table:
        return points.data_table(self.given.x, {"y": list(map(_signed, self.given.y))})

    def task(self) -> str:
        values = (f"{name} = {shown(w)}" for name, w in named(self.labels, self.start).items())
        return self.say(
            "task",
            values=self.say.listing(values),
            rate=shown(self.given.rate),
            count=self.given.passes,
            last=self.times[-1],
        )

    def statement(self) -> Sequence[Block]:
        return [self.task(), points.beside(self.data(), self.plots())]

    def stated_rules(self) -> Sequence[str]:
        score = self.say(f"rule.{self.given.at_zero}")
        return [self.say.sentences(score, self.say("rule.update"), self.rounding_if_needed())]

    def solution(self) -> Sequence[Block]:
        rows = [
            [
                time,
                self.names[visit.example],
                _signed(self.given.y[visit.example]),
                self.score_text(visit),
                self.say("answers.yes" if visit.updated else "answers.no"),
                bracketed(visit.weights),
            ]
            for time, visit in named(self.times, self.visits).items()
        ]
        head = [*self.say.entry("head"), f"({', '.join(self.labels)})"]
        strong = [(row, 5) for row, visit in enumerate(self.visits) if visit.updated]
        wrong = self.say.listing(self.errors(self.visits[-1].weights))
        ending = self.say("still_wrong", points=wrong) if wrong else self.say("all_right")
        return [
            self.task(),
            Table(head, rows, strong=strong),
            points.beside(self.data(), self.final_plots()),
            self.say.sentences(ending, self.proof()),
        ]

    def final_plots(self) -> list[Scatter]:
        """Return the examples with the perceptron's last line, and with the proof."""
        if len(self.labels) != 3:
            return []
        (a, b, c), (plane, overlap) = self.visits[-1].weights, self.separation
        lines = [Straight(a, b, c)]
        if plane:
            lines.append(Straight(plane[0], plane[1], plane[2], dashed=True))
        x, y = self.given.x, self.given.y
        hulls = [(x[i], x[j]) for i in overlap for j in overlap if i < j and y[i] == y[j]]
        caption = self.say("caption.separable" if plane else "caption.inseparable")
        return self.plots(lines=lines, links=hulls, caption=caption)


def _signed(label: int) -> str:
    return "+1" if label > 0 else "−1"
