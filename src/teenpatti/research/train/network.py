"""A small network of rectified units, and its optimiser."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from teenpatti.bots.features import Floats


class Network:
    """Each of `layers` has the biases as its last row."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        self.layers = tuple(np.zeros((height + 1, width), np.float32) for height, width in pairwise(sizes))
        for layer in self.layers[:-1]:
            layer[:-1] = rng.normal(0, np.sqrt(2 / len(layer)), layer[:-1].shape)
        self._optimisers = [_Soap(layer) for layer in self.layers]

    def forward(self, inputs: Floats) -> list[Floats]:
        """The inputs, and the signals after each layer."""
        signals = [inputs]
        for layer in self.layers:
            signal = signals[-1] @ layer[:-1]
            signal += layer[-1]
            signals.append(signal if layer is self.layers[-1] else np.maximum(signal, 0, out=signal))
        return signals

    def gradients(self, signals: list[Floats], wanted: Floats) -> list[Floats]:
        """The change to each layer that moves the outputs the `wanted` way."""
        gradients, ones = [], np.ones(len(wanted), np.float32)
        for layer, signal in zip(self.layers[::-1], signals[-2::-1], strict=True):
            gradients.append(np.vstack([signal.T @ wanted, ones @ wanted]))
            if layer is not self.layers[0]:
                wanted = wanted @ layer[:-1].T
                wanted *= signal > 0
        return gradients[::-1]

    def climb(self, gradients: Sequence[Floats], rate: float) -> None:
        for layer, optimiser, gradient in zip(self.layers, self._optimisers, gradients, strict=True):
            layer *= 1 - rate * 0.003
            layer += rate * optimiser.direction(gradient)


class _Soap:
    """SOAP (Vyas and others, 2024): Adam along the axes on which a layer's gradients vary independently."""

    def __init__(self, layer: Floats) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def direction(self, gradient: Floats) -> Floats:
        for spread, product in zip(
            self._spreads, (gradient @ gradient.T, gradient.T @ gradient), strict=True
        ):
            spread += 0.02 * (product - spread)
        if self._steps % 25 == 1:
            axes = [
                np.linalg.eigh(spread.astype(np.float64))[1].astype(np.float32) for spread in self._spreads
            ]
            left, right = ((old.T @ new) ** 2 for old, new in zip(self._axes, axes, strict=True))
            self._square, self._axes = left.T @ self._square @ right, axes
        self._steps += 1
        left, right = self._axes
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * ((left.T @ gradient @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - 0.99**self._steps))
        step = left.T @ self._mean @ right / (size + 1e-3 * size.mean() + 1e-12)
        direction: Floats = left @ step @ right.T
        return direction


def softmax(scores: Floats, legal: NDArray[np.bool_]) -> Floats:
    scores = np.where(legal, scores, -np.inf)
    highest = reduce(np.maximum, scores.T)[:, None]
    # The floor keeps out numbers so tiny that the processor slows down for them.
    chances: Floats = np.exp(np.maximum(scores - highest, -25)) * legal
    return chances / across(chances)


def across(rows: Floats) -> Floats:
    """Each row's sum, as a column. For short rows a product is many times faster than `sum`."""
    return rows @ np.ones((rows.shape[1], 1), np.float32)
