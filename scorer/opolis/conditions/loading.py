"""Reads what a condition scores from the card database: its `count`, or the parameters of its named rule."""

from scorer.database.fields import Field
from scorer.formats.fingerprints import RELEASE_2_ZONES
from scorer.opolis.conditions.counts import BEST, Count
from scorer.opolis.conditions.named_rules import RULES, Parameters
from scorer.opolis.conditions.route_tests import OPEN, RouteTest
from scorer.opolis.ruleset import Ruleset

_BLOCK_TESTS = ("zone", "edge", "corner", "beside", "at-least", "at-most", "only-beside", "diagonal", "in-line-with")


def load_parameters(card: Field, name: str, ruleset: Ruleset) -> Parameters:
    rule = RULES[name]
    # What a built-in card gave its own rule does not pass to a new one.
    given = {
        key: card[key] for key in ("zones", "network") if card[key] and card[key].inherited <= card["rule"].inherited
    }
    zones = [item.choice(ruleset.zones) for item in given["zones"].one_or_more()] if "zones" in given else []
    zones = zones or [*RELEASE_2_ZONES.get(name, ())]
    if len({*zones} & ruleset.zones.keys()) != rule.zones or len(zones) != rule.zones:
        card["zones"].fault(f"'{name}' takes {rule.zones or 'no'} different zones of this game.")
        return Parameters({})
    if "network" in given and not rule.network:
        card["network"].fault(f"'{name}' takes no network. Remove it.")
    network = given["network"].choice(ruleset.networks) if "network" in given else ruleset.main_network
    names = [zones[key] if isinstance(key, int) else key for key in rule.points]
    return Parameters(load_points(card, names), zones, network if rule.network else "")


def load_points(card: Field, names: list[str]) -> dict[str, int]:
    return {name: card["points"].only(*names)[name].integer() for name in names}


def _zones(field: Field, ruleset: Ruleset) -> tuple[str, ...]:
    return tuple(sorted({item.choice(ruleset.zones) for item in field.one_or_more()})) if field else ()


def load_count(field: Field, ruleset: Ruleset) -> Count:
    field.only(*_BLOCK_TESTS, "best", "on-road", "roads")
    if field["roads"] and len(field.entries()) > 1:
        field.fault("'roads' counts whole roads, and takes no test of blocks. To count their blocks, write 'on-road'.")
    at_most = field["at-most"].integer(0, 4, default=4)
    at_least = field["at-least"].integer(0, at_most, default=0 if field["at-most"] else 1)
    if (field["at-least"] or field["at-most"]) and not field["beside"]:
        field.fault("'at-least' and 'at-most' count the blocks beside. Add 'beside: ZONE'.")
    zones = _zones(field["zone"], ruleset) or tuple(sorted(ruleset.zones))
    return Count(
        zone=zones,
        any_zone=len(zones) == len(ruleset.zones),
        edge=field["edge"].flag(),
        corner=field["corner"].flag(),
        beside=_zones(field["beside"], ruleset),
        at_least=at_least,
        at_most=at_most,
        only_beside=_zones(field["only-beside"], ruleset),
        diagonal=_zones(field["diagonal"], ruleset),
        in_line_with=_zones(field["in-line-with"], ruleset),
        best=field["best"].choice(BEST) if field["best"] else "",
        on_road=_route_test(field["on-road"], ruleset),
        roads=_route_test(field["roads"], ruleset),
    )


def _route_test(field: Field, ruleset: Ruleset) -> RouteTest | None:
    if not field:
        return None
    field.only("network", "at-least", "at-most", "through", "not-through", "ends", "loop")
    network = field["network"].choice(ruleset.networks, ruleset.main_network)
    at_least = field["at-least"].integer(1, 999) if field["at-least"] else None
    at_most = field["at-most"].integer(at_least or 1, 999) if field["at-most"] else None
    through, not_through = _zones(field["through"], ruleset), _zones(field["not-through"], ruleset)
    ends = sorted(end.choice((OPEN, *ruleset.zones)) for end in field["ends"].one_or_more()) if field["ends"] else []
    test = RouteTest(network, at_least, at_most, through, not_through, tuple(ends), field["loop"].flag())
    if len(ends) > 2 or (ends and test.loop):
        field["ends"].fault(f"a {network} has two ends, and a loop has none.")
    for zone in (zone for zone in through if network not in ruleset.zones[zone].networks):
        field["through"].fault(f"no {network} runs through a {zone}. For one that stops there, write 'ends: {zone}'.")
    return test
