"""Chooses a kit's pieces, and prints them as one PDF."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.draw.pen import Look
from pnp.games import kit_of
from pnp.kit import AID
from pnp.layout.pages import Document, Setup
from pnp.layout.pieces import POKER, Piece
from pnp.layout.tuck_box import Stock
from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.game import AnyGame, SomeDeck
from scorer.languages.speaker import Speaker
from scorer.reading.tables import Overrides, read_text
from scorer.text import squeezed

_WHOLE = "whole kit"
PAGES = ("rules", "booklet", "sheets", "box")  # The parts that have pages other than sheets of pieces.
PARTS = ("cards", "tokens", *PAGES)
WITHOUT_DECK = ("rules", "sheets")  # What prints of a game whose cards do not.


class Order(NamedTuple):
    """Which parts and pieces of a kit to print."""

    only: str | None = None  # One of PARTS.
    select: str | None = None
    copies: int = 1
    printing: str | None = None  # Default: the game's usual one.
    stock: Stock = Stock()


def part_of(piece: Piece) -> str:
    return "rules" if piece.pile == AID else "cards" if piece.size == POKER else "tokens"


def _selected(pieces: Sequence[Piece], selection: str) -> list[Piece]:
    """The pieces that `--select` names, by number, range or name. A name that several copies share picks the first."""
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
                known = {"first": min(numbered), "last": max(numbered)} if numbered else {}
                id = "paper.no-such-card" if numbered else "paper.no-such-piece"
                raise CitydeckError(Fact(id, word=word.strip(), example=pieces[0].alias or pieces[0].id, **known))
    if not chosen:
        raise CitydeckError(Fact("paper.none-selected"))
    position = {piece.id: at for at, piece in enumerate(pieces)}
    return sorted(chosen, key=lambda piece: position[piece.id])


class Job(NamedTuple):
    """One game's kit, with every option that was chosen for it."""

    game: AnyGame
    database: Database
    order: Order
    setup: Setup
    look: Look

    @property
    def deck(self) -> SomeDeck:
        return self.database.deck(self.game)

    @property
    def why_no_deck(self) -> str:
        return kit_of(self.game).why_no_deck(self.deck)

    @property
    def parts(self) -> tuple[str, ...]:
        """Those of PARTS that it prints."""
        wanted: Sequence[str] = PARTS if self.order.select is None else ("cards", "tokens", "rules")
        wanted = (self.order.only,) if self.order.only else wanted
        return tuple(part for part in wanted if part in WITHOUT_DECK or not self.why_no_deck)

    def has_pages(self, part: str) -> bool:
        """Whether it prints this one of PAGES. In a whole kit, the booklet takes the place of the large rules."""
        if part == "rules" and "booklet" in self.parts:
            return False
        return part in self.parts and (self.order.select is None or part == "box")

    @property
    def printing(self) -> str:
        game, printings = self.game.title, kit_of(self.game).printings(self.deck)
        if (wanted := self.order.printing) not in (None, *printings):
            raise CitydeckError(Fact("paper.no-such-printing", wanted=wanted, game=game, printings=printings))
        return wanted or printings[0]

    @property
    def whole_kit(self) -> list[Piece]:
        kit = kit_of(self.game)
        return [] if self.why_no_deck else kit.cards(self.deck, self.printing) + kit.extras(self.deck)

    @property
    def chosen(self) -> list[Piece]:
        """What `--select` names, of whichever part. Without it, all."""
        pieces = self.whole_kit
        return _selected(pieces, self.order.select) if self.order.select is not None and pieces else pieces

    @property
    def pieces(self) -> list[Piece]:
        order, parts = self.order, self.parts
        pieces = [piece for piece in self.chosen if part_of(piece) in parts]
        if len(pieces) * order.copies > limits.PRINTED_CARDS:
            raise CitydeckError(Fact("paper.too-many-pieces", limit=limits.PRINTED_CARDS))
        groups = [list(group) for _, group in groupby(pieces, key=lambda piece: piece.group)]
        return [piece for group in groups for piece in group * order.copies]

    def with_marks(self, wanted: bool | None = None) -> "Job":
        """With or without camera marks. None leaves that to the game."""
        if wanted is None:
            wanted = kit_of(self.game).marked(self.deck, self.printing)
        return self._replace(look=self.look._replace(marks=wanted))

    @property
    def boxed(self) -> list[Piece]:
        """What its box must hold, also when only the box is printed."""
        return self._replace(order=self.order._replace(only=None)).pieces


def kit_document(job: Job, done: Callable[[int], None] = lambda count: None) -> Document:
    """Draw the kit. Every part starts on a sheet of its own, so nothing can shift the backs."""
    game, order, deck = job.game, job.order, job.deck
    words = Speaker(game=game.sections, language=job.look.language)
    document = Document(words.say("kit-title", game=game.title), job.setup, job.look)
    document.pen.canvas.setSubject(words(game.notice))
    if order.only is None and order.select is None:
        document.pen.canvas.setKeywords(_WHOLE)
    if job.parts == PARTS:
        from pnp.sheets.cover import add_opening
        from pnp.sheets.inventory import add_inventory

        fill_in_contents = add_opening(document, game, deck)
        add_inventory(document, game, deck, job.pieces)
    for group, pieces in groupby(job.pieces, key=lambda piece: piece.group):
        steps = words.say(f"steps-{group}") if words.has(f"steps-{group}") else ""
        document.add_pieces(words.say(f"group-{group}"), list(pieces), done, steps)
    if any(map(job.has_pages, PAGES)):
        from pnp.sheets import blank, box, rulebook

        table = read_text(f"deck: {job.printing}", job.database, Overrides(game.name))
        wanted = job.has_pages("booklet") or job.has_pages("box")  # The box must be deep enough for it.
        booklet = rulebook.booklet_pages(document.pen, table, job.setup.card_size) if wanted else []
        for _ in range(order.copies if order.only else 1):
            if job.has_pages("rules"):
                rulebook.add_rulebook(document, table)
            if job.has_pages("booklet"):
                rulebook.add_booklet(document, booklet)
            if job.has_pages("sheets"):
                blank.add_blank_sheet(document, table)
                blank.add_pad(document, game, deck)
        if job.has_pages("box"):
            box.add_boxes(document, game, deck, job.boxed, order.stock, len(booklet))
        document.finish_sheet()
    if job.parts == PARTS:
        fill_in_contents()
    return document


def is_whole_kit(pdf: bytes) -> bool:
    """Whether a PDF is a whole kit. Its keywords say so, or else its bookmarks."""
    return f"({_WHOLE})".encode() in pdf or (b"(Cards)" in pdf and b"(Score sheet)" in pdf)


def kit_pdf(job: Job) -> tuple[bytes, int]:
    """The PDF and its page count."""
    pen = kit_document(job).pen
    return pen.finish(), pen.pages
