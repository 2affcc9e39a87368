"""Ranks Urbo's hands, and finds what each could still play."""

from collections.abc import Sequence

from scorer.facts import Fact
from scorer.grid import Cell, beside
from scorer.results import Line, Note, Result, Score, Unscorable
from scorer.urbo.deck import Card, Deck, match
from scorer.urbo.state import UNSEEN, Player, State


def amount(card: Card, state: State, deck: Deck) -> int | None:
    """A card's dollars: as written, or else the house deck's. None where neither applies."""
    if card.dollars is not None or state.retail or card == UNSEEN:
        return card.dollars
    return deck.uses[card.use].dollars[card.intensity - 1]


def changed_amounts(state: State, deck: Deck) -> list[dict[str, object]]:
    """House cards that were given an amount other than their own."""
    house = {card: amount(card._replace(dollars=None), state, deck) for card in state.cards if card.dollars is not None}
    return [
        {"card": card.name, "given": card.dollars, "house": own}
        for card, own in house.items()
        if own not in (None, card.dollars)
    ]


def playable(card: Card, state: State, deck: Deck) -> list[Cell]:
    """Where this card could go: beside the last one, and in keeping with all that it would touch."""

    def fits(cell: Cell) -> bool:
        touched = [state.city[other] for other in beside(cell) if other in state.city]
        return cell not in state.city and all(match(card, o) and not deck.clash(card, o) for o in touched)

    return sorted(filter(fits, beside(state.last))) if state.last else []


def score(state: State, deck: Deck) -> Score:
    results = [_result(player, state, deck) for player in state.players]
    warnings = [Fact("urbo.changed-amount", **values) for values in changed_amounts(state, deck) if not state.stated]
    if not results:
        return Score([], [], Fact("urbo.no-hands"), warnings, extra={"reason": None, "ranking": []})
    fewest = min(result.total for result in results)
    tied = [player for player in state.players if len(player.hand) == fewest]
    if len(tied) > 1:
        _need_amounts(tied, state, deck)
        if not state.stated and any(card.dollars is None for player in tied for card in player.hand):
            warnings.append(Fact("urbo.house-tie"))
    standing = {player.name: _standing(player, state, deck) for player in state.players}
    ranks = {name: 1 + sum(other < own for other in standing.values()) for name, own in standing.items()}
    ranking = sorted(results, key=lambda result: ranks[result.player])
    winners = [result.player for result in ranking if ranks[result.player] == 1]
    if len(tied) > 1:
        reason = "shared" if len(winners) > 1 else "lowest-dollars"
    else:
        reason = "fewest-cards" if fewest else "went-out"
    places = [Fact("urbo.rank", rank=ranks[r.player], player=r.player, count=r.total) for r in ranking]
    notes = [Note(Fact("urbo.ranking"), places, is_detail=True)]
    extra: dict[str, object] = {"reason": reason}
    extra["ranking"] = [{"rank": ranks[r.player], "player": r.player} for r in ranking]
    if state.last:
        note, extra["playable"] = _possible_plays(state, deck)
        notes.append(note)
    return Score(results, winners, Fact(f"urbo.{reason}", winners=winners), warnings, notes, extra=extra)


def _result(player: Player, state: State, deck: Deck) -> Result:
    amounts = [amount(card, state, deck) for card in player.hand]
    own = all(card.dollars is not None for card in player.hand)
    reason = Fact(
        "urbo.some-amounts" if None in amounts else "urbo.own-amounts" if own else "urbo.house-amounts",
        amounts=[Fact("urbo.no-amount" if dollars is None else "urbo.amount", amount=dollars) for dollars in amounts],
    )
    hand = Fact("urbo.hand" if player.hand else "urbo.empty-hand", cards=[card.name for card in player.hand])
    if UNSEEN in player.hand:
        hand = reason = Fact("urbo.unseen-hand")
    lines = [
        Line("cards", Fact("urbo.cards"), len(amounts), hand, brief=hand),
        Line("dollars", Fact("urbo.dollars"), sum(filter(None, amounts)), reason),
    ]
    return Result(player.name, len(amounts), lines)


def _standing(player: Player, state: State, deck: Deck) -> tuple[int, int]:
    """What players are ranked by: cards, then dollars. Dollars count only if all hands of this size have them."""
    peers = [card for other in state.players if len(other.hand) == len(player.hand) for card in other.hand]
    known = all(amount(card, state, deck) is not None for card in peers)
    return len(player.hand), sum(amount(card, state, deck) or 0 for card in player.hand) if known else 0


def _need_amounts(tied: Sequence[Player], state: State, deck: Deck) -> None:
    """Refuses to score if a tie for the win rests on amounts that were not given."""
    players = [player.name for player in tied]
    if unseen := [player.name for player in tied if UNSEEN in player.hand]:
        raise Unscorable(Fact("urbo.need-cards", players=players, unseen=unseen))
    if lacking := [card.name for player in tied for card in player.hand if amount(card, state, deck) is None]:
        raise Unscorable(Fact("urbo.need-amounts", players=players, cards=lacking, first=lacking[0]))


def _possible_plays(state: State, deck: Deck) -> tuple[Note, list[dict[str, object]]]:
    lines = []
    plays: list[dict[str, object]] = []
    for player in state.players:
        options = {card.name: cells for card in player.hand if (cells := playable(card, state, deck))}
        plays += ({"player": player.name, "card": name, "cells": [*map(list, at)]} for name, at in options.items())
        own = [Fact("urbo.play", card=name, cells=cells) for name, cells in options.items()]
        id = "unseen-plays" if UNSEEN in player.hand else "plays" if own else "no-plays"
        lines.append(Fact(f"urbo.{id}", player=player.name, plays=own))
    goes_on = bool(plays) and all(player.hand for player in state.players)
    if not plays and UNSEEN not in state.cards:
        lines.append(Fact("urbo.nobody-plays"))
    elif goes_on:
        lines.append(Fact("urbo.play-goes-on"))
    return Note(Fact("urbo.playable"), lines, is_detail=not goes_on), plays
