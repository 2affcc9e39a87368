"""A game on the page's screen, replayed from its record by `Position`: its turn, a hint, and a move reviewed.

Cards go by the numbers on their backs. Each call takes the table as it was taken up, and the record since.
"""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.grid import Cell
from scorer.opolis.coach import hands
from scorer.opolis.coach.advice import Option, option_of
from scorer.opolis.coach.beam import Beam
from scorer.opolis.coach.bitboard import clear_caches
from scorer.opolis.coach.fast_totals import Totals
from scorer.opolis.coach.player import WIDTH, hints, known_of
from scorer.opolis.deck import Deck
from scorer.opolis.position import START, Position
from scorer.opolis.ruleset import word
from scorer.opolis.score import set_up_slips
from scorer.opolis.state import HAND, Move, State
from scorer.results import OutOfTime

_UNTOLD = 0  # Stands for a card of the deck that has not turned up. No card has this number.
_REVIEW_WIDTH = WIDTH // 2  # A search that must begin with one move needs half of this again.


class Laying(NamedTuple):
    back: int
    row: int  # Of its top-left block.
    column: int
    turned: bool


class GameRecord(NamedTuple):
    """How a game has gone since it was taken up, with an empty table or with a city that was begun."""

    moves: Sequence[Laying] = ()  # Without the card that starts the city, which is laid by itself.
    told: Sequence[int] = ()  # Without a deal: the cards that have turned up, in their order.
    before: int | None = None  # How many cards the begun city has. None leaves that to be estimated.


class TurnView(NamedTuple):
    """A game in progress, as its player sees it."""

    state: State  # With its hand and its next card.
    record: GameRecord  # With whatever it left open filled in.
    laid: int
    hand: Sequence[int]
    next: int | None
    wanted: str  # The card that must be told first: "start", "hand" or "next". Empty if none.
    unseen: Sequence[int]  # The cards that it may be.
    faces: Mapping[int, Sequence[Sequence[str]]]  # The blocks of each card named here: upright, and turned.
    spots: Sequence[Cell]  # Where a card would touch the city.
    barred: Fact | None  # Why a move at one of those may still be illegal.
    gains: Mapping[Laying, int]  # Of every legal move.
    cards: Mapping[Cell, int]  # For each cell that a move has laid: its card, by the number of its face.


class Reviewed(NamedTuple):
    """One move of a game, judged by what was known then."""

    played: Option
    better: Option | None
    cost: float  # How many points better the best plan was than the best one that began with the move played.


class _Replayed(NamedTuple):
    record: GameRecord
    position: Position
    coming: list[int]  # The cards since the game was taken up, as far as they are known.
    unseen: list[int]


def _filled_in(state: State, deck: Deck, record: GameRecord) -> GameRecord:
    if not state.blocks:
        return record._replace(told=state.order or record.told, before=0)
    if record.before is not None:
        return record._replace(before=max(1, min(record.before, deck.city_cards - max(1, len(record.told)))))
    before = hands.likely_laid(state, deck)
    if not (state.order and state.hand):  # The count is an estimate, which the player corrects before telling a card.
        return record._replace(told=(), before=before)
    to_draw = (back for back in state.order[before + len(state.hand) :] if back not in state.hand)
    return record._replace(told=(*state.hand, *to_draw), before=before)


def _move(laying: Laying, state: State, deck: Deck) -> Move:
    return Move(deck.face_behind(laying.back, state.pairing), laying.row, laying.column, laying.turned)


def _replay(state: State, deck: Deck, record: GameRecord) -> _Replayed:
    if state.extras:
        raise CitydeckError(Fact("coach.cannot-play", why=[Fact("coach.no-expansions")]))
    if flaws := [flaw.fact for flaw in set_up_slips(state)]:
        raise CitydeckError(Fact("coach.cannot-play", why=flaws))
    record = _filled_in(state, deck, record)
    coming, count = [*record.told], deck.city_cards - (record.before or 0)
    unseen = sorted(deck.cards.keys() - {card.number for card in state.conditions} - {*coming})
    if len(coming) > count or len(unseen) != deck.city_cards - len(coming):
        raise CitydeckError(Fact("coach.moves-do-not-fit"))
    if len(unseen) == 1 and len(coming) < count:
        coming.append(unseen.pop())
    faces = [deck.face_behind(back, state.pairing) for back in coming] + [_UNTOLD] * (count - len(coming))
    if state.blocks:
        position = Position(deck, state, tuple(faces[:HAND]), tuple(faces[HAND:]))
    else:
        position = Position.dealt(deck, state, faces)
        position = position.play(Move(faces[0], *START, False)) if coming else position
    for laying in record.moves:
        move = _move(laying, state, deck)
        if laying.back not in coming or not position.allows(move):
            raise CitydeckError(Fact("coach.moves-do-not-fit"))
        position = position.play(move)
    return _Replayed(record, position, coming, unseen)


def _wanted(position: Position) -> str:
    if _UNTOLD in position.hand:
        return "hand" if position.state.blocks else "start"
    return "next" if position.pile[:1] == (_UNTOLD,) else ""


def turn(state: State, deck: Deck, record: GameRecord, time_limit: float) -> TurnView:
    record, position, coming, unseen = _replay(state, deck, record)
    if state.blocks and coming:
        with suppress(OutOfTime):  # The finished city is still checked.
            if clash := hands.clash(state, deck, coming, record.before or 0, time.monotonic() + time_limit):
                raise CitydeckError(clash)
    backs = {deck.face_behind(back, state.pairing): back for back in deck.cards}
    hand = tuple(backs[face] for face in position.hand if face != _UNTOLD)
    top = backs.get(position.pile[0]) if position.pile else None
    wanted = _wanted(position)
    moves = [] if wanted else position.legal_moves()
    now, totals = position.total(), Totals(state).of_moves(position, moves) if moves else []
    clear_caches()
    after = position.state._replace(hand=hand, next=top)
    if not state.blocks and len(coming) == deck.city_cards:  # Every card has turned up, so this is now a deal.
        after = after._replace(order=tuple(coming), pairing=state.dealt_pairing(deck))
    shown = {*hand, top, *(unseen if wanted else ())}
    return TurnView(
        after,
        record._replace(told=()) if state.order and not state.blocks else record,
        laid=(record.before or 0) + len(position.moves),
        hand=hand,
        next=top,
        wanted=wanted,
        unseen=unseen if wanted else [],
        faces={
            back: [[*map(str, deck.cards[face].shows(turned))] for turned in (False, True)]
            for face, back in backs.items()
            if back in shown
        },
        spots=position.spots() if moves else [],
        barred=Fact("coach.would-meet", networks=[*map(word, state.ruleset.never_meet)])
        if state.ruleset.never_meet
        else None,
        gains={Laying(backs[m.card], *m.spot, m.turned): total - now for m, total in zip(moves, totals, strict=True)},
        cards={cell: move.card for move in position.moves for cell in move.lays(deck)},
    )


def hint(state: State, deck: Deck, record: GameRecord, time_limit: float) -> Option:
    position = _replay(state, deck, record).position
    if position.over or _wanted(position):
        raise CitydeckError(Fact("coach.no-move-due"))
    known = known_of(position)
    if _UNTOLD in known.position.pile:  # With a begun city, the last card may be any that it hides.
        known = known._replace(position=known.position._replace(pile=position.pile[:1]), unseen=1)
    found = hints(Beam(state, time.monotonic() + time_limit), known)
    clear_caches()
    if not found:
        raise CitydeckError(Fact("coach.no-place"))
    return option_of(known, found[0])


def review(state: State, deck: Deck, record: GameRecord, time_limit: float) -> Reviewed:
    if not state.order or state.blocks or not record.moves:
        raise CitydeckError(Fact("coach.nothing-to-review"))
    _replay(state, deck, record)
    known = known_of(_replay(state, deck, record._replace(moves=record.moves[:-1])).position)
    beam, move = Beam(state, time.monotonic() + time_limit), _move(record.moves[-1], state, deck)
    found = hints(beam, known, _REVIEW_WIDTH)
    best, own = found[0], [hint for hint in found if hint.move == move]
    if best.move != move:
        own += hints(beam, known, _REVIEW_WIDTH // 2, move)
    played = max(own, key=lambda hint: hint.value)
    clear_caches()
    cost = max(best.value - played.value, 0)
    return Reviewed(option_of(known, played), option_of(known, best) if cost else None, cost)
