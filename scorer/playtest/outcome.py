"""Plays a trial's games, and turns what was observed into figures and facts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, cast

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.game import AnyGame
from scorer.languages.speaker import Speaker
from scorer.playtest.estimates import Estimate, Sums, decimal, figure
from scorer.playtest.targets import Played, fair_targets
from scorer.playtest.trial import DEALT, MEAN_TOTAL, PLAYED, POINTS, SEAT_WINS, CardId, Measure, Observation, Trial
from scorer.table import Table

GAMES_TO_JUDGE = 10  # In fewer, a card may score alike each time by chance, and seem certain.
_GAMES_TO_MISS = 5  # A card that did nothing at all is named sooner.
_DIGITS = 4  # After the point, in the JSON.


class Observed:
    """The sums of some games."""

    def __init__(self) -> None:
        self.games = 0
        self.sums: defaultdict[tuple[str, Hashable], Sums] = defaultdict(Sums)
        self.totals = Counter[int]()  # How often a player or a team ended with each.

    def add_game(self, observations: Iterable[Observation]) -> None:
        values = defaultdict(list)
        for measure, value, of in observations:
            values[measure, of].append(value)
        for key, own in values.items():
            self.sums[key].add_game(sum(own), len(own))
        self.totals.update(map(int, values[MEAN_TOTAL.id, None]))
        self.games += 1

    def merge(self, other: "Observed") -> None:
        self.games += other.games
        self.totals.update(other.totals)
        for key, sums in other.sums.items():
            self.sums[key].merge(sums)


def play_games(play: Callable[[str], Iterable[Observation]], seed: str, numbers: range) -> Observed:
    """Each game has its own seed, so the result does not depend on how the games are shared out."""
    observed = Observed()
    for number in numbers:
        observed.add_game(play(f"{seed} {number}"))
    return observed


class Standout(NamedTuple):
    """A card whose whole interval lies outside the fair range of a measure, or that does next to nothing."""

    card: CardId
    measure: Measure
    above: bool
    never: bool = False

    @property
    def remark(self) -> Fact:
        phrase = self.measure.phrase
        if self.never:
            return Fact(f"playtest.{phrase}-never")
        return Fact(f"playtest.{phrase}-above" if self.above else f"playtest.{phrase}-below")


class Outcome(NamedTuple):
    game: AnyGame
    trial: Trial
    seed: str
    observed: Observed

    def estimate(self, measure: Measure, of: Hashable = None) -> Estimate | None:
        """None for what no game showed."""
        sums = self.observed.sums.get((measure.id, of))
        return sums.estimate(measure.rate) if sums else None

    def games_with(self, card: CardId) -> int:
        sums = self.observed.sums.get((PLAYED, card))
        return sums.games if sums else 0

    def seats(self) -> list[Estimate]:
        """Each seat's share of the wins. Empty where all play as one team."""
        return [*filter(None, (self.estimate(SEAT_WINS, seat + 1) for seat in range(self.trial.players)))]

    def standouts(self) -> Iterator[Standout]:
        for measure in self.trial.card_measures:
            for card in self.trial.cards:
                found, fair = self.estimate(measure, card), measure.fair
                needed = _GAMES_TO_MISS if found and not found.value else GAMES_TO_JUDGE
                if measure.rare and found and found.value < measure.rare and self.games_with(card) >= needed:
                    yield Standout(card, measure, above=False, never=not found.value)
                if fair is None or found is None or found.low is None or found.high is None:
                    continue
                if self.games_with(card) < GAMES_TO_JUDGE:
                    continue
                if found.low > fair[1] or found.high < fair[0]:
                    yield Standout(card, measure, above=found.low > fair[1])

    def suggested_targets(self) -> dict[CardId, int]:
        """For each card that was played, if the game's cards add up to a target."""
        if not self.trial.has_targets:
            return {}
        games = {cast(Played, of): sums.games for (id, of), sums in self.observed.sums.items() if id == DEALT}
        points = {card: found.value for card in self.trial.cards if (found := self.estimate(POINTS, card))}
        return fair_targets(games, points)

    def shown(self, measure: Measure, of: Hashable = None) -> str:
        return figure(self.estimate(measure, of), measure.rate)

    def heading(self) -> Fact:
        return Fact("playtest.heading", games=self.observed.games, set_up=self.trial.set_up, seed=self.seed)

    def spread(self) -> Fact:
        totals = sorted(self.observed.totals.elements())
        tenth = len(totals) // 10
        return Fact("playtest.spread", low=decimal(totals[tenth], 0), high=decimal(totals[-1 - tenth], 0))

    def remarks(self) -> Iterator[Fact]:
        for own in self.standouts():
            name, shown = self.trial.cards[own.card], self.shown(own.measure, own.card)
            yield Fact("playtest.standout", card=name, remark=own.remark, figure=shown)

    def legend(self) -> Iterator[Fact]:
        """What the figures mean, and when a card stands out."""
        for measure in *self.trial.measures, *self.trial.card_measures:
            if measure.fair:
                low, high = (f"{bound:.0%}" if measure.rate else decimal(bound, 0) for bound in measure.fair)
                yield Fact("playtest.fair-legend", label=measure.label, meaning=measure.meaning, low=low, high=high)
            elif measure.meaning:
                yield Fact("playtest.legend", label=measure.label, meaning=measure.meaning)
        if self.trial.has_targets:
            label, meaning = Fact("playtest.suggested-target"), Fact("playtest.suggested-target-meaning")
            yield Fact("playtest.legend", label=label, meaning=meaning)

    def as_json(self) -> dict[str, object]:
        trial, say, targets = self.trial, Speaker(), self.suggested_targets()
        return {
            "game": self.game.name,
            "games": self.observed.games,
            "players": trial.players,
            "seed": self.seed,
            "played_by": "programs",
            "method": say(trial.method),
            **trial.facts,
            **self._figures(trial.measures, None, self.seats()),
            "totals": [{"total": total, "count": count} for total, count in sorted(self.observed.totals.items())],
            "cards": [
                {"id": id, "name": say(name), "games": self.games_with(id), **self._figures(trial.card_measures, id)}
                | ({"suggested_target": targets.get(id)} if trial.has_targets else {})
                for id, name in trial.cards.items()
            ],
            "standouts": [
                {
                    "id": s.card,
                    "measure": s.measure.id,
                    "side": "above" if s.above else "below",
                    "remark": say(s.remark),
                }
                for s in self.standouts()
            ],
        }

    def _figures(self, measures: Iterable[Measure], of: Hashable, seats: Iterable[Estimate] = ()) -> dict[str, object]:
        """Each figure under its id, and again with its bounds under `intervals`."""
        found = {measure.id: self.estimate(measure, of) for measure in measures}
        values: dict[str, object] = {id: own and round(own.value, _DIGITS) for id, own in found.items()}
        intervals: dict[str, object] = {id: own and _bounds(own) for id, own in found.items()}
        if seats:
            values[SEAT_WINS.id] = [round(seat.value, _DIGITS) for seat in seats]
            intervals[SEAT_WINS.id] = [*map(_bounds, seats)]
        return {**values, "intervals": intervals}


def _bounds(estimate: Estimate) -> list[float] | None:
    if estimate.low is None or estimate.high is None:
        return None
    return [round(estimate.low, _DIGITS), round(estimate.high, _DIGITS)]


def trial_of(table: Table, players: int | None = None) -> Trial:
    if table.game.trial is None:
        raise CitydeckError(Fact("playtest.no-program", game=table.game.title))
    return table.game.trial(table.deck, players, table.state)
