"""The coach: par for a deal, hints for a hand, and one better place for a card of a finished city."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import extent, trimmed
from scorer.opolis.blocks import Grid
from scorer.opolis.city import City
from scorer.opolis.coach import COACH_SECONDS, hands
from scorer.opolis.coach.beam import Beam
from scorer.opolis.coach.best_change import best_change, city_of
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.par import search
from scorer.opolis.coach.player import WIDTH, Hint, Known, hints
from scorer.opolis.deck import Deck
from scorer.opolis.position import Position
from scorer.opolis.ruleset import word, zone_name
from scorer.opolis.score import result_of, score, set_up_slips
from scorer.opolis.state import Move, State
from scorer.opolis.verify import check_build, steps, verify
from scorer.results import OutOfTime, Step, out_of_time

PAR_WIDTH_A_SECOND = 53  # The work that a second of the time limit stands for, as the widths of searches for par.
HINTS = 5
_MOST_EFFORT = 200  # Seconds. A wider search for hints would only take memory.
_NO_HINTS = ("too-many-blocks", "condition-in-play", "-on-", "-meets-")  # Problems, by a part of their ids.


class Par(NamedTuple):
    """For a deal: the best city that was found."""

    state: State
    total: int
    build: Sequence[Step]


class Option(NamedTuple):
    """One card laid, and the table after it, whose rows and columns are numbered as before."""

    step: Step
    state: State
    total: int
    was: Step | None = None  # In a finished city: where the card lay.
    outlook: float | None = None  # For a hint: what the coach expects of it, once the known cards are laid.
    why: Fact | None = None  # For a hint: what it does, such as "joins two roads".


class Advice(NamedTuple):
    par: Par | None = None
    hints: Sequence[Option] | None = None  # For a game in progress, best first.
    elsewhere: Sequence[Option] | None = None  # For a finished city: one, or none if no card would gain.
    refusals: Sequence[Fact] = ()  # Why there is no advice.
    cautions: Sequence[Fact] = ()  # Doubts about the table that did not stop the advice.
    hurried: bool = False  # Whether the clock cut the search short.


def advise(state: State, deck: Deck, effort: float, time_limit: float) -> Advice:
    deadline = time.monotonic() + time_limit
    if state.extras:
        return Advice(refusals=[Fact("coach.no-expansions")])
    if not state.blocks:
        flaws = [flaw.fact for flaw in set_up_slips(state)] if state.order else [Fact("opolis.nothing-to-coach")]
        return Advice(refusals=flaws) if flaws else _par(state, deck, effort, deadline)
    check = verify(state, deck, score(state, deck), time_limit)
    if state.hand:
        refusals = [found.fact for found in check.illegal if any(part in found.rule for part in _NO_HINTS)]
        return Advice(refusals=refusals) if refusals else _hints(state, deck, effort, time_limit)
    if check.build is None:
        return Advice(refusals=check._replace(wrong_claims=()).remarks)
    build = [Move._make(step.move[field] for field in Move._fields) for step in check.build]
    try:
        return Advice(elsewhere=_elsewhere(build, state, deck, check.pairing, deadline))
    except OutOfTime:
        return Advice(refusals=[out_of_time(time_limit)])


def _par(state: State, deck: Deck, effort: float, deadline: float) -> Advice:
    try:
        found = search(Position.dealt(deck, state, state.dealt_faces(deck)), PAR_WIDTH_A_SECOND * effort, deadline)
    except OutOfTime:
        return Advice(refusals=[Fact("coach.long-deal", cards=len(state.order))])
    if not found.position.over:
        return Advice(refusals=[Fact("coach.no-place")])
    rows, columns = extent(found.position.state.blocks)
    moves = [m._replace(row=m.row - rows.start + 1, column=m.column - columns.start + 1) for m in found.position.moves]
    blocks = trimmed(found.position.state.blocks)
    city = state._replace(blocks=blocks, players="", claims={}, hand=(), next=None, hinted=0, by_coach=len(moves))
    check_build(moves, deck.cards.values(), city, deck)
    return Advice(par=Par(city, found.position.total(), steps(moves, deck, state.pairing)), hurried=found.hurried)


def _hints(state: State, deck: Deck, effort: float, time_limit: float) -> Advice:
    most = deck.city_cards - len(state.hand) - hands.fewest_to_draw(state)
    try:
        if clash := hands.clash(state, deck, hands.held(state), most, time.monotonic() + time_limit):
            return Advice(refusals=[clash])
        cautions = [Fact("coach.may-be-laid", cards=whole)] if (whole := hands.showing_whole(state, deck)) else []
    except OutOfTime:
        if whole := hands.showing_whole(state, deck):
            return Advice(refusals=[Fact("coach.already-laid", cards=whole)])
        cautions = [Fact("coach.hand-unproven")]
    beam, known = Beam(state, time.monotonic() + time_limit), hands.known_from(state, deck)
    found = hints(beam, known, max(1, round(WIDTH * min(effort, _MOST_EFFORT) / COACH_SECONDS)))[:HINTS]
    if not found:
        return Advice(refusals=[Fact("coach.no-place")])
    options = [option_of(known, hint) for hint in found + _runners_up(beam, known, found)]
    clear_caches()
    return Advice(hints=options, hurried=beam.hurried, cautions=cautions)


def _runners_up(beam: Beam, known: Known, found: list[Hint]) -> list[Hint]:
    """Where all good plans begin alike, the list is filled from the highest totals. Their plans get a narrow search,
    which is not allowed to outrank the wide one."""
    if len(found) == HINTS:
        return []
    position, listed = known.position, {hint.move for hint in found}
    moves = [move for move in position.legal_moves() if move not in listed]
    totals = dict(zip(moves, Totals(position.state).of_moves(position, moves), strict=True))
    best = sorted(moves, key=lambda move: -totals[move])[: HINTS - len(found)]
    more = sorted((hints(beam, known, 1, move)[0] for move in best), key=lambda hint: -hint.outlook)
    return [hint._replace(outlook=min(hint.outlook, found[-1].outlook)) for hint in more]


def option_of(known: Known, hint: Hint) -> Option:
    position = known.position
    [step], after = steps([hint.move], position.deck, position.state.pairing), position.play(hint.move)
    return Option(step, after.state, after.total(), outlook=hint.outlook, why=why(position, hint.move, hint.then))


def _elsewhere(build: Sequence[Move], state: State, deck: Deck, pairing: str, deadline: float) -> list[Option]:
    change = best_change(build, state, deck, deadline)
    if change is None:
        return []
    after = state._replace(blocks=city_of(change.moves, deck), claims={})
    check_build(change.moves, deck.cards.values(), after, deck)
    was, moved = steps([change.was, change.moved], deck, pairing)
    return [Option(moved, after, change.total, was)]


def why(position: Position, move: Move, then: Sequence[Move]) -> Fact:
    """What the move does at once, and what it prepares for the moves that are to follow."""
    state = position.state
    after = {**state.blocks, **move.lays(position.deck)}
    now = [*_routes_joined(state, after, move.lays(position.deck)), *_lines_raised(state, after)]
    later = _set_up(position, after, then)
    if now and later:
        return Fact("coach.now-and-later", now=now, later=later)
    return Fact("coach.now", now=now) if now else later or Fact("coach.costs-little")


def _points(state: State, blocks: Grid) -> dict[str, int]:
    return {line.id: line.points for line in result_of(state._replace(blocks=blocks), state.rulings).lines}


def _lines_raised(state: State, after: Grid) -> Iterator[Fact]:
    before, points = _points(state, state.blocks), _points(state, after)
    if grown := [zone_name(zone) for zone in state.ruleset.zones if points[zone] > before[zone]]:
        yield Fact("coach.grows", zones=grown)
    for card in state.conditions:
        if (gain := points[f"condition-{card.number}"] - before[f"condition-{card.number}"]) > 0:
            yield Fact("coach.scores", gain=gain, name=card.name)


def _routes_joined(state: State, after: Grid, laid: Grid) -> Iterator[Fact]:
    """Only for the networks that cost points."""
    for network in state.ruleset.costly_networks if state.difficulty != "easy" else ():
        old, new = (City(blocks, state.rulings).routes(network) for blocks in (state.blocks, after))
        kept = [{*route.cells} - laid.keys() for route in old]
        through = [route for route in new if not laid.keys().isdisjoint(route.cells)]
        met = [sum(not cells.isdisjoint(route.cells) for cells in kept) for route in through]
        if max(met, default=0) > 1:
            yield Fact("coach.joins", network=word(network, 2))
        elif len(new) < len(old):
            yield Fact("coach.covers", network=word(network))
        elif len(new) == len(old) and any(met):
            yield Fact("coach.extends", network=word(network))


def _set_up(position: Position, after: Grid, then: Sequence[Move]) -> Fact | None:
    """The later move and the line that gain most from this move having been made. A condition wins a tie."""
    state, deck = position.state, position.deck
    names = {f"condition-{card.number}": Fact("from-cards", name=card.name) for card in state.conditions}
    names |= {zone: Fact("coach.group", zone=zone_name(zone)) for zone in state.ruleset.zones}
    names |= {f"{name}s": Fact("coach.a-join", network=word(name)) for name in state.ruleset.costly_networks}

    def gains(blocks: Grid) -> Iterator[dict[str, int]]:
        points = _points(state, blocks)
        for later in then:
            blocks = {**blocks, **later.lays(deck)}
            before, points = points, _points(state, blocks)
            yield {line: points[line] - before[line] for line in names}

    helped = [
        (with_it[line] - without[line], line.startswith("condition"), line, later)
        for later, with_it, without in zip(then, gains(after), gains(state.blocks), strict=True)
        for line in names
        if with_it[line] > max(without[line], 0)
    ]
    if not helped:
        return None
    _, _, line, later = max(helped, key=lambda found: found[:2])
    return Fact("coach.sets-up", line=names[line], card=deck.back_of(later.card, state.pairing))
