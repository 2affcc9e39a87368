"""What a game hands to the printer."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from pnp.draw.pen import Pen, Size
from pnp.layout.flow import Flow
from pnp.layout.pieces import Piece
from scorer.game import Game


class Kit(NamedTuple):
    cards: Callable[[Any], list[Piece]]
    extras: Callable[[Any], list[Piece]]  # Tokens and the like, which `--only cards` leaves out.
    tile: Callable[[Pen, Any, str], None]  # One cell of a city, from its text in a city file.
    tile_size: Size
    labelled_tiles: bool  # Whether a tile needs its text beside it to be told apart.
    blank_sheet: Callable[[Flow, Any, Any], None]
    rules_pages: bool = True  # False where a rules card does the job.
    thumbnail: Callable[[Pen, Any, str], None] | None = None  # A plainer tile, where `tile` is too busy when tiny.
    unmarked: Callable[[Any], Sequence[object]] = lambda deck: ()  # Cards that no camera mark is left for.


def kit_of(game: Game[Any, Any]) -> Kit:
    kit: Kit = import_module(f"pnp.{game.name}.kit").KIT
    return kit
