"""Scores a city: groups, roads and conditions, against the target."""

from itertools import product

from scorer.facts import Fact
from scorer.grid import Cell, detached
from scorer.opolis.city import READINGS, City, Rulings, meetings
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Card, Deck
from scorer.opolis.ruleset import line_name, word, zone_name
from scorer.opolis.state import State
from scorer.results import Line, Note, Part, Problem, Result, Score, itemised, problem, summed

TEAM = "team"


def score(state: State, deck: Deck) -> Score:
    result = result_of(state, state.rulings)
    target = state.target
    won = result.total >= target
    heading = Fact("opolis.won" if won else "opolis.lost")
    ending = "opolis.without-target" if not state.conditions else "opolis.reached" if won else "opolis.missed"
    id = "opolis.so-far" if state.hand else ending
    outcome = _with_help(
        state, Fact(id, heading=heading, total=result.total, target=target, short=target - result.total)
    )
    others = _other_readings(state, result.total)
    readings = [
        Fact(
            "opolis.ruling-wins" if total >= target else "opolis.ruling-loses",
            rulings=[Fact(f"opolis.{key}-{value}") for key, value in change.items()],
            total=total,
        )
        for change, total in others
    ]
    notes = [Note(Fact("opolis.rulings-differ"), readings)] if others else []
    extra: dict[str, object] = {"other_rulings": [{**change, "total": total} for change, total in others]}
    if (across := _total_from_across(state)) not in (None, result.total):
        notes.append(Note(Fact("opolis.way-up"), [Fact("opolis.from-across", total=across)]))
        extra["total_if_turned"] = across
    if source := state.ruleset.second_hand:
        notes.append(Note(Fact("opolis.second-hand"), [Fact("from-cards", name=source)]))
        extra["second_hand"] = source
    warnings = [slip.fact for slip in slips(state)]
    return Score([result], [TEAM] if won else [], outcome, warnings, notes, target, extra, over=not state.hand)


def _total_from_across(state: State) -> int | None:
    """With the table turned half round, if a condition has a direction. A photo cannot show where the players sat."""
    if not any(card.has_direction for card in state.conditions):
        return None
    turned = {(-row, -column): block.turned() for (row, column), block in state.blocks.items()}
    return result_of(state._replace(blocks=turned), state.rulings).total


def _with_help(state: State, outcome: Fact) -> Fact:
    if state.by_coach:
        return Fact("opolis.by-coach", outcome=outcome)
    return Fact("opolis.with-hints", outcome=outcome, count=state.hinted) if state.hinted else outcome


def result_of(state: State, rulings: Rulings) -> Result:
    city = City(state.blocks, rulings)
    best = max(state.ruleset.zones, key=lambda zone: len(city.largest(zone)))
    lines = []
    for zone in state.ruleset.zones:
        cells, label = city.largest(zone), Fact("opolis.largest-group", zone=zone_name(zone))
        line = Line(zone, label, len(cells), Fact("opolis.blocks", count=len(cells)), cells)
        if state.difficulty == "hard" and zone != best:
            line = line._replace(points=0, reason=_as_ruled(state, Fact("opolis.not-best-group")), cells=[])
        lines.append(line)
    lines += (_routes(city, network, state) for network in state.ruleset.costly_networks)
    lines += (_condition(card, city, state) for card in state.conditions)
    for name, points in state.extras.items():
        lines.append(Line(extra_id(name), Fact("opolis.extra", name=name.title()), points, Fact("opolis.own-count")))
    return summed(TEAM, lines)


def _as_ruled(state: State, reason: Fact) -> Fact:
    """The difficulties of a second-hand game are a ruling."""
    return Fact("opolis.as-ruled", what=reason) if state.ruleset.second_hand else reason


def extra_id(name: str) -> str:
    return f"extra-{name.replace(' ', '-')}"


def _condition(card: Card, city: City, state: State) -> Line:
    """A second-hand card's ruling cannot be checked against the card, so it is given with the points."""
    line = card.score(city)
    if not (state.ruleset.second_hand and card.ruling):
        return line
    ruling = Fact("opolis.by-ruling", ruling=Fact("from-cards", name=card.ruling))
    return itemised(line.id, line.label, [*line.parts, Part(0, ruling)])


def _routes(city: City, network: str, state: State) -> Line:
    """Route by route, longest first, since this is the line that people miscount."""
    id, cost = f"{network}s", state.ruleset.networks[network].cost
    if state.difficulty == "easy":
        return Line(id, line_name(network), 0, _as_ruled(state, Fact("opolis.free-roads", network=word(network, 2))))
    parts = []
    for _, cells, ends in sorted(city.routes(network), key=lambda route: -len(route.cells)):
        route = Fact("opolis.road" if ends else "opolis.loop", count=len(cells), network=word(network))
        parts.append(Part(-cost, route, sorted(cells)))
    reason = Fact("opolis.road-count", count=len(parts), network=word(network, len(parts)))
    return itemised(id, line_name(network), parts)._replace(reason=reason)


def _other_readings(state: State, total: int) -> list[tuple[dict[str, str], int]]:
    """Each way to read the rulings differently that gives a new total, the smallest changes first."""
    now = state.rulings._asdict()
    readings = [dict(zip(READINGS, values, strict=True)) for values in product(*READINGS.values())]
    changes = sorted(({k: v for k, v in reading.items() if now[k] != v} for reading in readings), key=len)
    totals = [(change, result_of(state, Rulings(**now | change)).total) for change in changes[1:]]
    single = [(change, other) for change, other in totals if len(change) == 1 and other != total]
    return totals if len(single) == len(READINGS) else single


def slips(state: State) -> list[Problem]:
    """Likely slips: warnings to `score`, and illegal to `verify`."""
    ruleset = state.ruleset
    odd: dict[Fact, list[Cell]] = {}
    for cell, block in sorted(state.blocks.items()) if not state.extras else ():  # An expansion may have any block.
        for broken in ruleset.broken_rules(block):
            odd.setdefault(broken, []).append(cell)
    if met := sorted({cell for cell, _ in meetings(state.blocks, ruleset.never_meet)}):
        one, other = ruleset.never_meet
        odd[Fact("opolis.networks-meet", rule=f"{one}-meets-{other}", one=word(one), other=word(other))] = met
    odd[Fact("detached")] = detached(state.blocks)
    return [*(problem(fact.id, cells, **fact.values) for fact, cells in odd.items() if cells), *set_up_slips(state)]


def set_up_slips(state: State) -> list[Problem]:
    found = []
    if twice := sorted({card.number for card in state.conditions} & state.in_play):
        found.append(problem("opolis.condition-in-play", key="conditions", cards=twice))
    if len(state.conditions) != CONDITIONS_IN_PLAY:
        found.append(
            problem("opolis.condition-count", key="conditions", needed=CONDITIONS_IN_PLAY, count=len(state.conditions))
        )
    return found
