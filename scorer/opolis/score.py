"""Scores a city: groups, roads and conditions, against the target."""

from itertools import product

from scorer.facts import Fact
from scorer.grid import Cell, detached
from scorer.opolis.city import READINGS, City, Rulings, meetings
from scorer.opolis.deck import CONDITIONS_IN_PLAY, Card, Deck
from scorer.opolis.ruleset import word
from scorer.opolis.state import State
from scorer.results import Line, Note, Part, Problem, Result, Score, itemised, problem, summed

TEAM = "team"


def score(state: State, deck: Deck) -> Score:
    result = result_of(state, state.rulings)
    target = state.target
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
    notes = [Note(Fact("rulings-differ"), readings)] if others else []
    extra: dict[str, object] = {"other_rulings": [{**change, "total": total} for change, total in others]}
    if source := state.ruleset.second_hand:
        notes.append(Note(Fact("second-hand"), [Fact("sentences", sentences=[source])]))
        extra["second_hand"] = source
    return Score(
        [result],
        [TEAM] if won else [],
        _with_help(
            state, Fact("so-far" if state.hand else "reached" if won else "missed", heading=heading, **standing)
        ),
        [slip.fact for slip in slips(state)],
        notes,
        target,
        extra,
    )


def _with_help(state: State, outcome: Fact) -> Fact:
    if state.by_coach:
        return Fact("by-coach", outcome=outcome)
    return Fact("with-hints", outcome=outcome, count=state.hinted) if state.hinted else outcome


def result_of(state: State, rulings: Rulings) -> Result:
    city = City(state.blocks, rulings)
    best = max(state.ruleset.zones, key=lambda zone: len(city.largest(zone)))
    lines = []
    for zone in state.ruleset.zones:
        cells = city.largest(zone)
        line = Line(zone, Fact("largest-group", zone=Fact(zone)), len(cells), Fact("blocks", count=len(cells)), cells)
        if state.difficulty == "hard" and zone != best:
            line = line._replace(points=0, reason=Fact("not-best-group"), cells=[])
        lines.append(line)
    lines += (_routes(city, network, state) for network in state.ruleset.costly_networks)
    lines += (_condition(card, city, state) for card in state.conditions)
    for name, points in state.extras.items():
        lines.append(Line(extra_id(name), Fact("extra", name=name.title()), points, Fact("own-count")))
    return summed(TEAM, lines)


def extra_id(name: str) -> str:
    return f"extra-{name.replace(' ', '-')}"


def _condition(card: Card, city: City, state: State) -> Line:
    """A second-hand card's ruling cannot be checked against the card, so it is given with the points."""
    line = card.score(city)
    if not (state.ruleset.second_hand and card.ruling):
        return line
    return itemised(line.id, line.label, [*line.parts, Part(0, Fact("by-ruling", ruling=card.ruling.rstrip(".")))])


def _routes(city: City, network: str, state: State) -> Line:
    """Route by route, longest first, since this is the line that people miscount."""
    id, cost = f"{network}s", state.ruleset.networks[network].cost
    if state.difficulty == "easy":
        return Line(id, Fact(id), 0, Fact("free-roads", network=word(network, 2)))
    parts = [
        Part(-cost, Fact("road" if ends else "loop", count=len(cells), network=word(network)), sorted(cells))
        for _, cells, ends in sorted(city.routes(network), key=lambda route: -len(route.cells))
    ]
    reason = Fact("road-count", count=len(parts), network=word(network, len(parts)))
    return itemised(id, Fact(id), parts)._replace(reason=reason)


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
    odd: dict[str, list[Cell]] = {}
    for cell, block in sorted(state.blocks.items()) if not state.extras else ():  # An expansion may have any block.
        for rule in state.ruleset.broken_rules(block):
            odd.setdefault(rule, []).append(cell)
    never_meet = state.ruleset.never_meet
    odd["-meets-".join(never_meet)] = sorted({cell for cell, _ in meetings(state.blocks, never_meet)})
    odd["detached"] = detached(state.blocks)
    return [*(problem(rule, cells) for rule, cells in odd.items() if cells), *set_up_slips(state)]


def set_up_slips(state: State) -> list[Problem]:
    found = []
    if twice := sorted({card.number for card in state.conditions} & state.in_play):
        found.append(problem("condition-in-play", key="conditions", cards=twice))
    if len(state.conditions) != CONDITIONS_IN_PLAY:
        found.append(
            problem("condition-count", key="conditions", needed=CONDITIONS_IN_PLAY, count=len(state.conditions))
        )
    return found
