"""Ways to fill in a forward pass without working out the first layer's sums."""

from collections.abc import Iterator, Sequence

from quizgen.solver.mistakes import by_name

from .mlp import ForwardPass, Layer, Signals
from .vectors import Point


class InputsIgnored(ForwardPass):
    """Add up each unit's weights and bias as they are printed, and go on rightly from there."""

    def signals(self, inputs: Point, layers: Sequence[Layer]) -> Iterator[Signals]:
        return super().signals((1,) * len(inputs), layers)


class BiasesCopied(ForwardPass):
    """Copy the biases as the sums, and go on rightly from there."""

    def signals(self, inputs: Point, layers: Sequence[Layer]) -> Iterator[Signals]:
        return super().signals((0,) * len(inputs), layers)


SHORTCUTS = by_name(InputsIgnored, BiasesCopied)
