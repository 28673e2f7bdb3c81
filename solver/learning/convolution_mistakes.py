"""The usual mistakes in convolution. Each replaces one rule of the solver."""

from fractions import Fraction
from math import ceil

from quizgen.model.numbers import Exact
from quizgen.solver.mistakes import by_name

from .convolution import ConvolutionLayer, Pooling
from .vectors import Matrix


class Flipped(ConvolutionLayer):
    def convolve(self, grid: Matrix, kernel: Matrix, stride: int, bias: Exact) -> Matrix:
        return super().convolve(grid, tuple(row[::-1] for row in kernel[::-1]), stride, bias)


class OtherPooling(ConvolutionLayer):
    def pool(self, grid: Matrix, size: int, stride: int, pooling: Pooling) -> Matrix:
        return super().pool(grid, size, stride, "average" if pooling == "max" else "max")


class NoPlusOne(ConvolutionLayer):
    def output_size(self, size: int, kernel: int, padding: int, stride: int) -> int:
        return super().output_size(size, kernel, padding, stride) - 1


class PaddedOnce(ConvolutionLayer):
    def output_size(self, size: int, kernel: int, padding: int, stride: int) -> int:
        return (size + padding - kernel) // stride + 1


class RoundedUp(ConvolutionLayer):
    def output_size(self, size: int, kernel: int, padding: int, stride: int) -> int:
        return ceil(Fraction(size + 2 * padding - kernel, stride)) + 1


class NoBiases(ConvolutionLayer):
    def parameter_count(self, kernel: int, channels: int, filters: int) -> int:
        return super().parameter_count(kernel, channels, filters) - filters


class NoChannels(ConvolutionLayer):
    def parameter_count(self, kernel: int, channels: int, filters: int) -> int:
        return (kernel * kernel + 1) * filters


MISTAKES = by_name(Flipped, OtherPooling, NoPlusOne, PaddedOnce, RoundedUp, NoBiases, NoChannels)
