"""Fits one network to its samples, with PyTorch, and writes it as the photo reader loads it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found]
from numpy.typing import NDArray

from pnp.scan import colour as tone
from pnp.scan.opolis.block_classifier import flipped_roads

Array = NDArray[Any]
Noise = np.random.Generator
Batch = Callable[[Noise], tuple[Array, Array]]
nn, functional = torch.nn, torch.nn.functional

# Each layer's outputs, kernel, stride, padding and dilation.
SHAPES: dict[str, Sequence[tuple[int, Any, int, int, int]]] = {
    "detector": [(12, 3, 2, 1, 1), (24, 3, 2, 1, 1), (24, 3, 1, 1, 1), (40, 3, 2, 1, 1), (40, 3, 1, 1, 1),
               (40, 3, 1, 2, 2), (40, 3, 1, 2, 2), (40, 3, 1, 1, 1), (8, 1, 1, 0, 1)],
    "blocks": [(16, 4, 2, 1, 1), (32, 3, 2, 1, 1), (48, 3, 1, 1, 1), (64, 3, 2, 1, 1), (64, 3, 1, 1, 1),
               (96, 3, 2, 1, 1), (160, (3, 4), 1, 0, 1), (19, 1, 1, 0, 1)],
    "numbers": [(16, 3, 1, 1, 1), (24, 3, 2, 1, 1), (40, 3, 2, 1, 1), (48, 3, 1, 1, 1), (64, 3, 2, 1, 1),
                (96, (4, 5), 1, 0, 1), (21, 1, 1, 0, 1)],
}  # fmt: skip
_FLIPPED_ROADS = np.array([[*flipped_roads(*steps), -1] for steps in ((-1, 1), (1, -1))])  # The last is no road.


class Pool:
    """Labelled patches. Most are soon learnt, so those that were last read badly are drawn more often."""

    def __init__(self, pictures: Array, labels: Array) -> None:
        self._pictures, self._labels = pictures, labels
        self._needs, self._drawn = np.ones(len(labels)), np.zeros(0, int)

    def draw(self, noise: Noise, size: int = 96) -> tuple[Array, Array]:
        some = noise.integers(len(self._needs), size=40 * size)
        self._drawn = noise.choice(some, size, replace=False, p=self._needs[some] / self._needs[some].sum())
        return self._pictures[self._drawn], self._labels[self._drawn]

    def mark(self, losses: Array) -> None:
        """Of the last draw."""
        self._needs[self._drawn] = 0.25 * self._needs[self._drawn] + np.clip(8 * losses, 0.03, 0.75)


def _mixed(pictures: Array, by: Array) -> Array:
    """Each picture's channels, mixed a little."""
    values = pictures.reshape(len(pictures), -1, 3).astype(np.float32, copy=False)
    return np.asarray(values @ (np.eye(3) + by).astype(np.float32)).reshape(pictures.shape)


def _tinted(pictures: Array, noise: Noise) -> Array:
    return np.asarray(np.maximum(_mixed(pictures, noise.normal(0, 0.035, (len(pictures), 3, 3))), 0))


def finder_batch(overviews: Sequence[tuple[Array, Array]], noise: Noise, side: int = 18) -> tuple[Array, Array]:
    pictures, truths = [], []
    for at in noise.integers(len(overviews), size=16):
        small, labels = overviews[at]
        wanted = np.argwhere(labels[..., noise.choice([0, 0, 2])] >= (noise.random() < 0.75))
        middle = wanted[noise.integers(len(wanted))] + noise.integers(-6, 7, 2) if len(wanted) else np.zeros(2, int)
        if min(labels.shape[:2]) < side:
            continue
        top, left = np.clip(middle - side // 2, 0, np.subtract(labels.shape[:2], side))
        picture = small[8 * top : 8 * (top + side) - 7, 8 * left : 8 * (left + side) - 7]
        truth = labels[top : top + side, left : left + side].copy()
        if noise.random() < 0.5:
            picture, truth = picture[::-1], truth[::-1] * (1, 1, 1, 1, -1, 1, -1, 1)
        if noise.random() < 0.5:
            picture, truth = picture[:, ::-1], truth[:, ::-1] * (1, 1, 1, -1, 1, 1, -1, 1)
        if noise.random() < 0.5:
            picture, truth = picture.swapaxes(0, 1), truth.swapaxes(0, 1)[..., [0, 1, 2, 4, 3, 5, 6, 7]]
            truth[..., 5] *= -1
        pictures.append(picture)
        truths.append(truth)
    light = np.exp(noise.normal(0, 0.2, (len(pictures), 1, 1, 1)) + noise.normal(0, 0.06, (len(pictures), 1, 1, 3)))
    return tone.locally(_tinted(np.array(pictures), noise) * light.astype(np.float32)), np.array(truths)


def _cut_off(picture: Array, noise: Noise) -> Array:
    """As at the photo's edge, whose last pixels run on."""
    towards = noise.choice([noise.uniform(0, 4), float(noise.integers(4))]) * np.pi / 2
    normal, last = np.array((np.cos(towards), np.sin(towards))), np.array(picture.shape[:2]) - 1
    spots = np.moveaxis(np.indices(picture.shape[:2]), 0, -1)
    beyond = np.maximum((spots - last / 2) @ normal - noise.uniform(-8, 20), 0)
    down, right = np.moveaxis(np.clip(np.rint(spots - beyond[..., None] * normal), 0, last).astype(int), -1, 0)
    return np.asarray(picture[down, right])


def blocks_batch(pool: Pool, noise: Noise) -> tuple[Array, Array]:
    pictures, truth = pool.draw(noise)
    size = len(truth)
    for axis in (0, 1):
        flipped = noise.random(size) < 0.5
        pictures[flipped] = np.flip(pictures[flipped], axis + 1)
        truth[flipped, 2] = _FLIPPED_ROADS[axis, truth[flipped, 2].astype(int)]
        truth[np.ix_(flipped, np.array([4 - axis, 6, 7]))] *= -1
    for at in range(size // 16):
        pictures[at] = _cut_off(pictures[at], noise)
    spread = (truth[:, 11] * np.exp(noise.normal(0, 0.12, size)))[:, None, None, None].astype(np.float32)
    mean = truth[:, None, None, 9:11] + spread * noise.normal(0, 0.1, (size, 1, 1, 2)).astype(np.float32)
    values = tone.against(pictures, tone.Tone(mean, spread[..., 0]))  # type: ignore[arg-type]
    return _mixed(values, noise.normal(0, 0.1, (size, 3, 3)) * ((1, 0.5, 0.5), (0.7, 1, 1), (0.7, 1, 1))), truth


def numbers_batch(pool: Pool, noise: Noise) -> tuple[Array, Array]:
    pictures, truth = pool.draw(noise)
    return tone.by_itself(_tinted(pictures, noise)), truth


def _named(scores: Any, truth: Any) -> Any:
    """Each patch's cross-entropy, or 0 where the truth is -1."""
    return functional.cross_entropy(scores, truth.long(), ignore_index=-1, reduction="none")


def _off(values: Any, truth: Any, weight: Any) -> Any:
    errors = functional.smooth_l1_loss(values, truth, reduction="none", beta=0.2).mean(-1)
    return (errors * weight).sum() / (weight.sum() + 1)


def _losses(name: str, out: Any, truth: Any) -> list[Any]:
    if name == "detector":
        there = [functional.binary_cross_entropy_with_logits(out[..., n], truth[..., n]) for n in range(3)]
        return [
            there[0],
            2 * there[1],
            8 * there[2],
            0.5 * _off(out[..., 3:5], truth[..., 3:5], truth[..., 1] + 2 * truth[..., 2]),
            _off(out[..., 5:7], truth[..., 5:7], truth[..., 0]),
            2 * _off(out[..., 7:], truth[..., 7:], truth[..., 0]),
        ]
    out, placed = out[:, 0, 0], (truth[:, 1] >= 0).float()
    kind, first, second, off = out.split([3, 4, 6, 6] if name == "blocks" else [3, 4, 10, 4], 1)
    return [
        _named(kind, truth[:, 0]),
        _named(first, truth[:, 1]),
        _named(second, truth[:, 2]),
        _off(off, truth[:, 3 : 3 + off.shape[1]], placed),
    ]


def network(name: str) -> Any:
    layers, inputs = [], 3
    for outputs, *steps in SHAPES[name]:
        layers += [nn.Conv2d(inputs, outputs, *steps), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    if name == "detector":  # Numbers are rare: starting from that saves many steps.
        layers[-3].bias.data[:3] = torch.tensor([-1, -2, -5])
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def _muon(weights: Any, momentum: Any, rate: float) -> None:
    """A step of the Muon optimiser, which needs far fewer of them than Adam: the update is made orthogonal."""
    update = weights.grad.add(momentum.mul_(0.9).add_(weights.grad), alpha=0.9).reshape(len(weights), -1)
    update /= update.norm() + 1e-9
    for _ in range(4):
        square = update @ update.T
        update = 3.4445 * update + (2.0315 * square @ square - 4.775 * square) @ update
    weights.data.mul_(len(weights) ** 0.5 / weights.data.norm()).sub_(update.view(weights.shape), alpha=rate)


def fit(name: str, model: Any, batch: Batch, pool: Pool | None, steps: int, pace: float) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    noise = np.random.default_rng(steps)
    momenta = {layer.weight: torch.zeros_like(layer.weight) for layer in list(model)[:-1:3]}
    adam = torch.optim.Adam([values for values in model.parameters() if values not in momenta], fused=True)
    recent = []
    for step in range(1, steps + 1):
        pictures, truth = (torch.from_numpy(np.ascontiguousarray(part, np.float32)) for part in batch(noise))
        losses = _losses(name, model(pictures.permute(0, 3, 1, 2)).permute(0, 2, 3, 1), truth)
        if pool:
            pool.mark(torch.stack(losses[:3]).sum(0).detach().numpy())
        losses = [loss.mean() for loss in losses]
        model.zero_grad()
        torch.stack(losses).sum().backward()
        now = pace / steps**0.5 * min(step / 50, 1 - step / steps)
        adam.param_groups[0]["lr"] = now / 5
        adam.step()
        for weights, momentum in momenta.items():
            _muon(weights, momentum, now)
        recent.append([loss.item() for loss in losses])
        if step % 250 == 0:
            print(name, step, np.mean(recent[-250:], axis=0).round(4), flush=True)


def soften_digits(model: Any, by: float = 1.3) -> None:
    """On patches that it has not seen, the number reader's chances are right when its scores are so much smaller."""
    for values in model[-1].parameters():
        values.data[3:17] /= by


def write(model: Any, path: Path) -> None:
    """With each normalisation folded into the layer before it."""
    layers = list(model.eval())
    fused = [nn.utils.fuse_conv_bn_eval(*layers[at : at + 2]) for at in range(0, len(layers) - 1, 3)] + layers[-1:]
    arrays: dict[str, Any] = {"steps": [(one.stride[0], one.padding[0], one.dilation[0]) for one in fused]}
    for at, layer in enumerate(fused):
        arrays[f"weights{at}"] = np.ascontiguousarray(layer.weight.detach().permute(0, 2, 3, 1).numpy(), np.float16)
        arrays[f"bias{at}"] = layer.bias.detach().numpy()
    np.savez_compressed(path, **arrays)
