"""python -m benchmarks.training FONTS [finder] [blocks] [numbers]

FONTS is a folder of open condensed fonts, which docs/photos.md lists. It needs PyTorch, and about an hour.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.simulate import printings, surfaces
from benchmarks.simulate.camera import Array
from benchmarks.training import conditions, fit, numbers, scenes, titles
from pnp.sprawlopolis.numbers import LEARNT
from scorer.database.load import load
from scorer.sprawlopolis.game import GAME

_SCENES = 1800
_CONDITIONS = 20_000
_STEPS = {"finder": 5000, "blocks": 12_000, "numbers": 8000}


def _stacked(samples: Iterable[tuple[Array, list[float]]]) -> tuple[Array, Array]:
    pictures, labels = zip(*samples, strict=True)
    return np.array(pictures), np.array(labels, np.float32)


def _our_printings() -> list[scenes.Ours]:
    inks = [("--ink", ink) for ink in ("full", "low")]
    old = [printings.printed(printings.release_1(), *ink, marks) for ink in inks for marks in ("--marks", "--no-marks")]
    new = [printings.ours(*ink, marks) for ink in inks for marks in ("--marks", "--no-marks", "--no-marks")]
    return [*((one, conditions.RELEASE_1_DISC) for one in old), *((one, conditions.OUR_DISC) for one in new)]


def main(folder: str, names: Sequence[str]) -> None:
    fonts, ours, deck = sorted(Path(folder).iterdir()), _our_printings(), load().deck(GAME)
    titles.write(deck, next(font for font in fonts if "bebas" in font.name.lower()))
    noise = np.random.default_rng(0)
    overviews, blocks = [], []
    for seed in range(_SCENES):
        truth = scenes.truth(seed, deck, ours, fonts)
        overviews.append(scenes.overview(truth, noise))
        blocks += [*scenes.patches(truth, noise), *scenes.patches(truth, noise)]
    corners = [*numbers.other_things(np.array([picture for picture, _ in blocks[::40]]))]
    for at in range(_CONDITIONS):
        if at % 100 == 0:
            cloth = surfaces.surface(noise.choice(surfaces.KINDS), noise)
        number = int(noise.integers(1, 19) if noise.random() < 0.85 else noise.integers(19, 31))
        printing, disc = ours[noise.integers(len(ours))]
        if number in printing.conditions and noise.random() < 0.2:
            side = conditions.Condition(printing.conditions[number], disc, False)
        else:
            # The title's first letter is in view, and tells a blurred 5 from a 6. Other languages have others.
            name = deck.cards[number].name if number in deck.cards and noise.random() < 0.85 else ""
            side = conditions.condition(noise, number, fonts, noise.random() < 0.65, noise.random() < 0.15, name)
        corners += numbers.patches(side, number, cloth, noise)
    batches: dict[str, fit.Batch] = {
        "finder": partial(fit.finder_batch, overviews),
        "blocks": partial(fit.blocks_batch, *_stacked(blocks)),
        "numbers": partial(fit.numbers_batch, *_stacked(corners)),
    }
    for name in names or batches:
        model = fit.network(name)
        fit.fit(name, model, batches[name], _STEPS[name])
        fit.write(model, LEARNT / f"{name}.npz")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
