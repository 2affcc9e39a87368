"""Checks an Urbo table against the rules."""

import time
from collections import Counter
from collections.abc import Iterator

from scorer.claims import wrong_claims, wrong_winner
from scorer.grid import detached, place, places
from scorer.results import Check, OutOfTime, Problem, Score, Step, out_of_time
from scorer.urbo.deck import Deck, match
from scorer.urbo.state import State
from scorer.words import counted, listed


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    illegal = [*_touching(state, deck), *_counts(state, deck)]
    claims = wrong_winner(state.winner, score)
    for player, result in zip(state.players, score.results, strict=True):
        claims += wrong_claims(player.claims, result)
    if apart := detached(state.city):
        illegal.append(Problem("detached", f"The city is not joined: {places(apart)} lies apart.", apart))
    if apart or not state.city:
        return Check(illegal, claims)

    from scorer.urbo.chain import find_chain

    try:
        chain = find_chain(state.city, state.last, time.monotonic() + time_limit)
    except OutOfTime:
        return Check(illegal, claims, None, out_of_time(time_limit))
    if chain is None:
        ending = f" and ends at {place(state.last)}" if state.last else ""
        message = f"No order of play puts each card beside the one before{ending}."
        illegal.append(Problem("no-chain", message, sorted(state.city)))
    if illegal or chain is None:
        return Check(illegal, claims)
    names = {cell: state.city[cell].name for cell in chain}
    steps = [
        Step({"row": cell[0], "column": cell[1]}, f"{name} at {place(cell)}", {cell: name})
        for cell, name in names.items()
    ]
    return Check(illegal, claims, steps)


def _touching(state: State, deck: Deck) -> Iterator[Problem]:
    for (row, column), card in sorted(state.city.items()):
        for cell in (row, column + 1), (row + 1, column):
            if (other := state.city.get(cell)) is None:
                continue
            cells = [(row, column), cell]
            pair = f"{card.name} touches {other.name} ({places(cells)})"
            if deck.clash(card, other):
                words = [deck.uses[use].word for use in (card.use, other.use)]
                yield Problem("never-touch", f"{pair}, and {words[0]} never touches {words[1]}.", cells)
            if not match(card, other):
                yield Problem("mismatch", f"{pair}, and they share neither land use nor intensity.", cells)


def _counts(state: State, deck: Deck) -> Iterator[Problem]:
    cards = [*state.city.values(), *(card for player in state.players for card in player.hand)]
    dealt = deck.hand * len(state.players) + 1
    deal = f"A deal for {counted(len(state.players), 'player')} takes {dealt} cards with the city's first"
    if not state.retail:
        for name, count in Counter(card.name for card in cards).items():
            if count > deck.copies:
                cells = sorted(cell for cell, card in state.city.items() if card.name == name)
                message = f"{name} appears {count} times, and the house deck has {deck.copies}."
                yield Problem("too-many-copies", f"{message} For a retail deck, add 'deck: retail'.", cells)
        if dealt > len(deck.cards()):
            yield Problem("too-many-players", f"{deal}, and the house deck has {len(deck.cards())}.")
    if state.city and len(cards) < dealt:
        yield Problem("too-few-cards", f"{deal}, and the city and the hands hold only {len(cards)}.")
    if len(out := [player.name for player in state.players if not player.hand]) > 1:
        yield Problem("several-went-out", f"{listed(out)} have no cards, but the game ends when one goes out.")
