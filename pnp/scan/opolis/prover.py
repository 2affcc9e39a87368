"""The build proof's formula, as the photo reader asks it: once for a city's cells, about any reading of them."""

import time
from collections.abc import Collection, Mapping

from scorer.grid import Cell
from scorer.opolis.block_notation import parse_block
from scorer.opolis.deck import Deck
from scorer.opolis.proof.formula import Formula


class Prover(Formula):
    def __init__(self, cells: Collection[Cell], deck: Deck, seconds: float, optional: Collection[Cell] = ()) -> None:
        """The `optional` ones among the cells may stay empty."""
        super().__init__(cells, [*deck.cards.values()], deck.city_cards, time.monotonic() + seconds, optional=optional)
        self._ruleset = deck.ruleset

    def literal(self, cell: Cell, text: str) -> int:
        return self.shows(cell, parse_block(self._ruleset, text))

    def can_build(self, cells: Mapping[Cell, str], without: Collection[int] = (), also: Collection[int] = ()) -> bool:
        """Whether a build shows these texts, plays none of the faces `without`, and meets the literals `also`."""
        unplayed = (-self._var("used", face) for face in without)
        return self.holds([*unplayed, *(self.literal(cell, text) for cell, text in sorted(cells.items())), *also])
