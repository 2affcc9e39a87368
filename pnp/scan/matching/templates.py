"""A game's card pictures, made ready for matching."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property

import numpy as np

from pnp.scan.matching.alignment import compared, detail
from pnp.scan.matching.card_finder import layout_spots
from pnp.scan.matching.card_pictures import Pictures, designs, texts_of
from pnp.scan.pixels import Floats, dot_products
from scorer.game import DeckT, Game, StateT

# The rows and columns of a card's picture that name it, if its opposite corner repeats them.
Index = tuple[slice, slice] | None
_FAINT = 0.15  # Detail that is fainter than this, on the whole, is not raised to full contrast.


class Level:
    """The templates, at one sample to `step` millimetres."""

    def __init__(self, greys: Floats, step: int) -> None:
        self.step, self.details = step, detail(greys, step)
        self.rows = self._rows(self.details)

    def _rows(self, details: Floats) -> Floats:
        rows = (details * compared(self.step)).reshape(-1, compared(self.step).size)
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), _FAINT * rows[0].size ** 0.5))

    def matches(self, details: Floats) -> Floats:
        """The correlation of each of these cards with each template."""
        return dot_products(self._rows(details), self.rows)


class Templates:
    """Each level is made when it is first needed: most photos are of another game."""

    def __init__(self, pictures: Sequence[Pictures], in_deck: Collection[str], index: Index = None) -> None:
        self.in_deck, self.index = in_deck, index
        self.layouts = cache(lambda squeeze: [layout_spots(design, squeeze) for design in pictures])
        self.texts = [text for design in pictures for _ in design.pixels for text in design.texts]
        self.greys = np.concatenate([ink for design in pictures for ink in design.pixels], dtype=np.float32)

    @cached_property
    def rough(self) -> Level:
        return Level(self.greys, 3)

    @cached_property
    def medium(self) -> Level:
        return Level(self.greys, 2)

    @cached_property
    def fine(self) -> Level:
        return Level(self.greys, 1)


_latest: dict[str, tuple[object, Templates]] = {}  # With their deck, by game. A deck cannot be hashed.


def templates_of(game: Game[DeckT, StateT], deck: DeckT, index: Index = None) -> Templates:
    if game.name not in _latest or _latest[game.name][0] is not deck:
        _latest[game.name] = deck, Templates(designs(game, deck), texts_of(game, deck), index)
    return _latest[game.name][1]
