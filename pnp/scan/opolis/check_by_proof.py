"""Settles doubts with the build proof: a reading that no order of play leaves is probably a wrong one.

The proof may bear out the likeliest reading. If it changes one, that cell is unsure, so a city that
really is illegal never comes out as a legal one in silence.
"""

import time
from collections.abc import Collection, Mapping

from pnp.scan.city.cell_readings import SURE, Survey
from scorer.facts import Fact
from scorer.grid import Cell, square
from scorer.opolis.block_notation import parse_block
from scorer.opolis.deck import Deck
from scorer.results import OutOfTime

_SECONDS = 8
_LIKELY = 0.45  # Below this, a reading is unsure even if no other can be built.
_BORNE_OUT = 0.93
_RIVAL = 0.002  # Fainter readings are not tried.
_MOST_SWAPS = 40
_ODDS = 1, 2, 10, 60  # By how many of a face's other blocks lie in their places.


def face_texts(deck: Deck, card: int, turned: bool) -> list[str] | None:
    """A card's four blocks as city-file text, in reading order. None if the deck has no such card."""
    return [str(block) for block in deck.cards[card].shows(turned)] if card in deck.cards else None


class _Builds:
    """The ways to build one outline from some cards."""

    def __init__(self, cells: Mapping[Cell, str], deck: Deck, without: Collection[int] = ()) -> None:
        from scorer.opolis.proof.formula import Formula  # A photo with every mark in view needs no solver.

        cards = [card for card in deck.cards.values() if card.number not in without]
        self._ruleset = deck.ruleset
        self.formula = Formula(cells, cards, deck.city_cards, time.monotonic() + _SECONDS)

    def literal(self, cell: Cell, text: str) -> int:
        return self.formula.shows(cell, parse_block(self._ruleset, text))

    def leave(self, cells: Mapping[Cell, str]) -> bool:
        return self.formula.holds([self.literal(cell, text) for cell, text in sorted(cells.items())])


def buildable(cells: Mapping[Cell, str], deck: Deck, without: Collection[int]) -> bool | None:
    """None if the search ran out of time."""
    try:
        return _Builds(cells, deck, without).leave(cells)
    except OutOfTime:
        return None


def settle(found: Survey, deck: Deck) -> bool:
    """Adds to the survey's doubts, and mends its guesses. Says whether the city as it was seen can be built."""
    close = {cell: chances for cell, chances in found.chances.items() if chances[found.cells[cell]] < SURE}
    holds = True
    try:
        builds = _Builds(found.cells, deck)
        if holds := builds.leave(found.cells):
            close = {cell: chances for cell, chances in close.items() if not _borne_out(cell, found, deck, builds)}
        else:
            _mend(found, builds)
    except OutOfTime:
        pass  # Then the close readings stay in doubt.
    for cell in close:
        found.unsure.setdefault(cell, Fact("guessed", cause=Fact("unclear"), text=found.cells[cell]))
    return holds


def _backing(cell: Cell, text: str, cells: Mapping[Cell, str], deck: Deck) -> float:
    """A reading that makes up a face with its neighbours is likelier than one that needs a card of its own."""
    faces = [face_texts(deck, card, turned) or [] for card in deck.cards for turned in (False, True)]
    squares = [square(corner) for corner in square((cell[0] - 1, cell[1] - 1))]
    agreeing = [
        sum(cells[other] == shown for other, shown in zip(four, face, strict=True) if other != cell)
        for four in squares
        if all(other in cells for other in four)
        for face in faces
        if face[four.index(cell)] == text
    ]
    return _ODDS[max(agreeing, default=0)]


def _borne_out(cell: Cell, found: Survey, deck: Deck, builds: _Builds) -> bool:
    (read, chance), *others = found.chances[cell].items()
    backing = _backing(cell, read, found.cells, deck)
    if chance < _LIKELY or backing < _ODDS[2]:  # A block that stands alone could be nearly anything.
        return False
    rivals = sum(
        odds if odds < _RIVAL else odds * _backing(cell, text, found.cells, deck)
        for text, odds in others
        if odds < _RIVAL or builds.leave({**found.cells, cell: text})
    )
    best = chance * backing
    return best / (best + rivals) > _BORNE_OUT


def _mend(found: Survey, builds: _Builds) -> None:
    """Tries other readings, the likeliest first. Failing that, doubts the cells that no build explains."""
    swaps = [
        (chance / chances[found.cells[cell]], cell, text)
        for cell, chances in found.chances.items()
        for text, chance in chances.items()
        if text != found.cells[cell] and chance > _RIVAL
    ]
    for _, cell, text in sorted(swaps, reverse=True)[:_MOST_SWAPS]:
        if builds.leave({**found.cells, cell: text}):
            before = found.unsure.get(cell)
            if before and before.id == "guessed":
                found.unsure[cell] = Fact("guessed", cause=before.values["cause"], text=text)
            else:
                found.unsure[cell] = Fact("mended", looks=found.cells[cell], text=text)
            found.cells[cell] = text
            return
    if found.unsure:
        return  # The doubts that there are may explain it.
    cells = found.cells
    builds.leave(cells)  # Again, for its conflict.
    conflict = builds.formula.conflict()
    blamed = [cell for cell, text in cells.items() if builds.literal(cell, text) in conflict]
    by_sight = [cell for cell in blamed or cells if cell in found.chances]
    alone = [cell for cell in by_sight if builds.leave({other: cells[other] for other in cells if other != cell})]
    for cell in alone or by_sight:
        found.unsure[cell] = Fact("no-build", text=cells[cell])
