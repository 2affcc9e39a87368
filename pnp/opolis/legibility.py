"""Which decks a photo can read by their look alone."""

from scorer.database.load import load
from scorer.opolis.deck import Deck
from scorer.opolis.game import of_family
from scorer.opolis.ruleset import PHOTOGRAPHED, Ruleset

HIGHEST_NUMBER = 30  # The reader has learnt no higher one, and would take 71 for 11.
_OTHER_COLOUR = 40  # Of 255, in red, green or blue.


def usual_ruleset() -> Ruleset:
    """The one that the scenery was drawn for, and that the photo reader has learnt."""
    return load().deck(of_family(load().game(PHOTOGRAPHED))).ruleset


def has_usual_colours(deck: Deck) -> bool:
    """A database may paint the zones in any colours. Only marks tell such zones apart."""
    zones, usual = deck.ruleset.zones, usual_ruleset().zones
    if zones.keys() != usual.keys():
        return False
    own, learnt = (bytes.fromhex("".join(one[zone].colour[1:] for zone in usual)) for one in (zones, usual))
    return all(abs(a - b) < _OTHER_COLOUR for a, b in zip(own, learnt, strict=True))


def has_usual_numbers(deck: Deck) -> bool:
    return max(deck.cards) <= HIGHEST_NUMBER


def is_legible(deck: Deck) -> bool:
    """With the usual colours and numbers, and with no pictures of its own."""
    own_art = deck.art or any(card.art for card in deck.cards.values())
    return has_usual_colours(deck) and has_usual_numbers(deck) and not own_art
