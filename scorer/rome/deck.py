"""The Rome section of the card database. The building reference is house data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.database.fields import Field
from scorer.words import squeezed

CITY_SIDE = 4
DECKS = ("I", "II", "III", "IV")
KINDS = ("residence", "production", "public", "aqueduct", "temple")
RESIDENCE, PRODUCTION, PUBLIC, AQUEDUCT, TEMPLE = KINDS
PUBLIC_COLOURS = ("market", "arena", "school", "baths")
GOODS = ("coins", "bricks", "influence", "points")
MARKS = 80

_COMMON = ("id", "mark", "name", "kind", "cost", "stars", "unique", "start", "copies")
_BY_KIND = {
    RESIDENCE: ("value",),
    PRODUCTION: ("gives",),
    PUBLIC: ("colour", "gives", "per-neighbour"),
    AQUEDUCT: (),
    TEMPLE: ("scores",),
}


class Offering(NamedTuple):
    """A temple's condition: `points` for every `per` things counted, or once for `at_least` of them."""

    points: int
    thing: str
    where: str
    per: int
    at_least: int


class Building(NamedTuple):
    id: str
    name: str
    kind: str
    mark: int | None = None
    cost: int = 0
    stars: int = 0
    unique: bool = False
    start: bool = False
    copies: Mapping[str, int] = {}  # By deck.
    value: int = 0
    colour: str = ""
    gives: Mapping[str, int] = {}
    per_neighbour: Mapping[str, int] = {}
    scores: Offering | None = None
    line: int = 0
    counted: int | None = None  # A temple's points, where the player counted them.

    def __str__(self) -> str:
        return self.id if self.counted is None else f"{self.id}={self.counted}"


class Schedule(NamedTuple):
    rounds: int
    emissaries: int
    influence: Mapping[int, int]  # The card that comes into play, by round.


class Prices(NamedTuple):
    starting_coins: int
    brick_price: int
    cog_price: int
    cogs_to_produce: int
    tokens_per_point: int


class Pieces(NamedTuple):
    strips: Sequence[str]
    coins: Mapping[int, int]
    point_tokens: Mapping[int, int]
    brick_tokens: int
    influence_tokens: int


class Deck(NamedTuple):
    buildings: Mapping[str, Building]
    aqueduct_points: Sequence[int]
    standard: Schedule
    two_player: Schedule
    prices: Prices
    pieces: Pieces
    colours: Mapping[str, str]
    player_colours: Mapping[str, str]
    deck_colours: Mapping[str, str]

    @property
    def influence_cards(self) -> list[int]:
        return sorted({*self.standard.influence.values(), *self.two_player.influence.values()})

    def schedule(self, players: int | None) -> Schedule:
        return self.two_player if players == 2 else self.standard

    def colour(self, building: Building) -> str:
        return self.colours[building.colour or building.kind]


def scoring_data(deck: Deck) -> object:
    buildings = {
        b.id: [b.kind, b.value, b.colour, b.stars, b.unique, b.start, b.scores] for b in deck.buildings.values()
    }
    return [buildings, deck.aqueduct_points, deck.standard, deck.two_player, deck.prices.tokens_per_point]


def load_deck(field: Field) -> Deck:
    price_keys, piece_keys = ([name.replace("_", "-") for name in kind._fields] for kind in (Prices, Pieces))
    others = ("colours", "players", "decks", "aqueduct-points", "standard", "two-player", "buildings")
    field.only(*others, *price_keys, *piece_keys)
    seen: set[object] = set()
    buildings = [_building(item, seen) for item in field["buildings"].items("building", "id")]
    aqueducts = [item.integer(0) for item in field["aqueduct-points"].items()]
    if len(aqueducts) != CITY_SIDE:
        field["aqueduct-points"].fault(f"give {CITY_SIDE} values: the points for one aqueduct, two and so on.")
    pieces = Pieces(
        [item.matching("[BC]{5}", "five letters, B or C") for item in field["strips"].items("strip")],
        field["coins"].numbered(0, 200),
        field["point-tokens"].numbered(0, 200),
        field["brick-tokens"].integer(0, 200),
        field["influence-tokens"].integer(0, 200),
    )
    return Deck(
        {building.id: building for building in buildings},
        aqueducts,
        _schedule(field["standard"]),
        _schedule(field["two-player"]),
        Prices(*(field[key].integer(1, 99) for key in price_keys)),
        pieces,
        field["colours"].colours(RESIDENCE, PRODUCTION, AQUEDUCT, TEMPLE, *PUBLIC_COLOURS, "special"),
        field["players"].colours("purple", "orange", "white", "brown"),
        field["decks"].colours(*DECKS),
    )


def _schedule(field: Field) -> Schedule:
    field.only("rounds", "emissaries", "influence")
    rounds, influence = field["rounds"].integer(1, 99), field["influence"].numbered(1, 99)
    if not influence or max(influence) > rounds or len(set(influence.values())) < len(influence):
        field["influence"].fault(f"give 'round: card' pairs, for rounds up to {rounds}, each card once.")
    return Schedule(rounds, field["emissaries"].integer(1, 2), influence)


def _building(field: Field, seen: set[object]) -> Building:
    id = field["id"].matching("[A-Za-z][A-Za-z0-9-]{0,29}", "letters, digits and hyphens, such as 'imperial-baths'")
    field["id"].unique(squeezed(id), seen)
    if squeezed(id) in (TEMPLE, PRODUCTION):
        field["id"].fault("this id stands for a retail building in city files. Choose another.")
    mark = field["mark"].integer(0, MARKS - 1) if field["mark"] else None
    if mark is not None:
        field["mark"].unique(mark, seen)
    faults_before = field.fault_count
    kind = field["kind"].choice(KINDS)
    if field.fault_count > faults_before:  # The other fields depend on the kind.
        return Building(id, "", kind)
    field.only(*_COMMON, *_BY_KIND[kind])
    copies = _amounts(field["copies"], DECKS)
    unique = bool(field["unique"].flag())
    if unique and sum(copies.values()) > 1:
        field["copies"].fault("a unique building has one copy.")
    return Building(
        id,
        field["name"].text(),
        kind,
        mark,
        field["cost"].integer(1, 3) if copies or field["cost"] else 0,
        field["stars"].integer(0, 3, default=0),
        unique,
        bool(field["start"].flag()),
        copies,
        field["value"].integer(1, 9) if kind == RESIDENCE else 0,
        field["colour"].choice(PUBLIC_COLOURS) if kind == PUBLIC else "",
        _amounts(field["gives"], GOODS),
        _amounts(field["per-neighbour"], GOODS),
        _offering(field["scores"]) if kind == TEMPLE else None,
        field.line,
    )


def _amounts(field: Field, keys: Sequence[str]) -> dict[str, int]:
    return {key: field[key].integer(1, 99) for key in keys if field.only(*keys)[key]} if field else {}


def _offering(field: Field) -> Offering:
    field.only("points", "count", "where", "per", "at-least")
    count = field["count"].choice((*KINDS, "building", "colour", "star", "coin"))
    if count == "coin" and field["where"]:
        field["where"].fault("coins lie nowhere in the city. Remove this.")
    if field["per"] and field["at-least"]:
        field["per"].fault("give 'per' or 'at-least', not both.")
    return Offering(
        field["points"].integer(1),
        count,
        field["where"].choice(("city", "beside", "lines"), "city"),
        field["per"].integer(1, 99, default=1),
        field["at-least"].integer(1, 99, default=0),
    )
