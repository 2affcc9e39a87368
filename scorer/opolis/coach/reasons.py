"""Why a move is good, told by the lines of the score that it changes."""

from collections.abc import Iterator, Sequence

from scorer.facts import Fact
from scorer.opolis.blocks import Grid
from scorer.opolis.city import City
from scorer.opolis.position import Position
from scorer.opolis.ruleset import word, zone_name
from scorer.opolis.score import result_of
from scorer.opolis.state import Move, State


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
    names: dict[str, object] = {f"condition-{card.number}": card.name for card in state.conditions}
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
