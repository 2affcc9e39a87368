"""What the page offers to tap when a table is entered."""

from scorer.urbo.deck import Deck


def offers(deck: Deck) -> dict[str, object]:
    return {"tiles": {card.name: f"{deck.uses[card.use].name} {card.intensity}" for card in deck.cards()}}
