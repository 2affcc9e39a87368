"""Reads a condition's `count` from the card database."""

from scorer.database.fields import Field
from scorer.opolis.blocks import PARK, ZONES
from scorer.opolis.conditions.counts import BEST, Count
from scorer.opolis.conditions.route_tests import OPEN, RoadTest


def _keys(names: tuple[str, ...]) -> list[str]:
    return [name.replace("_", "-") for name in names]


def _zones(field: Field) -> tuple[str, ...]:
    return tuple(sorted({item.choice(ZONES) for item in field.one_or_more()})) if field else ()


def load_count(field: Field) -> Count:
    field.only(*_keys(Count._fields))
    if field["roads"] and len(field.entries()) > 1:
        field.fault("'roads' counts whole roads, and takes no test of blocks. To count their blocks, write 'on-road'.")
    at_most = field["at-most"].integer(0, 4, default=4)
    at_least = field["at-least"].integer(0, at_most, default=0 if field["at-most"] else 1)
    if (field["at-least"] or field["at-most"]) and not field["beside"]:
        field.fault("'at-least' and 'at-most' count the blocks beside. Add 'beside: ZONE'.")
    return Count(
        _zones(field["zone"]) or ZONES,
        field["edge"].flag(),
        field["corner"].flag(),
        _zones(field["beside"]),
        at_least,
        at_most,
        _zones(field["only-beside"]),
        _zones(field["diagonal"]),
        _zones(field["in-line-with"]),
        field["best"].choice(BEST) if field["best"] else "",
        _road_test(field["on-road"]),
        _road_test(field["roads"]),
    )


def _road_test(field: Field) -> RoadTest | None:
    if not field:
        return None
    field.only(*_keys(RoadTest._fields))
    at_least = field["at-least"].integer(1, 999) if field["at-least"] else None
    at_most = field["at-most"].integer(at_least or 1, 999) if field["at-most"] else None
    ends = sorted(end.choice((OPEN, *ZONES)) for end in field["ends"].one_or_more()) if field["ends"] else []
    test = RoadTest(
        at_least, at_most, _zones(field["through"]), _zones(field["not-through"]), tuple(ends), field["loop"].flag()
    )
    if len(ends) > 2 or (ends and test.loop):
        field["ends"].fault("a road has two ends, and a loop has none.")
    if PARK in test.through:
        field["through"].fault("no road runs through a park. For one that stops at a park, write 'ends: park'.")
    return test
