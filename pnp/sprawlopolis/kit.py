"""The Sprawlopolis kit, as the printer meets it."""

from itertools import zip_longest

from pnp.draw.pen import Pen
from pnp.kit import Kit
from pnp.layout.flow import SMALL, Flow
from pnp.sprawlopolis import marks
from pnp.sprawlopolis.art import draw_block, draw_thumbnail
from pnp.sprawlopolis.cards import cards
from pnp.sprawlopolis.geometry import BLOCK
from scorer.sprawlopolis.blocks import ZONES
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.sprawlopolis.spelling import parse_block
from scorer.sprawlopolis.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    draw_block(pen, parse_block(text), deck.colours)


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    conditions = [f"#{card.number} {card.name}" for card in state.conditions]
    conditions += ["Condition #"] * (CONDITIONS_IN_PLAY - len(conditions))
    target = str(sum(card.number for card in state.conditions) or "")
    difficulty = state.difficulty if state.conditions or state.difficulty != "normal" else "easy / normal / hard"
    left = [*(f"Largest {zone} group" for zone in ZONES), "Roads (−1 each)"]
    right = [*((label, "") for label in conditions), ("Total", ""), ("Target (their numbers)", target)]
    rows = [[*one, *other] for one, other in zip_longest(((label, "") for label in left), right, fillvalue=("", ""))]
    flow.table([["City", "Points", "Conditions", "Points"], *rows], (35, 15, 35, 15), least=8)
    flow.text(
        f"Difficulty: {difficulty}. Copy the city below, one block to a cell: its zone (C, I, P, R) and the "
        "two sides that its road reaches (n, e, s, w), such as Rew. Put a dot in each empty cell.",
        SMALL,
    )
    flow.need(100)
    flow.grid(flow.take(flow.room), 16, 14)


KIT = Kit[Deck, State](
    cards=cards,
    extras=lambda deck: [],
    tile=_tile,
    tile_size=BLOCK,
    labelled_tiles=False,
    blank_sheet=_blank_sheet,
    printings=lambda deck: deck.pairings,
    thumbnail=lambda pen, deck, text: draw_thumbnail(pen, parse_block(text), deck.colours),
    unmarked=lambda deck: [number for number in deck.cards if number > marks.CARDS],
)
