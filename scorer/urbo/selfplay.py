"""Programs that play Urbo, on an endless table and without the optional challenges."""

import random
from collections.abc import Mapping

from scorer.grid import Cell, beside
from scorer.stated import Stated
from scorer.urbo.deck import Card, Deck, match
from scorer.urbo.state import Player, State

Partners = Mapping[Card, frozenset[Card]]


def partners_in(deck: Deck) -> Partners:
    """For each card, those that may touch it."""
    cards = dict.fromkeys(deck.cards())
    return {
        one: frozenset(other for other in cards if match(one, other) and not deck.clash(one, other)) for one in cards
    }


class Match:
    """Seat 1 plays first. Each player lays the card that fits beside the fewest others, and draws only if none fits."""

    def __init__(self, deck: Deck, partners: Partners, players: int, seed: str) -> None:
        self.random, self.partners = random.Random(seed), partners
        self.loan = deck.cards()
        self.random.shuffle(self.loan)
        self.hands = [[self.loan.pop() for _ in range(deck.hand)] for _ in range(players)]
        self.dealt = [[*hand] for hand in self.hands]
        self.last: Cell = (0, 0)
        self.city = {self.last: self.loan.pop()}
        self.turns = 0

    def play(self) -> "Match":
        places, passes = self._places(), 0
        while all(self.hands) and places and passes < len(self.hands):
            hand = self.hands[self.turns % len(self.hands)]
            if moves := [(card, cell) for cell, fitting in places.items() for card in hand if card in fitting]:
                self.random.shuffle(moves)
                card, self.last = min(moves, key=lambda move: len(self.partners[move[0]]))
                hand.remove(card)
                self.city[self.last] = card
                places, passes = self._places(), 0
            elif self.loan:
                hand.append(self.loan.pop())
            else:
                passes += 1
            self.turns += 1
        self.turns -= passes  # The last round of passes only shows that the game was over.
        return self

    def _places(self) -> dict[Cell, frozenset[Card]]:
        """Each free side of the last card, with the cards that match all that they would touch there."""
        return {
            cell: frozenset.intersection(*(self.partners[self.city[at]] for at in beside(cell) if at in self.city))
            for cell in beside(self.last)
            if cell not in self.city
        }

    def table(self) -> State:
        players = [Player(f"Seat {number}", hand, {}) for number, hand in enumerate(self.hands, 1)]
        return State(self.city, players, Stated.HOUSE, (), self.last)
