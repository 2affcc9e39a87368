"""Draws the conditions' names in Bebas Neue, as capitals of the height that the retail cards give them."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from pnp.scan.opolis.condition_titles import HEIGHT, STEP, TITLES, WIDTH
from scorer.opolis.deck import Deck

_FINE = 8  # Pixels to a sample.
_CAPITALS = 6.6  # Millimetres high.


def write(deck: Deck, font: Path) -> None:
    _, top, _, bottom = ImageFont.truetype(font, 100).getbbox("H")
    height = _CAPITALS / STEP * _FINE
    lettering, strips = ImageFont.truetype(font, 100 * height / (bottom - top)), []
    for card in deck.cards.values():
        strip = Image.new("L", (WIDTH * _FINE, HEIGHT * _FINE), 255)
        ImageDraw.Draw(strip).text((0, (strip.height + height) / 2), card.name.upper(), 0, lettering, "ls")
        strips.append(np.asarray(strip.filter(ImageFilter.GaussianBlur(0.5 * _FINE)).reduce(_FINE)))
    np.savez_compressed(TITLES, numbers=[*deck.cards], strips=strips)
