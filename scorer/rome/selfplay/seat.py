"""One player's city, hand and goods, and the rules of a turn."""

from collections import Counter
from typing import NamedTuple

from scorer.rome.deck import PRODUCTION, Building, Deck
from scorer.rome.selfplay.outlook import START, Layout, around

Goods = dict[str, int]


class Turn(NamedTuple):
    """A player's choices."""

    takes: Building
    builds: Building | None
    cell: int
    produces: bool
    produces_first: bool


class Built(NamedTuple):
    building: Building
    gave: Counter[str]  # All the goods that it has given so far.


class Seat:
    def __init__(self, name: str, deck: Deck) -> None:
        self.name, self.prices = name, deck.prices
        self.city = Layout.of(zip(START, (b for b in deck.buildings.values() if b.start), strict=False))
        self.hand: list[Building] = []
        self.goods = Counter(coins=deck.prices.starting_coins)
        self.influence_cards: list[int] = []
        self.built: dict[int, Built] = {}  # By cell: what came from the hand, and still stands.
        self.replaced: list[Building] = []  # What came from the hand, and gave way to an aqueduct.
        self.gained = Counter[str]()  # All goods, also those that were spent since.

    def output(self) -> Goods:
        """What producing gives."""
        goods: Goods = {}
        for building in self.city.buildings.values():
            for good, amount in building.gives.items() if building.kind == PRODUCTION else ():
                goods[good] = goods.get(good, 0) + amount
        return goods

    def reward(self, building: Building, cell: int) -> Goods:
        """What building it there gives at once."""
        goods = {} if building.kind == PRODUCTION else {**building.gives}
        if building.stars:
            goods["influence"] = goods.get("influence", 0) + building.stars
        for good, amount in building.per_neighbour.items():
            goods[good] = goods.get(good, 0) + amount * (around(cell) & self.city.filled).bit_count()
        return goods

    def cog_price(self, strip: str) -> int:
        """The coins that producing costs, with these bricks and cogs from the strip."""
        return max(0, self.prices.cogs_to_produce - strip.count("C")) * self.prices.cog_price

    def brick_price(self, building: Building, strip: str, tokens: int) -> tuple[int, int]:
        """The brick tokens and the coins that building costs. Tokens are spent first."""
        missing = max(0, building.cost - strip.count("B"))
        spent = min(missing, tokens)
        return spent, (missing - spent) * self.prices.brick_price

    def take_turn(self, turn: Turn, offer: list[Building], strip: str) -> None:
        offer.remove(turn.takes)
        self.hand.append(turn.takes)
        if turn.produces and turn.produces_first:
            self._produce(strip)
        if turn.builds:
            self._build(turn.builds, turn.cell, strip)
        if turn.produces and not turn.produces_first:
            self._produce(strip)

    def _build(self, building: Building, cell: int, strip: str) -> None:
        tokens, coins = self.brick_price(building, strip, self.goods["bricks"])
        self._pay(coins)
        self.goods["bricks"] -= tokens
        self.hand.remove(building)
        if cell in self.built:
            self.replaced.append(self.built[cell].building)
        self.built[cell] = Built(building, Counter(reward := self.reward(building, cell)))
        self._gain(reward)
        self.city = self.city.adding(cell, building)

    def _produce(self, strip: str) -> None:
        self._pay(self.cog_price(strip))
        self._gain(self.output())
        for building, gave in self.built.values():
            if building.kind == PRODUCTION:
                gave.update(building.gives)

    def _pay(self, coins: int) -> None:
        if coins > self.goods["coins"]:
            raise ValueError(f"{self.name} cannot pay {coins} coins")
        self.goods["coins"] -= coins

    def _gain(self, goods: Goods) -> None:
        self.goods.update(goods)
        self.gained.update(goods)
