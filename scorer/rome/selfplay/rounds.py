"""Plays a whole game of Rome, round by round."""

import random

from scorer.rome.deck import DECKS, HAND_DECK, Building, Deck
from scorer.rome.influence import sole_leader
from scorer.rome.selfplay.outlook import Odds
from scorer.rome.selfplay.seat import Seat
from scorer.rome.selfplay.strategy import Race, Strategy
from scorer.rome.state import Player, State
from scorer.stated import Stated


def piles_for(deck: Deck, players: int) -> dict[str, list[Building]]:
    """Two players use decks I and II, and each further player adds one."""
    buildings = deck.buildings.values()
    return {name: [b for b in buildings for _ in range(b.copies.get(name, 0))] for name in DECKS[:players]}


class Match:
    """Seat 1 is the first player of round 1."""

    def __init__(self, deck: Deck, players: int, seed: str) -> None:
        self.deck, self.schedule = deck, deck.schedule(players)
        self.random = random.Random(seed)
        self.piles = piles_for(deck, players)
        self.odds = Odds.of([card for pile in self.piles.values() for card in pile], deck)
        for pile in self.piles.values():
            self.random.shuffle(pile)
        strips = self.random.sample(deck.pieces.strips, len(deck.pieces.strips))
        self.strips = [self.random.choice((strip, strip[::-1])) for strip in strips]
        self.seats = [Seat(f"Seat {number}", deck) for number in range(1, players + 1)]
        self.turns_left = dict.fromkeys(self.seats, self.schedule.rounds * self.schedule.emissaries)
        self.strategies: dict[Seat, Strategy] = {}
        self.in_play: list[int] = []
        self.tokens_by_round: dict[int, dict[str, int]] = {}
        self.first_picks: list[tuple[list[Building], Building]] = []  # Each round's offer, and the first card taken.

    def play(self) -> "Match":
        drawn = [self.piles[HAND_DECK].pop() for _ in self.seats]
        for seat in reversed(self.seats):
            seat.hand.append(self._strategy(seat, 1).choose_card(drawn))
            drawn.remove(seat.hand[0])
        for number in range(1, self.schedule.rounds + 1):
            self._round(number)
            self._score_influence(number)
        return self

    def _round(self, number: int) -> None:
        self.strips.append(self.strips.pop(0)[::-1])
        strip = self.strips[0]
        offer = [pile.pop() for pile in self.piles.values() for _ in range(self.schedule.emissaries)]
        self.random.shuffle(offer)  # So that no deck gains where two cards are worth the same.
        if number in self.schedule.influence:
            self.in_play.append(self.schedule.influence[number])
        first = (number - 1) % len(self.seats)
        emissaries = (self.seats[first:] + self.seats[:first]) * self.schedule.emissaries
        placed: dict[int, Seat] = {}
        for seat in emissaries:
            to_come = len(emissaries) - len(placed) - 1
            placed[self._strategy(seat, number).choose_space(offer, strip, [*placed], to_come)] = seat
        for space, seat in sorted(placed.items()):
            turn = self._strategy(seat, number).choose_turn(offer, strip[: space + 1])
            if space == min(placed):
                self.first_picks.append(([*offer], turn.takes))
            seat.take_turn(turn, offer, strip[: space + 1])
            self.turns_left[seat] -= 1
            del self.strategies[seat]

    def _strategy(self, seat: Seat, number: int) -> Strategy:
        if seat not in self.strategies:
            self.strategies[seat] = Strategy(seat, self.deck, self.odds, self.turns_left[seat] - 1)
        coming = [(at, card) for at, card in sorted(self.schedule.influence.items()) if at > number]
        scorings = [(number, sum(self.in_play)), *coming] if self.in_play or not coming else coming
        (at, prize), *later = scorings
        best_rival = max(other.goods["influence"] for other in self.seats if other is not seat)
        self.strategies[seat].watch(Race(prize, at - number, [card for _, card in later], best_rival))
        return self.strategies[seat]

    def _score_influence(self, number: int) -> None:
        if self.in_play:
            tokens = self.tokens_by_round[number] = {seat.name: seat.goods["influence"] for seat in self.seats}
            for seat in self.seats:
                if seat.name == sole_leader(tokens):
                    seat.influence_cards += self.in_play
                    seat.goods["influence"], self.in_play = 0, []

    def table(self) -> State:
        players = []
        for seat in self.seats:
            coins, tokens, points = (seat.goods[good] for good in ("coins", "influence", "points"))
            players.append(Player(seat.name, seat.city.grid(), coins, tokens, points, seat.influence_cards, None, {}))
        return State(players, self.tokens_by_round, Stated.HOUSE, ())
