"""Checks the readings with the build proof: a city that no order of play can build was probably misread.

The proof may confirm the likeliest reading. If it changes one, that cell is unsure, so a city that
really is illegal never comes out as a legal one in silence.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.plane import neighbourhood
from scorer.facts import Fact
from scorer.grid import Cell, around, square
from scorer.opolis.deck import Deck
from scorer.results import OutOfTime

if TYPE_CHECKING:
    from pnp.scan.opolis.prover import Prover

_SECONDS, _SECONDS_FOR_SPARE_CARD = 8, 3
_MIN_CHANCE = 0.45  # Below this, a reading is unsure even if no other can be built.
_CONFIRMED = 0.93  # The share of all the buildable readings' weight that confirms one.
_MIN_RIVAL, _MAX_SWAPS = 0.002, 40  # Fainter readings are not tried, nor more than so many.
_FACE_ODDS = 1, 2, 10, 60  # A reading's weight, by how many of a face's other three blocks lie in their places.


def face_texts(deck: Deck, card: int, turned: bool) -> list[str] | None:
    """A card's four blocks as city-file text, in reading order. None if the deck has no such card."""
    return [str(block) for block in deck.cards[card].shows(turned)] if card in deck.cards else None


def prover_for(cells: Collection[Cell], deck: Deck) -> Callable[[], "Prover"]:
    """It is made when first asked for: a photo with every mark in view needs no solver."""

    @cache
    def prover() -> "Prover":
        from pnp.scan.opolis.prover import Prover

        return Prover(cells, deck, _SECONDS)

    return prover


def allows_conditions(
    cells: Mapping[Cell, str], deck: Deck, numbers: Collection[int], pairing: str | None, prover: Callable[[], "Prover"]
) -> bool:
    """False if the city provably needs a face behind these conditions: in this pairing, or if unknown, in each."""
    pairings = [name for name in deck.pairings if name == pairing] or deck.pairings
    behind = ([deck.face_behind(number, name) for number in numbers] for name in pairings)
    with suppress(OutOfTime):
        return any(prover().can_build(cells, without=faces) for faces in behind)
    return True


def drop_doubts_with_no_card_left(read: CellReadings, deck: Deck) -> None:
    """A city that needs all its cards where they show hides none. Its empty cells are then no longer in doubt."""
    doubted = read.unsure.keys() - read.cells.keys()
    if not doubted or len(doubted) < len(read.unsure) or len(read.cells) < 2 * deck.city_cards:
        return
    from pnp.scan.opolis.prover import Prover  # Only now: a photo with no doubt needs no solver.

    # A card on a doubted cell may go on over cells that were never looked at.
    unseen = {near for cell in doubted for near in neighbourhood(cell)}.difference(read.cells, around(read.cells))
    with suppress(OutOfTime):
        prover = Prover({*read.cells, *doubted, *unseen}, deck, _SECONDS_FOR_SPARE_CARD, optional=doubted | unseen)
        if not prover.can_build(read.cells, also=[prover.fills_any(doubted)]):
            read.unsure.clear()


def check_readings(read: CellReadings, deck: Deck, get_prover: Callable[[], "Prover"]) -> bool:
    """Confirms or doubts each close call in `read`, and mends its guesses. False if the city as seen has no build."""
    close_calls, buildable = read.close_calls, True
    with suppress(OutOfTime):  # Then the close calls stay in doubt.
        prover = get_prover()
        if buildable := prover.can_build(read.cells):
            close_calls = [cell for cell in close_calls if not _is_confirmed(cell, read, deck, prover)]
        elif not _mend(read, prover) and not read.unsure:  # A doubt that is there already may explain it.
            read.unsure.update(
                {cell: Fact("photo.no-build", text=read.cells[cell]) for cell in _suspects(read, prover)}
            )
    for cell in close_calls:
        read.unsure.setdefault(cell, Fact("photo.guessed", cause=Fact("photo.unclear"), text=read.cells[cell]))
    return buildable


def _face_odds(cell: Cell, text: str, cells: Mapping[Cell, str], deck: Deck) -> float:
    """A reading that makes up a face with its neighbours is likelier than one that needs a card of its own."""
    faces = [face_texts(deck, card, turned) or [] for card in deck.cards for turned in (False, True)]
    agreeing = [
        sum(cells[other] == shown for other, shown in zip(four, face, strict=True) if other != cell)
        for four in map(square, square((cell[0] - 1, cell[1] - 1)))
        if all(other in cells for other in four)
        for face in faces
        if face[four.index(cell)] == text
    ]
    return _FACE_ODDS[max(agreeing, default=0)]


def _is_confirmed(cell: Cell, read: CellReadings, deck: Deck, prover: "Prover") -> bool:
    """Whether the cell's best reading far outweighs the other readings that could be built."""
    (best, chance), *others = read.chances[cell].items()
    odds = _face_odds(cell, best, read.cells, deck)
    if chance < _MIN_CHANCE or odds < _FACE_ODDS[2]:  # A block that stands alone could be nearly anything.
        return False
    rivals = sum(
        rival if rival < _MIN_RIVAL else rival * _face_odds(cell, text, read.cells, deck)
        for text, rival in others
        if rival < _MIN_RIVAL or prover.can_build({**read.cells, cell: text})
    )
    return chance * odds / (chance * odds + rivals) > _CONFIRMED


def _mend(read: CellReadings, prover: "Prover") -> bool:
    """Makes the likeliest change to one cell that gives the city a build, and marks it unsure. False if none does."""
    swaps = [
        (chance / chances[read.cells[cell]], cell, text)
        for cell, chances in read.chances.items()
        for text, chance in chances.items()
        if text != read.cells[cell] and chance > _MIN_RIVAL
    ]
    for _, cell, text in sorted(swaps, reverse=True)[:_MAX_SWAPS]:
        if prover.can_build({**read.cells, cell: text}):
            if (before := read.unsure.get(cell)) and before.id == "photo.guessed":
                read.unsure[cell] = Fact("photo.guessed", cause=before.values["cause"], text=text)
            else:
                read.unsure[cell] = Fact("photo.mended", looks=read.cells[cell], text=text)
            read.cells[cell] = text
            return True
    return False


def _suspects(read: CellReadings, prover: "Prover") -> list[Cell]:
    """The unmarked cells to blame for a city with no build: if possible, those that prevent one single-handedly."""
    cells = read.cells
    prover.can_build(cells)  # Again, for its conflict.
    conflict = prover.conflict()
    blamed = [cell for cell, text in cells.items() if prover.literal(cell, text) in conflict]
    unmarked = [cell for cell in blamed or cells if cell in read.chances]
    return [cell for cell in unmarked if prover.can_build({c: cells[c] for c in cells if c != cell})] or unmarked
