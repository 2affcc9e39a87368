"""What the page offers to tap when a table is entered."""

from scorer.rome.deck import CITY_SIDE, PRODUCTION, Deck


def offers(deck: Deck) -> dict[str, object]:
    tiles = {building.id: f"{building.name} ({building.id})" for building in deck.buildings.values()}
    return {
        "tiles": {**tiles, PRODUCTION: "Retail production building"},
        "influence": deck.influence_cards,
        "side": CITY_SIDE,
    }
