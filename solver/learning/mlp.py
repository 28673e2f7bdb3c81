"""The forward pass of a fully connected network."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, dot

Activation = Literal["relu", "step", "linear"]


class Layer(NamedTuple):
    """`weights` has a row for each unit."""

    weights: Matrix
    biases: Point
    activation: Activation


class Signals(NamedTuple):
    inputs: Point
    sums: Point
    values: Point


class ForwardPass:
    def signals(self, inputs: Point, layers: Sequence[Layer]) -> Iterator[Signals]:
        """Yield what each layer computes."""
        for weights, biases, activation in layers:
            units = zip(weights, biases, strict=True)
            sums = tuple(self.total(row, inputs, bias) for row, bias in units)
            values = tuple(self.activate(total, activation) for total in sums)
            yield Signals(inputs, sums, values)
            inputs = values

    def total(self, weights: Point, inputs: Point, bias: Exact) -> Exact:
        return dot(weights, inputs) + bias

    def activate(self, total: Exact, activation: Activation) -> Exact:
        return {"relu": max(0, total), "step": int(total >= 0), "linear": total}[activation]
