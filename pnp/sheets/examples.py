"""Tables for a rulebook's pictures, read as any city file is."""

from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.game import DeckT, Game, StateT
from scorer.reading.tables import Overrides, read_text


def example_table(game: Game[DeckT, StateT], text: str, database: Database) -> tuple[StateT, DeckT]:
    """Where a deck of one's own lacks its cards, it has the built-in ones."""
    try:
        table = read_text(text, database, Overrides(game.name))
    except CitydeckError:
        table = read_text(text, load(), Overrides(game.name))
    state = table.state_of(game)
    assert state is not None
    return state, table.database.deck(game)
