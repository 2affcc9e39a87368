"""The two sides of a card."""

from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.codes import draw_card_code, draw_mark
from pnp.draw.colour import CREAM, INK, WHITE
from pnp.draw.paths import rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.layout.pieces import CARD, POKER, Piece, Side
from pnp.opolis import marks
from pnp.opolis.art import builder, draw_blocks, origin
from pnp.opolis.colours import band
from pnp.opolis.condition_side import PANEL, draw_condition
from pnp.opolis.marks import MARK
from pnp.opolis.wordmark import draw_street, draw_title
from scorer.facts import Fact
from scorer.formats.card_id import CardId
from scorer.game import Game
from scorer.grid import square
from scorer.opolis.deck import HOUSE, QUARTERS, RETAIL, Card, Deck
from scorer.opolis.game import game_of
from scorer.opolis.ruleset import PHOTOGRAPHED, Ruleset
from scorer.opolis.state import State

_CARD_IDS = {HOUSE: 1, RETAIL: 2}  # The version of a card's id tells its pairing.
_SIGNS = {HOUSE: "H", RETAIL: "R"}  # The same in every language.
_FOOT = Box(3, 74.2, 57.5, 12.4)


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
        earlier = (block for other in deck.cards.values() if other.number < card.number for block in other.face)
        build = builder(pen, deck, earlier, quarters)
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
    draw_condition(pen, deck, card, words)
    marked = _is_photographed(deck) and pen.look.marks
    pen.stamp(("foot", ruleset.name, marked), partial(_foot, pen, ruleset, marked))
    if card.number in deck.retail or (pairing == HOUSE and _is_photographed(deck)):
        _pairing_sign(pen, _SIGNS[pairing])
    draw_card_code(pen, CardId(ruleset.name, str(card.number), _CARD_IDS[pairing]), 4.6, 85)
    if marked:
        draw_mark(pen, marks.number(card.number, marks.CONDITIONS[pairing]), 49, 74.2)


def _foot(pen: Pen, ruleset: Ruleset, marked: bool) -> None:
    """A street that bears the game's name, between the QR code and any camera mark."""
    pen.rect(_FOOT, pen.ground(CREAM), radius=2)
    left, right = 17.2, 47.2 if marked else _FOOT.right - 1.2
    draw_street(pen, ruleset, Box(left + 4.6, 75, right - left - 4.6, 7))
    road = Box(left, 82, right - left, 3.8)
    pen.rect(road, pen.ground(band(ruleset)), radius=1)
    draw_title(pen, ruleset, road.grown(-0.5), INK if pen.look.low_ink else CREAM)


def _pairing_sign(pen: Pen, letter: str) -> None:
    """A road sign at the start of that street. It is square, since an R in a ring claims a trade mark."""
    with pen.at(19.4, 77.4):
        pen.line((0, 0, 0, 4.6), INK, 0.3)
        pen.solid(rounded(Box(-1.9, -1.9, 3.8, 3.8), 0.4), INK)
        lettering(pen, letter, 2.9, colour=WHITE)
