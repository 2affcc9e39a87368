"""Ranks Urbo's hands, and finds what each could still play."""

from collections.abc import Sequence

from scorer.errors import CitydeckError
from scorer.grid import Cell, beside, places
from scorer.results import Line, Note, Result, Score
from scorer.urbo.deck import Card, Deck, match
from scorer.urbo.state import Player, State
from scorer.words import counted, listed


def amount(card: Card, state: State, deck: Deck) -> int | None:
    if card.dollars is not None or state.retail:
        return card.dollars
    return deck.uses[card.use].dollars[card.intensity - 1]


def playable(card: Card, state: State, deck: Deck) -> list[Cell]:
    """Where this card could go: beside the last one, and in keeping with all that it would touch."""

    def fits(cell: Cell) -> bool:
        touched = [state.city[other] for other in beside(cell) if other in state.city]
        return cell not in state.city and all(match(card, o) and not deck.clash(card, o) for o in touched)

    return sorted(filter(fits, beside(state.last))) if state.last else []


def score(state: State, deck: Deck) -> Score:
    results = [_result(player, state, deck) for player in state.players]
    if not results:
        return Score([], [], "No hands were given, so there is no winner.", extra={"reason": None, "ranking": []})
    fewest = min(result.total for result in results)
    tied = [player for player in state.players if len(player.hand) == fewest]
    _need_amounts(tied, state, deck)
    standing = {r.player: _standing(r, state, deck) for r in results}
    ranking = sorted(results, key=lambda result: standing[result.player])
    ranks = {name: 1 + sum(other < own for other in standing.values()) for name, own in standing.items()}
    winners = [result.player for result in ranking if ranks[result.player] == 1]
    reason, outcome = _outcome(winners, fewest, len(tied))
    warnings = []
    if fewest and len(tied) > 1 and any(card.dollars is None for player in tied for card in player.hand):
        warnings.append(
            "The tie was settled by house dollar amounts. With retail cards, write each card's own, as in R3$250."
        )
    notes = [Note("Ranking", [f"{ranks[r.player]}. {r.player}: {counted(r.total, 'card')}" for r in ranking])]
    extra: dict[str, object] = {
        "reason": reason,
        "ranking": [{"rank": ranks[result.player], "player": result.player} for result in ranking],
    }
    if state.last:
        note, extra["playable"] = _plays(state, deck)
        notes.append(note)
    return Score(results, winners, outcome, warnings, notes, None, extra)


def _result(player: Player, state: State, deck: Deck) -> Result:
    amounts = [amount(card, state, deck) for card in player.hand]
    reason = " + ".join("?" if dollars is None else f"${dollars:,}" for dollars in amounts)
    if None in amounts:
        reason += " (not all amounts were given)"
    elif any(card.dollars is None for card in player.hand):
        reason += " (house amounts)"
    lines = [
        Line("cards", "Cards left", len(amounts), " ".join(card.name for card in player.hand) or "went out"),
        Line("dollars", "Dollars in hand", sum(filter(None, amounts)), reason),
    ]
    return Result(player.name, len(amounts), lines)


def _standing(result: Result, state: State, deck: Deck) -> tuple[int, int]:
    """Cards, then dollars. Hands of one size share a place unless all their amounts are known."""
    peers = [card for player in state.players if len(player.hand) == result.total for card in player.hand]
    known = all(amount(card, state, deck) is not None for card in peers)
    return result.total, result.lines[1].points if known else 0


def _need_amounts(tied: Sequence[Player], state: State, deck: Deck) -> None:
    lacking = [card.name for player in tied for card in player.hand if amount(card, state, deck) is None]
    if len(tied) > 1 and lacking:
        raise CitydeckError(
            f"{listed(player.name for player in tied)} tie on cards, so dollars decide. "
            f"Add the amount on {listed(lacking)}, as in {lacking[0]}$250."
        )


def _outcome(winners: Sequence[str], fewest: int, tied: int) -> tuple[str, str]:
    names = listed(winners)
    if len(winners) > 1:
        return "shared", f"{names} share the win: level on cards and on dollars (a ruling)."
    if fewest == 0:
        return "went-out", f"{names} wins: went out."
    if tied == 1:
        return "fewest-cards", f"{names} wins with the fewest cards."
    return "lowest-dollars", f"{names} wins with the lowest dollars, level on cards."


def _plays(state: State, deck: Deck) -> tuple[Note, list[dict[str, object]]]:
    lines = []
    plays: list[dict[str, object]] = []
    for player in state.players:
        options = {card.name: cells for card in player.hand if (cells := playable(card, state, deck))}
        plays += ({"player": player.name, "card": name, "cells": [*map(list, at)]} for name, at in options.items())
        words = "; ".join(f"{name} at {places(cells)}" for name, cells in options.items())
        lines.append(f"{player.name}: {words or 'nothing'}")
    if not plays:
        lines.append("Nobody can play.")
    elif all(player.hand for player in state.players):
        lines.append("Play can go on.")
    return Note("Playable beside the last card", lines), plays
