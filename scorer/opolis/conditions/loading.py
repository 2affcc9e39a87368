"""Reads what a condition scores from the card database: its `count`, or the parameters of its named rule."""

from collections.abc import Collection

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats.fingerprints import RELEASE_2_ZONES
from scorer.opolis.conditions import RULES
from scorer.opolis.conditions.counts import AXES, BEST, BLOCK, OPEN, Count, RouteTest, SetTest
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.ruleset import Ruleset

_BLOCK_TESTS = (
    *("zone", "edge", "corner", "beside", "at-least", "at-most", "beside-all", "only-beside", "diagonal"),
    *("in-line-with", "carries", "lacks", "reached", "in-group", "not-in-group", "on-road"),
)
_COUNTED_WHOLE = {"roads": (), "groups": ("zone",), "lines": ()}  # Each with the tests that may stand beside it.


def load_parameters(card: Field, name: str, ruleset: Ruleset) -> Parameters:
    rule = RULES[name]
    # What a built-in card gave its own rule does not pass to a new one.
    keys = (key for key in ("zones", "network", "mark") if card["rule"].inherited or not card[key].inherited)
    given = {key: card[key] for key in keys if card[key]}
    zones = [item.choice(ruleset.zones) for item in given["zones"].values()] if "zones" in given else []
    zones = zones or [*RELEASE_2_ZONES.get(name, ())]
    if len({*zones} & ruleset.zones.keys()) != rule.zones or len(zones) != rule.zones:
        card["zones"].fault(
            Fact("database.zone-count" if rule.zones else "database.no-zones", rule=name, count=rule.zones)
        )
        return Parameters({})
    chosen = []
    for key, wanted, options in ("network", rule.network, ruleset.networks), ("mark", rule.mark, ruleset.marks):
        if key in given and not wanted:
            card[key].fault(Fact("database.key-not-taken", rule=name, key=key))
        elif wanted and not options:
            card["rule"].fault(Fact("database.key-needed", rule=name, key=key))
        chosen.append("" if not wanted else given[key].choice(options) if key in given else next(iter(options), ""))
    names = [zones[key] if isinstance(key, int) else key for key in rule.points]
    return Parameters({name: card["points"].only(*names)[name].integer() for name in names}, zones, *chosen)


def load_counts(card: Field, ruleset: Ruleset) -> tuple[Parameters, dict[str, Count]]:
    counts = {name: _count(field, ruleset) for name, field in card["count"].entries().items()}
    if card["count"] and not counts:
        card["count"].fault(Fact("database.counts-nothing", sample="each: {edge: yes}"))
    points = {}
    for name in counts:
        value = card["points"].only(*counts)[name]
        if value.is_mapping:
            counts[name] = counts[name]._replace(table=tuple(value.numbered(-9999, 9999, lowest_key=0).items()))
        points[name] = 0 if counts[name].table else value.integer()
    return Parameters(points), counts


def _names(field: Field, options: Collection[str]) -> tuple[str, ...]:
    return tuple(sorted({item.choice(options) for item in field.values()}))


def _count(field: Field, ruleset: Ruleset, inner: bool = False) -> Count:
    """An `inner` count only picks blocks, for a test on a group or a line."""
    field.only(*_BLOCK_TESTS, *(() if inner else ("best", *_COUNTED_WHOLE)))
    for key in (key for key in _COUNTED_WHOLE if field[key]):
        chooses_lines = key == "lines" and field["best"].text("") in AXES
        if not chooses_lines and field.entries().keys() - {key, *_COUNTED_WHOLE[key]}:
            field.fault(Fact(f"database.whole-{key}"))
    at_most = field["at-most"].integer(0, 4, default=4)
    at_least = field["at-least"].integer(0, at_most, default=0 if field["at-most"] else 1)
    if (field["at-least"] or field["at-most"]) and not field["beside"]:
        field.fault(Fact("database.needs-beside"))
    zones = _names(field["zone"], ruleset.zones) or tuple(sorted(ruleset.zones))
    return Count(
        zone=zones,
        networks=tuple(ruleset.networks),
        any_zone=len(zones) == len(ruleset.zones),
        edge=field["edge"].flag(),
        corner=field["corner"].flag(),
        beside=_names(field["beside"], ruleset.zones),
        at_least=at_least,
        at_most=at_most,
        only_beside=_names(field["only-beside"], ruleset.zones),
        diagonal=_names(field["diagonal"], ruleset.zones),
        in_line_with=_names(field["in-line-with"], ruleset.zones),
        best=field["best"].choice(BEST) if field["best"] else "",
        on_road=_route_test(field["on-road"], ruleset),
        beside_all=_names(field["beside-all"], ruleset.zones),
        carries=_names(field["carries"], [*ruleset.networks, *ruleset.marks]),
        lacks=_names(field["lacks"], [*ruleset.networks, *ruleset.marks]),
        reached=field["reached"].flag(),
        in_group=_set_test(field["in-group"], ruleset),
        not_in_group=_set_test(field["not-in-group"], ruleset),
        roads=_route_test(field["roads"], ruleset),
        groups=_set_test(field["groups"], ruleset),
        lines=_set_test(field["lines"], ruleset, "of"),
    )


def _set_test(field: Field, ruleset: Ruleset, *more_keys: str) -> SetTest | None:
    if not field:
        return None
    field.only("exactly", "at-least", "at-most", "with", "all", "largest", *more_keys)
    if field["exactly"] and (field["at-least"] or field["at-most"]):
        field.fault(Fact("database.exactly-or-range"))
    least, most = (field["exactly"] or field[key] for key in ("at-least", "at-most"))
    at_least = least.integer(0, 999, default=1 if field["with"] and not most else 0)
    having, wanted = (_count(field[key], ruleset, inner=True) if field[key] else None for key in ("with", "all"))
    return SetTest(
        at_least,
        most.integer(at_least, 999) if most else None,
        having,
        wanted,
        bool(field["largest"].flag()),
        field["of"].choice(AXES, "line"),
    )


def _route_test(field: Field, ruleset: Ruleset) -> RouteTest | None:
    if not field:
        return None
    field.only("network", "at-least", "at-most", "through", "not-through", "ends", "loop")
    network = field["network"].choice(ruleset.networks, ruleset.main_network)
    at_least = field["at-least"].integer(1, 999) if field["at-least"] else None
    at_most = field["at-most"].integer(at_least or 1, 999) if field["at-most"] else None
    through, not_through = _names(field["through"], ruleset.zones), _names(field["not-through"], ruleset.zones)
    ends = sorted(end.choice((OPEN, BLOCK, *ruleset.zones)) for end in field["ends"].values())
    test = RouteTest(network, at_least, at_most, through, not_through, tuple(ends), field["loop"].flag())
    if len(ends) > 2 or (ends and test.loop):
        field["ends"].fault(Fact("database.bad-ends", network=network))
    for zone in (zone for zone in through if network not in ruleset.zones[zone].networks):
        field["through"].fault(Fact("database.never-through", network=network, zone=zone))
    return test
