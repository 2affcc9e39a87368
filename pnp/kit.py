"""What a game supplies for printing: the KIT in its `kit.py`, and perhaps the RULEBOOK in its `rulebook.py`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Generic, NamedTuple

from pnp.draw.colour import RULE
from pnp.draw.pen import Pen, Size
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece
from scorer.database.load import Database
from scorer.game import DeckT, Game, StateT, offered

if TYPE_CHECKING:
    from pnp.layout.book import Book, Figure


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


def kit_of(game: Game[DeckT, StateT]) -> Kit[DeckT, StateT]:
    kit: Kit[DeckT, StateT] = import_module(f"pnp.{game.folder}.kit").KIT
    return kit


class Rulebook(NamedTuple, Generic[DeckT]):
    """A game's illustrated rules. They are apart from its Kit, so that printing only cards need not import them."""

    pages: Callable[["Book", DeckT, Database], None]
    cover: Callable[[DeckT], "Figure"]  # Cropped to fit the title, the box and the simulator's hidden card.


def rulebook_of(game: Game[DeckT, StateT]) -> Rulebook[DeckT] | None:
    """The game's rulebook. If it has none, its rules are printed as plain text."""
    rulebook: Rulebook[DeckT] | None = offered(f"pnp.{game.folder}", "rulebook", "RULEBOOK")
    return rulebook
