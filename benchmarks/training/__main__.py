"""python -m benchmarks.training FONTS [detector] [blocks] [numbers]

FONTS is a folder of open condensed fonts, which docs/photos.md lists. It needs PyTorch, 16 GB and some three hours.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.simulate import printings, surfaces
from benchmarks.simulate.camera import Array
from benchmarks.training import invented_conditions as conditions
from benchmarks.training import number_samples as numbers
from benchmarks.training import block_samples as scenes
from benchmarks.training import title_templates as titles
from benchmarks.training import fit
from pnp.opolis.legibility import HIGHEST_NUMBER
from pnp.scan.opolis.condition_numbers import LEARNT
from scorer.database.load import load
from scorer.opolis.deck import Deck


class Round(NamedTuple):
    seeds: range  # Of its scenes.
    own: float  # The share of them with our own cards.
    pace: float
    steps: dict[str, int]


# A network learns its hardest patches by heart, and is then too sure of itself. A gentle round on new ones mends that.
_ROUNDS = (
    Round(range(3400), 0.33, 1.7, {"detector": 8000, "blocks": 24_000, "numbers": 14_000}),
    Round(range(3400, 5800), 0.45, 0.35, {"blocks": 6000, "numbers": 4500}),
)
_CONDITIONS = 40_000


def _stacked(samples: Iterable[tuple[Array, list[float]]]) -> tuple[Array, Array]:
    pictures, labels = zip(*samples, strict=True)
    return np.array(pictures), np.array(labels, np.float32)


def _our_printings() -> list[scenes.Ours]:
    inks = [("--ink", ink) for ink in ("full", "low")]
    old = [printings.printed(printings.release_1(), *ink, marks) for ink in inks for marks in ("--marks", "--no-marks")]
    new = [printings.ours(*ink, marks) for ink in inks for marks in ("--marks", "--no-marks", "--no-marks")]
    return [*((one, conditions.RELEASE_1_DISC) for one in old), *((one, conditions.OUR_DISC) for one in new)]


def _corners(
    deck: Deck, ours: Sequence[scenes.Ours], fonts: Sequence[Path], noise: surfaces.Noise
) -> Iterator[tuple[Array, list[float]]]:
    for at in range(_CONDITIONS):
        if at % 40 == 0:
            cloth = surfaces.surface(noise.choice(surfaces.KINDS), noise)
        number = int(noise.integers(1, 19) if noise.random() < 0.85 else noise.integers(19, HIGHEST_NUMBER + 1))
        printing, disc = ours[int(noise.integers(len(ours)))]
        if number in printing.conditions and noise.random() < 0.4:
            side = conditions.Condition(printing.conditions[number], disc, False)
        else:
            # The title's first letter is in view, and tells a blurred 5 from a 6. Other languages have others.
            name = deck.cards[number].name if number in deck.cards and noise.random() < 0.85 else ""
            side = conditions.condition(noise, number, fonts, noise.random() < 0.8, noise.random() < 0.15, name)
        yield from numbers.patches(side, number, cloth, noise)


def _batches(
    one: Round, deck: Deck, ours: Sequence[scenes.Ours], fonts: Sequence[Path], digit_fonts: Sequence[Path]
) -> dict[str, tuple[fit.Batch, fit.Pool | None]]:
    noise, overviews, patches = np.random.default_rng(one.seeds.start), [], []
    for seed in one.seeds:
        truth = scenes.truth(seed, deck, ours, fonts, one.own)
        overviews.append(scenes.overview(truth, noise))
        patches += [*scenes.patches(truth, noise), *scenes.patches(truth, noise)]
    blocks = fit.Pool(*_stacked(patches))
    batches: dict[str, tuple[fit.Batch, fit.Pool | None]] = {
        "detector": (partial(fit.finder_batch, overviews), None),
        "blocks": (partial(fit.blocks_batch, blocks), blocks),
    }
    if "numbers" in one.steps:
        others = numbers.other_things(np.array([picture for picture, _ in patches[::25]]))
        corners = fit.Pool(*_stacked([*others, *_corners(deck, ours, digit_fonts, noise)]))
        batches["numbers"] = partial(fit.numbers_batch, corners), corners
    return batches


def main(folder: str, names: Sequence[str]) -> None:
    fonts, ours, deck = sorted(Path(folder).iterdir()), _our_printings(), load().deck(GAME)
    bebas = next(font for font in fonts if "bebas" in font.name.lower())
    titles.write(deck, bebas)
    models = {name: fit.network(name) for name in names or fit.SHAPES}
    for one in _ROUNDS:
        one = one._replace(steps={name: steps for name, steps in one.steps.items() if name in models})
        if one.steps:
            batches = _batches(one, deck, ours, fonts, fonts + [bebas] * len(fonts))
            for name, steps in one.steps.items():
                fit.fit(name, models[name], *batches.pop(name), steps, one.pace)
    if "numbers" in models:
        fit.soften_digits(models["numbers"])
    for name, model in models.items():
        fit.write(model, LEARNT / f"{name}.npz")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
