"""What a game hands to the printer: the KIT in the `kit.py` of its folder."""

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
    cards: Callable[[DeckT, str], list[Piece]]  # Of one printing.
    extras: Callable[[DeckT], list[Piece]]  # Player aids and tokens, which `--only cards` leaves out.
    tile: Callable[[Pen, DeckT, str], None]  # One cell of a city, from its text in a city file.
    tile_size: Size
    labelled_tiles: bool  # Whether a tile needs its text beside it to be told apart.
    blank_sheet: Callable[[Flow, StateT, DeckT], None]
    printings: Callable[[DeckT], Sequence[str]] = lambda deck: ("citydeck",)  # As a file's `deck`; the usual first.
    thumbnail: Callable[[Pen, DeckT, str], None] | None = None  # A plainer tile, where `tile` is too busy when tiny.
    unmarked: Callable[[DeckT], Sequence[object]] = lambda deck: ()  # Cards that no camera mark is left for.
    marked: Callable[[DeckT, str], bool] = lambda deck, printing: True  # Whether it has camera marks unasked.
    pad: Callable[[Flow, DeckT], None] | None = None  # Several games to a page.
    accent: Callable[[DeckT], str] = lambda deck: RULE
    players: Callable[[DeckT], int] = lambda deck: 4  # At most.


def kit_of(game: Game[DeckT, StateT]) -> Kit[DeckT, StateT]:
    kit: Kit[DeckT, StateT] = import_module(f"pnp.{game.folder}.kit").KIT
    return kit


class Rulebook(NamedTuple, Generic[DeckT]):
    """The RULEBOOK in a game's `rulebook.py`. It is apart from the KIT, so that cards and sheets need not load it."""

    pages: Callable[["Book", Database], None]
    cover: Callable[[DeckT], "Figure"]  # Also for the box and for a hidden card. It is cut to fit.


def rulebook_of(game: Game[DeckT, StateT]) -> Rulebook[DeckT] | None:
    """A game without one has its rules printed as text."""
    rulebook: Rulebook[DeckT] | None = offered(f"pnp.{game.folder}", "rulebook", "RULEBOOK")
    return rulebook
