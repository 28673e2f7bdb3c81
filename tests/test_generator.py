"""The generator's protocol, on lists of digits."""

import pickle
from dataclasses import dataclass

import pytest

from quizgen.generator.local_search import InstanceGenerator
from quizgen.generator.plan import calibrate
from quizgen.generator.requirements import NO, YES, Measures, Unmet, measure, shows
from quizgen.generator.rng import Rng
from quizgen.model.numbers import Span


@dataclass
class DigitMeasures(Measures):
    digits: list

    @measure
    def total(self):
        return sum(self.digits)

    @measure
    def starts_even(self):
        return self.digits[0] % 2 == 0

    def shows(self, mistake):
        return {"reversed": self.digits[::-1]}[mistake] != self.digits


class Digits(InstanceGenerator):
    attempts = 6_000

    def fresh(self, required, rng):
        return [rng.between(0, 9) for _ in range(3)]

    def measures(self, instance):
        return DigitMeasures(instance)


def a_class(plan):
    plan = pickle.loads(pickle.dumps(plan))
    return [plan.draw(Rng("class", variant)) for variant in range(20)]


def test_a_class_has_equal_work_and_an_equal_share_of_each_verdict():
    balanced = [{DigitMeasures.starts_even: YES}, {DigitMeasures.starts_even: NO}]
    preferred = {shows("reversed"): YES}
    plan = calibrate([Digits()], Rng("plan"), {}, preferred, balanced, DigitMeasures.total)
    drawn = a_class(plan.then(tuple))
    assert len({sum(digits) for digits in drawn}) == 1
    assert sum(first % 2 for first, _, _ in drawn) == 10
    assert all(first != last for first, _, last in drawn)
    assert plan.notes == ()


def test_a_preference_gives_way_to_a_requirement_with_a_note():
    class Nines(Digits):
        def fresh(self, required, rng):
            return [9, rng.between(0, 9), 9]

    required = {DigitMeasures.total: Span(20, 20)}
    plan = calibrate([Nines()], Rng("plan"), required, {shows("reversed"): YES})
    assert plan.draw(Rng("class")) == [9, 2, 9]
    assert plan.notes == ("its options leave no room for these defaults: shows reversed: 1.",)


def test_a_requirement_that_cannot_be_met_is_named():
    with pytest.raises(Unmet, match=r"total: 28 \(values reached: ") as refusal:
        calibrate([Digits()], Rng("plan"), {DigitMeasures.total: Span(28, 28)}, {})
    assert refusal.value.place == ("require", "total")


def test_a_subclass_replaces_a_measure_under_the_same_requirement():
    class Doubled(DigitMeasures):
        @measure
        def total(self):
            return 2 * super().total

    assert Doubled([1, 2, 3]).value(DigitMeasures.total) == 12
    assert DigitMeasures([1, 2, 3]).value(DigitMeasures.total) == 6
