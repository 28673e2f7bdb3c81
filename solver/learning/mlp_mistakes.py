"""The usual mistakes in a forward pass. Each replaces one rule of the solver."""

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .mlp import Activation, ForwardPass
from .vectors import Point, dot


class NoActivation(ForwardPass):
    def activate(self, total: Exact, activation: Activation) -> Exact:
        return total


class NoBias(ForwardPass):
    def total(self, weights: Point, inputs: Point, bias: Exact) -> Exact:
        return dot(weights, inputs)


class OutputClipped(ForwardPass):
    def activate(self, total: Exact, activation: Activation) -> Exact:
        return super().activate(total, "relu" if activation == "linear" else activation)


class BiasSubtracted(ForwardPass):
    def total(self, weights: Point, inputs: Point, bias: Exact) -> Exact:
        return dot(weights, inputs) - bias


class StepForRelu(ForwardPass):
    def activate(self, total: Exact, activation: Activation) -> Exact:
        return super().activate(total, "step" if activation == "relu" else activation)


MISTAKES = by_name(NoActivation, NoBias, OutputClipped, BiasSubtracted, StepForRelu)
