"""The art that the photo reader compares with: each picture, and its text in a city file."""

from collections.abc import Callable
from functools import partial

from pnp.draw.pen import Pen
from pnp.rome.cards import cards
from scorer.database.load import load
from scorer.rome.game import GAME


def drawings() -> list[tuple[str, Callable[[Pen], None]]]:
    deck = load().deck(GAME)
    fronts = {piece.alias: piece.front.draw for piece in cards(deck) if piece.alias in deck.buildings}
    return [(id, partial(lambda draw, pen: draw(pen, 0), draw)) for id, draw in fronts.items()]
