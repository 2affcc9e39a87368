"""Runs the small convolutional networks that `python -m benchmarks.training` writes."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pnp.scan.pixels import Floats, products

_BATCH = 32  # Pictures at a time, to keep memory small.


class Layer(NamedTuple):
    weights: Floats  # Outputs, rows, columns, inputs.
    bias: Floats
    stride: int
    padding: int
    dilation: int


@cache
def _layers(path: Path) -> list[Layer]:
    with np.load(path) as file:
        return [
            Layer(file[f"weights{at}"].astype(np.float32), file[f"bias{at}"], *map(int, steps))
            for at, steps in enumerate(file["steps"])
        ]


def _convolved(values: Floats, layer: Layer) -> Floats:
    outputs, rows, columns, _ = layer.weights.shape
    pad, stride, gap = (layer.padding,) * 2, layer.stride, layer.dilation
    reach = (rows - 1) * gap + 1, (columns - 1) * gap + 1
    windows = sliding_window_view(np.pad(values, ((0, 0), pad, pad, (0, 0))), reach, (1, 2))
    windows = windows[:, ::stride, ::stride, :, ::gap, ::gap].transpose(0, 1, 2, 4, 5, 3)
    result = products(windows.reshape(-1, layer.weights[0].size), layer.weights.reshape(outputs, -1))
    result += layer.bias
    return np.asarray(result.reshape(*windows.shape[:3], outputs))


def run(path: Path, pictures: Floats) -> Floats:
    """Pictures, rows, columns and channels, in and out."""
    *hidden, last = _layers(path)
    results = []
    for at in range(0, len(pictures), _BATCH):
        values: Floats = pictures[at : at + _BATCH].astype(np.float32)
        for layer in hidden:
            values = np.maximum(_convolved(values, layer), 0)
        results.append(_convolved(values, last))
    return np.concatenate(results)


def chances(scores: Floats) -> Floats:
    """Softmax, along the last axis."""
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
