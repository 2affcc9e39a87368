"""The two sides of a card."""

from collections.abc import Mapping, Sequence
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import CREAM, GREY, INK, WHITE, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import CARD, POKER, Piece, Side
from pnp.opolis import marks
from pnp.opolis.art import FROM_ABOVE, FROM_THE_SIDE, Builder, draw_blocks, origin, road_path
from pnp.opolis.geometry import BLOCK, MARK
from scorer.formats.card_id import CardId
from scorer.grid import Cell, extent, square
from scorer.opolis.blocks import Block
from scorer.opolis.deck import HOUSE, QUARTERS, RETAIL, Card, Deck
from scorer.opolis.game import game_of
from scorer.opolis.guide import card_text
from scorer.opolis.ruleset import Ruleset
from scorer.views import Art
from scorer.wording.text import signed

_CARD_IDS = {HOUSE: 1, RETAIL: 2}  # The version of a card's id tells its pairing.
_CELL = (14.0, 10.0)  # A block of an example, before it is scaled to fit.


def cards(deck: Deck, pairing: str) -> list[Piece]:
    """Each goes by the number of its condition."""
    return [
        Piece(
            f"{card.number:02d}",
            f"card {card.number} ({card.name})",
            Side(partial(_face, deck, deck.cards[deck.face_behind(card.number, pairing)], pairing), landscape=True),
            Side(partial(_condition, deck, card, pairing)),
            alias=card.name,
            line=card.line,
        )
        for card in deck.cards.values()
    ]


def builder(pen: Pen, deck: Deck, usual: Builder, quarters: Mapping[Cell, Art]) -> Builder:
    """A designer's own picture takes the place of a block's buildings. The road is drawn over it."""

    def build(cell: Cell, block: Block) -> None:
        if art := quarters.get(cell) or deck.art.get(str(block)) or deck.art.get(block.zone):
            draw_art(pen, art, Box(*origin(cell), *BLOCK))
        else:
            usual(cell, block)

    return build


def _face(deck: Deck, card: Card, pairing: str, pen: Pen, bleed: float) -> None:
    cells = square((1, 1))
    if art := card.art.get("front"):
        draw_art(pen, art, Box(0, 0, *POKER[::-1]), bleed)
    else:
        scenery = FROM_THE_SIDE if pairing == HOUSE and pen.look.marks else FROM_ABOVE
        quarters = {cell: card.art[name] for cell, name in zip(cells, QUARTERS, strict=True) if name in card.art}
        build = builder(pen, deck, scenery.on(pen, deck.ruleset, card.number), quarters)
        draw_blocks(pen, dict(zip(cells, card.face, strict=True)), deck.ruleset, build, bleed)
    for quarter, (x, y) in enumerate(map(origin, cells)):
        draw_mark(pen, marks.number(card.number, quarter), x + MARK[0], y + MARK[1])


def _condition(deck: Deck, card: Card, pairing: str, pen: Pen, bleed: float) -> None:
    """White to the edge, so that a back printed a little astray does not show it."""
    ruleset = deck.ruleset
    words = pen.words(game_of(ruleset))
    if art := card.art.get("back"):
        draw_art(pen, art, CARD, bleed)
        pen.rect((3, 19.4, 57.5, 23), WHITE, radius=2)
        pen.rect((18.5, 72.8, 26.5, 13), WHITE, radius=2)
    pen.stamp("condition", lambda: _frame(pen, ruleset))
    write(pen, str(card.number), Box(5.3, 3.7, 10.4, 12.6), centred(28))
    ink = INK if pen.look.low_ink else WHITE
    write(pen, words.card(card.name), Box(18.5, 4, 41, 12.6), Style(12.5, True, ink, rise=0.5))
    ruling = 6.5 if card.ruling else 0
    write(pen, card_text(card, words), Box(4.5, 19.6, 54.5, 23.1 - ruling), Style(9.5, rise=0.4))
    if card.ruling:
        small_print = words.say("card-ruling", ruling=words.card(card.ruling))
        write(pen, small_print, Box(4.5, 42.7 - ruling, 54.5, ruling), Style(6.5, colour=GREY, rise=0.5))
    example = card.worked_example()
    _example(pen, card, ruleset, example.cells, Box(4.5, 44.5, 43, 17))
    write(pen, words.say("card-example"), Box(47.5, 44.5, 12.5, 6.5), Style(6, False, GREY, 0.5, 1))
    write(pen, signed(example.points), Box(47.5, 51, 12.5, 7.5), centred(15))
    reasons = "\n".join(words(part.reason).replace(" × ", "\u00a0×\u00a0") for part in example.parts)
    write(pen, reasons, Box(4.5, 62, 54.5, 9.6), centred(7, False))
    draw_card_code(pen, CardId(ruleset.name, str(card.number), _CARD_IDS[pairing]), 4.6, 85)
    imprint = [ruleset.title, words.say("unofficial-deck")]
    if pairing == HOUSE or card.number in deck.retail:
        imprint.append(words.say(f"pairing-{pairing}"))
    write(pen, "\n".join(imprint), Box(18.5, 72.6, 26.5, 13.2), centred(6, False, GREY))
    draw_mark(pen, marks.number(card.number, marks.CONDITIONS[pairing]), 49, 74.2)


def _frame(pen: Pen, ruleset: Ruleset) -> None:
    pen.rect((3, 3, 57.5, 14.8), pen.ground(ruleset.networks[ruleset.main_network].colour), radius=2)
    stripe = 53.5 / len(ruleset.zones)
    for at, zone in enumerate(ruleset.zones.values()):
        pen.rect((5 + at * stripe, 17.8, stripe, 1.1), zone.colour)
    pen.paint(ellipse(10.5, 10.3, 6.5, 6.5), WHITE, INK, 0.5)  # A photo reads the number from this disc.
    pen.rect((3, 43, 57.5, 29), pen.ground(CREAM), radius=2)


def _example(pen: Pen, card: Card, ruleset: Ruleset, counted: Sequence[Cell], box: Box) -> None:
    rows, columns = extent(card.example)
    width, height = max(1, len(columns)) * _CELL[0], max(1, len(rows)) * _CELL[1]
    scale = min(box.width / width, box.height / height, 0.85)
    with pen.at(box.centre[0] - width * scale / 2, box.centre[1] - height * scale / 2, scale=scale):
        for (row, column), block in card.example.items():
            counts = (row, column) in counted
            with pen.at((column - columns.start) * _CELL[0], (row - rows.start) * _CELL[1]):
                pen.repeat(("diagram", block, counts), partial(_diagram, pen, block, ruleset, counts))


def _diagram(pen: Pen, block: Block, ruleset: Ruleset, counts: bool) -> None:
    """A block reduced to its colour, its road and its zone's letter, which is dark where the block counts."""
    pen.rect((0, 0, *_CELL), lighter(ruleset.zones[block.zone].colour, 0 if counts else 0.4), WHITE)
    if block.sides:
        pen.paint(road_path(block.sides, _CELL, 2), None, ruleset.networks[block.network].colour, 1.5)
    pen.solid(ellipse(7, 5, 3, 3), INK if counts else WHITE)
    letter = str(block)[0]
    pen.glyphs(letter, 7 - pen.bold.width(letter) * 2.3, 6.65, 4.6, WHITE if counts else INK, pen.bold)
