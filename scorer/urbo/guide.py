"""Urbo in citydeck's own words, for the terminal and the printed rules."""

import re

from scorer.errors import CitydeckError
from scorer.urbo.deck import Deck
from scorer.views import Topic
from scorer.words import quoted, suggestion


def rules(deck: Deck) -> list[Topic]:
    one, other = (f"{deck.uses[letter].name} ({deck.uses[letter].word})" for letter in deck.never_touch)
    return [
        Topic(
            "Set-up",
            [
                "Be the first with no cards. Each card is a city block with a land use (its colour), an "
                f"intensity (its number) and a dollar amount. Shuffle, and deal {deck.hand} each; this deck serves "
                f"up to {(len(deck.cards()) - 1) // deck.hand} players. The rest is the draw pile, called the Loan. "
                "Its top card starts the city.",
            ],
        ),
        Topic(
            "A turn",
            [
                "Play one card, or draw one. Lay your card against a long or short side of the last card played. "
                "It must match every card that it touches, in land use or in intensity. "
                f"{one.capitalize()} never touches {other}, even at equal intensity.",
                "When you are down to one card, say 'Urbo!'. Ruling: cards lie on a grid, and touch by sides.",
            ],
        ),
        Topic(
            "The end",
            [
                "Stop when someone has no cards, when the Loan is empty and nobody can play, or when the table is "
                "full. Whoever went out wins; if nobody did, the fewest cards win, then the lowest dollar total "
                "in hand. Ruling: players who are still tied share the win.",
            ],
        ),
        Topic(
            "Optional challenges",
            [
                "Caught not saying 'Urbo!': draw two cards.",
                "City Council: once a game, you may call a vote when a card changes the land use. The majority "
                "keeps or removes the card, and the turn ends. Rock-paper-scissors settles a tie.",
                "Appeal: once a game, you may overturn a vote by winning at rock-paper-scissors.",
            ],
        ),
    ]


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if card := re.fullmatch(r"([A-Za-z])[1-9](-[0-9]+)?", name or ""):  # As a card id has it: 'R3-2'.
        name = card[1]
    uses = [use for use in deck.uses.values() if name is None or name.casefold() in map(str.casefold, use[:3])]
    if name and not uses:
        names = [use.name for use in deck.uses.values()]
        raise CitydeckError(f"{quoted(name)} is not a land use. {suggestion(name, names)}")
    lines = [
        f"{use.letter}, {use.name} ({use.word}): "
        + ", ".join(f"{level} ${dollars:,}" for level, dollars in enumerate(use.dollars, 1))
        for use in uses
    ]
    intro = (
        f"House data: this deck list and its amounts are citydeck's own, not the retail game's. It has "
        f"{len(deck.cards())} cards, {deck.copies} of each. To score retail cards, write 'deck: retail'."
    )
    return [Topic("The house deck", [intro, *lines])]
