"""The two sides of a card."""

from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import GREY, WHITE
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, write
from pnp.layout.pieces import CARD, POKER, Piece, Side
from pnp.opolis import marks
from pnp.opolis.art import builder, draw_blocks, origin
from pnp.opolis.condition_side import PANEL, draw_condition
from pnp.opolis.marks import MARK
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.game import Game
from scorer.grid import square
from scorer.opolis.deck import HOUSE, QUARTERS, RETAIL, Card, Deck
from scorer.opolis.game import game_of
from scorer.opolis.ruleset import PHOTOGRAPHED
from scorer.opolis.state import State

_CARD_IDS = {HOUSE: 1, RETAIL: 2}  # The version of a card's id tells its pairing.
_IMPRINT = Box(16.8, 73.8, 30.8, 13)


def cards(deck: Deck, pairing: str) -> list[Piece]:
    """Each goes by the number of its condition."""
    game = game_of(deck.ruleset)
    return [
        Piece(
            f"{card.number:02d}",
            Fact("paper.numbered-card", number=card.number, name=card.name),
            Side(partial(_face, deck, deck.cards[deck.face_behind(card.number, pairing)]), landscape=True),
            Side(partial(_condition, game, deck, card, pairing)),
            alias=card.name,
            line=card.line,
        )
        for card in deck.cards.values()
    ]


def _is_photographed(deck: Deck) -> bool:
    """Only that game gets camera marks. On a sibling, they would be read as its cards."""
    return deck.ruleset.name == PHOTOGRAPHED


def _face(deck: Deck, card: Card, pen: Pen, bleed: float) -> None:
    cells = square((1, 1))
    if art := card.art.get("front"):
        draw_art(pen, art, Box(0, 0, *POKER[::-1]), bleed)
    else:
        quarters = {cell: card.art[name] for cell, name in zip(cells, QUARTERS, strict=True) if name in card.art}
        build = builder(pen, deck, card.number, quarters)
        draw_blocks(pen, dict(zip(cells, card.face, strict=True)), deck.ruleset, build, bleed)
    if _is_photographed(deck):
        for quarter, (x, y) in enumerate(map(origin, cells)):
            draw_mark(pen, marks.number(card.number, quarter), x + MARK[0], y + MARK[1])


def _condition(game: Game[Deck, State], deck: Deck, card: Card, pairing: str, pen: Pen, bleed: float) -> None:
    """White to the edge, so that a back printed a little astray does not show it."""
    ruleset = deck.ruleset
    words = pen.words(game)
    if art := card.art.get("back"):
        draw_art(pen, art, CARD, bleed)
        pen.rect(PANEL, WHITE, radius=2)
        pen.rect(_IMPRINT, WHITE, radius=2)
    draw_condition(pen, deck, card, words, builder(pen, deck))
    draw_card_code(pen, CardId(ruleset.name, str(card.number), _CARD_IDS[pairing]), 4.6, 85)
    imprint = f"{ruleset.title} · {words.say('unofficial-deck')}"
    if card.number in deck.retail or (pairing == HOUSE and _is_photographed(deck)):
        imprint += "\n" + words.say(f"pairing-{pairing}").replace("\n", " ")
    write(pen, imprint, _IMPRINT, Style(5, False, GREY, 0.5, 0.8))
    if _is_photographed(deck):
        draw_mark(pen, marks.number(card.number, marks.CONDITIONS[pairing]), 49, 74.2)
