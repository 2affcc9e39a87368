"""The Rome kit, as the printer meets it."""

from pnp.draw.pen import Box, Pen
from pnp.draw.text import write
from pnp.kit import Kit
from pnp.layout.flow import BODY, SMALL, Flow
from pnp.rome.art import PICTURE, draw_building
from pnp.rome.cards import cards
from pnp.rome.pieces import extras
from scorer.facts import Fact
from scorer.rome.deck import CITY_SIDE, Deck
from scorer.rome.notation import building_names, parse_building
from scorer.rome.state import LINES, State
from scorer.rome.wording import WORDING
from scorer.voice import PLAIN, Speaker
from scorer.words import listed


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_building(pen, deck, parse_building(text, building_names(deck)))


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    seats = [""] * len(deck.player_colours)
    flow.table(
        [[label, *seats] for label in ("Player", *map(Speaker(PLAIN, WORDING), map(Fact, LINES)), "Total")],
        (1.2, 1, 1, 1, 1),
        7.5,
        total=True,
    )
    flow.text(
        f"Aqueducts: {listed(deck.aqueduct_points, 'or')} (as owners report). Influence tokens: 1 point for every "
        f"{deck.prices.tokens_per_point}. Ties: most influence tokens, then most coins. "
        "Copy each city below by the ids on its cards.",
        SMALL,
    )
    height = min(flow.room / 2, 80)
    for _ in range(2):
        x, y, width, _ = flow.take(height)
        for left in (x, x + width / 2 + 2):
            write(flow.pen, f"City of {'_' * 30}", Box(left, y + 3, width / 2 - 2, 5), BODY)
            flow.grid(Box(left, y + 8, width / 2 - 2, height - 9), CITY_SIDE, CITY_SIDE)


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=extras,
    tile=_tile,
    tile_size=PICTURE,
    labelled_tiles=True,
    blank_sheet=_blank_sheet,
    unmarked=lambda deck: [building.id for building in deck.buildings.values() if building.mark is None],
)
