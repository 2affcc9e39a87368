"""Self-play of Urbo, on an endless table and without the optional challenges."""

import random

from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, beside, trimmed
from scorer.urbo.deck import Card, Deck

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay")


def _fits(card: Card, cell: Cell, city: dict[Cell, Card], deck: Deck) -> bool:
    """Written from the rules, not with the scorer's helpers, so that self-play can test the scorer."""
    touched = [city[other] for other in beside(cell) if other in city]
    return cell not in city and all(
        (card.use == other.use or card.intensity == other.intensity) and {card.use, other.use} != set(deck.never_touch)
        for other in touched
    )


def play(deck: Deck, players: int, seed: int) -> str:
    """A finished table as a city file. Each player lays a random legal card, or else draws."""
    rng = random.Random(seed)
    loan = rng.sample(deck.cards(), len(deck.cards()))
    hands = [[loan.pop() for _ in range(deck.hand)] for _ in range(players)]
    last: Cell = (0, 0)
    city = {last: loan.pop()}
    turn = passes = 0
    while all(hands) and passes < players:
        hand = hands[turn % players]
        if moves := [(card, cell) for card in hand for cell in beside(last) if _fits(card, cell, city, deck)]:
            card, last = rng.choice(moves)
            city[last] = card
            hand.remove(card)
            passes = 0
        elif loan:
            hand.append(loan.pop())
        else:
            passes += 1
        turn += 1
    row, column = next(cell for cell, was in trimmed({c: c for c in city}).items() if was == last)
    table = Stanza({"game": "urbo", "last": f"{row}, {column}"}, {cell: card.name for cell, card in city.items()})
    return city_text(
        [
            table,
            *(Stanza({"player": n, "hand": " ".join(c.name for c in h)}) for n, h in zip(NAMES, hands, strict=False)),
        ]
    )
