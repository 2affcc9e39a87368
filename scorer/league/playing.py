"""What a game offers to be played on the page: the PLAYING in the `playing.py` of its folder.

Cards go by the numbers on their backs.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from scorer.facts import Fact
from scorer.game import DeckT, Game, StateT, offered
from scorer.grid import Cell
from scorer.league.advice import Option


class Laying(NamedTuple):
    back: int
    row: int  # Of its top-left block.
    column: int
    turned: bool


class GameRecord(NamedTuple):
    """How a game has gone since it was taken up, with an empty table or with a city that was begun."""

    moves: Sequence[Laying] = ()  # Without the card that starts the city, which is laid by itself.
    told: Sequence[int] = ()  # Without a deal: the cards that have turned up, in their order.
    before: int | None = None  # How many cards the begun city has. None leaves that to be estimated.


class TurnView(NamedTuple, Generic[StateT]):
    """A game in progress, as its player sees it."""

    state: StateT  # With its hand and its next card.
    record: GameRecord  # With whatever it left open filled in.
    laid: int
    hand: Sequence[int]
    next: int | None
    wanted: str  # The card that must be told first: "start", "hand" or "next". Empty if none.
    unseen: Sequence[int]  # The cards that it may be.
    faces: Mapping[int, Sequence[Sequence[str]]]  # The blocks of each card named here: upright, and turned.
    spots: Sequence[Cell]  # Where a card would touch the city.
    barred: Fact | None  # Why a move at one of those may still be illegal.
    gains: Mapping[Laying, int]  # Of every legal move.
    cards: Mapping[Cell, int]  # For each cell that a move has laid: its card, by the number of its face.


class Reviewed(NamedTuple, Generic[StateT]):
    """One move of a game, judged by what was known then."""

    played: Option[StateT]
    better: Option[StateT] | None
    cost: float  # How many points better the best plan was than the best one that began with the move played.


class Playing(NamedTuple, Generic[DeckT, StateT]):
    """Each is given the table as it was taken up, and the record since. The last argument is a time limit."""

    turn: Callable[[StateT, DeckT, GameRecord, float], TurnView[StateT]]
    hint: Callable[[StateT, DeckT, GameRecord, float], Option[StateT]]
    review: Callable[[StateT, DeckT, GameRecord, float], Reviewed[StateT]]  # The record's last move.


def playing_of(game: Game[DeckT, StateT]) -> Playing[DeckT, StateT] | None:
    playing: Playing[DeckT, StateT] | None = offered(f"scorer.{game.folder}", "playing", "PLAYING")
    return playing
