"""Checks a Sprawlopolis city: plain illegalities, then the proof that it can be built."""

import time
from collections.abc import Iterator, Sequence

from scorer.claims import wrong_claims
from scorer.grid import place, places, square
from scorer.results import Check, OutOfTime, Problem, Score, Step, out_of_time
from scorer.sprawlopolis.blocks import ZONES
from scorer.sprawlopolis.deck import Card, Deck
from scorer.sprawlopolis.score import slips
from scorer.sprawlopolis.state import State
from scorer.words import listed

_MOST_SLIPS = 3


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    claims = wrong_claims(state.claims, score.results[0], named=False)
    illegal = [*slips(state), *_plain(state, deck)]
    # One odd block is worth a search, which may name the slip. More than that needs no proof.
    if sum(len(problem.cells) for problem in illegal) > 1 or any(p.rule == "no-card-fits" for p in illegal):
        return Check(illegal, claims)
    try:
        found = _search(state, deck, time.monotonic() + time_limit)
    except OutOfTime:
        return Check(illegal, claims, None, out_of_time(time_limit))
    if isinstance(found, Problem):
        return Check([*illegal, found], claims)
    return Check(illegal, claims, None if illegal else found)


def _plain(state: State, deck: Deck) -> Iterator[Problem]:
    blocks, played = state.blocks, deck.city_cards
    if len(blocks) > 4 * played:
        message = f"The city has {len(blocks)} blocks, and {played} cards show at most {4 * played}."
        yield Problem("too-many-blocks", message, sorted(blocks))
    for zone in ZONES:
        cells = sorted(cell for cell, block in blocks.items() if block.zone == zone)
        on_cards = sorted(sum(block.zone == zone for block in card.face) for card in deck.cards.values())
        if len(cells) > (most := sum(on_cards[-played:])):
            message = f"The city has {len(cells)} {zone} blocks, and {played} cards show at most {most}."
            yield Problem("too-many-of-zone", message, cells)
    on_a_card = {c for cell in blocks if all(o in blocks for o in square(cell)) for c in square(cell)}
    if stray := sorted(blocks.keys() - on_a_card):
        message = f"No card fits at {places(stray)}: every block is part of a full 2 × 2. Is a block missing or extra?"
        yield Problem("no-card-fits", message, stray)


def _search(state: State, deck: Deck, deadline: float) -> list[Step] | Problem:
    from scorer.sprawlopolis.proof import Refutation, prove
    from scorer.sprawlopolis.replay import replays

    # With too many conditions named, which three were set aside is unknown.
    aside = state.conditions if state.deck == "citydeck" else ()
    cards: Sequence[Card] = [card for card in deck.cards.values() if card not in aside]
    if len(cards) < deck.city_cards:
        cards = list(deck.cards.values())
    found = prove(state.blocks, cards, deck.city_cards, deadline)
    if isinstance(found, Refutation):
        message = f"No {deck.city_cards} cards build this city"
        if len(cards) < len(deck.cards):
            message += f" without cards {listed(card.number for card in aside)}, which are its conditions"
        message += f": no card explains {places(found.cells)}." if found.cells else ": they cannot make its outline."
        fixes = [f"{place(cell)} were {block}, not {state.blocks[cell]}" for cell, block in found.slips.items()]
        if fixes:
            message += f" It could be built if {'; or if '.join(fixes[:_MOST_SLIPS])}."
        return Problem("unbuildable", message, found.cells or sorted(state.blocks))
    if not replays(found, {card.number: card.face for card in cards}, deck.city_cards, state.blocks):
        raise AssertionError("the search gave a build that does not replay")
    return [
        Step(
            move._asdict(),
            f"Card {move.card}{', turned,' if move.turned else ''} at {place((move.row, move.column))}",
            dict(
                zip(
                    square((move.row, move.column)),
                    map(str, deck.cards[move.card].shows(move.turned)),
                    strict=True,
                )
            ),
        )
        for move in found
    ]
