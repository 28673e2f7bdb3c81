"""The expected payoff of one roll of a die, and the expected gain after paying to play."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct

from quizgen.model.conventions import Conventions
from quizgen.model.formula import at
from quizgen.model.numbers import pretty
from quizgen.topics.base import Block, Rng, about
from quizgen.topics.courses import ConventionSet
from quizgen.topics.drawn import DrawnTopic
from quizgen.topics.parts import Answers, Question, Working


class Expectation:
    def mean(self, faces: Sequence[int]) -> Fraction:
        return Fraction(sum(faces), len(faces))


class NotDivided(Expectation):
    def mean(self, faces: Sequence[int]) -> Fraction:
        return Fraction(sum(faces))


class DiceConventions(Conventions, frozen=True):
    fee: Literal["kept", "refunded"] = "kept"


class DiceGiven(Struct):
    faces: Annotated[tuple[int, ...], about("what each face pays", min_length=2, max_length=20)]
    price: Annotated[int, about("the fee for one roll")] = 0


class DiceOptions(Struct):
    sides: Annotated[int, about("how many faces", ge=2, le=10)]


class Dice(DrawnTopic[DiceGiven]):
    name = "dice"
    Given, Options = DiceGiven, DiceOptions
    parts = {"mean": 4, "gain": 1}
    conventions = ConventionSet(DiceConventions, {"cs50": {"fee": "refunded"}}).using("fee")
    solver, mistakes = Expectation(), {"not_divided": NotDivided()}

    @classmethod
    def draw(cls, options: DiceOptions, rng: Rng) -> DiceGiven:
        return DiceGiven(tuple(rng.sample(range(1, 40), options.sides)), rng.between(1, 9))

    def setup(self) -> None:
        self.cost = self.given.price if self.rules.fee == "kept" else 0

    def answers(self, solver: Expectation) -> Answers:
        mean = solver.mean(self.given.faces)
        return {"mean": mean, "gain": mean - self.cost}

    def questions(self) -> Iterator[Question]:
        yield self.question("mean")
        yield self.question("gain", follows=["after_fee", at("mean"), self.cost])

    def working(self) -> Iterator[Working]:
        faces, mean = self.given.faces, pretty(self.key["mean"])
        yield Working("mean", "", f"({' + '.join(map(str, faces))}) / {len(faces)} = {mean}")
        yield Working("gain", "", f"{mean} − {self.cost} = {pretty(self.key['gain'])}")

    def statement(self) -> Sequence[Block]:
        faces = self.say.listing(map(str, self.given.faces))
        return [self.say("task", faces=faces, price=self.given.price)]

    def stated_rules(self) -> Sequence[str]:
        return [self.say(f"rule.{self.rules.fee}")]
