"""The influence rounds: who held the most tokens, and so took which cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorer.rome.deck import Schedule

Rounds = Mapping[int, Mapping[str, int]]  # Each player's tokens, by round.


class Scoring(NamedTuple):
    round: int
    tokens: Mapping[str, int]
    cards: Sequence[int]  # The influence cards in play.
    taker: str | None

    def kept(self, player: str) -> int:
        """The player's tokens after this scoring: whoever takes the cards returns them all."""
        return 0 if self.taker == player else self.tokens.get(player, 0)


class Influence(NamedTuple):
    scorings: Sequence[Scoring]
    waiting: int | None  # The first round that has a card in play and no line; None once the game is over.
    untaken: Sequence[int]
    last_round: int

    def cards(self, player: str) -> list[int]:
        return sorted(card for scoring in self.scorings if scoring.taker == player for card in scoring.cards)


def sole_leader(tokens: Mapping[str, int]) -> str | None:
    """The one player with the most tokens. Nobody leads in a tie, or without a token."""
    leaders = [name for name, count in tokens.items() if count > 0 and count == max(tokens.values())]
    return leaders[0] if len(leaders) == 1 else None


def play_rounds(rounds: Rounds, schedule: Schedule) -> Influence:
    scorings: list[Scoring] = []
    in_play: list[int] = []
    for number in range(1, schedule.rounds + 1):
        if number in schedule.influence:
            in_play = [*in_play, schedule.influence[number]]
        if number not in rounds:
            if in_play:
                return Influence(scorings, number, in_play, schedule.rounds)
            continue
        tokens = rounds[number]
        taker = sole_leader(tokens) if in_play else None
        scorings.append(Scoring(number, tokens, in_play, taker))
        if taker:
            in_play = []
    return Influence(scorings, None, in_play, schedule.rounds)
