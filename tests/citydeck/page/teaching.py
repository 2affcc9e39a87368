"""Easy simulated photos of an invented bought deck, and how a person teaches it."""

import random

import numpy as np

from benchmarks.simulate.bought_decks import invented
from benchmarks.simulate.camera import Lens, Lying, Shot, jpeg, photograph
from citydeck.page.scoring import looks
from scorer.database.load import load

_PITCH = 78  # Millimetres, for square cards of 70.


def photo_of(*rows, seed=0):
    """A photo to choose, of cards by their numbers in the deck, and the city's corners as shares of its sides."""
    deck, rng, shot = invented("white-border", 0, "square"), random.Random(seed), Shot(1100, 8, 4, 0.5)
    cards = [
        Lying(deck.pictures[card], column * _PITCH, row * _PITCH, 0)
        for row, line in enumerate(rows)
        for column, card in enumerate(line)
    ]
    far = np.array((len(rows[0]) - 1, len(rows) - 1)) * _PITCH
    table = [Lying(np.zeros((*(far[::-1] + 150), 4), np.uint8), *far / 2, 0, per_mm=1), *cards]
    lens = Lens(table, shot, rng)
    picture = photograph(table, shot, rng, lens)
    corners = lens.pixels(np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * (far + 70.0) - 35) / picture.size
    return {"name": "city.jpg", "mimeType": "image/jpeg", "buffer": jpeg(picture, 90)}, corners


def name(phone, *texts, game="rome"):
    """Taps these cards in the palette."""
    database = load()
    tiles = looks(database.game(game), database.deck(database.game(game)), texts)
    phone.tap(*(f'.piece[aria-label="{tiles[text]["name"]}"]' for text in texts))


def type_in(phone, text):
    """The field has the focus by itself."""
    phone(".dock input:focus").press_sequentially(text)
    phone.tap("Done")


def tap_corners(phone, corners):
    picture = phone(".corners img")
    picture.evaluate("(picture) => picture.decode()")
    box = picture.bounding_box()
    for x, y in corners:
        picture.tap(position={"x": x * box["width"], "y": y * box["height"]})
