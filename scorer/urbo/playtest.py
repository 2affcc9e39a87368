"""What a playtest of Urbo measures."""

from collections.abc import Iterator
from functools import partial

from scorer.errors import CitydeckError
from scorer.playtest.trial import (
    MEAN_TOTAL,
    PLAYED,
    SEAT_WINS,
    CardId,
    Fair,
    Measure,
    Observation,
    Trial,
    check_players,
)
from scorer.urbo.deck import Deck
from scorer.urbo.guide import most_players
from scorer.urbo.score import score
from scorer.urbo.selfplay import Match, Partners, partners_in

_GAMES, _PLAYERS = 40_000, 4
_METHOD = (
    "Each lays the card that fits beside the fewest others, on any side that it fits, and draws only if it must. "
    "The table is endless, and there are no challenges. Seat 1 plays first."
)
_MEASURES = (
    MEAN_TOTAL._replace(label="Cards left in a hand"),
    Measure("mean_turns", "Turns in a game"),
    Measure("mean_city", "Cards in the city"),
    Measure("draw_rate", "Turns without a play", True),
    Measure("empty_loan_rate", "Games that empty the Loan", True),
    Measure("stall_rate", "Games that stall", True, "Those that end with nobody out."),
)
_LEFT = Measure("mean_points", "Left in hand", True, "How often a player who was dealt it ended with it in hand.")


def trial(deck: Deck, players: int | None) -> Trial:
    if most_players(deck) < 2:
        raise CitydeckError(f"{len(deck.cards())} cards are too few to deal {deck.hand} each to two players.")
    players = min(_PLAYERS, most_players(deck)) if players is None else players
    check_players(players, range(2, most_players(deck) + 1))
    fair = Fair(0.8 / players, 1.2 / players, "seldom wins for its holder", "wins too often for its holder")
    wins = Measure("win_rate", "Holder wins", True, "How often a player who was dealt it won.", fair)
    cards: dict[CardId, str] = {c.name: f"{deck.uses[c.use].name.capitalize()} {c.intensity}" for c in deck.cards()}
    play = partial(_observe, deck, partners_in(deck), players)
    return Trial(players, _GAMES, f"{players} players", _METHOD, _MEASURES, [_LEFT, wins], cards, play)


def _observe(deck: Deck, partners: Partners, players: int, seed: str) -> Iterator[Observation]:
    match = Match(deck, partners, players, seed).play()
    table = match.table()._replace(last=None)  # Only the hands decide who won.
    winners, played = score(table, deck).winners, len(match.city) - 1
    yield Observation("mean_turns", match.turns)
    yield Observation("mean_city", len(match.city))
    yield from (Observation("draw_rate", turn >= played) for turn in range(match.turns))
    yield Observation("empty_loan_rate", not match.loan)
    yield Observation("stall_rate", all(match.hands))
    for number, (player, dealt) in enumerate(zip(table.players, match.dealt, strict=True), 1):
        won = (player.name in winners) / len(winners)
        yield Observation(MEAN_TOTAL.id, len(player.hand))
        yield Observation(SEAT_WINS.id, won, number)
        for card in dict.fromkeys(dealt):
            yield Observation(PLAYED, 1, name := card.name)
            yield Observation("win_rate", won, name)
            yield Observation(_LEFT.id, card in player.hand, name)
