"""Reads what a condition scores from the card database: its `count`, or the parameters of its named rule."""

from collections.abc import Collection

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats.fingerprints import RELEASE_2_ZONES
from scorer.opolis.conditions import RULES
from scorer.opolis.conditions.counts import (
    AXES,
    BEST,
    BLOCK,
    DIRECTIONS,
    FARTHEST,
    OPEN,
    RANKS,
    Count,
    RouteTest,
    SetTest,
    steps_within,
)
from scorer.opolis.conditions.rule import Parameters
from scorer.opolis.ruleset import Ruleset

_BLOCK_TESTS = (
    *("zone", "edge", "corner", "beside", "at-least", "at-most", "beside-all", "only-beside", "diagonal"),
    *("in-line-with", "carries", "lacks", "reached", "in-group", "not-in-group", "on-road", "within", "except"),
    *DIRECTIONS,
)
# Each with the tests that may stand beside it.
_COUNTED_WHOLE = {"roads": (), "groups": ("zone",), "lines": (), "runs": _BLOCK_TESTS}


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
    field.only(*_BLOCK_TESTS, *(() if inner else ("best", "unbroken", *_COUNTED_WHOLE)))
    for key in (key for key in _COUNTED_WHOLE if field[key]):
        chooses_lines = key == "lines" and field["best"].text("") in AXES
        if not chooses_lines and field.entries().keys() - {key, *_COUNTED_WHOLE[key]}:
            field.fault(Fact(f"database.whole-{key}"))
    within = field["within"].integer(1, FARTHEST, default=1)
    room = len(steps_within(within))
    at_most = field["at-most"].integer(0, room, default=room)
    at_least = field["at-least"].integer(0, at_most, default=0 if field["at-most"] else 1)
    if (field["at-least"] or field["at-most"]) and not field["beside"]:
        field.fault(Fact("database.needs-beside"))
    if field["within"] and not field["beside"]:
        field.fault(Fact("database.within-needs-beside"))
    unbroken = bool(field["unbroken"].flag())
    if unbroken and (field["best"].text("").casefold() not in AXES or field["lines"]):
        field["unbroken"].fault(Fact("database.unbroken-needs-best"))
    named = _names(field["zone"], [*ruleset.zones, *(() if inner else RANKS)])
    rank = next((name for name in named if name not in ruleset.zones), "")  # A zone may itself be called "most".
    if rank and len(named) > 1:
        field["zone"].fault(Fact("database.rank-alone", rank=rank))
    zones = named if named and not rank else tuple(sorted(ruleset.zones))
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
        within=within,
        directions=tuple((key, _names(field[key], ruleset.zones)) for key in DIRECTIONS if field[key]),
        but_not=_count(field["except"], ruleset, inner=True) if field["except"] else None,
        rank=rank,
        unbroken=unbroken,
        runs=_run_test(field["runs"]),
    )


def _run_test(field: Field) -> SetTest | None:
    """A run has two blocks or more. A lone block would count twice, in its row and in its column."""
    if not field:
        return None
    least, most = _range(field.only("exactly", "at-least", "at-most", "of"))
    at_least = least.integer(2, 999, default=2)
    at_most = most.integer(at_least, 999) if most else None
    return SetTest(at_least, at_most, None, None, kind=field["of"].choice(AXES, "line"))


def _range(field: Field) -> tuple[Field, Field]:
    if field["exactly"] and (field["at-least"] or field["at-most"]):
        field.fault(Fact("database.exactly-or-range"))
    return field["exactly"] or field["at-least"], field["exactly"] or field["at-most"]


def _set_test(field: Field, ruleset: Ruleset, *more_keys: str) -> SetTest | None:
    if not field:
        return None
    field.only("exactly", "at-least", "at-most", "with", "all", "largest", *more_keys)
    least, most = _range(field)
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
