"""What a game hands to the printer: the KIT in the `kit.py` of its folder."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Generic, NamedTuple

from pnp.draw.pen import Pen, Size
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece
from scorer.game import DeckT, Game, StateT


class Kit(NamedTuple, Generic[DeckT, StateT]):
    cards: Callable[[DeckT, str], list[Piece]]  # Of one printing.
    extras: Callable[[DeckT], list[Piece]]  # Tokens and the like, which `--only cards` leaves out.
    tile: Callable[[Pen, DeckT, str], None]  # One cell of a city, from its text in a city file.
    tile_size: Size
    labelled_tiles: bool  # Whether a tile needs its text beside it to be told apart.
    blank_sheet: Callable[[Flow, StateT, DeckT], None]
    printings: Callable[[DeckT], Sequence[str]] = lambda deck: ("citydeck",)  # As a file's `deck`; the usual first.
    rules_pages: bool = True  # False where a rules card does the job.
    thumbnail: Callable[[Pen, DeckT, str], None] | None = None  # A plainer tile, where `tile` is too busy when tiny.
    unmarked: Callable[[DeckT], Sequence[object]] = lambda deck: ()  # Cards that no camera mark is left for.


def kit_of(game: Game[DeckT, StateT]) -> Kit[DeckT, StateT]:
    kit: Kit[DeckT, StateT] = import_module(f"pnp.{game.name}.kit").KIT
    return kit
