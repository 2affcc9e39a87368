"""The games that print. Each kit is imported when it is first asked for, which keeps printing quick."""

from collections.abc import Callable
from typing import Any

from pnp.kit import Kit
from scorer.game import DeckT, Game, StateT


def _opolis() -> Kit[Any, Any]:
    from pnp.opolis.kit import KIT

    return KIT


def _urbo() -> Kit[Any, Any]:
    from pnp.urbo.kit import KIT

    return KIT


def _rome() -> Kit[Any, Any]:
    from pnp.rome.kit import KIT

    return KIT


KITS: dict[str, Callable[[], Kit[Any, Any]]] = {"opolis": _opolis, "urbo": _urbo, "rome": _rome}  # By `Game.folder`.


def kit_of(game: Game[DeckT, StateT]) -> Kit[DeckT, StateT]:
    return KITS[game.folder]()
