"""A program's choices in Rome. It weighs everything in points expected at the end, and sees no hand but its own."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from scorer.rome.deck import AQUEDUCT, PRODUCTION, Building, Deck
from scorer.rome.selfplay.outlook import Odds, between
from scorer.rome.selfplay.seat import Seat, Turn

_BRICK_WORTH = 0.4  # A brick token, against its price in coins. Programs that prize it more hoard it, and score less.
_TOKENS_A_CARD = 24  # Each token brings a later influence card nearer by one part in so many.
_RIVALS_GAIN = 0.3  # The influence tokens that the leading rival is expected to gain on us in a round.
_KEPT = 0.6  # A card that stays in the hand, against building it now.
_SAME_TASTE = 0.6  # The chance that a player who picks earlier takes the card that we want.


class Race(NamedTuple):
    """The contest for the next influence cards."""

    prize: int
    rounds_away: int
    later_cards: Sequence[int]
    best_rival: int  # Their tokens.


class _Build(NamedTuple):
    gain: float  # Before paying for it.
    cell: int


class _Action(NamedTuple):
    worth: float  # After paying, and with any production.
    cell: int
    produces: bool
    first: bool  # Whether it produces before it builds.


class Strategy:
    """For one seat, until its city changes or a turn passes."""

    def __init__(self, seat: Seat, deck: Deck, odds: Odds, turns_left: int) -> None:
        """`turns_left` counts the turns after this one."""
        self.seat, self.deck, self.odds, self.turns_left = seat, deck, odds, turns_left
        self._output = seat.output()
        self._outlook = seat.city.outlook(turns_left, seat.goods["coins"], odds)
        self._city_gains: dict[str, dict[int, float]] = {}
        self._builds: dict[str, _Build | None] = {}
        self._race = Race(0, 0, [], 0)
        coin_temples = (t.rule for t in seat.city.temples if t.rule.thing == "coin" and not t.rule.at_least)
        self._coin = 1 + sum(rule.points / rule.per for rule in coin_temples)
        self._brick = deck.prices.brick_price * _BRICK_WORTH
        self._token = 1 / deck.prices.tokens_per_point  # An influence token that is kept past the next scoring.

    def watch(self, race: Race) -> None:
        """Takes in the rivals' influence, before each choice."""
        if race != self._race:
            self._race, self._builds = race, {}
        later = fmean(race.later_cards) / _TOKENS_A_CARD if race.later_cards else 0
        self._token = 1 / self.deck.prices.tokens_per_point + later

    def choose_card(self, cards: Sequence[Building]) -> Building:
        """For the hand that a game starts with."""
        return max(cards, key=self._kept)

    def choose_space(self, offer: Sequence[Building], strip: str, taken: Sequence[int], to_come: int) -> int:
        """A space near the emperor picks earlier, and one further away gives more bricks and cogs."""
        free = [space for space in range(len(strip)) if space not in taken]

        def expected(space: int) -> float:
            worths = sorted((worth for worth, _ in self._turns(offer, strip[: space + 1])), reverse=True)
            earlier = sum(other < space for other in taken) + to_come * free.index(space) / max(1, len(free) - 1)
            return between(worths, earlier * _SAME_TASTE)

        return max(free, key=expected)

    def choose_turn(self, offer: Sequence[Building], strip: str) -> Turn:
        return max(self._turns(offer, strip), key=lambda option: option[0])[1]

    def _turns(self, offer: Sequence[Building], strip: str) -> list[tuple[float, Turn]]:
        """For each card on offer, the best turn that takes it, and its worth."""
        hand = self.seat.hand
        produced = self._producing(self._output, strip, self.seat.goods["coins"])
        actions = {card.id: self._action(card, strip, produced) for card in (*hand, *offer)}
        turns, kept_in_hand = [], [*map(self._kept, hand)]
        for card in offer:
            cards, kept = [*hand, card], [*kept_in_hand, self._kept(card)]
            best, second, *_ = [*sorted(kept, reverse=True), 0]
            worth, turn = (produced or 0) + best, Turn(card, None, 0, produced is not None, True)
            for building, keeping in zip(cards, kept, strict=True):
                if action := actions[building.id]:
                    with_the_rest = action.worth + (second if keeping == best else best)
                    if with_the_rest > worth:
                        worth, turn = with_the_rest, Turn(card, building, action.cell, action.produces, action.first)
            turns.append((worth, turn))
        return turns

    def _action(self, building: Building, strip: str, produced: float | None) -> _Action | None:
        """The best way to build this. `produced` is what producing is worth, if the player can and wants to."""
        if (build := self._build(building)) is None:
            return None
        seat, cogs = self.seat, self.seat.cog_price(strip)
        coins, bricks = seat.goods["coins"], seat.goods["bricks"]
        first = produced is not None and building.kind != PRODUCTION  # A new producer is built first, so that it works.
        if first:
            coins, bricks = coins - cogs + self._output.get("coins", 0), bricks + self._output.get("bricks", 0)
        tokens, price = seat.brick_price(building, strip, bricks)
        if price > coins:
            return None
        if building.kind == PRODUCTION:
            produced = self._producing(_added(self._output, building.gives), strip, coins - price)
        spent = price * self._coin + (self._worth_of_bricks(bricks) - self._worth_of_bricks(bricks - tokens))
        return _Action(build.gain - spent + (produced or 0), build.cell, produced is not None, first)

    def _producing(self, output: Mapping[str, int], strip: str, coins: int) -> float | None:
        """What producing is worth after paying for it. None if it is too dear."""
        price = self.seat.cog_price(strip)
        worth = self._worth(output) - price * self._coin
        return worth if worth > 0 and price <= coins else None

    def _kept(self, building: Building) -> float:
        build = self._build(building) if self.turns_left else None
        return _KEPT * max(0, build.gain - building.cost) if build else 0

    def _build(self, building: Building) -> _Build | None:
        """Its best place, and what it gains there: in the city, in goods at once, and in later production."""
        if building.id not in self._builds:
            seat, gains = self.seat, self._gains_in_city(building)
            cells = gains if building.per_neighbour or not gains else [max(gains, key=gains.__getitem__)]
            builds = (_Build(gains[cell] + self._worth(seat.reward(building, cell)), cell) for cell in cells)
            self._builds[building.id] = max(builds, default=None)
        return self._builds[building.id]

    def _gains_in_city(self, building: Building) -> dict[int, float]:
        if building.id not in self._city_gains:
            city, coins = self.seat.city, self.seat.goods["coins"]
            gains = self._city_gains[building.id] = {}
            producing = self._later_production(building, 1)
            for cell in city.places(building):
                outlook = city.adding(cell, building).outlook(self.turns_left, coins, self.odds)
                gains[cell] = outlook - self._outlook + producing
                if building.kind == AQUEDUCT and cell in city.buildings:
                    gains[cell] += self._later_production(city.buildings[cell], -1)
        return self._city_gains[building.id]

    def _later_production(self, building: Building, copies: int) -> float:
        """What one more copy of it, or one fewer, changes over the turns that are left."""
        if building.kind != PRODUCTION:
            return 0
        change = {good: copies * amount for good, amount in building.gives.items()}
        before, after = self._worth_each_turn(self._output), self._worth_each_turn(_added(self._output, change))
        gain = 0.0
        for cogs, chance in self.odds.cogs.items():
            price = self.seat.cog_price("C" * cogs)
            gain += chance * (max(0, after - price) - max(0, before - price))
        return self.turns_left * gain

    def _worth_each_turn(self, output: Mapping[str, int]) -> float:
        bricks = self._brick * min(output.get("bricks", 0), self.odds.bricks_needed)
        return (
            bricks
            + output.get("points", 0)
            + output.get("coins", 0) * self._coin
            + output.get("influence", 0) * self._token
        )

    def _worth(self, goods: Mapping[str, int]) -> float:
        worth = goods.get("points", 0) + goods.get("coins", 0) * self._coin
        if bricks := goods.get("bricks"):
            held = self.seat.goods["bricks"]
            worth += self._worth_of_bricks(held + bricks) - self._worth_of_bricks(held)
        if tokens := goods.get("influence"):
            held = self.seat.goods["influence"]
            worth += self._influence(held + tokens) - self._influence(held)
        return worth

    def _worth_of_bricks(self, tokens: int) -> float:
        return self._brick * min(tokens, self.turns_left * self.odds.bricks_needed)

    def _influence(self, tokens: int) -> float:
        """What holding so many tokens is worth: they either win the prize and go back, or are kept."""
        race = self._race
        lead = tokens - race.best_rival - 0.5 - _RIVALS_GAIN * race.rounds_away
        chance = (1 + math.tanh(lead / (1 + race.rounds_away))) / 2  # The further off the scoring, the less sure.
        return chance * race.prize + (1 - chance) * tokens * self._token


def _added(goods: Mapping[str, int], more: Mapping[str, int]) -> dict[str, int]:
    return {**goods, **{good: goods.get(good, 0) + amount for good, amount in more.items()}}
