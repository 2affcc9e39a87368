"""The Great City of Rome in citydeck's own words, for the terminal, the cards and the printed rules."""

from collections.abc import Mapping

from scorer.errors import CitydeckError
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, PRODUCTION, RESIDENCE, Building, Deck
from scorer.rome.notation import building_names
from scorer.rome.temples import condition
from scorer.rome.wording import WORDING
from scorer.views import Topic
from scorer.voice import PLAIN, Speaker
from scorer.words import counted, listed, quoted, squeezed, suggestion

_GOODS = {"coins": "coin", "bricks": "brick token", "influence": "influence token", "points": "point"}


def _goods(amounts: Mapping[str, int]) -> str:
    return listed(counted(amount, _GOODS[name]) for name, amount in amounts.items())


def effect(building: Building, deck: Deck) -> str:
    """What a building does, worded from its data."""
    if building.scores:
        return Speaker(PLAIN, WORDING)(condition(building.scores))
    if building.kind == RESIDENCE:
        return f"Scores {building.value} for each colour of public building beside its area."
    if building.kind == AQUEDUCT:
        points = " / ".join(map(str, deck.aqueduct_points))
        return f"One to four score {points}. At most one to a row or column. May replace a building."
    gains = [_goods(building.gives)] if building.gives else []
    if building.per_neighbour:
        gains.append(f"{_goods(building.per_neighbour)} for each building beside it")
    when = "When you produce" if building.kind == PRODUCTION else "At once"
    return f"{when}: {', plus '.join(gains) or 'nothing'}."


def rules(deck: Deck) -> list[Topic]:
    prices, standard, two = deck.prices, deck.standard, deck.two_player
    return [
        Topic(
            "Set-up",
            [
                "Two to four players each build a city; the most points win. Take the starting buildings of your "
                f"colour and lay them side by side, with your emissary and {prices.starting_coins} coins. Shuffle "
                "each deck; use deck IV only with four players. The oldest player goes first. The player on "
                "their right draws one card a player from deck II, keeps one and passes the rest to the right.",
                f"Slide the influence cards {listed(standard.influence.values())} into deck I, under its cards "
                f"number {listed(standard.influence)} from the top. Stack the action strips, with the emperor at "
                "the crowned end. The first player takes the marker.",
            ],
        ),
        Topic(
            f"Each of {standard.rounds} rounds",
            [
                "1. Upkeep. Turn the top strip over and put it at the bottom. Turn up one building from each deck: "
                "the offer. If an influence card is now on top of deck I, it comes into play.",
                "2. Emissaries. In turn order, each player puts an emissary on a free space of the strip.",
                "3. Actions, nearest the emperor first. Take one building from the offer into your hand. Then you "
                "may build once and produce once, in either order. You have the bricks and cogs from the emperor "
                f"up to your own space. An extra brick costs {counted(prices.brick_price, 'coin')}, and an extra "
                f"cog {prices.cog_price}.",
                "Build: pay a card's bricks, and lay it on an empty space beside one of your buildings. A city is "
                f"at most {CITY_SIDE} × {CITY_SIDE}. Only an aqueduct may replace a building, and each row and "
                "column takes at most one. A public building acts at once; take any points as point tokens. "
                "Each star gives an influence token.",
                f"Produce: with {prices.cogs_to_produce} cogs, each of your production buildings works once.",
                "4. Influence. If a card is in play, the one player with the most influence tokens takes every "
                "card in play and returns all their tokens. On a tie the cards stay for the next round; after the "
                "last round they stay untaken.",
                "Then pass the first-player marker to the left. House rules: a brick token pays for one brick in any "
                "turn. At the end of a round, discard what is left of the offer. If a kind of token runs "
                "out, use anything in its place.",
            ],
        ),
        Topic(
            "Final score",
            [
                "Residential. An area is residences of equal value joined by sides; one alone counts too. It scores "
                "the sum of its values times the number of different colours among the public buildings beside it. "
                "A public building may serve several areas, and a special one counts as its colour.",
                f"Aqueducts: {listed(deck.aqueduct_points, 'or')} for one to four (as owners report). "
                "Temples: each by its condition. Point tokens and influence cards: their value. Coins: 1 each. "
                f"Influence tokens: 1 for every {prices.tokens_per_point}.",
                "Ties go to the most influence tokens, then the most coins. After that, the win is shared.",
            ],
        ),
        Topic(
            "Two players",
            [
                "Play white and brown, with two emissaries each; each emissary takes a full action. As owners report, "
                f"play {two.rounds} rounds, and turn up two cards each from decks I and II in every round. "
                "House rules: place the emissaries alternately. Keep the "
                f"influence cards {listed(two.influence.values())} aside; they come into play in rounds "
                f"{listed(two.influence)}.",
            ],
        ),
    ]


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if name is not None:
        return [_card(deck, name)]
    buildings = deck.buildings.values()
    intro = (
        "House data: these costs, stars, copies, effects and temples are citydeck's own, not the retail game's. "
        "For a retail city, write a temple as 'temple=7' and any production building as 'production'."
    )
    head = "Building", "Id", "Kind", "Bricks", "Stars", "Copies", "Effect"
    return [Topic("House buildings", [intro], table=[head, *(_row(building, deck) for building in buildings)])]


def _card(deck: Deck, name: str) -> Topic:
    """A building or an influence card, by its name or as its card id has it: 'market-1', 'influence-6'."""
    for value in deck.influence_cards:
        if squeezed(name) == f"influence{value}":
            return Topic("Influence", [f"Worth {value} points to the one player with the most influence tokens."])
    names = building_names(deck)
    found = names.get(squeezed(name.rpartition("-")[0])) if name.rpartition("-")[2].isdigit() else None
    building = found or names.get(squeezed(name))
    if building is None or building not in deck.buildings.values():
        raise CitydeckError(f"{quoted(name)} is not a building. {suggestion(name, deck.buildings)}")
    return Topic(building.name, [effect(building, deck), "House data: this card is citydeck's own."])


def _row(building: Building, deck: Deck) -> list[str]:
    copies = ["start"] * building.start + [f"{name}×{count}" for name, count in building.copies.items()]
    cost, stars = (str(number or "") for number in (building.cost, building.stars))
    return [
        building.name,
        building.id,
        building.colour or building.kind,
        cost,
        stars,
        " ".join(copies),
        effect(building, deck),
    ]
