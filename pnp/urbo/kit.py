"""Everything that is printed for Urbo."""

from pnp.draw.colour import RULE
from pnp.draw.pen import Pen
from pnp.kit import Kit, Rulebook
from pnp.layout.aids import aid
from pnp.urbo import sheets
from pnp.urbo.art import SCENE, draw_scene, pictured
from pnp.urbo.cards import cards
from scorer.urbo.deck import Deck
from scorer.urbo.game import GAME
from scorer.urbo.guide import passage, recommended_players
from scorer.urbo.notation import parse_card
from scorer.urbo.state import State


def _tile(pen: Pen, deck: Deck, text: str) -> None:
    card = parse_card(text, deck, retail=True)
    use = deck.uses.get(card.use)
    art = pictured(use).art if use else None
    draw_scene(pen, art if isinstance(art, str) else "street", use.colour if use else RULE, card.intensity)


def _accent(deck: Deck) -> str:
    return [*deck.uses.values()][-1].colour


def _rulebook() -> Rulebook[Deck]:
    from pnp.urbo.rulebook import RULEBOOK

    return RULEBOOK


KIT = Kit[Deck, State](
    cards=lambda deck, printing: cards(deck),
    extras=lambda deck: [aid(GAME, deck, passage, _accent(deck))] * recommended_players(deck),
    tile=_tile,
    tile_size=SCENE,
    labelled_tiles=True,
    blank_sheet=sheets.blank_sheet,
    pad=sheets.pad,
    accent=_accent,
    most_players=recommended_players,
    rulebook=_rulebook,
)
