"""What to ask for a finished Rome table, and a table that shows the answers."""

from scorer.entering import MORE, ROW
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.languages.speaker import Speaker
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, DECKS, Deck

_BUILT = 5  # By each player.


def asks(deck: Deck) -> dict[str, Fact]:
    return {
        ROW: Fact("enter.rome-rows"),
        "coins": Fact("enter.coins"),
        "point tokens": Fact("enter.point-tokens"),
        "influence tokens": Fact("enter.influence-tokens"),
        "influence cards": Fact("enter.influence-cards", cards=deck.influence_cards),
        MORE: Fact("enter.rome-more"),
    }


def sample(deck: Deck) -> list[Stanza]:
    """Two small cities, with the names that the cards show. Each starts with an empty cell."""
    starts = [building for building in deck.buildings.values() if building.start]
    for_two = (b for b in deck.buildings.values() if any(b.copies.get(pile) for pile in DECKS[:2]))
    drawn = [building for building in for_two if not building.start and building.kind != AQUEDUCT]
    cards = [*deck.two_player.influence.values()]
    stanzas = [Stanza({})]
    for seat, name in enumerate(("Ada", "Ben")):
        buildings = [*starts, *drawn[seat::2][:_BUILT]]
        grid = {divmod(at, CITY_SIDE): Speaker().card(building.name) for at, building in enumerate(buildings, 1)}
        keys = {"coins": "7", "point tokens": "2", "influence tokens": "3"}
        won = ", ".join(map(str, cards[seat::2])) or "none"
        stanzas.append(Stanza({"player": name, **keys, "influence cards": won}, grid))
    return stanzas
