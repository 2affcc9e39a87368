"""The coach: par for a deal, hints for a hand, and one better place for a card of a finished city."""

import time
from collections.abc import Sequence

from scorer.facts import Fact
from scorer.grid import extent, square, trimmed
from scorer.league.advice import Advice, Option, Par
from scorer.opolis.coach.best_change import best_change, city_of
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.par import search
from scorer.opolis.deck import Deck
from scorer.opolis.position import Position
from scorer.opolis.proof.replay import replays
from scorer.opolis.score import score, set_up_slips
from scorer.opolis.state import Move, State
from scorer.opolis.verify import steps, verify
from scorer.results import OutOfTime, out_of_time

WORK_A_SECOND = 40_000  # The work, in cities, that a second of the time limit stands for.
HINTS = 5
_NO_HINTS = ("too-many-blocks", "condition-in-play")


def advise(state: State, deck: Deck, effort: float, time_limit: float) -> Advice[State]:
    if not state.blocks:
        flaws = [flaw.fact for flaw in set_up_slips(state)] if state.order else [Fact("nothing-to-coach")]
        return Advice(refusals=flaws) if flaws else Advice(par=_par(state, deck, effort, time_limit))
    deadline = time.monotonic() + time_limit
    check = verify(state, deck, score(state, deck), time_limit)
    if state.hand:
        refusals = [found.fact for found in check.illegal if found.rule in _NO_HINTS or "-on-" in found.rule]
        return Advice(refusals=refusals) if refusals else Advice(hints=_hints(state, deck))
    if check.build is None:
        return Advice(refusals=check._replace(wrong_claims=()).remarks)
    build = [Move._make(step.move[field] for field in Move._fields) for step in check.build]
    try:
        return Advice(elsewhere=_elsewhere(build, state, deck, deadline))
    except OutOfTime:
        return Advice(refusals=[out_of_time(time_limit)])


def _par(state: State, deck: Deck, effort: float, time_limit: float) -> Par[State]:
    dealt = Position.dealt(deck, state, state.dealt_faces(deck))
    found = search(dealt, WORK_A_SECOND * effort, time.monotonic() + time_limit)
    rows, columns = extent(found.position.state.blocks)
    moves = [m._replace(row=m.row - rows.start + 1, column=m.column - columns.start + 1) for m in found.position.moves]
    city = state._replace(blocks=trimmed(found.position.state.blocks), players="", claims={}, hand=())
    _check(moves, city, deck)
    return Par(city, found.position.total(), steps(moves, deck, state.pairing), found.cities, found.hurried)


def _hints(state: State, deck: Deck) -> list[Option[State]]:
    """Among moves of one total, those that cover least come first."""
    position = Position(deck, state, tuple(deck.face_behind(back, state.pairing) for back in state.hand))
    moves = position.legal_moves()
    totals = dict(zip(moves, Totals(state).of_moves(position, moves), strict=True))
    moves.sort(key=lambda move: (-totals[move], sum(cell in state.blocks for cell in square(move.spot))))
    best = zip(moves, steps(moves[:HINTS], deck, state.pairing), strict=False)
    return [Option(step, position.play(move).state, totals[move]) for move, step in best]


def _elsewhere(build: Sequence[Move], state: State, deck: Deck, deadline: float) -> list[Option[State]]:
    change = best_change(build, state, deck, deadline)
    if change is None:
        return []
    after = state._replace(blocks=city_of(change.moves, deck), claims={})
    _check(change.moves, after, deck)
    was, moved = steps([change.was, change.moved], deck, state.pairing)
    return [Option(moved, after, change.total, was)]


def _check(moves: Sequence[Move], state: State, deck: Deck) -> None:
    faces = {card.number: card.face for card in deck.cards.values()}
    if not replays(moves, faces, deck.city_cards, state.blocks, state.dealt_faces(deck)):
        raise AssertionError("the coach gave a build that does not replay")
