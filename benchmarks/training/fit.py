"""Fits one network to its samples, with PyTorch, and writes it as the photo reader loads it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found]
from numpy.typing import NDArray

from benchmarks.training.obstacle_samples import INPUT_GAIN, Sample
from pnp.scan import colour
from pnp.scan.city.obstacle_detector import CHANNELS, OUTPUTS, PARTS, STRIDE
from pnp.scan.opolis.networks import BlockNet, DetectorNet, NumberNet, flipped_roads

Array = NDArray[Any]
Noise = np.random.Generator
Batch = Callable[[Noise], tuple[Array, Array]]
nn, functional = torch.nn, torch.nn.functional

# Each layer's outputs, kernel, stride, padding and dilation.
SHAPES: dict[str, Sequence[tuple[int, Any, int, int, int]]] = {
    "detector": [(12, 3, 2, 1, 1), (24, 3, 2, 1, 1), (24, 3, 1, 1, 1), (40, 3, 2, 1, 1), (40, 3, 1, 1, 1),
               (40, 3, 1, 2, 2), (40, 3, 1, 2, 2), (40, 3, 1, 1, 1), (DetectorNet.LOG_SCALE + 1, 1, 1, 0, 1)],
    "blocks": [(16, 4, 2, 1, 1), (32, 3, 2, 1, 1), (48, 3, 1, 1, 1), (64, 3, 2, 1, 1), (64, 3, 1, 1, 1),
               (96, 3, 2, 1, 1), (160, (3, 4), 1, 0, 1), (BlockNet.WARP.stop, 1, 1, 0, 1)],
    "numbers": [(16, 3, 1, 1, 1), (24, 3, 2, 1, 1), (40, 3, 2, 1, 1), (48, 3, 1, 1, 1), (64, 3, 2, 1, 1),
                (96, (4, 5), 1, 0, 1), (NumberNet.LOG_SCALE + 1, 1, 1, 0, 1)],
    "obstacles": [(20, 3, 2, 1, 1), (32, 3, 2, 1, 1), (32, 3, 2, 1, 1), (32, 3, 1, 1, 1), (32, 3, 1, 2, 2),
                  (32, 3, 1, 3, 3), (32, 3, 1, 1, 1), (OUTPUTS * PARTS**2, 1, 1, 0, 1)],
    "edges": [(16, 4, 2, 1, 1), (24, 3, 2, 1, 1), (32, 3, 1, 1, 1), (40, 3, 2, 1, 1), (40, 3, 1, 1, 1),
              (64, (6, 4), 1, 0, 1), (1, 1, 1, 0, 1)],
}  # fmt: skip
_FLIPPED_ROADS = np.array([[*flipped_roads(*steps), -1] for steps in ((-1, 1), (1, -1))])  # The last is no road.
# The columns of a patch's label. Three classes come first, then the corrections to its pose, then a block's balance.
_CLASSES, _ROAD, _SHIFT_DOWN_ACROSS, _SHEARS, _MEAN_TINTS, _SPREAD = 3, 2, (4, 3), (6, 7), slice(9, 11), 11
_CLASS_SCORES = {
    "blocks": (BlockNet.CONTENT, BlockNet.ZONE, BlockNet.ROAD),
    "numbers": (NumberNet.CONTENT, NumberNet.TENS, NumberNet.UNITS),
}
_COS, _SIN = range(DetectorNet.TURN.start, DetectorNet.TURN.stop)


class Pool:
    """Labelled patches. Most are soon learnt, so those that were last read badly are drawn more often."""

    def __init__(self, pictures: Array, labels: Array) -> None:
        self._pictures, self._labels = pictures, labels
        self._needs, self._drawn = np.ones(len(labels)), np.zeros(0, int)

    def draw(self, noise: Noise, size: int = 96) -> tuple[Array, Array]:
        some = noise.integers(len(self._needs), size=40 * size)
        self._drawn = noise.choice(some, size, replace=False, p=self._needs[some] / self._needs[some].sum())
        return self._pictures[self._drawn], self._labels[self._drawn]

    def record(self, losses: Array) -> None:
        """Takes the losses of the last draw's patches."""
        self._needs[self._drawn] = 0.25 * self._needs[self._drawn] + np.clip(8 * losses, 0.03, 0.75)


def _mixed(pictures: Array, by: Array) -> Array:
    """Each picture's channels, mixed a little."""
    values = pictures.reshape(len(pictures), -1, 3).astype(np.float32, copy=False)
    return np.asarray(values @ (np.eye(3) + by).astype(np.float32)).reshape(pictures.shape)


def _tinted(pictures: Array, noise: Noise) -> Array:
    return np.asarray(np.maximum(_mixed(pictures, noise.normal(0, 0.035, (len(pictures), 3, 3))), 0))


def detector_batch(photos: Sequence[tuple[Array, Array]], noise: Noise, side: int = 18) -> tuple[Array, Array]:
    pictures, truths, stride = [], [], DetectorNet.STRIDE
    centred_on = [DetectorNet.ON_BLOCK, DetectorNet.ON_BLOCK, DetectorNet.AT_NUMBER]
    for at in noise.integers(len(photos), size=16):
        small, labels = photos[at]
        wanted = np.argwhere(labels[..., noise.choice(centred_on)] >= (noise.random() < 0.75))
        middle = wanted[noise.integers(len(wanted))] + noise.integers(-6, 7, 2) if len(wanted) else np.zeros(2, int)
        if min(labels.shape[:2]) < side:
            continue
        top, left = np.clip(middle - side // 2, 0, np.subtract(labels.shape[:2], side))
        picture = small[stride * top : stride * (top + side - 1) + 1, stride * left : stride * (left + side - 1) + 1]
        truth = labels[top : top + side, left : left + side].copy()
        for axis in (0, 1):
            if noise.random() < 0.5:
                picture, truth = np.flip(picture, axis), np.flip(truth, axis)
                truth[..., [DetectorNet.OFFSET.start + 1 - axis, _SIN]] *= -1
        if noise.random() < 0.5:
            picture, truth = picture.swapaxes(0, 1), truth.swapaxes(0, 1)
            truth[..., DetectorNet.OFFSET] = np.flip(truth[..., DetectorNet.OFFSET], -1)
            truth[..., _COS] *= -1
        pictures.append(picture)
        truths.append(truth)
    light = np.exp(noise.normal(0, 0.2, (len(pictures), 1, 1, 1)) + noise.normal(0, 0.06, (len(pictures), 1, 1, 3)))
    return colour.normalised_locally(_tinted(np.array(pictures), noise) * light.astype(np.float32)), np.array(truths)


def _cut_off(picture: Array, noise: Noise) -> Array:
    """Cuts the patch off as the photo's edge would, beyond which the last pixels repeat."""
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
        truth[flipped, _ROAD] = _FLIPPED_ROADS[axis, truth[flipped, _ROAD].astype(int)]
        truth[np.ix_(flipped, np.array([_SHIFT_DOWN_ACROSS[axis], *_SHEARS]))] *= -1
    for at in range(size // 16):
        pictures[at] = _cut_off(pictures[at], noise)
    spread = (truth[:, _SPREAD] * np.exp(noise.normal(0, 0.12, size)))[:, None, None, None].astype(np.float32)
    mean = truth[:, None, None, _MEAN_TINTS] + spread * noise.normal(0, 0.1, (size, 1, 1, 2)).astype(np.float32)
    values = colour.normalised_to_city(pictures, colour.ColourBalance(mean, spread[..., 0]))  # type: ignore[arg-type]
    return _mixed(values, noise.normal(0, 0.1, (size, 3, 3)) * ((1, 0.5, 0.5), (0.7, 1, 1), (0.7, 1, 1))), truth


def numbers_batch(pool: Pool, noise: Noise) -> tuple[Array, Array]:
    pictures, truth = pool.draw(noise)
    return colour.normalised_alone(_tinted(pictures, noise)), truth


def obstacles_batch(samples: Sequence[Sample], crops: Pool, noise: Noise, side: int = 128) -> tuple[Array, Array]:
    """A crop is a sample's number, and where it lies down and across that sample, from 0 to 1."""
    part, inputs, truths = STRIDE // PARTS, [], []
    for at, *place in crops.draw(noise, 24)[0]:
        picture, labels = samples[int(at)]
        top, left = (np.maximum(np.subtract(labels.shape[:2], side // part), 0) * place).astype(int)
        picture = picture[part * top :, part * left :][:side, :side]
        labels = labels[top:, left:][: side // part, : side // part]
        picture, labels = (
            np.pad(one, [(0, length - own) for own in one.shape[:2]] + [(0, 0)])
            for one, length in ((picture, side), (labels, side // part))
        )
        down, across, (one, other) = *noise.choice([1, -1], 2), noise.permutation(2)
        inputs.append(picture[::down, ::across].transpose(one, other, 2))
        truths.append(labels[::down, ::across].transpose(one, other, 2))
    mixes = np.tile(np.eye(CHANNELS, dtype=np.float32) / INPUT_GAIN, (len(inputs), 1, 1))
    for mix in mixes:  # Red, green and blue change places, and the contrast changes.
        swapped = np.linalg.solve(colour.TO_OPPONENTS, colour.TO_OPPONENTS[noise.permutation(3)])
        mix[:3, :3] = swapped * np.exp(noise.normal(0, 0.15)) / INPUT_GAIN
    values = np.array(inputs, np.float32)
    return (values.reshape(len(values), -1, CHANNELS) @ mixes).reshape(values.shape), np.array(truths)


def edges_batch(pool: Pool, noise: Noise) -> tuple[Array, Array]:
    pictures, truth = pool.draw(noise)
    flipped = noise.random(len(truth)) < 0.5
    pictures[flipped] = np.flip(pictures[flipped], 2)
    return colour.normalised_alone(_tinted(pictures, noise)), truth


def _obstacle_losses(out: Any, truth: Any) -> list[Any]:
    """For each crop. A thing that is missed costs more than a false alarm."""
    touches, is_there = functional.pixel_shuffle(out.permute(0, 3, 1, 2), PARTS).unbind(1)
    touching, anything, weight = truth.unbind(-1)
    entropy = functional.binary_cross_entropy_with_logits
    return [
        3 * entropy(touches, touching, weight * (1 + touching), reduction="none").mean((1, 2)),
        0.5 * entropy(is_there, anything, (weight > 0).float(), reduction="none").mean((1, 2)),
    ]


def _pose_loss(values: Any, truth: Any, weight: Any) -> Any:
    errors = functional.smooth_l1_loss(values, truth, reduction="none", beta=0.2).mean(-1)
    return (errors * weight).sum() / (weight.sum() + 1)


def _detector_losses(out: Any, truth: Any) -> list[Any]:
    maps = DetectorNet.ON_BLOCK, DetectorNet.AT_CENTRE, DetectorNet.AT_NUMBER
    block, centre, number = (truth[..., at] for at in maps)
    poses = (DetectorNet.OFFSET, centre + 2 * number), (DetectorNet.TURN, block), ([DetectorNet.LOG_SCALE], block)
    losses = [functional.binary_cross_entropy_with_logits(out[..., at], truth[..., at]) for at in maps]
    losses += [_pose_loss(out[..., at], truth[..., at], where) for at, where in poses]
    return [weight * loss for weight, loss in zip((1, 2, 8, 0.5, 1, 2), losses, strict=True)]


def _losses(name: str, out: Any, truth: Any) -> list[Any]:
    """For a patch network: each patch's cross-entropy for the three classes (0 for a label of -1), and a pose loss."""
    if name == "detector":
        return _detector_losses(out, truth)
    if name == "obstacles":
        return _obstacle_losses(out, truth)
    if name == "edges":
        return [0.3 * functional.smooth_l1_loss(out.flatten(), truth, reduction="none", beta=0.15)]
    out, classes = out[:, 0, 0], _CLASS_SCORES[name]
    pose, labels = out[:, classes[-1].stop :], truth[:, :_CLASSES].long()
    losses = [
        functional.cross_entropy(out[:, scores], labels[:, at], ignore_index=-1, reduction="none")
        for at, scores in enumerate(classes)
    ]
    has_pose = (labels[:, 1] >= 0).float()
    return [*losses, _pose_loss(pose, truth[:, _CLASSES : _CLASSES + pose.shape[1]], has_pose)]


def network(name: str) -> Any:
    layers, inputs = [], CHANNELS if name == "obstacles" else 3
    for outputs, *steps in SHAPES[name]:
        layers += [nn.Conv2d(inputs, outputs, *steps), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    if name == "detector":  # Numbers are rare: starting from that saves many steps.
        layers[-3].bias.data[: DetectorNet.OFFSET.start] = torch.tensor([-1, -2, -5])
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def start_from(path: Path, model: Any, pictures: Array) -> None:
    """Undoes `write`. Each batch normalisation is set to change nothing on pictures like these."""
    values, layers = torch.from_numpy(pictures.astype(np.float32)).permute(0, 3, 1, 2), list(model)
    with np.load(path) as file, torch.no_grad():
        for at, layer in enumerate(layers[::3]):
            layer.weight.copy_(torch.from_numpy(file[f"weights{at}"]).permute(0, 3, 1, 2))
            layer.bias.copy_(torch.from_numpy(file[f"bias{at}"]))
            if layer is not layers[-1]:
                sums, normalisation = layer(values), layers[3 * at + 1]
                normalisation.weight.copy_(sums.std((0, 2, 3)))
                normalisation.bias.copy_(sums.mean((0, 2, 3)))
                layer.weight /= torch.linalg.vector_norm(layer.weight, dim=(1, 2, 3), keepdim=True)
                values = sums.relu()


def muon(weights: Any, momentum: Any, rate: float) -> None:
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
            pool.record(torch.stack(losses[:_CLASSES]).sum(0).detach().numpy())
        losses = [loss.mean() for loss in losses]
        model.zero_grad()
        torch.stack(losses).sum().backward()
        now = pace / steps**0.5 * min(step / 50, 1 - step / steps)
        adam.param_groups[0]["lr"] = now / 5
        adam.step()
        for weights, momentum in momenta.items():
            muon(weights, momentum, now)
        recent.append([loss.item() for loss in losses])
        if step % 250 == 0:
            print(name, step, np.mean(recent[-250:], axis=0).round(4), flush=True)


def soften_digits(model: Any, by: float = 1.3) -> None:
    """Temperature scaling: with its digits' scores divided by this, the network's chances hold on unseen patches."""
    for values in model[-1].parameters():
        values.data[NumberNet.TENS.start : NumberNet.UNITS.stop] /= by


def write(model: Any, path: Path, halfway: bool = False) -> None:
    """Saves the weights, with each batch normalisation folded into the layer before it.

    `halfway` saves their mean with the stored ones that they started from. That forgets less of other decks' art.
    """
    layers = list(model.eval())
    fused = [nn.utils.fuse_conv_bn_eval(*layers[at : at + 2]) for at in range(0, len(layers) - 1, 3)] + layers[-1:]
    arrays: dict[str, Any] = {"steps": [(one.stride[0], one.padding[0], one.dilation[0]) for one in fused]}
    for at, layer in enumerate(fused):
        arrays[f"weights{at}"] = np.ascontiguousarray(layer.weight.detach().permute(0, 2, 3, 1).numpy(), np.float16)
        arrays[f"bias{at}"] = layer.bias.detach().numpy()
    if halfway:
        with np.load(path) as stored:
            arrays |= {key: (stored[key] + arrays[key]) / 2 for key in arrays.keys() - {"steps"}}
    np.savez_compressed(path, **arrays)
