"""What to ask for a finished table of Sprawlopolis or a sibling, and a table that shows the answers."""

from math import dist, isqrt

from scorer.entering import MORE, ROW
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.languages.printed_words import colour_name
from scorer.opolis import notation
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.position import Position
from scorer.opolis.ruleset import word, zone_name
from scorer.opolis.state import State


def asks(deck: Deck) -> dict[str, Fact]:
    ruleset = deck.ruleset
    zones = [
        Fact("enter.zone", letter=zone.letter, zone=zone_name(name), colour=colour_name(zone.colour))
        for name, zone in ruleset.zones.items()
    ]
    signs = [Fact("enter.sign", sign=sign, thing=word(name)) for name, sign in ruleset.signs.items()]
    return {
        "conditions": Fact("enter.conditions", count=CONDITIONS_IN_PLAY),
        ROW: Fact("enter.opolis-rows", zones=zones, network=word(ruleset.main_network), signs=signs),
        MORE: Fact("enter.opolis-more"),
    }


def sample(deck: Deck) -> list[Stanza]:
    """The cards are laid side by side. The first few stand one block to the right, so that rows start with a dot."""
    cards = [*deck.cards.values()]
    order = [deck.face_behind(card.number, deck.pairings[0]) for card in cards[CONDITIONS_IN_PLAY:]]
    position = Position.dealt(deck, State(deck.ruleset, {}, cards[:CONDITIONS_IN_PLAY]), order)
    for laid in range(len(order)):
        down, across = divmod(laid, isqrt(len(order)) + 1)
        aim = 1 + 2 * down, 2 * across + (down == 0)
        spots = sorted(position.spots(), key=lambda spot: dist(spot, aim))
        if move := next((move for spot in spots for move in position.moves_at([spot])), None):
            position = position.play(move)
    return notation.write(position.state)
