"""The list of games. Each is imported when it is first asked for, which keeps start-up short."""

from collections.abc import Callable
from typing import Any

from scorer.database.fields import Field
from scorer.game import AnyGame, Game


def _urbo() -> Game[Any, Any]:
    from scorer.urbo.game import GAME

    return GAME


def _rome() -> Game[Any, Any]:
    from scorer.rome.game import GAME

    return GAME


def _with_ruleset(name: str, section: Field) -> Game[Any, Any]:
    from scorer.opolis.game import game_of
    from scorer.opolis.loading import load_ruleset

    return game_of(load_ruleset(name, section))


GAMES: dict[str, Callable[[], AnyGame]] = {"urbo": _urbo, "rome": _rome}


def load_game(name: str, section: Field) -> AnyGame:
    """The game of one section of the card database. Any that is not listed is Sprawlopolis or a sibling."""
    return GAMES[name]() if name in GAMES else _with_ruleset(name, section)
