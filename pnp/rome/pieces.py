"""Rome's action strips and tokens. Tokens are square, so that straight cuts free them."""

from collections.abc import Callable
from functools import partial

from pnp.draw.colour import CREAM, GREY, INK, WHITE, darker, lighter
from pnp.draw.pen import Box, Pen
from pnp.draw.text import Style, centred, write
from pnp.layout.pieces import POKER, Piece, Side
from pnp.rome import icons
from scorer.facts import Fact
from scorer.rome.deck import Deck
from scorer.rome.game import GAME

STRIP = (POKER[1], 32.0)  # As long as a card, so that it fits the box.
TOKEN = (18.0, 18.0)
_TWO_PLAYER_COLOURS = ("white", "brown")


def extras(deck: Deck) -> list[Piece]:
    strips = []
    for number, order in enumerate(deck.pieces.strips, 1):
        front, back = (Side(partial(_strip, deck, spaces)) for spaces in (order, order[::-1]))
        strips.append(Piece(f"strip-{number}", Fact("paper.strip", number=number), front, back, STRIP, "strips"))
    return strips + _tokens(deck)


def space_of(number: int) -> Box:
    return Box(1.6 + number * 17.3, 9.6, 16.5, 20.8)


def _strip(deck: Deck, order: str, pen: Pen, bleed: float) -> None:
    pen.rect(Box(0, 0, *STRIP).grown(bleed), pen.ground(lighter(deck.colours["residence"], 0.3)))
    pen.poly((2, 1.8, 83.5, 1.8, 87.3, 5, 83.5, 8.2, 2, 8.2), pen.ground(deck.deck_colours["I"]))
    with pen.at(6.4, 5, scale=0.62):
        icons.crown(pen, deck)
    emperor, _, note = pen.words(GAME).say("strip-emperor").partition("\n")
    ink = INK if pen.look.low_ink else WHITE
    write(pen, emperor, Box(11, 1.8, 35, 6.4), Style(9, True, ink, rise=0.5))
    write(pen, note, Box(47, 1.8, 35, 6.4), Style(6, False, ink, 1, 0.5))
    for at, letter in enumerate(order):
        space = space_of(at)
        pen.rect(space, CREAM, INK, 2.5)
        with pen.at(*space.centre, scale=1.3):
            (icons.brick if letter == "B" else icons.cog)(pen, deck)


def _tokens(deck: Deck) -> list[Piece]:
    def tokens(
        id: str, count: int, ground: str, icon: Callable[[Pen], None], label: str, value: int = 0
    ) -> list[Piece]:
        side = Side(partial(_token, id, lighter(ground, 0.6), icon, label, value))
        name = Fact("paper.token", id=id)
        return [Piece(f"{id}-{n}", name, side, side, TOKEN, "tokens", id) for n in range(1, count + 1)]

    colours, pieces = deck.colours, deck.pieces
    coin, laurel, brick, influence, crown = (
        partial(icon, deck=deck) for icon in (icons.coin, icons.laurel, icons.brick, icons.influence, icons.crown)
    )
    found = []
    for value, count in pieces.coins.items():
        metal = colours["market" if value == 1 else "special"]
        found += tokens(f"coin-{value}", count, metal, coin, "piece-coin", value)
    for value, count in pieces.point_tokens.items():
        found += tokens(f"points-{value}", count, colours["school"], laurel, "piece-points", value)
    found += tokens("brick", pieces.brick_tokens, colours["arena"], brick, "piece-brick")
    found += tokens("influence-token", pieces.influence_tokens, deck.deck_colours["IV"], influence, "piece-influence")
    for name, colour in deck.player_colours.items():
        count, figure = 2 if name in _TWO_PLAYER_COLOURS else 1, partial(icons.figure, colour=colour)
        found += tokens(f"emissary-{name}", count, darker(colour, 0.2), figure, f"colour-{name}")
    found += tokens("emperor", 1, deck.deck_colours["I"], crown, "piece-emperor")
    return found + tokens("first-player", 1, GREY, partial(icons.banner, deck=deck), "piece-first")


def _token(id: str, ground: str, icon: Callable[[Pen], None], label: str, value: int, pen: Pen, bleed: float) -> None:
    def draw() -> None:
        pen.rect(Box(0, 0, *TOKEN).grown(bleed), pen.ground(ground))
        with pen.at(9, 7.4, scale=1.08):
            icon(pen)
        if value:
            write(pen, str(value), Box(5, 4, 8, 6.6), centred(13))
        write(pen, pen.words(GAME).say(label), Box(1, 13.3, 16, 3.4), centred(6.5, False))

    pen.stamp(("token", id, bleed), draw)
