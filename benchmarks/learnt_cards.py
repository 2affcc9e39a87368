"""How well taught cards are read, and whether others are taken for them. docs/figures.md says what the folders hold.

python -m benchmarks.learnt_cards real FOLDER
python -m benchmarks.learnt_cards drawn SCENES [--scans FOLDER] [--first 0] [--count 2]
python -m benchmarks.learnt_cards speed SCENES
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks.measure import side_by_side
from benchmarks.simulate.bought_decks import SCANS, STYLES, BoughtDeck, bought_deck
from benchmarks.simulate.bought_photos import BoughtPhoto, in_real_scene
from benchmarks.simulate.real_scenes import RealScene, drawn_into, scenes_in
from pnp.scan.learning import Learning
from pnp.scan.learnt.photo_of_city import pictures_of
from pnp.scan.learnt.pictures import picture_within
from pnp.scan.learnt.reader import bought_city
from pnp.scan.learnt.teaching import named
from pnp.scan.photo import read_photo
from pnp.scan.pixels import Floats, Pixels, Pyramid
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.formats.learnt_cards import LearntCard, encode
from scorer.grid import Cell
from scorer.reading.tables import NO_OVERRIDES

_SHOTS, _NINE = "abcd", [*product((1, 2, 3), repeat=2)]
_CITY, _MANY = 12, 100  # Cards in a drawn city; and learnt ones, for the timing.


class Reading(NamedTuple):
    names: dict[Cell, str]  # By the cell in the photo, from its top left card.
    centres: dict[Cell, Floats]
    doubts: set[str]  # Their causes.


def _read(pixels: Pixels, cards: Sequence[LearntCard]) -> Reading:
    try:
        photo = read_photo(pixels, load(), NO_OVERRIDES, Learning(cards))
    except CitydeckError:
        photo = None
    if not (photo and photo.bought):
        return Reading({}, {}, {"refused"})
    top, left = np.min([*photo.bought], axis=0).tolist()
    cells = {(row - top + 1, column - left + 1): (row, column) for row, column in photo.bought}
    doubts = {one.wording.warning if one.wording else "one cell" for one in photo.questions}
    return Reading(
        {own: text for own, cell in cells.items() if (text := photo.cells[cell].text)},
        {own: photo.bought[cell].mean(axis=0) for own, cell in cells.items()},
        doubts or ({"the whole city"} if photo.table.doubts else set()),
    )


def _outcome(is_right: bool, doubts: set[str]) -> str:
    if doubts:
        return f"unsure: {', '.join(sorted(doubts))}"
    return "exact and sure" if is_right else "SILENTLY WRONG"


def _report(title: str, counts: Counter[str]) -> None:
    print(title, *(f"  {count:5}  {what}" for what, count in sorted(counts.items())), sep="\n")


def real(folder: Path) -> None:
    """The photos are named COLOUR-COUNT-SHOT.jpg. All shots of a set show the same nine cards in the same places."""
    photos = {path.stem: np.asarray(Image.open(path)) for path in sorted(folder.glob("*-*-?.jpg"))}
    colours, counts = sorted({name.split("-")[0] for name in photos}), Counter[str]()

    def city(photo: str) -> dict[Cell, str]:
        colour, count, _ = photo.split("-")
        return {(row, column): f"{colour}{count}{row}{column}" for row, column in _NINE}

    def half_of(name: str) -> int:
        """Cards that differ by one step in one feature are in different halves."""
        return (colours.index(name[:-3]) + sum(map(int, name[-3:]))) % 2

    for shot in _SHOTS:
        learnt = [
            named("urbo", city(name)[cell], picture, True)
            for name, pixels in photos.items()
            if name.endswith(shot)
            for cell, picture in pictures_of(pixels, city(name)).items()
        ]
        for name, pixels in photos.items():
            if not name.endswith(shot):
                names, _, doubts = _read(pixels, learnt)
                counts[f"photos {_outcome(names == city(name), doubts)}"] += 1
                counts["CARDS NAMED WRONGLY"] += len(names.items() - city(name).items())
                counts.update("cards named" if cell in names else "cards asked for" for cell in _NINE)
            for half in 0, 1:
                some = Learning([card for card in learnt if half_of(card.name) == half], is_teaching=True)
                seen = bought_city(Pyramid(pixels), load(), "urbo", some)
                known = seen.known if seen else {}
                untaught = (cell for cell, own in city(name).items() if half_of(own) != half)
                counts.update(
                    "UNTAUGHT CARDS NAMED" if cell in known else "untaught cards asked for" for cell in untaught
                )
    _report("Real photos, taught from each shot in turn", counts)


def _name(card: int) -> str:
    return f"purple{card}"


def _pixels(photo: BoughtPhoto) -> Pixels:
    return np.asarray(Image.open(BytesIO(photo.jpeg)))


def _photos(
    deck: BoughtDeck, cards: Sequence[int], scenes: Sequence[RealScene], rng: random.Random
) -> Iterator[BoughtPhoto]:
    for first in range(0, len(cards), _CITY):
        scene = rng.choice(scenes)
        city = dict(zip(scene.blanks, cards[first : first + _CITY], strict=False))
        yield in_real_scene(scene, deck, city, rng.random() < 0.5, rng.randrange(1, 10**6))


def _learnt_from(photo: BoughtPhoto) -> list[LearntCard]:
    """Cut out at their true corners: `benchmarks.outlines` measures how well those are found."""
    whole = Pyramid(_pixels(photo))
    return [named("urbo", _name(card), picture_within(whole, corners), True) for card, corners in photo.cards.values()]


def drawn(scenes: Sequence[RealScene], scans: Path | None, seeds: range) -> None:
    """Two thirds of each deck are taught. Then a city of those cards is read, and two cities of any."""
    counts = Counter[str]()
    for style, seed in product((*STYLES, *(SCANS if scans else ())), seeds):
        deck, rng = bought_deck(style, seed, scans), random.Random(f"learnt {style} {seed}")
        every = range(len(deck.pictures))
        taught = rng.sample(every, len(every) * 2 // 3)
        learnt = [card for photo in _photos(deck, taught, scenes, rng) for card in _learnt_from(photo)]
        cities = [*rng.sample(taught, _CITY), *rng.sample(every, _CITY), *rng.sample(every, _CITY)]
        for photo in _photos(deck, cities, scenes, rng):
            names, centres, doubts = _read(_pixels(photo), learnt)
            placed = [*photo.cards.values()]
            truth = {
                cell: min(placed, key=lambda card: np.abs(card.corners.mean(axis=0) - centre).sum()).card
                for cell, centre in centres.items()
            }
            right = {truth[cell] for cell, name in names.items() if name == _name(truth[cell])}
            counts["CARDS NAMED WRONGLY"] += len(names) - len(right)
            for card, _ in placed:
                fate = "named" if card in right else "asked for" if centres else "in refused photos"
                counts[f"{'taught' if card in taught else 'untaught'} cards {fate}"] += 1
            whose = "taught" if all(card in taught for card, _ in placed) else "some untaught"
            counts[f"cities of {whose} cards {_outcome(len(right) == len(placed), doubts)}"] += 1
    _report("Real scenes with drawn cards", counts)


def speed(scenes: Sequence[RealScene]) -> None:
    """The whole command, in processor time: a bought city with 100 learnt cards, and our own Rome in the same scene."""
    rng, ratios = random.Random("speed"), []
    with tempfile.TemporaryDirectory() as name:
        bought, own, learnt, nothing = (Path(name, file) for file in ("bought.jpg", "own.jpg", "learnt", "nothing"))
        for style, scene in zip(STYLES, scenes, strict=False):
            deck = max((bought_deck(style, seed) for seed in range(4)), key=lambda deck: len(deck.pictures))
            cards = [card % len(deck.pictures) for card in range(_MANY)]
            learnt.write_text(
                encode(card for photo in _photos(deck, cards, scenes, rng) for card in _learnt_from(photo))
            )
            city = dict(zip(scene.blanks, rng.sample(cards, len(scene.blanks)), strict=True))
            bought.write_bytes(in_real_scene(scene, deck, city, False, 0).jpeg)
            own.write_bytes(drawn_into(scene, "rome", 0, None)[1])
            score = sys.executable, "-m", "cli", "score", "--learnt"
            costs = side_by_side([(*score, learnt, bought), (*score, nothing, own)], runs=3)
            ratios.append(costs[0].cpu / costs[1].cpu)
    print(
        f"Learnt cards against our own: median {np.median(ratios):.2f}×, from {min(ratios):.2f}× to {max(ratios):.2f}×"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("real", "drawn", "speed"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scans", type=Path, help="the retail Sprawlopolis cards, as one more deck")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=2, help="decks of each style")
    given = parser.parse_args()
    if given.what == "real":
        return real(given.folder)
    scenes = [scene for scene in scenes_in(given.folder) if scene.is_whole and len(scene.blanks) == _CITY]
    return (
        speed(scenes)
        if given.what == "speed"
        else drawn(scenes, given.scans, range(given.first, given.first + given.count))
    )


if __name__ == "__main__":
    main()
