"""The perceptron: its weights after each example, and whether any line separates the classes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Annotated, Any

from msgspec import Struct

from quizgen.generator.learning.perceptron import draw_training
from quizgen.model import limits
from quizgen.model.arithmetic import bracketed, equations, indexed, named, numbered, products, shown
from quizgen.model.blocks import Table
from quizgen.model.figures import Scatter, Straight
from quizgen.model.formula import Formula, at, term, weighted_sum
from quizgen.model.kinds import Map
from quizgen.model.numbers import Exact
from quizgen.solver.learning import perceptron
from quizgen.solver.learning.perceptron import AtZero, PerceptronLearner, Visit, misclassified
from quizgen.solver.learning.perceptron_mistakes import MISTAKES
from quizgen.solver.learning.vectors import Point, dot
from quizgen.topics.base import Block, Rng, about, check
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
    Given, Options = PerceptronGiven, PerceptronOptions
    parts = {"weights": 9, "separable": 1, "why": ByHand()}
    solver, mistakes = PerceptronLearner(), MISTAKES
    main_mistakes = ("always", "no_label")
    fairness = "weights that change and stay short decimals (`rate` decides that)"

    @classmethod
    def draw(cls, options: PerceptronOptions, rng: Rng) -> PerceptronGiven | None:
        rule = (options.rate, options.passes, options.at_zero)
        training = draw_training(options.examples, *rule, rng)
        return PerceptronGiven(*training, *rule) if training else None

    def fair(self) -> bool:
        return not self.tolerance

    def setup(self) -> None:
        given = self.given
        weights = given.weights or (0,) * len(given.x[0])
        check_rows(given.x, len(weights), "weight", "x")
        check_length(given.y, len(given.x), "example", "y")
        for index, label in enumerate(given.y):
            check(label in (1, -1), "a class is 1 or -1. Write -1 for class 0.", "y", index)
        limits.at_most(len(given.x) * given.passes, STEPS, "steps (examples × passes)", "passes")
        self.start, self.labels = (*weights, given.bias), (*indexed("w", len(weights)), "b")
        self.names, self.visits = points.names(given.x), self.run(self.solver)
        self.times = numbered("t", len(self.visits))
        self.say = self.say.knowing(labels=", ".join(self.labels), last=self.times[-1])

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
        steps, updates = [v.weights for v in self.visits], sum(v.updated for v in self.visits)
        final = {"weights": steps[-1][:-1], "bias": steps[-1][-1]}
        return {"steps": steps, **final, "updates": updates, "separable": self.key["separable"]}

    def questions(self) -> Iterator[Question]:
        later = zip(self.times, self.times[1:], self.visits[1:], strict=False)
        follows = {time: self._update(previous, visit.example) for previous, time, visit in later}
        kind = Map(self.times, self.vector(self.labels))
        yield self.question("weights", kind, follows, from_result=itemgetter("steps"))
        yield self.question("separable")

    def _update(self, previous: str, example: int) -> Formula:
        """Return the weights after an example, given the student's at the `previous` step."""
        row, label = (*self.given.x[example], 1), self.given.y[example]
        old = [at("weights", previous, index) for index in range(len(row))]
        new = (w + self.given.rate * label * x for w, x in zip(old, row, strict=True))
        test = "<=" if misclassified(0, label, self.given.at_zero) else "<"
        wrong = term(test, label * weighted_sum(row, old), 0)
        return term("if", wrong, term("tuple", *new), at("weights", previous))

    def score_text(self, visit: Visit) -> str:
        *weights, bias = visit.before
        return f"{products(weights, self.given.x[visit.example], bias)} = {shown(visit.score)}"

    def working(self) -> Iterator[Working]:
        for time, visit in named(self.times, self.visits).items():
            x, y = self.given.x[visit.example], self.given.y[visit.example]
            say = self.say.knowing(time=time, point=self.names[visit.example], y=_signed(y))
            score, after = self.score_text(visit), bracketed(visit.weights)
            text = say("updated" if visit.updated else "kept", score=score, after=after)
            scene = say("scene", x=bracketed(x), before=bracketed(visit.before))
            yield Working("weights", time, text, [scene])
        yield Working("separable", "", self.proof(), self.plots())

    def proof(self) -> str:
        weights, overlap = self.separation
        if weights:
            return self.say("separable", weights=bracketed(weights))
        plus, minus = ([self.names[e] for e in overlap if self.given.y[e] == y] for y in (1, -1))
        return self.say("inseparable", plus=plus, minus=minus)

    def plots(self, **more: Any) -> list[Scatter]:
        dots = points.dots_of(self.given.x, [int(label < 0) for label in self.given.y])
        return points.plot(self.say, dots, ["y = +1", "y = −1"], **more)

    def data(self) -> Table:
        return points.data_table(self.given.x, {"y": map(_signed, self.given.y)})

    def task(self) -> str:
        values, given = equations(named(self.labels, self.start)), self.given
        return self.say("task", values=values, rate=shown(given.rate), count=given.passes)

    def statement(self) -> Sequence[Block]:
        return [self.task(), points.beside(self.data(), self.plots())]

    def stated_rules(self) -> Sequence[str]:
        return [self.with_rounding(f"rule.{self.given.at_zero}", "rule.update")]

    def solution(self) -> Sequence[Block]:
        rows = []
        for time, visit in named(self.times, self.visits).items():
            example = self.names[visit.example], _signed(self.given.y[visit.example])
            verdict = self.say("answers.yes" if visit.updated else "answers.no")
            rows.append([time, *example, self.score_text(visit), verdict, bracketed(visit.weights)])
        head = [*self.say.entry("head"), f"({', '.join(self.labels)})"]
        strong = [(row, 5) for row, visit in enumerate(self.visits) if visit.updated]
        wrong = self.errors(self.visits[-1].weights)
        ending = self.say("still_wrong" if wrong else "all_right", points=wrong)
        table = Table(head, rows, strong=strong)
        data = points.beside(self.data(), self.final_plots())
        return [self.task(), table, data, self.say.sentences(ending, self.proof())]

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
