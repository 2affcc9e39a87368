"""What a deck's fingerprint is made from: all that a score or a verdict rests on, as plain data.

Fingerprints are in codes on paper, so each value is written out here and owes nothing to how a class is laid
out. A later field may join only where a deck uses it, so that every earlier deck keeps its fingerprint.
"""

import json
import zlib
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorer.opolis.conditions.counts import Count
    from scorer.opolis.conditions.route_tests import RoadTest
    from scorer.opolis.deck import Deck as SprawlopolisDeck
    from scorer.rome.deck import Building, Schedule
    from scorer.rome.deck import Deck as RomeDeck
    from scorer.urbo.deck import Deck as UrboDeck

# A deck has one fingerprint for each variant of its game: a table vouches only for the data that it used.
Variants = Mapping[str, object]
BASE = ""


def fingerprint(data: object) -> bytes:
    return zlib.crc32(json.dumps(data, sort_keys=True).encode()).to_bytes(4)


def sprawlopolis(deck: "SprawlopolisDeck") -> Variants:
    cards = [
        [
            card.number,
            [[block.zone, block.road] for block in card.face],
            card.rule,
            dict(card.points),
            {name: _count(count) for name, count in card.counts.items()},
        ]
        for card in deck.cards.values()
    ]
    variants: dict[str, object] = {BASE: cards}
    if deck.retail:
        variants["retail"] = [cards, sorted(deck.retail.items())]
    return variants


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
    }
    return {name: value for name, value in tests.items() if value not in (None, (), "")}


def _road_test(test: "RoadTest | None") -> object:
    return test and [test.at_least, test.at_most, test.through, test.not_through, test.ends, test.loop]


def urbo(deck: "UrboDeck") -> Variants:
    dollars = {letter: use.dollars for letter, use in deck.uses.items()}
    return {BASE: [deck.hand, deck.copies, deck.never_touch, dollars]}


def rome(deck: "RomeDeck") -> Variants:
    buildings = {building.id: _building(building) for building in deck.buildings.values()}
    schedules = _schedule(deck.standard), _schedule(deck.two_player)
    return {BASE: [buildings, deck.aqueduct_points, *schedules, deck.prices.tokens_per_point]}


def _building(building: "Building") -> object:
    rule = building.scores
    scores = [rule.points, rule.thing, rule.where, rule.per, rule.at_least] if rule else None
    return [building.kind, building.value, building.colour, building.stars, building.unique, building.start, scores]


def _schedule(schedule: "Schedule") -> object:
    return [schedule.rounds, schedule.emissaries, dict(schedule.influence)]
