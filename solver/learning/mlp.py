"""The forward pass of a fully connected network."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, dot

Activation = Literal["relu", "step", "linear"]
_ACTIVATIONS: dict[str, Callable[[Exact], Exact]] = {
    "relu": lambda z: max(0, z),
    "step": lambda z: int(z >= 0),
    "linear": lambda z: z,
}


class Layer(NamedTuple):
    """`weights` has a row for each unit."""

    weights: Matrix
    biases: Point
    activation: Activation


class Signals(NamedTuple):
    inputs: Point
    sums: Point
    values: Point


def forward(inputs: Point, layers: Sequence[Layer], mistake: str = "") -> Iterator[Signals]:
    """Yield what each layer computes, rightly or for a student who makes `mistake`."""
    for weights, biases, activation in layers:
        sign = {"no_bias": 0, "bias_subtracted": -1}.get(mistake, 1)
        sums = tuple(dot(row, inputs) + sign * b for row, b in zip(weights, biases, strict=True))
        changed = {
            ("no_activation", activation): "linear",
            ("output_clipped", "linear"): "relu",
            ("step_for_relu", "relu"): "step",
        }
        values = tuple(map(_ACTIVATIONS[changed.get((mistake, activation), activation)], sums))
        yield Signals(inputs, sums, values)
        inputs = values
