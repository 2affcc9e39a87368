"""Writes the templates of Rome's art. After changing the art, run `python -m pnp.scan.rome.write_templates`."""

import numpy as np
from PIL import Image

from pnp.draw.pen import Look
from pnp.draw.raster import rendered
from pnp.rome.cards import cards
from pnp.rome.marks import BUILDING
from pnp.scan.pixels import Pixels
from pnp.scan.rome.template_match import HEIGHT, TEMPLATES, WIDTH
from scorer.database.load import load
from scorer.rome.game import GAME


def templates() -> tuple[Pixels, list[str]]:
    """A small picture of each building in full ink and then in low ink, and the buildings' ids."""
    deck = load().deck(GAME)
    fronts = {piece.alias: piece.front for piece in cards(deck) if piece.alias in deck.buildings}
    drawings = [(BUILDING, lambda pen, front=front: front.draw(pen, 0)) for front in fronts.values()]
    pictures = [picture for low_ink in (False, True) for picture in rendered(drawings, Look(low_ink), 100)]
    return np.array([one.convert("RGB").resize((WIDTH, HEIGHT), Image.Resampling.BOX) for one in pictures]), [*fronts]


if __name__ == "__main__":
    tiles, texts = templates()
    np.savez_compressed(TEMPLATES, tiles=tiles, texts=texts)
