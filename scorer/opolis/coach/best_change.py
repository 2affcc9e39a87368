"""For a finished city: the one card that, laid elsewhere, would have gained most."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.grid import square
from scorer.opolis.blocks import Grid
from scorer.opolis.city import meetings
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.deck import Deck
from scorer.opolis.position import Position
from scorer.opolis.state import Move, State, first_turn
from scorer.results import check_deadline


class Change(NamedTuple):
    total: int
    was: Move
    moved: Move
    moves: Sequence[Move]  # All of them, from the lowest layer up.


def best_change(build: Sequence[Move], state: State, deck: Deck, deadline: float) -> Change | None:
    """Every other card keeps its place and its layer. None if no card would gain. Raises OutOfTime."""
    now = Position(deck, state, ()).total()
    gaining = [change for change in _changes(build, state, deck, deadline) if change.total > now]
    for change in sorted(gaining, key=lambda change: -change.total):
        if any(meetings(city_of(change.moves, deck), state.ruleset.never_meet)):
            continue
        if played := _in_playing_order(change.moves, state, deck, deadline):
            return change._replace(moves=played)
    return None


def city_of(layers: Sequence[Move], deck: Deck) -> Grid:
    return {cell: block for move in layers for cell, block in move.lays(deck).items()}


def _changes(build: Sequence[Move], state: State, deck: Deck, deadline: float) -> Iterator[Change]:
    """Each way to move one card, legal or not."""
    totals = Totals(state)
    for was in build:
        check_deadline(deadline)
        others = [move for move in build if move != was]
        rest = city_of(others, deck)
        top = {cell: layer for layer, move in enumerate(others) for cell in square(move.spot)}
        tried, ways = [], []
        spots = Position(deck, state._replace(blocks=rest), ()).spots()
        for move in (Move(was.card, *spot, turned) for spot in spots for turned in (False, True)):
            if move == was:
                continue
            # On top, or laid earlier and so partly covered in its turn.
            layers = sorted({len(others), *(top[cell] for cell in square(move.spot) if cell in top)}, reverse=True)
            lays = move.lays(deck).items()
            faces = [tuple(rest[at] if top.get(at, -1) >= layer else own for at, own in lays) for layer in layers]
            tried += [(move, layer) for layer in layers]
            ways.append((move.spot, faces))
        for (move, layer), total in zip(tried, totals.with_each(rest, ways), strict=True):
            yield Change(total, was, move, [*others[:layer], move, *others[layer:]])


def _in_playing_order(layers: Sequence[Move], state: State, deck: Deck, deadline: float) -> list[Move] | None:
    """A legal order that leaves the same city, if there is one."""
    top = {cell: move for move in layers for cell in square(move.spot)}
    beneath = {move: set[Move]() for move in layers}
    for move in layers:
        for cell in square(move.spot):
            beneath[top[cell]] |= {move} - {top[cell]}
    drawn = {face: first_turn(place) for place, face in enumerate(state.dealt_faces(deck))}
    dead_ends: set[frozenset[Move]] = set()

    def finished(played: list[Move]) -> list[Move] | None:
        if len(played) == len(layers):
            return played
        if frozenset(played) in dead_ends:
            return None
        check_deadline(deadline)
        position = Position(deck, state._replace(blocks=city_of(played, deck)), tuple(move.card for move in layers))
        ready = [
            m for m in layers if m not in played and drawn.get(m.card, 0) <= len(played) and beneath[m] <= {*played}
        ]
        fits = [move for move in ready if not played or position.allows(move)]
        # Only where networks may not meet can one card bar another. Otherwise any that fits will do.
        for move in fits if not played or state.ruleset.never_meet else fits[:1]:
            if found := finished([*played, move]):
                return found
        dead_ends.add(frozenset(played))
        return None

    return finished([])
