"""What a game offers so that programs can play it: its `Game.trial`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message

CardId = int | str
SEED = "1"  # Unless the user gives one.


class Measure(NamedTuple):
    """One kind of figure: the mean of what was observed, over all games."""

    id: str  # Its key in the JSON.
    phrase: str  # The id of its label, in the catalogue's section `playtest`.
    rate: bool = False  # Whether each observation lies from 0 to 1.
    meaning: Fact | None = None  # Where the label does not say it all.
    fair: tuple[float, float] | None = None  # The range within which a card's figure is no cause for concern.
    rare: float = 0  # For a rate: below this, a card stands out for doing next to nothing.

    @property
    def label(self) -> Fact:
        return Fact(f"playtest.{self.phrase}")


MEAN_TOTAL = Measure("mean_total", "mean-total")
SEAT_WINS = Measure("seat_wins", "seat-wins", rate=True)
WIN_RATE = Measure("win_rate", "games-won", rate=True)  # By a team, against a target.
MARGIN = Measure("mean_margin", "margin")
POINTS = Measure("mean_points", "points")
DEALT = "dealt"  # Observed of a game's cards and its total together, as `(cards, total)`.
PLAYED = "games"  # Observed of each card that a game used, as the id of its measure.


class Observation(NamedTuple):
    measure: str
    value: float
    of: Hashable = None  # A card's id, a seat's number from 1, or None for the whole table.


class Trial(NamedTuple):
    """One game, set up for programs to play many times."""

    players: int
    games: int  # How many take about a minute on two cores.
    set_up: Fact  # In a few words.
    method: Fact  # How the programs play.
    measures: Sequence[Measure]
    card_measures: Sequence[Measure]
    cards: Mapping[CardId, Message]  # Each one's name.
    play: Callable[[str], Iterable[Observation]]  # One game, from its seed. It is pickled for other processes.
    facts: Mapping[str, object] = {}  # More JSON keys.
    has_targets: bool = False  # Whether its cards add up to a target. Each game then observes DEALT and POINTS.


def check_players(players: int, allowed: range) -> None:
    if players not in allowed:
        id = "playtest.player-range" if len(allowed) > 2 else "playtest.player-counts"
        raise CitydeckError(Fact(id, least=allowed[0], most=allowed[-1], counts=[*allowed], count=players))
