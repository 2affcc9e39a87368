"""python -m benchmarks.training.outlines

It makes weights similar to those in use.
It needs PyTorch, 3 GB, and about an hour of one core that has bfloat16 instructions.
"""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
import torch  # type: ignore[import-not-found]

from benchmarks.simulate.camera import Array
from benchmarks.simulate.surfaces import Noise
from benchmarks.training.fit import muon, write
from benchmarks.training.outlines.decks import artwork, random_table
from benchmarks.training.outlines.samples import random_city, sample
from pnp.scan.network import WEIGHTS

nn, functional = torch.nn, torch.nn.functional
# Each stage's inputs, and each of its layers' outputs, kernel, stride, padding and dilation.
_STAGES = {
    "down4": (4, [(16, 4, 2, 1, 1), (32, 4, 2, 1, 1), (32, 3, 1, 1, 1)]),
    "down8": (32, [(48, 4, 2, 1, 1), (48, 3, 1, 1, 1)]),
    "down16": (48, [(80, 4, 2, 1, 1), (80, 3, 1, 1, 1), (80, 3, 1, 2, 2), (80, 3, 1, 1, 1), (4 * 48, 1, 1, 0, 1)]),
    "up8": (48, [(48, 3, 1, 1, 1), (48, 3, 1, 1, 1), (4 * 32, 1, 1, 0, 1)]),
    "up4": (32, [(32, 3, 1, 1, 1), (4 * 2, 3, 1, 1, 1)]),
}
_BATCH = 16
# Steps, pace and rivals. The second round dwells on the hard cities.
_ROUNDS = (24_000, 1.7, 1), (6000, 0.4, 4), (2200, 0.15, 1)
_KEPT = 400  # So many paintings, tables and cities are drawn from, and they are replaced as training goes on.


def network() -> Any:
    stages = nn.ModuleDict()
    for name, (inputs, shapes) in _STAGES.items():
        layers = []
        for outputs, *steps in shapes:
            layers += [nn.Conv2d(inputs, outputs, *steps), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
            inputs = outputs
        stages[name] = nn.Sequential(*layers[:-2])
    return stages.to(memory_format=torch.channels_last)


def _maps(stages: Any, values: Any) -> Any:
    """As `card_maps`, before the scores become chances."""
    fine = stages["down4"](values)
    middle = stages["down8"](fine.relu())
    middle = middle + functional.pixel_shuffle(stages["down16"](middle.relu()), 2)
    fine = fine + functional.pixel_shuffle(stages["up8"](middle.relu()), 2)
    return functional.pixel_shuffle(stages["up4"](fine.relu()), 2)


def _batches(noise: Noise, needs: Array, rivals: int) -> Iterator[tuple[Array, Array, Array]]:
    """Inputs, labels, and their cities. Of so many `rivals`, the city with the least need makes way for a new one."""
    arts = [artwork(noise) for _ in range(_KEPT)]
    tables = [random_table(arts, noise) for _ in range(_KEPT)]
    cities = [random_city(arts, noise) for _ in range(_KEPT)]
    while True:
        for _ in range(1 if rivals == 1 else 2):
            learnt = min(noise.integers(_KEPT, size=rivals), key=lambda at: needs[at])
            cities[learnt], needs[learnt] = random_city(arts, noise), needs.mean()
        if noise.random() < 0.1:
            arts[noise.integers(_KEPT)], tables[noise.integers(_KEPT)] = artwork(noise), random_table(arts, noise)
        drawn = noise.integers(_KEPT, size=_BATCH)
        values, labels = zip(*(sample(cities[at], tables, noise) for at in drawn), strict=True)
        yield np.array(values), np.array(labels), drawn


def train(stages: Any, steps: int, pace: float, rivals: int) -> Iterator[int]:
    """Yields after each step."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    hidden = [layer.weight for stage in stages.values() for layer in list(stage)[:-1:3]]
    momenta = {weights: torch.zeros_like(weights) for weights in hidden}
    adam = torch.optim.Adam([values for values in stages.parameters() if values not in momenta], fused=True)
    recent, needs = [], np.full(_KEPT, 0.1)
    for step, (*batch, drawn) in zip(
        range(1, steps + 1), _batches(np.random.default_rng(steps), needs, rivals), strict=False
    ):
        values, labels = map(torch.from_numpy, batch)
        with torch.autocast("cpu", torch.bfloat16):
            scores = _maps(stages, values.permute(0, 3, 1, 2))
        losses = functional.binary_cross_entropy_with_logits(scores.float(), labels, reduction="none")
        card, core = losses.mean((0, 2, 3))
        needs[drawn] += 0.4 * (losses[:, 1].detach().mean((1, 2)).numpy() - needs[drawn])
        stages.zero_grad()
        (0.4 * card + core).backward()
        now = pace / steps**0.5 * min(step / 50, 1 - step / steps)
        adam.param_groups[0]["lr"] = now / 5
        adam.step()
        for weights, momentum in momenta.items():
            muon(weights, momentum, now)
        recent.append((card.item(), core.item()))
        if step % 250 == 0:
            print(step, np.mean(recent[-250:], axis=0).round(4), flush=True)
        yield step


def main() -> None:
    stages = network()
    for one in _ROUNDS:
        for _ in train(stages, *one):
            pass
    for name, stage in stages.items():
        write(stage, WEIGHTS / "outlines" / f"{name}.npz")


if __name__ == "__main__":
    main()
