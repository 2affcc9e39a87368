"""Checks a Sprawlopolis city: plain illegalities, then the proof that it can be built."""

import time
from collections.abc import Iterator, Sequence

from scorer.claims import wrong_claims
from scorer.facts import Fact
from scorer.grid import square
from scorer.results import Check, OutOfTime, Problem, Score, Step, out_of_time, problem
from scorer.sprawlopolis.blocks import ZONES
from scorer.sprawlopolis.deck import Card, Deck
from scorer.sprawlopolis.score import slips
from scorer.sprawlopolis.state import State

_MOST_SLIPS = 3


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    claims = wrong_claims(state.claims, score.results[0], named=False)
    illegal = [*slips(state), *_plain(state, deck)]
    # One odd block is worth a search, which may name the slip. More than that needs no proof.
    if sum(len(p.cells) for p in illegal) > 1 or any(p.rule == "no-card-fits" for p in illegal):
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
        yield problem("too-many-blocks", sorted(blocks), count=len(blocks), cards=played, most=4 * played)
    for zone in ZONES:
        cells = sorted(cell for cell, block in blocks.items() if block.zone == zone)
        on_cards = sorted(sum(block.zone == zone for block in card.face) for card in deck.cards.values())
        if len(cells) > (most := sum(on_cards[-played:])):
            yield problem("too-many-of-zone", cells, count=len(cells), zone=Fact(zone), cards=played, most=most)
    on_a_card = {c for cell in blocks if all(o in blocks for o in square(cell)) for c in square(cell)}
    if stray := sorted(blocks.keys() - on_a_card):
        yield problem("no-card-fits", stray)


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
        numbers = [card.number for card in aside if len(cards) < len(deck.cards)]
        repairs = [
            Fact("repair", cell=cell, meant=block.fact, typed=state.blocks[cell].fact)
            for cell, block in found.slips.items()
        ]
        return problem(
            "unbuildable",
            found.cells or sorted(state.blocks),
            failure=Fact("no-build-without" if numbers else "no-build", cards=deck.city_cards, aside=numbers),
            cause=Fact("unexplained" if found.cells else "bad-outline", cells=found.cells),
            advice=[Fact("repairs", repairs=repairs[:_MOST_SLIPS])] if repairs else [],
            slips={cell: str(block) for cell, block in found.slips.items()},
        )
    if not replays(found, {card.number: card.face for card in cards}, deck.city_cards, state.blocks):
        raise AssertionError("the search gave a build that does not replay")
    return [
        Step(
            move._asdict(),
            Fact("turned-move" if move.turned else "move", card=move.card, cell=(move.row, move.column)),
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
