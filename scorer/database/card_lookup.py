"""Opens a card's rules from the id in its QR code."""

from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.formats.card_id import NEWEST, card_id_in
from scorer.game import AnyGame
from scorer.views import Topic


def card_topic(text: str, database: Database) -> tuple[AnyGame, Topic] | None:
    """None if the text is neither a card id nor a link that ends in one."""
    id = card_id_in(text)
    if id is None:
        return None
    if id.version > NEWEST:
        raise CitydeckError("this card is from a newer citydeck. Upgrade to read it.")
    game = database.game(id.game)
    topics = game.reference(database.deck(game), id.card)
    if not topics:
        raise CitydeckError(f"{game.title} has no card '{id.card}'.")
    return game, topics[0]
