"""What a game hands to the printer: the KIT in the `kit.py` of its folder."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Generic, NamedTuple

from pnp.draw.colour import RULE
from pnp.draw.pen import Pen, Size
from pnp.layout.book import Book, Figure
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece
from scorer.database.load import Database
from scorer.game import DeckT, Game, StateT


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
    needs_marks: bool = True  # Whether a photo needs them, so that they are printed unless a user says otherwise.
    rulebook: Callable[[Book, Database], None] | None = None  # Without one, the game's rules are printed as text.
    pad: Callable[[Flow, DeckT], None] | None = None  # Several games to a page.
    cover: Callable[[DeckT], Figure] | None = None  # For the rulebook, the box and a hidden card. It is cut to fit.
    accent: Callable[[DeckT], str] = lambda deck: RULE
    players: Callable[[DeckT], int] = lambda deck: 4  # At most.


def kit_of(game: Game[DeckT, StateT]) -> Kit[DeckT, StateT]:
    kit: Kit[DeckT, StateT] = import_module(f"pnp.{game.name}.kit").KIT
    return kit
