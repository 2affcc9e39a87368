"""What printing and photo reading share: a block's size, its camera mark, and which decks need marks.

Marks are on paper, so their places and numbers never change.
"""

from scorer.database.load import load
from scorer.formats.marks import Meaning
from scorer.opolis.deck import HOUSE, RETAIL, Deck
from scorer.opolis.game import of_family
from scorer.opolis.ruleset import PHOTOGRAPHED, Ruleset

BLOCK = (44.45, 31.75)  # On a poker-size card.
ROAD = 6.0
# The mark keeps off the block's edges, where a card laid a little astray would cover it.
MARK = (3.2, 2.6)
CARDS = 30  # Later cards get no marks.
# A face has the parts 0 to 3 in both printings. The condition side tells which printing a card is from.
CONDITIONS = {HOUSE: 4, RETAIL: 5}
_RETAIL_FIRST = 250
HIGHEST_NUMBER = 30  # The reader has learnt no higher one, and would take 71 for 11.
_OTHER_COLOUR = 40  # Of 255, in red, green or blue.


def number(card: int, part: int) -> int | None:
    if card > CARDS:
        return None
    return _RETAIL_FIRST + card - 1 if part == CONDITIONS[RETAIL] else 5 * (card - 1) + part


def meaning(number: int) -> Meaning | None:
    if number - _RETAIL_FIRST in range(CARDS):
        return Meaning(PHOTOGRAPHED, number - _RETAIL_FIRST + 1, CONDITIONS[RETAIL])
    return Meaning(PHOTOGRAPHED, number // 5 + 1, number % 5) if number < 5 * CARDS else None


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
