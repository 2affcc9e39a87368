"""Checks an Urbo table against the rules."""

import time
from collections import Counter
from collections.abc import Iterator

from scorer.facts import Fact
from scorer.grid import detached
from scorer.results import Check, OutOfTime, Problem, Score, Step, out_of_time, problem
from scorer.stated import Stated, wrong_claims, wrong_winner
from scorer.urbo.chain_search import find_chain
from scorer.urbo.deck import Deck, match
from scorer.urbo.score import amount, changed_amounts
from scorer.urbo.state import UNSEEN, State

FIRM_RULES = (  # These hold even when other cells of the table are unsure.
    "mismatch",
    "never-touch",
    "too-many-copies",
    "too-many-players",
    "several-went-out",
    "house-amount",
    "claim-winner",
    "claim-total",
    "claim-line",
)


def verify(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    return _check(state, deck, score, time_limit)._replace(on_trust=[*_on_trust(state)])


def _on_trust(state: State) -> Iterator[Fact]:
    if not state.city:
        yield Fact("verdict.trust-no-city")
    if any(player.hand and UNSEEN not in player.hand for player in state.players):
        yield Fact("verdict.trust-hands")
    if counted := [player.name for player in state.players if UNSEEN in player.hand]:
        yield Fact("verdict.trust-counted-hands", players=counted)
    if state.retail:
        yield Fact("verdict.trust-retail-cards")


def _check(state: State, deck: Deck, score: Score, time_limit: float) -> Check:
    illegal = [*_touching(state, deck), *_counts(state, deck)]
    if state.stated is Stated.HOUSE:
        illegal += (problem("urbo.house-amount", **values) for values in changed_amounts(state, deck))
    claims, unknown = wrong_winner(state.winner, score), None
    for player, result in zip(state.players, score.results, strict=True):
        claimed = dict(player.claims)
        if "dollars" in claimed and any(amount(card, state, deck) is None for card in player.hand):
            unknown = Fact("urbo.unknown-dollars", player=player.name, claimed=claimed.pop("dollars"))
        claims += wrong_claims(claimed, result)
    found = Check(illegal, claims, undecided=unknown, claim="unchecked" if unknown else "")
    if apart := detached(state.city):
        illegal.append(problem("detached", apart))
    if apart or not state.city:
        return found._replace(illegal=illegal)
    try:
        chain = find_chain(state.city, state.last, time.monotonic() + time_limit)
    except OutOfTime:
        return found._replace(undecided=out_of_time(time_limit))
    if chain is None:
        what = Fact("urbo.chain-to" if state.last else "urbo.chain", cell=state.last)
        illegal.append(problem("urbo.no-chain", sorted(state.city), what=what))
    if illegal or chain is None:
        return found._replace(illegal=illegal, undecided=None)
    names = {cell: state.city[cell].name for cell in chain}
    steps = [
        Step({"row": cell[0], "column": cell[1]}, Fact("urbo.move", card=name, cell=cell), {cell: name})
        for cell, name in names.items()
    ]
    return found._replace(build=steps)


def _touching(state: State, deck: Deck) -> Iterator[Problem]:
    for (row, column), card in sorted(state.city.items()):
        for cell in (row, column + 1), (row + 1, column):
            if (other := state.city.get(cell)) is None:
                continue
            cells = [(row, column), cell]
            pair = {"card": card.name, "other": other.name}
            if deck.clash(card, other):
                one, another = (Fact("from-cards", name=deck.uses[use].word) for use in (card.use, other.use))
                yield problem("urbo.never-touch", cells, colour=one, other_colour=another, **pair)
            if not match(card, other):
                yield problem("urbo.mismatch", cells, **pair)


def _counts(state: State, deck: Deck) -> Iterator[Problem]:
    cards = state.cards
    dealt = deck.hand * len(state.players) + 1
    deal = Fact("urbo.deal", players=len(state.players), dealt=dealt)
    if not state.retail:
        for name, count in Counter(card.name for card in cards if card != UNSEEN).items():
            if count > deck.copies:
                cells = sorted(cell for cell, card in state.city.items() if card.name == name)
                yield problem("urbo.too-many-copies", cells, card=name, count=count, copies=deck.copies)
        if dealt > len(deck.cards()):
            yield problem("urbo.too-many-players", deal=deal, count=len(deck.cards()))
        if UNSEEN in cards and len(cards) > len(deck.cards()):
            yield problem("urbo.too-many-cards", count=len(cards), most=len(deck.cards()))
    played = sum(max(0, deck.hand - len(player.hand)) for player in state.players)
    if state.city and len(cards) < dealt:
        yield problem("urbo.too-few-cards", deal=deal, count=len(cards))
    elif state.city and len(state.city) <= played:
        yield problem("urbo.city-too-small", sorted(state.city), played=played, count=len(state.city))
    if len(out := [player.name for player in state.players if not player.hand]) > 1:
        yield problem("urbo.several-went-out", players=out)
