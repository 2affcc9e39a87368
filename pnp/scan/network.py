"""Runs a small convolutional network from its stored weights."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.pixels import Floats, dot_products

WEIGHTS = Path(__file__).parent / "weights"
_BATCH = 32  # Pictures at a time, to keep memory small.


@cache
def _layers(name: str) -> list[tuple[Floats, Floats, int, int, int]]:
    """Each layer's arguments for `_convolved`."""
    with np.load(WEIGHTS / f"{name}.npz") as file:
        steps = enumerate(file["steps"].tolist())
        return [(file[f"weights{at}"].astype(np.float32), file[f"bias{at}"], *rest) for at, rest in steps]


def _convolved(values: Floats, weights: Floats, bias: Floats, stride: int, padding: int, dilation: int) -> Floats:
    outputs, rows, columns, _ = weights.shape
    count, height, width, channels = values.shape
    padded = np.zeros((count, height + 2 * padding, width + 2 * padding, channels), np.float32)
    padded[:, padding : padding + height, padding : padding + width] = values
    windows = sliding_window_view(padded, ((rows - 1) * dilation + 1, (columns - 1) * dilation + 1), (1, 2))
    windows = windows[:, ::stride, ::stride, :, ::dilation, ::dilation].transpose(0, 1, 2, 4, 5, 3)
    result = dot_products(windows.reshape(-1, weights[0].size), weights.reshape(outputs, -1))
    result += bias
    return np.asarray(result.reshape(*windows.shape[:3], outputs))


def run_network(name: str, pictures: Floats) -> Floats:
    """The input and the result are both indexed by picture, row, column and channel."""
    *hidden, last = _layers(name)
    results = []
    for at in range(0, len(pictures), _BATCH):
        values: Floats = pictures[at : at + _BATCH].astype(np.float32)
        for layer in hidden:
            values = _convolved(values, *layer)
            np.maximum(values, 0, out=values)
        results.append(_convolved(values, *last))
    return np.concatenate(results)
