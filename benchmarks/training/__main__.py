"""python -m benchmarks.training FONTS [detector] [blocks] [numbers] [--new-art]

FONTS is a folder of open condensed fonts, which docs/development.md lists.
It needs PyTorch, 16 GB and some three hours; with --new-art, twenty minutes.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.simulate import printings, surfaces
from benchmarks.simulate.camera import Array
from benchmarks.simulate.sprawlopolis import GAME
from benchmarks.training import block_samples, fit, invented_conditions, number_samples, title_templates
from pnp.opolis.marks import HIGHEST_NUMBER
from pnp.scan.network import WEIGHTS
from scorer.database.load import load
from scorer.opolis.deck import Deck


class Round(NamedTuple):
    seeds: range  # Of its scenes.
    own: float  # The share of them with our own cards.
    pace: float  # A factor for the learning rate.
    steps: dict[str, int]


# A network learns its hardest patches by heart, and is then too sure of itself. A gentle round on new ones mends that.
_ROUNDS = (
    Round(range(3400), 0.33, 1.7, {"detector": 8000, "blocks": 24_000, "numbers": 14_000}),
    Round(range(3400, 5800), 0.45, 0.35, {"blocks": 6000, "numbers": 4500}),
)
_NEW_ART = Round(range(5800, 7800), 0.45, 0.25, {"blocks": 6000})  # It starts from the stored weights.
_CONDITIONS = 40_000


def _stacked(samples: Iterable[tuple[Array, list[float]]]) -> tuple[Array, Array]:
    pictures, labels = zip(*samples, strict=True)
    return np.array(pictures), np.array(labels, np.float32)


def _our_printings() -> list[block_samples.Ours]:
    inks = [("--ink", ink) for ink in ("full", "low")]
    old = [printings.printed(printings.release(1), *ink, marks) for ink in inks for marks in ("--marks", "--no-marks")]
    new = [printings.ours(*ink, marks) for ink in inks for marks in ("--marks", "--no-marks", "--no-marks")]
    new += [printings.ours(*ink, "--no-marks", source=printings.release(n)) for ink in inks for n in (2, 3)]
    return [
        *((one, invented_conditions.RELEASE_1_DISC) for one in old),
        *((one, invented_conditions.OUR_DISC) for one in new),
    ]


def _number_patches(
    deck: Deck, ours: Sequence[block_samples.Ours], fonts: Sequence[Path], noise: surfaces.Noise
) -> Iterator[tuple[Array, list[float]]]:
    for at in range(_CONDITIONS):
        if at % 40 == 0:
            cloth = surfaces.surface(noise.choice(surfaces.KINDS), noise)
        number = int(noise.integers(1, 19) if noise.random() < 0.85 else noise.integers(19, HIGHEST_NUMBER + 1))
        printing, disc = ours[int(noise.integers(len(ours)))]
        if number in printing.conditions and noise.random() < 0.4:
            side = invented_conditions.Condition(printing.conditions[number], disc, False)
        else:
            # The title's first letter is in view, and tells a blurred 5 from a 6. Other languages have others.
            name = deck.cards[number].name if number in deck.cards and noise.random() < 0.85 else ""
            side = invented_conditions.condition(
                noise, number, fonts, noise.random() < 0.8, noise.random() < 0.15, name
            )
        yield from number_samples.patches(side, number, cloth, noise)


def _batches(
    one: Round, deck: Deck, ours: Sequence[block_samples.Ours], fonts: Sequence[Path], digit_fonts: Sequence[Path]
) -> dict[str, tuple[fit.Batch, fit.Pool | None]]:
    noise, small_photos, patches = np.random.default_rng(one.seeds.start), [], []
    for seed in one.seeds:
        photo = block_samples.labelled_photo(seed, deck, ours, fonts, one.own)
        small_photos.append(block_samples.detector_sample(photo, noise))
        patches += [*block_samples.patches(photo, noise), *block_samples.patches(photo, noise)]
    blocks = fit.Pool(*_stacked(patches))
    batches: dict[str, tuple[fit.Batch, fit.Pool | None]] = {
        "detector": (partial(fit.detector_batch, small_photos), None),
        "blocks": (partial(fit.blocks_batch, blocks), blocks),
    }
    if "numbers" in one.steps:
        others = number_samples.other_things(np.array([picture for picture, _ in patches[::25]]))
        corners = fit.Pool(*_stacked([*others, *_number_patches(deck, ours, digit_fonts, noise)]))
        batches["numbers"] = partial(fit.numbers_batch, corners), corners
    return batches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("networks", nargs="*")
    parser.add_argument("--new-art", action="store_true", help="only teach today's art to the stored block network")
    given = parser.parse_args()
    fonts, ours, deck = sorted(given.fonts.iterdir()), _our_printings(), load().deck(GAME)
    bebas = next(font for font in fonts if "bebas" in font.name.lower())
    rounds = (_NEW_ART,) if given.new_art else _ROUNDS
    models = {name: fit.network(name) for name in rounds[0].steps if name in given.networks or not given.networks}
    if "numbers" in models:
        title_templates.write(deck, bebas)
    for one in rounds:
        one = one._replace(steps={name: steps for name, steps in one.steps.items() if name in models})
        if one.steps:
            batches = _batches(one, deck, ours, fonts, fonts + [bebas] * len(fonts))
            for name, steps in one.steps.items():
                batch, pool = batches.pop(name)
                if given.new_art:
                    pictures = np.concatenate([batch(np.random.default_rng(seed))[0] for seed in range(20)])
                    fit.start_from(WEIGHTS / f"{name}.npz", models[name], pictures)
                fit.fit(name, models[name], batch, pool, steps, one.pace)
    if "numbers" in models:
        fit.soften_digits(models["numbers"])
    for name, model in models.items():
        fit.write(model, WEIGHTS / f"{name}.npz", halfway=given.new_art)


if __name__ == "__main__":
    main()
