"""Sprawlopolis in citydeck's own words, for the terminal and the printed rules."""

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.sprawlopolis.deck import Card, Deck
from scorer.sprawlopolis.naming import find_condition, no_such_condition
from scorer.sprawlopolis.notation import board
from scorer.sprawlopolis.wording import WORDING
from scorer.views import Topic
from scorer.voice import PLAIN, Speaker
from scorer.words import quoted


def rules(deck: Deck) -> list[Topic]:
    return [
        Topic(
            "The game",
            [
                "One to four players build one city together, and win or lose together. One side of each of the "
                f"{len(deck.cards)} cards shows four blocks: commercial (shops and towers), industrial "
                "(factories), park and residential (houses). Every "
                "block but a park carries a section of road. The other side is a numbered scoring condition.",
            ],
        ),
        Topic(
            "Set-up",
            [
                "Shuffle, and set three cards aside with their conditions up. Add their numbers: that is the "
                "target. Deal three cards to the start player and one to everyone else (alone, hold three). "
                "Lay the top card of the deck, city side up, to start the city.",
            ],
        ),
        Topic(
            "A turn",
            [
                "Place one card, pass the rest of your hand to the left, and draw one card. The game ends when "
                f"all {deck.city_cards} city cards are placed.",
                "A card lies horizontally, as printed or turned half round. It must share a block's side with "
                "the city, or cover one or more blocks. Never tuck a card under, and never join by a corner "
                "alone. You may leave holes, and you may cover a card completely.",
            ],
        ),
        Topic(
            "Scoring",
            [
                "1. Groups. Blocks of one zone that are joined by sides form a group. Score 1 for each block in "
                "the largest group of each zone.",
                "2. Roads. Lose 1 for each road, however long. Two sections join when both reach the side that "
                "their blocks share.",
                "3. Conditions. Score all three. 'Beside' means sharing a side. A side is open when no block "
                "lies there, and a block with an open side is on the edge.",
                "You win if the total reaches the target. Easy: roads cost nothing. Hard: only your one best "
                "group scores.",
            ],
        ),
        Topic(
            "Rulings and the pairing",
            [
                "The published rules leave two points open, so agree on them first. Ruling: a side that faces an "
                "enclosed hole is open. (Some tables count only the outside: 'holes: inside' in a city file.) "
                "Ruling: any two park blocks are different parks. (Some need different groups: 'parks: group'.)",
                "New prints pair faces with conditions as owners report that the retail deck does. Cards that say "
                "'House pairing' are paired in citydeck's own way.",
            ],
        ),
    ]


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if name is None:
        return [Topic("Conditions", [f"#{c.number} {c.name}. {c.text}" for c in deck.cards.values()])]
    card = find_condition(name, deck)
    if card is None:
        raise CitydeckError(f"{quoted(name)}: {no_such_condition(name, deck)}")
    paragraphs = [
        card.text,
        *([f"Ruling: {card.ruling}"] if card.ruling else []),
        f"Example: {working(card)}",
    ]
    return [Topic(f"#{card.number} {card.name}", paragraphs, board(card.example, deck))]


def working(card: Card) -> str:
    """The example's sum, straight from the scorer."""
    line = card.worked_example()
    return Speaker(PLAIN, WORDING)(Fact("example", reason=line.reason, points=line.points))
