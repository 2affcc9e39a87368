"""Rome's kit: its cards, pieces, aids and score sheets."""

from pnp.draw.pen import Box, Pen
from pnp.draw.text import write
from pnp.kit import Kit, Rulebook
from pnp.layout.flow import BODY, SMALL, Flow
from pnp.rome.aids import aids
from pnp.rome.art import PICTURE, draw_building
from pnp.rome.cards import cards
from pnp.rome.cover import wordmark
from pnp.rome.pieces import extras
from scorer.rome.deck import CITY_SIDE, Deck
from scorer.rome.game import GAME
from scorer.rome.notation import building_names, parse_building
from scorer.rome.state import LINES, State

_PAD_GAMES = 4


def _lines(flow: Flow, deck: Deck, corner: str, height: float) -> None:
    seats = [""] * len(deck.player_colours)
    labels = corner, *map(flow.pen.words(GAME).say, (*LINES, "total"))
    flow.table([[label, *seats] for label in labels], (1.2, 1, 1, 1, 1), height, total=True)


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    say = flow.pen.words(GAME).say
    _lines(flow, deck, say("player"), 7.5)
    flow.text(say("sheet-help", aqueducts=[*deck.aqueduct_points], per=deck.prices.tokens_per_point), SMALL)
    height = min(flow.room / 2, 80)
    for _ in range(2):
        x, y, width, _ = flow.take(height)
        for left in (x, x + width / 2 + 2):
            write(flow.pen, f"{say('sheet-city')} {'_' * 30}", Box(left, y + 3, width / 2 - 2, 5), BODY)
            flow.grid(Box(left, y + 8, width / 2 - 2, height - 9), CITY_SIDE, CITY_SIDE)


def _pad(flow: Flow, deck: Deck) -> None:
    height = (flow.room / _PAD_GAMES - 3) / (len(LINES) + 2)
    for number in range(1, _PAD_GAMES + 1):
        _lines(flow, deck, flow.pen.say("game-number", number=number), height)
        flow.y += 1


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_building(pen, deck, parse_building(text, building_names(deck)))


def _rulebook() -> Rulebook[Deck]:
    from pnp.rome.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=lambda deck: aids(deck) + extras(deck),
    tile=_tile,
    tile_size=PICTURE,
    labelled_tiles=True,
    blank_sheet=_blank_sheet,
    pad=_pad,
    accent=lambda deck: deck.deck_colours["I"],
    rulebook=_rulebook,
    wordmark=wordmark,
)
