"""Self-play of Rome by greedy players, who look one build ahead."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping

from benchmarks.simulate.urbo import NAMES
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, around, beside, extent
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, DECKS, PRODUCTION, Building, Deck
from scorer.rome.notation import write
from scorer.rome.score import score
from scorer.rome.state import Player, State
from scorer.stated import Stated

_WORTH = {"coins": 1, "points": 1, "influence": 1.2, "bricks": 1.5}


class _Seat:
    def __init__(self, name: str, deck: Deck) -> None:
        self.name, self.deck = name, deck
        self.city = {(0, at): b for at, b in enumerate(b for b in deck.buildings.values() if b.start)}
        self.hand: list[Building] = []
        self.goods = Counter(coins=deck.prices.starting_coins)
        self.cards: list[int] = []

    def player(self, city: Mapping[Cell, Building]) -> Player:
        goods = self.goods
        return Player(self.name, city, goods["coins"], goods["influence"], goods["points"], self.cards, None, {})

    def _total(self, city: Mapping[Cell, Building]) -> int:
        return score(State([self.player(city)], {}, Stated.RETAIL, ()), self.deck).results[0].total

    def _spaces(self, building: Building) -> Iterator[Cell]:
        is_aqueduct = building.kind == AQUEDUCT
        taken = [cell for cell, other in self.city.items() if other.kind == AQUEDUCT and is_aqueduct]
        for cell in around(self.city) + list(self.city) * is_aqueduct:
            fits = all(len(span) <= CITY_SIDE for span in extent([*self.city, cell]))
            if fits and all(cell[0] != row and cell[1] != column for row, column in taken):
                yield cell

    def _gains(self, building: Building, cell: Cell) -> Counter[str]:
        gains = Counter(influence=building.stars)
        if building.kind != PRODUCTION:
            gains.update(building.gives)
            neighbours = sum(other in self.city for other in beside(cell))
            gains.update({good: amount * neighbours for good, amount in building.per_neighbour.items()})
        return gains

    def _best(self, building: Building, turns_left: int) -> tuple[float, Cell] | None:
        now = self._total(self.city)
        # What a building may yet earn: a producer works about every other turn, and a residence finds a colour.
        later = building.value * min(turns_left, 4) / 4
        if building.kind == PRODUCTION:
            later = sum(_WORTH[good] * amount for good, amount in building.gives.items()) * turns_left / 2
        return max(
            (
                (
                    self._total({**self.city, cell: building})
                    - now
                    + later
                    + sum(_WORTH[g] * n for g, n in self._gains(building, cell).items()),
                    cell,
                )
                for cell in self._spaces(building)
            ),
            default=None,
        )

    def act(self, offer: list[Building], strip: str, turns_left: int) -> None:
        prices, goods = self.deck.prices, self.goods
        best = {b.id: self._best(b, turns_left) for b in (*offer, *self.hand)}

        def price(building: Building) -> int:
            return max(0, building.cost - strip.count("B") - goods["bricks"]) * prices.brick_price

        def worth(building: Building) -> float:
            option = best[building.id]
            return option[0] - price(building) if option else -99

        self.hand.append(offer.pop(offer.index(max(offer, key=worth))))
        cogs = max(0, prices.cogs_to_produce - strip.count("C")) * prices.cog_price
        made = sum((Counter(b.gives) for b in self.city.values() if b.kind == PRODUCTION), Counter[str]())
        if cogs <= goods["coins"] and cogs < sum(_WORTH[good] * amount for good, amount in made.items()):
            goods.update(made)
            goods["coins"] -= cogs
        building = max((b for b in self.hand if price(b) <= goods["coins"]), key=worth, default=None)
        if building and (option := best[building.id]) and worth(building) >= 0:
            goods["coins"] -= price(building)
            goods["bricks"] = max(0, goods["bricks"] - max(0, building.cost - strip.count("B")))
            goods.update(self._gains(building, option[1]))
            self.city[option[1]] = building
            self.hand.remove(building)


def play(deck: Deck, players: int, seed: int) -> str:
    """A finished table as a city file, with its `round` lines. Emissaries take random free spaces."""
    rng = random.Random(seed)
    schedule = deck.schedule(players)
    piles = [[b for b in deck.buildings.values() for _ in range(b.copies.get(name, 0))] for name in DECKS[:players]]
    for pile in piles:
        rng.shuffle(pile)
    seats = [_Seat(name, deck) for name in NAMES[:players]]
    for seat in seats:
        seat.hand.append(piles[1].pop())
    rounds, in_play = {}, []
    for number in range(1, schedule.rounds + 1):
        strip = rng.choice(deck.pieces.strips)[:: rng.choice((1, -1))]
        offer = [pile.pop() for pile in piles for _ in range(schedule.emissaries)]
        emissaries = seats * schedule.emissaries
        spaces = rng.sample(range(len(strip)), len(emissaries))
        for space in sorted(spaces):
            emissaries[spaces.index(space)].act(
                offer, strip[: space + 1], (schedule.rounds - number) * schedule.emissaries
            )
        in_play += [schedule.influence[number]] if number in schedule.influence else []
        if in_play:
            rounds[number] = {seat.name: seat.goods["influence"] for seat in seats}
            first, second, *_ = sorted(seats, key=lambda seat: -seat.goods["influence"])
            if first.goods["influence"] > second.goods["influence"]:
                first.cards += in_play
                first.goods["influence"], in_play = 0, []
    table, *blocks = write(State([seat.player(seat.city) for seat in seats], rounds, Stated.NONE, ()))
    return city_text([Stanza({"game": "rome", **table.keys}), *blocks])
