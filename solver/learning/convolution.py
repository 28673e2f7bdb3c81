"""Convolution as neural networks do it (no flip of the kernel), pooling, and a layer's sizes."""

from collections.abc import Iterable
from typing import Literal

from quizgen.model.numbers import Exact

from .vectors import Matrix, Point, average, dot

Pooling = Literal["max", "average"]


def padded(image: Matrix, padding: int) -> Matrix:
    edge, blank = (0,) * padding, ((0,) * (len(image[0]) + 2 * padding),) * padding
    return (*blank, *((*edge, *row, *edge) for row in image), *blank)


def flat(grid: Iterable[Point]) -> Point:
    return tuple(value for row in grid for value in row)


def windows(grid: Matrix, height: int, width: int, stride: int) -> list[list[Point]]:
    """Return, by row and column, the values under each window that fits wholly in the grid."""
    bands = (grid[top : top + height] for top in range(0, len(grid) - height + 1, stride))
    lefts = range(0, len(grid[0]) - width + 1, stride)
    return [[flat(row[left : left + width] for row in band) for left in lefts] for band in bands]


class ConvolutionLayer:
    def convolve(self, grid: Matrix, kernel: Matrix, stride: int, bias: Exact) -> Matrix:
        weights, found = flat(kernel), windows(grid, len(kernel), len(kernel[0]), stride)
        return tuple(tuple(dot(weights, window) + bias for window in row) for row in found)

    def pool(self, grid: Matrix, size: int, stride: int, pooling: Pooling) -> Matrix:
        take = max if pooling == "max" else average
        return tuple(tuple(map(take, row)) for row in windows(grid, size, size, stride))

    def output_size(self, size: int, kernel: int, padding: int, stride: int) -> int:
        """Return the number of places for the kernel along one side."""
        return (size + 2 * padding - kernel) // stride + 1

    def parameter_count(self, kernel: int, channels: int, filters: int) -> int:
        """Return the number of weights and biases."""
        return (kernel * kernel * channels + 1) * filters
