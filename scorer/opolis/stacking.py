"""How to lay out a deal with real cards, in the words of its sheet."""

from scorer.opolis.deck import HOUSE, Deck
from scorer.opolis.state import HAND, State
from scorer.text import listed
from scorer.views import Topic

MOST_PLAYERS = 4


def _seating(order: tuple[int, ...], players: int) -> list[str]:
    """Whoever is to move is passed two cards and holds a third, so one stack serves any number of players."""
    pile = HAND + players
    hands = listed(order[1 : HAND + 1]), listed(order[HAND + 1 : pile]) or "–"
    return [str(players), *hands, ", ".join(map(str, order[pile:]))]


def stacking(state: State, deck: Deck) -> list[Topic]:
    order = state.order
    printing = "cards that say 'House pairing'" if state.pairing == HOUSE else "a bought deck, or a print like it"
    head = ["Players", "Start player", "The others, clockwise", "The deck, top card first"]
    return [
        Topic(
            "Stack the deck",
            [
                f"Cards go by the numbers on their backs. This deal is for {printing}.",
                f"1. Set aside {listed(card.number for card in state.conditions)}, number side up.",
                f"2. Pile up the rest, number side up, each on the one before: {', '.join(map(str, order))}.",
                f"3. Turn the pile over. Its top card, {order[0]}, starts the city.",
                f"4. The start player takes the next {HAND} cards, and each other player one, clockwise.",
                "Then play as usual. To keep the order a surprise, let someone who is not playing stack it.",
            ],
        ),
        Topic("Who holds what", [], table=[head, *(_seating(order, count + 1) for count in range(MOST_PLAYERS))]),
    ]
