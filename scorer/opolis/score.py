"""Scores a Sprawlopolis city: groups, roads and conditions, against the target."""

from itertools import product

from scorer.facts import Fact
from scorer.grid import detached
from scorer.opolis.blocks import PARK, ZONES
from scorer.opolis.city import READINGS, City, Rulings
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.opolis.state import State
from scorer.results import Line, Note, Part, Problem, Result, Score, itemised, problem, summed

TEAM = "team"


def score(state: State, deck: Deck) -> Score:
    result = result_of(state, state.rulings)
    target = sum(card.number for card in state.conditions)
    won = result.total >= target
    heading = Fact("no-conditions" if not state.conditions else "won" if won else "lost")
    standing = {"total": result.total, "target": target, "short": target - result.total}
    others = _other_readings(state, result.total)
    readings = [
        Fact(
            "ruling-wins" if total >= target else "ruling-loses",
            rulings=[Fact(f"{key}-{value}") for key, value in change.items()],
            total=total,
        )
        for change, total in others
    ]
    return Score(
        [result],
        [TEAM] if won else [],
        Fact("reached" if won else "missed", heading=heading, **standing),
        [slip.fact for slip in slips(state)],
        [Note(Fact("rulings-differ"), readings)] if others else [],
        target,
        {"other_rulings": [{**change, "total": total} for change, total in others]},
    )


def result_of(state: State, rulings: Rulings) -> Result:
    city = City(state.blocks, rulings)
    best = max(ZONES, key=lambda zone: len(city.largest(zone)))
    lines = []
    for zone in ZONES:
        cells = city.largest(zone)
        line = Line(zone, Fact("largest-group", zone=Fact(zone)), len(cells), Fact("blocks", count=len(cells)), cells)
        if state.difficulty == "hard" and zone != best:
            line = line._replace(points=0, reason=Fact("not-best-group"), cells=[])
        lines.append(line)
    free = state.difficulty == "easy"
    lines.append(Line("roads", Fact("roads"), 0, Fact("free-roads")) if free else _roads(city))
    return summed(TEAM, [*lines, *(card.score(city) for card in state.conditions)])


def _roads(city: City) -> Line:
    """Road by road, longest first, since this is the line that people miscount."""
    parts = [
        Part(-1, Fact("road" if road.ends else "loop", count=len(road.cells)), sorted(road.cells))
        for road in sorted(city.roads, key=lambda road: -len(road.cells))
    ]
    return itemised("roads", Fact("roads"), parts)._replace(reason=Fact("road-count", count=len(parts)))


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
    blocks = sorted(state.blocks.items())
    bare = [cell for cell, block in blocks if block.zone != PARK and not block.road]
    paved = [cell for cell, block in blocks if block.zone == PARK and block.road]
    odd = {"block-without-road": bare, "road-on-park": paved, "detached": detached(state.blocks)}
    return [*(problem(rule, cells) for rule, cells in odd.items() if cells), *set_up_slips(state)]


def set_up_slips(state: State) -> list[Problem]:
    found = []
    if twice := sorted({card.number for card in state.conditions} & {*state.order, *state.hand}):
        found.append(problem("condition-in-play", key="conditions", cards=twice))
    if len(state.conditions) != CONDITIONS_IN_PLAY:
        found.append(
            problem("condition-count", key="conditions", needed=CONDITIONS_IN_PLAY, count=len(state.conditions))
        )
    return found
