"""What a deck's fingerprint is made from: all that a score or a verdict rests on, as plain data.

Fingerprints are in codes on paper, so each value is written out here and owes nothing to how a class is laid
out. A later field may join only where a deck uses it, so that every earlier deck keeps its fingerprint.
"""

import json
import zlib
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorer.opolis.conditions.counts import Count, RouteTest, SetTest
    from scorer.opolis.deck import Card
    from scorer.opolis.deck import Deck as OpolisDeck
    from scorer.rome.deck import Building, Schedule
    from scorer.rome.deck import Deck as RomeDeck
    from scorer.urbo.deck import Deck as UrboDeck

# A deck has one fingerprint for each variant of its game: a table vouches only for the data that it used.
Variants = Mapping[str, object]
BASE = ""


def fingerprint(data: object) -> bytes:
    return zlib.crc32(json.dumps(data, sort_keys=True).encode()).to_bytes(4)


# A deck that agrees with these leaves them out of its fingerprint, as the codes of release 2 do.
RELEASE_2_ZONES = {
    "park-lines": ["park"],
    "group-sizes": ["residential", "industrial"],
    "beside-homes": ["residential", "park", "industrial"],
    "between-homes": ["commercial", "residential"],
    "park-to-park": ["park"],
    "commutes": ["residential", "commercial"],
}
_ROAD = "road"
_RELEASE_2_RULESET = [
    {"commercial": ["C", _ROAD], "industrial": ["I", _ROAD], "park": ["P"], "residential": ["R", _ROAD]},
    {_ROAD: [1, ""]},
    {},
]


def opolis(deck: "OpolisDeck") -> Variants:
    zones = {name: [zone.letter, *zone.networks, *zone.marks] for name, zone in deck.ruleset.zones.items()}
    networks = {name: [network.cost, network.sign] for name, network in deck.ruleset.networks.items()}
    ruleset = [
        zones,
        networks,
        {name: mark.sign for name, mark in deck.ruleset.marks.items()},
        *sorted(deck.ruleset.never_meet),
    ]
    cards = [*map(_card, deck.cards.values())]
    if ruleset != _RELEASE_2_RULESET:
        cards.append(ruleset)
    variants: dict[str, object] = {BASE: cards}
    if deck.retail:
        variants["retail"] = [cards, sorted(deck.retail.items())]
    return variants


def _unless_road(network: str) -> list[str]:
    return [] if network in ("", _ROAD) else [network]


def _card(card: "Card") -> object:
    face = [[block.zone, block.sides, *_unless_road(block.network), *block.marks] for block in card.face]
    counts = {name: _count(count) for name, count in card.counts.items()}
    zones = [] if card.parameters.zones == RELEASE_2_ZONES.get(card.rule) else card.parameters.zones
    later: list[object] = [*zones, *_unless_road(card.parameters.network), *filter(None, [card.parameters.mark])]
    if card.target != card.number:
        later.append({"target": card.target})
    return [card.number, face, card.rule, dict(card.parameters.points), counts, *later]


def _count(count: "Count") -> object:
    tests = {
        "zone": count.zone,
        "edge": count.edge,
        "corner": count.corner,
        "beside": count.beside,
        "at_least": count.at_least,
        "at_most": count.at_most,
        "only_beside": count.only_beside,
        "diagonal": count.diagonal,
        "in_line_with": count.in_line_with,
        "best": count.best,
        "on_road": _road_test(count.on_road),
        "roads": _road_test(count.roads),
        "beside_all": count.beside_all,
        "carries": count.carries,
        "lacks": count.lacks,
        "reached": count.reached,
        "in_group": _set_test(count.in_group),
        "not_in_group": _set_test(count.not_in_group),
        "groups": _set_test(count.groups),
        "lines": _set_test(count.lines),
        "table": count.table,
        "within": count.within if count.within > 1 else None,
        "directions": count.directions,
        "except": count.but_not and _count(count.but_not),
        "rank": count.rank,
        "unbroken": count.unbroken or None,
        "runs": _set_test(count.runs),
    }
    return {name: value for name, value in tests.items() if value not in (None, (), "")}


def _set_test(test: "SetTest | None") -> object:
    if test is None:
        return None
    return [
        test.at_least,
        test.at_most,
        *(inner and _count(inner) for inner in (test.having, test.all)),
        test.largest,
        test.kind,
    ]


def _road_test(test: "RouteTest | None") -> object:
    if test is None:
        return None
    return [
        test.at_least,
        test.at_most,
        test.through,
        test.not_through,
        test.ends,
        test.loop,
        *_unless_road(test.network),
    ]


def urbo(deck: "UrboDeck") -> Variants:
    dollars = {letter: use.dollars for letter, use in deck.uses.items()}
    return {BASE: [deck.hand, deck.copies, deck.never_touch, dollars]}


_RELEASE_1_COPIES: Mapping[str, Mapping[str, int]] = {
    "farm": {},
    "R2": {"II": 5, "III": 3, "IV": 3},
    "R3": {"II": 3, "III": 4, "IV": 3},
    "R4": {"II": 1, "III": 3, "IV": 2},
    "aqueduct": {"II": 4, "III": 3, "IV": 3},
    **{id: {"II": 1, "III": 1, "IV": 1} for id in ("market", "arena", "school", "baths", "sculptor")},
    **{id: {"I": 1} for id in ("forum", "colosseum", "university", "imperial-baths", "mint", "harbour", "vesta")},
    **{id: {"I": 1} for id in ("ceres", "janus", "vulcan", "concordia", "pomona", "flora", "terminus")},
    **{id: {"II": 2, "IV": 1} for id in ("vineyard", "kiln")},
}


def rome(deck: "RomeDeck") -> Variants:
    copies = {id: dict(building.copies) for id, building in deck.buildings.items() if _has_other_copies(building)}
    return {BASE: [*rome_without_copies(deck), *filter(None, [copies])]}


def _has_other_copies(building: "Building") -> bool:
    """Whether its copies join the fingerprint. Release 1's do not, nor does an added building's only copy."""
    if building.id in _RELEASE_1_COPIES:
        return building.copies != _RELEASE_1_COPIES[building.id]
    return sum(building.copies.values()) != 1


def rome_without_copies(deck: "RomeDeck") -> list[object]:
    """All that the codes of releases 1 to 3 vouch for, whatever their deck."""
    buildings = {building.id: _building(building) for building in deck.buildings.values()}
    schedules = _schedule(deck.standard), _schedule(deck.two_player)
    return [buildings, deck.aqueduct_points, *schedules, deck.prices.tokens_per_point]


def _building(building: "Building") -> object:
    rule = building.scores
    scores = [rule.points, rule.thing, rule.where, rule.per, rule.at_least] if rule else None
    return [building.kind, building.value, building.colour, building.stars, building.unique, building.start, scores]


def _schedule(schedule: "Schedule") -> object:
    return [schedule.rounds, schedule.emissaries, dict(schedule.influence)]
