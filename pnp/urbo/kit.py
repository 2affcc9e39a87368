"""The Urbo kit, as the printer meets it."""

from pnp.draw.colour import RULE
from pnp.draw.pen import Pen
from pnp.kit import Kit
from pnp.layout.flow import SMALL, Flow
from pnp.urbo.art import SCENE, draw_scene
from pnp.urbo.cards import cards, rules_card
from scorer.urbo.deck import Deck
from scorer.urbo.notation import parse_card
from scorer.urbo.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    card = parse_card(text, deck, retail=True)
    use = deck.uses.get(card.use)
    draw_scene(pen, use.name if use else "", use.colour if use else RULE, card.intensity)


def _blank_sheet(flow: Flow, state: State, deck: Deck) -> None:
    flow.table(
        [["Player", "Cards in hand", "Cards", "Dollars", "Place"], *[[""] * 5] * 6],
        (24, 43, 10, 13, 10),
        least=8,
    )
    letters = ", ".join(f"{use.letter} {use.name}" for use in deck.uses.values())
    flow.text(
        "The fewest cards win, then the lowest dollars. To have the city checked, copy it below: land use and "
        f"intensity, such as R3 ({letters}). The kit's cards and amounts are house data.",
        SMALL,
    )
    flow.grid(flow.take(flow.room), 14, 14)


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=rules_card,
    tile=_tile,
    tile_size=SCENE,
    labelled_tiles=True,
    blank_sheet=_blank_sheet,
    rules_pages=False,
)
