"""Stands in for the one source of random numbers that a backend offers, and draws as on a real release."""

from __future__ import annotations

import numpy as np

from .initial_values import InitialValues
from .random_ops import Array, RandomOps, Shape


class OfferedSource:
    """It has the methods of a NumPy generator that the reference engine uses."""

    def __init__(self, initial: InitialValues, random_ops: RandomOps) -> None:
        self._initial, self._ops = initial, random_ops

    def normal(self, mean: float, sigma: float, shape: Shape) -> Array:
        return self._initial.draw("normal", (mean, sigma), shape)

    def uniform(self, low: float, high: float, shape: Shape) -> Array:
        return self._initial.draw("uniform", (low, high), shape)

    def truncated_normal(self, low: float, high: float, mean: float, sigma: float, shape: Shape) -> Array:
        return self._initial.draw("truncated_normal", (low, high, mean, sigma), shape)

    def random(self, shape: Shape, dtype: type | None = None) -> Array:
        """Only a dropout names no dtype."""
        return self._for_op("UniformReal" if dtype else "Dropout", shape).random_sample(shape).astype(dtype or float)

    def standard_normal(self, shape: Shape, dtype: type) -> Array:
        return self._for_op("StandardNormal", shape).standard_normal(shape).astype(dtype)

    def integers(self, low: int, high: int, shape: Shape) -> Array:
        return self._for_op("UniformInt", shape).randint(low, high, shape)

    def permutation(self, items: int) -> Array:
        return self._for_op("RandomShuffle", np.shape(items)).permutation(items)

    def _for_op(self, name: str, shape: Shape) -> np.random.RandomState:
        ms = self._ops.ms
        return self._ops.generator(name, tuple(map(int, shape)), compiled=ms.get_context("mode") == ms.GRAPH_MODE)
