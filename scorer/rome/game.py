"""The Great City of Rome, as the rest of citydeck meets it, and its deck from the card database."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats import fingerprints
from scorer.game import YES_OR_NO, CardColumns, Game
from scorer.rome import guide, notation, score, verify
from scorer.rome.deck import (
    AQUEDUCT,
    CITY_SIDE,
    DECKS,
    GOODS,
    KINDS,
    MARKS,
    PRODUCTION,
    PUBLIC,
    PUBLIC_COLOURS,
    RESIDENCE,
    TEMPLE,
    Building,
    Deck,
    Pieces,
    Prices,
    Schedule,
    TempleRule,
)
from scorer.rome.state import State
from scorer.text import squeezed

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial


_COMMON_KEYS = ("id", "mark", "name", "kind", "cost", "stars", "unique", "start", "copies", "gives", "art")
_KEYS_BY_KIND = {
    RESIDENCE: ("value", "per-neighbour"),
    PRODUCTION: (),
    PUBLIC: ("colour", "per-neighbour"),
    AQUEDUCT: ("per-neighbour",),
    TEMPLE: ("scores", "per-neighbour"),
}
_SCORING_KEYS = ("points", "count", "where", "per", "at-least")
_COUNTED = (*KINDS, "building", "colour", "star", "coin")
_PLACES = ("city", "beside", "lines")
_COLUMNS = CardColumns(
    [
        *("id", "mark", "name", "kind", "value", "colour", "cost", "stars", "unique", "start"),
        *(f"copies.{deck}" for deck in DECKS),
        *(f"{key}.{good}" for key in ("gives", "per-neighbour") for good in GOODS),
        *(f"scores.{key}" for key in _SCORING_KEYS),
        "art",
    ],
    {
        "kind": KINDS,
        "colour": PUBLIC_COLOURS,
        "unique": YES_OR_NO,
        "start": YES_OR_NO,
        "scores.count": _COUNTED,
        "scores.where": _PLACES,
    },
)


def load_deck(field: Field) -> Deck:
    price_keys, piece_keys = ([name.replace("_", "-") for name in kind._fields] for kind in (Prices, Pieces))
    others = ("colours", "players", "decks", "aqueduct-points", "standard", "two-player", "buildings", "art")
    field.only(*others, *price_keys, *piece_keys)
    seen: set[object] = set()
    buildings = [_building(item, seen) for item in field["buildings"].items("building", "id")]
    aqueducts = [item.integer(0) for item in field["aqueduct-points"].items()]
    if len(aqueducts) != CITY_SIDE:
        field["aqueduct-points"].fault(Fact("database.aqueduct-values", count=CITY_SIDE))
    pieces = Pieces(
        [item.matching("[BC]{5}", Fact("database.a-strip")) for item in field["strips"].items("strip")],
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
        field["art"].arts("back"),
    )


def _schedule(field: Field) -> Schedule:
    field.only("rounds", "emissaries", "influence")
    rounds, influence = field["rounds"].integer(1, 99), field["influence"].numbered(1, 99)
    if not influence or max(influence) > rounds or len(set(influence.values())) < len(influence):
        field["influence"].fault(Fact("database.bad-schedule", rounds=rounds))
    return Schedule(rounds, field["emissaries"].integer(1, 2), influence)


def _building(field: Field, seen: set[object]) -> Building:
    id = field["id"].matching("[A-Za-z][A-Za-z0-9-]{0,29}", Fact("database.an-id"))
    field["id"].unique(squeezed(id), seen)
    if squeezed(id) in (TEMPLE, PRODUCTION):
        field["id"].fault(Fact("database.reserved-id"))
    mark = field["mark"].integer(0, MARKS - 1) if field["mark"] else None
    if mark is not None:
        field["mark"].unique(mark, seen)
    faults_before = field.fault_count
    kind = field["kind"].choice(KINDS)
    if field.fault_count > faults_before:  # The other fields depend on the kind.
        return Building(id, "", kind)
    field.only(*_COMMON_KEYS, *_KEYS_BY_KIND[kind])
    copies = _amounts(field["copies"], DECKS)
    unique = bool(field["unique"].flag())
    if unique and sum(copies.values()) > 1:
        field["copies"].fault(Fact("database.unique-copies"))
    return Building(
        id,
        field["name"].prose(),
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
        _amounts(field["per-neighbour"], GOODS) if kind != PRODUCTION else {},
        _temple_rule(field["scores"]) if kind == TEMPLE else None,
        field.line,
        art=field["art"].art(),
    )


def _amounts(field: Field, keys: Sequence[str]) -> dict[str, int]:
    return {key: field[key].integer(1, 99) for key in keys if field.only(*keys)[key]} if field else {}


def _temple_rule(field: Field) -> TempleRule:
    field.only(*_SCORING_KEYS)
    count = field["count"].choice(_COUNTED)
    if count == "coin" and field["where"]:
        field["where"].fault(Fact("database.coins-nowhere"))
    if field["per"] and field["at-least"]:
        field["per"].fault(Fact("database.per-or-at-least"))
    return TempleRule(
        field["points"].integer(1),
        count,
        field["where"].choice(_PLACES, "city"),
        field["per"].integer(1, 99, default=1),
        field["at-least"].integer(1, 99, default=0),
    )


def _entering() -> "Entering[Deck, State]":
    from scorer.rome.entry import ENTERING

    return ENTERING


def _trial(deck: Deck, players: int | None, set_up: State) -> "Trial":
    from scorer.rome.playtest import trial

    return trial(deck, players)


GAME: Game[Deck, State] = Game(
    name="rome",
    folder="rome",
    title="The Great City of Rome",
    credit="The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).",
    bgg_id=258466,
    file_shape=notation.FILE_SHAPE,
    load_deck=load_deck,
    columns=_COLUMNS,
    scoring_data=fingerprints.rome,
    former_scoring_data=fingerprints.rome_without_copies,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    firm_rules=verify.FIRM_RULES,
    entering=_entering,
    trial=_trial,
)
