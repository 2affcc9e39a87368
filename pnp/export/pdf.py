"""Chooses a kit's pieces, and prints them as one PDF."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.draw.pen import Look, Pen
from pnp.kit import kit_of
from pnp.layout.pages import Document, Setup
from pnp.layout.pieces import Piece, draw_side
from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.game import AnyGame, SomeDeck
from scorer.reading.tables import Overrides, read_text
from scorer.words import listed, quoted, squeezed


class Order(NamedTuple):
    """Which of a kit's pieces to print."""

    only_cards: bool = False
    select: str | None = None
    copies: int = 1
    printing: str | None = None  # Default: the game's usual one.

    @property
    def whole_kit(self) -> bool:
        return not self.only_cards and self.select is None


def printing_of(game: AnyGame, deck: SomeDeck, order: Order) -> str:
    printings = kit_of(game).printings(deck)
    if order.printing not in (None, *printings):
        raise CitydeckError(
            f"--deck {order.printing}: these {game.title} cards print only as {listed(printings, 'or')}."
        )
    return order.printing or printings[0]


def pieces_of(game: AnyGame, deck: SomeDeck, order: Order) -> list[Piece]:
    kit = kit_of(game)
    pieces = kit.cards(deck, printing_of(game, deck, order)) + ([] if order.only_cards else kit.extras(deck))
    if order.select is not None:
        pieces = _selected(pieces, order.select)
    if len(pieces) * order.copies > limits.PRINTED_CARDS:
        raise CitydeckError(f"that is more pieces than the limit of {limits.PRINTED_CARDS:,}. Print fewer copies.")
    groups = [list(group) for _, group in groupby(pieces, key=lambda piece: piece.group)]
    return [piece for group in groups for piece in group * order.copies]


def _selected(pieces: Sequence[Piece], selection: str) -> list[Piece]:
    """Numbers, ranges and names. A name that several copies share picks the first."""
    numbered = {int(piece.id): piece for piece in pieces if piece.id.isdigit()}
    named = {squeezed(name): piece for piece in reversed(pieces) for name in (piece.id, piece.alias) if name}
    chosen: list[Piece] = []
    for item in selection.split(","):
        for word in [item] if not re.fullmatch(r"[\d\s#]+", item) else item.split():
            span = re.fullmatch(r"\s*#?([0-9]{1,5})(?: ?- ?([0-9]{1,5}))?\s*", word)
            numbers = range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)
            if numbers and all(number in numbered for number in numbers):
                chosen += (numbered[number] for number in numbers)
            elif not span and squeezed(word) in named:
                chosen.append(named[squeezed(word)])
            else:
                raise CitydeckError(
                    f"--select {quoted(word.strip())}: there is no such card. Give numbers from {min(numbered)} "
                    f"to {max(numbered)}, ranges such as 3-5, or names such as '{pieces[0].alias}'."
                )
    if not chosen:
        raise CitydeckError("--select names no card. Give numbers such as 1,5,7-9.")
    position = {piece.id: at for at, piece in enumerate(pieces)}
    return sorted(chosen, key=lambda piece: position[piece.id])


def unprintable(game: AnyGame, database: Database, look: Look) -> list[str]:
    """Every piece whose text does not fit, or has a character that the font lacks, with its line."""
    pen = Pen(look)
    faults = []
    for piece in pieces_of(game, database.deck(game), Order()):
        for side in piece.front, piece.back:
            try:
                draw_side(pen, piece, side, piece.size, 0)
            except CitydeckError as error:
                faults.append(str(error.at(game.name).at(f"line {piece.line}") if piece.line else error.at(game.name)))
                pen = Pen(look)  # The old one was left in the middle of a drawing.
    return list(dict.fromkeys(faults))


class Job(NamedTuple):
    game: AnyGame
    database: Database
    order: Order
    setup: Setup
    look: Look

    @property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.game, self.database.deck(self.game), self.order)


def kit_pdf(job: Job, done: Callable[[int], None] = lambda count: None, url: str | None = None) -> tuple[bytes, int]:
    """The PDF and its page count. Cards come first, so nothing can shift their backs."""
    game = job.game
    document = Document(f"{game.title}: print and play", job.setup, job.look)
    for label, group in groupby(job.pieces, key=lambda piece: piece.group):
        document.add_pieces(label, list(group), done)
    if job.order.whole_kit:
        from pnp.sheets.blank import add_blank_sheet, add_rules

        if kit_of(game).rules_pages:
            add_rules(document, game, job.database.deck(game))
        printing = printing_of(game, job.database.deck(game), job.order)
        add_blank_sheet(document, read_text(f"deck: {printing}", job.database, Overrides(game.name)), url)
        document.finish_sheet()
    return document.pen.finish(), document.pen.pages
