"""What the page offers to tap when a table is entered."""

from scorer.sprawlopolis.blocks import PRINTABLE
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.sprawlopolis.state import CHOICES

_SIDES = {"n": "north", "e": "east", "s": "south", "w": "west"}


def offers(deck: Deck) -> dict[str, object]:
    return {
        "tiles": {
            str(block): block.zone + (f", road {' to '.join(_SIDES[s] for s in block.road)}" if block.road else "")
            for block in sorted(PRINTABLE, key=lambda block: not block.road)
        },
        "cards": [
            {
                "number": card.number,
                "name": card.name,
                "text": card.text,
                "faces": [[*map(str, card.shows(turned))] for turned in (False, True)],
            }
            for card in deck.cards.values()
        ],
        "conditions": CONDITIONS_IN_PLAY,
        "choices": CHOICES,
    }
