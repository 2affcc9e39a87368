"""The two sides of a Sprawlopolis card."""

import re
from collections.abc import Sequence
from functools import partial

from pnp.draw.codes import card_id, draw_mark, draw_qr
from pnp.draw.colour import CREAM, GREY, INK, WHITE, lighter
from pnp.draw.pen import Box, Pen, ellipse
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import Piece, Side
from pnp.sprawlopolis import marks
from pnp.sprawlopolis.art import FROM_ABOVE, FROM_THE_SIDE, draw_blocks, origin, road_path
from pnp.sprawlopolis.geometry import MARK
from pnp.sprawlopolis.roofs import Colours
from scorer.grid import Cell, extent, square
from scorer.sprawlopolis.blocks import ZONES, Block
from scorer.sprawlopolis.deck import HOUSE, RETAIL, Card, Deck
from scorer.sprawlopolis.wording import WORDING
from scorer.voice import PLAIN, Speaker
from scorer.words import signed

_CARD_IDS = {HOUSE: 1, RETAIL: 2}  # The version of a card's id tells its pairing.
_PAIRINGS = {HOUSE: "House pairing", RETAIL: "Retail pairing\n(as reported)"}
_CELL = (14.0, 10.0)  # A block of an example, before it is scaled to fit.


def cards(deck: Deck, pairing: str) -> list[Piece]:
    """Each goes by the number of its condition."""
    return [
        Piece(
            f"{card.number:02d}",
            f"card {card.number} ({card.name})",
            Side(
                partial(_face, deck.cards[deck.face_behind(card.number, pairing)], pairing, deck.colours),
                landscape=True,
            ),
            Side(partial(_condition, card, pairing, deck.colours)),
            alias=card.name,
            line=card.line,
        )
        for card in deck.cards.values()
    ]


def _face(card: Card, pairing: str, colours: Colours, pen: Pen, bleed: float) -> None:
    cells = square((1, 1))
    scenery = FROM_THE_SIDE if pairing == HOUSE and pen.look.marks else FROM_ABOVE
    draw_blocks(pen, dict(zip(cells, card.face, strict=True)), colours, scenery.on(pen, colours, card.number), bleed)
    for quarter, (x, y) in enumerate(map(origin, cells)):
        draw_mark(pen, marks.number(card.number, quarter), x + MARK[0], y + MARK[1])


def _condition(card: Card, pairing: str, colours: Colours, pen: Pen, bleed: float) -> None:
    """White to the edge, so that a back printed a little astray does not show it."""
    pen.stamp("condition", lambda: _frame(pen, colours))
    write(pen, str(card.number), Box(5.3, 3.7, 10.4, 12.6), centred(28))
    write(pen, card.name, Box(18.5, 4, 41, 12.6), Style(12.5, True, INK if pen.look.low_ink else WHITE, rise=0.5))
    ruling = 7.0 if card.ruling else 0
    write(
        pen,
        re.sub(r"(?<=\.) (?=[+−])", "\n", card.text),
        Box(4.5, 19.6, 54.5, 23.1 - ruling),
        Style(9.5, rise=0.4),
    )
    if card.ruling:
        write(
            pen,
            f"Ruling: {card.ruling}",
            Box(4.5, 42.7 - ruling, 54.5, ruling),
            Style(6.5, colour=GREY, rise=0.5),
        )
    picture = 17
    example = card.worked_example()
    _example(pen, card, colours, example.cells, Box(4.5, 44.5, 43, picture))
    write(pen, "Example", Box(47.5, 44.5, 12.5, picture / 2 - 2), Style(6, False, GREY, 0.5, 1))
    write(pen, signed(example.points), Box(47.5, 42.5 + picture / 2, 12.5, 7.5), centred(15))
    say = Speaker(PLAIN, WORDING)
    reasons = "\n".join(say(part.reason).replace(" × ", "\u00a0×\u00a0") for part in example.parts)
    write(pen, reasons, Box(4.5, 45 + picture, 54.5, 26.6 - picture), centred(7, False))
    draw_qr(pen, card_id("sprawlopolis", card.number, _CARD_IDS[pairing]), 4.6, 74, 11)
    write(
        pen,
        f"Sprawlopolis\nUnofficial deck\n{_PAIRINGS[pairing]}",
        Box(18.5, 72.6, 26.5, 13.2),
        centred(6, False, GREY),
    )
    draw_mark(pen, marks.number(card.number, marks.CONDITIONS[pairing]), 49, 74.2)


def _frame(pen: Pen, colours: Colours) -> None:
    pen.rect((3, 3, 57.5, 14.8), pen.ground(colours["road"]), radius=2)
    for at, zone in enumerate(ZONES):
        pen.rect((5 + at * 13.375, 17.8, 13.375, 1.1), colours[zone])
    pen.paint(ellipse(10.5, 10.3, 6.5, 6.5), WHITE, INK, 0.5)  # A photo reads the number from this disc.
    pen.rect((3, 43, 57.5, 29), pen.ground(CREAM), radius=2)


def _example(pen: Pen, card: Card, colours: Colours, counted: Sequence[Cell], box: Box) -> None:
    rows, columns = extent(card.example)
    width, height = max(1, len(columns)) * _CELL[0], max(1, len(rows)) * _CELL[1]
    scale = min(box.width / width, box.height / height, 0.85)
    with pen.at(box.centre[0] - width * scale / 2, box.centre[1] - height * scale / 2, scale=scale):
        for (row, column), block in card.example.items():
            counts = (row, column) in counted
            with pen.at((column - columns.start) * _CELL[0], (row - rows.start) * _CELL[1]):
                pen.stamp(("diagram", block, counts), partial(_diagram, pen, block, colours, counts))


def _diagram(pen: Pen, block: Block, colours: Colours, counts: bool) -> None:
    """A block reduced to its colour, its road and its zone's letter, which is dark where the block counts."""
    pen.rect((0, 0, *_CELL), lighter(colours[block.zone], 0 if counts else 0.4), WHITE)
    if block.road:
        pen.paint(road_path(block.road, _CELL, 2), None, colours["road"], 1.5)
    pen.solid(ellipse(7, 5, 3, 3), INK if counts else WHITE)
    letter = str(block)[0]
    pen.glyphs(letter, 7 - pen.bold.width(letter) * 2.3, 6.65, 4.6, WHITE if counts else INK, pen.bold)
