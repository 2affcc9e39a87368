"""What a game offers so that programs can play it: its `Game.trial`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.text import listed

CardId = int | str
SEED = "1"  # Unless the user gives one.


class Fair(NamedTuple):
    """The range within which a card's figure is no cause for concern, and what to say of a card outside it."""

    low: float
    high: float
    below: str
    above: str


class Measure(NamedTuple):
    """One kind of figure: the mean of what was observed, over all games."""

    id: str  # Its key in the JSON.
    label: str
    rate: bool = False  # Whether each observation lies from 0 to 1.
    meaning: str = ""  # A sentence, where the label does not say it all.
    fair: Fair | None = None


MEAN_TOTAL = Measure("mean_total", "Mean total")
SEAT_WINS = Measure("seat_wins", "Wins by seat", rate=True)
WIN_RATE = Measure("win_rate", "Games won", rate=True)  # By a team, against a target.
MARGIN = Measure("mean_margin", "Points over the target")
PLAYED = "games"  # Observed of each card that a game used, as the id of its measure.


class Observation(NamedTuple):
    measure: str
    value: float
    of: Hashable = None  # A card's id, a seat's number from 1, or None for the whole table.


class Trial(NamedTuple):
    """One game, set up for programs to play many times."""

    players: int
    games: int  # How many take about a minute on two cores.
    set_up: str  # In a few words.
    method: str  # How the programs play.
    measures: Sequence[Measure]
    card_measures: Sequence[Measure]
    cards: Mapping[CardId, str]  # Each one's name.
    play: Callable[[str], Iterable[Observation]]  # One game, from its seed. It is pickled for other processes.
    facts: Mapping[str, object] = {}  # More JSON keys.


def check_players(players: int, allowed: range) -> None:
    if players not in allowed:
        counts = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 2 else listed(allowed, "or")
        raise CitydeckError(f"these cards are for {counts} players, not {players}.")
