"""Scores a Sprawlopolis city: groups, roads and conditions, against the target."""

from itertools import product

from scorer.grid import detached, places
from scorer.results import Line, Note, Part, Problem, Result, Score, itemised, summed
from scorer.sprawlopolis.blocks import PARK, ZONES
from scorer.sprawlopolis.city import READINGS, City, Rulings
from scorer.sprawlopolis.deck import CONDITIONS_IN_PLAY, Deck
from scorer.sprawlopolis.state import State
from scorer.words import counted, listed

TEAM = "team"


def score(state: State, deck: Deck) -> Score:
    result = _result(state, state.rulings)
    target = sum(card.number for card in state.conditions)
    margin = result.total - target
    heading = "No conditions were given" if not state.conditions else "Win" if margin >= 0 else "Loss"
    standing = "reaches" if margin >= 0 else f"is {-margin} short of"
    outcome = f"{heading}: {result.total} {standing} the target of {target}."
    others = _other_readings(state, result.total)
    sentences = [
        f"With {listed(f'{key}: {value}' for key, value in change.items())} the total would be {total}"
        f" (a {'win' if total >= target else 'loss'})."
        for change, total in others
    ]
    return Score(
        [result],
        [TEAM] if margin >= 0 else [],
        outcome,
        [slip.message for slip in slips(state)],
        [Note("Tables differ on a ruling that matters here", sentences)] if others else [],
        target,
        {"other_rulings": [{**change, "total": total} for change, total in others]},
    )


def _result(state: State, rulings: Rulings) -> Result:
    city = City(state.blocks, rulings)
    best = max(ZONES, key=lambda zone: len(city.largest(zone)))
    lines = []
    for zone in ZONES:
        cells = city.largest(zone)
        line = Line(zone, f"Largest {zone} group", len(cells), counted(len(cells), "block"), cells)
        if state.difficulty == "hard" and zone != best:
            line = line._replace(points=0, reason="only the best group counts on hard", cells=[])
        lines.append(line)
    lines.append(Line("roads", "Roads", 0, "roads are free on easy") if state.difficulty == "easy" else _roads(city))
    return summed(TEAM, [*lines, *(card.score(city) for card in state.conditions)])


def _roads(city: City) -> Line:
    """Road by road, longest first, since this is the line that people miscount."""
    parts = [
        Part(-1, f"a {'road' if road.ends else 'loop'} of {counted(len(road.cells), 'section')}", sorted(road.cells))
        for road in sorted(city.roads, key=lambda road: -len(road.cells))
    ]
    return itemised("roads", "Roads", parts, "")._replace(reason=counted(len(parts), "road"))


def _other_readings(state: State, total: int) -> list[tuple[dict[str, str], int]]:
    """Each way to read the rulings differently that gives a new total, the smallest changes first."""
    now = state.rulings._asdict()
    readings = [dict(zip(READINGS, values, strict=True)) for values in product(*READINGS.values())]
    changes = sorted(({k: v for k, v in reading.items() if now[k] != v} for reading in readings), key=len)
    totals = [(change, _result(state, Rulings(**now | change)).total) for change in changes[1:]]
    single = [(change, other) for change, other in totals if len(change) == 1 and other != total]
    return totals if len(single) == len(READINGS) else single


def slips(state: State) -> list[Problem]:
    """Likely slips: warnings to `score`, and illegal to `verify`."""
    blocks = sorted(state.blocks.items())
    bare = [cell for cell, block in blocks if block.zone != PARK and not block.road]
    paved = [cell for cell, block in blocks if block.zone == PARK and block.road]
    apart = detached(state.blocks)
    found = [
        Problem(rule, message.format(places(cells)), cells)
        for rule, cells, message in (
            ("block-without-road", bare, "No road on {}: every block but a park has one."),
            ("road-on-park", paved, "A road on the park at {}: parks have none."),
            ("detached", apart, "The city is not joined: {} shares no side with the rest."),
        )
        if cells
    ]
    if len(state.conditions) != CONDITIONS_IN_PLAY:
        message = f"A full game has {CONDITIONS_IN_PLAY} conditions, and this one has {len(state.conditions)}."
        found.append(Problem("condition-count", message))
    return found
