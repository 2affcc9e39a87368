"""What a game supplies for printing: the KIT in its `kit.py`, which `pnp/games.py` lists."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple

from pnp.draw.colour import RULE
from pnp.draw.pen import Pen, Size
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.game import DeckT, Game, StateT
from scorer.reading.tables import Overrides, read_text

if TYPE_CHECKING:
    from pnp.layout.book import Book, Figure


class Rulebook(NamedTuple, Generic[DeckT]):
    """A game's illustrated rules."""

    pages: Callable[["Book", DeckT, Database], None]
    cover: Callable[[DeckT], "Figure"]  # Cropped to fit the title, the box and the simulator's hidden card.


class Kit(NamedTuple, Generic[DeckT, StateT]):
    cards: Callable[[DeckT, str], list[Piece]]  # Takes the name of one of `printings`.
    extras: Callable[[DeckT], list[Piece]]  # Player aids and tokens, which `--only cards` leaves out.
    tile: Callable[[Pen, DeckT, str], None]  # One cell of a city, from its text in a city file.
    tile_size: Size
    labelled_tiles: bool  # Whether a tile needs its text beside it to be told apart.
    blank_sheet: Callable[[Flow, StateT, DeckT], None]
    printings: Callable[[DeckT], Sequence[str]] = lambda deck: ("citydeck",)  # Values of `--deck`, default first.
    thumbnail: Callable[[Pen, DeckT, str], None] | None = None  # A plainer tile, where `tile` is too busy when tiny.
    unmarked: Callable[[DeckT], Sequence[object]] = lambda deck: ()  # Cards that need a camera mark, but have none.
    marked: Callable[[DeckT, str], bool] = lambda deck, printing: False  # Whether camera marks are the default.
    pad: Callable[[Flow, DeckT], None] | None = None  # Several games to a page.
    accent: Callable[[DeckT], str] = lambda deck: RULE
    # A sentence on why the game's cards must not be printed. Its kit is then only a reference and score sheets.
    why_no_deck: Callable[[DeckT], str] = lambda deck: ""
    most_players: Callable[[DeckT], int] = lambda deck: 4
    # Imports it, which printing only cards need not. Without one, the rules are printed as plain text.
    rulebook: Callable[[], Rulebook[DeckT]] | None = None


def example_table(game: Game[DeckT, StateT], text: str, database: Database) -> tuple[StateT, DeckT]:
    """A table for a rulebook's picture. If the user's deck lacks its cards, it is read with the built-in deck."""
    try:
        table = read_text(text, database, Overrides(game.name))
    except CitydeckError:
        table = read_text(text, load(), Overrides(game.name))
    state = table.state_of(game)
    assert state is not None
    return state, table.database.deck(game)
