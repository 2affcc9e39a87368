"""A game in progress that is given as a city and a hand: what its player knows, and whether the two can go together."""

from collections.abc import Collection, Sequence

from scorer.facts import Fact
from scorer.grid import square
from scorer.opolis.coach.player import Known, known_of
from scorer.opolis.deck import Deck
from scorer.opolis.position import Position
from scorer.opolis.state import HAND, State

_BLOCKS_A_CARD = 3  # About so many of a card's four blocks still show later in a game.


def held(state: State) -> tuple[int, ...]:
    """The hand, and the card that shows on the deck."""
    return state.hand if state.next is None else (*state.hand, state.next)


def fewest_to_draw(state: State) -> int:
    """How many cards the deck certainly has. The card that was drawn last is still in hand, so a deal says exactly."""
    drawn = [state.order.index(back) for back in state.hand if back in state.order]
    dealt = len(state.order) - 1 - max(drawn) if len(drawn) == HAND else 0
    return max(dealt, len(held(state)) - len(state.hand))


def likely_laid(state: State, deck: Deck) -> int:
    """A city does not show how many cards it has. Without a deal, this is an estimate."""
    most = deck.city_cards - len(state.hand) - fewest_to_draw(state)
    if state.hand and (state.order or len(state.hand) < HAND):
        return most
    return max(1, min(len(state.blocks) // _BLOCKS_A_CARD, most))


def known_from(state: State, deck: Deck) -> Known:
    to_draw = deck.city_cards - len(state.hand) - likely_laid(state, deck)
    faces = tuple(deck.face_behind(back, state.pairing) for back in held(state))
    position = Position(deck, state, faces[: len(state.hand)], faces[len(state.hand) :])
    if state.order[-2:-1] == (state.next,):  # The last card is known, as the only one that has not been seen.
        position = position._replace(pile=tuple(state.dealt_faces(deck)[-2:]))
    return known_of(position)._replace(unseen=max(0, to_draw - len(position.pile)))


def clash(state: State, deck: Deck, backs: Sequence[int], most: int, deadline: float) -> Fact | None:
    """Why the city cannot be one of at most `most` cards that lacks these. Raises OutOfTime.

    A city that no cards at all could build, as with a slip in typing, is not held against the hand.
    """
    from scorer.opolis.proof.search import prove

    def can_be_built(without: Collection[int], played: int) -> bool:
        faces = {*state.faces_aside(deck), *(deck.face_behind(back, state.pairing) for back in without)}
        cards = [card for card in deck.cards.values() if card.number not in faces]
        if len(state.blocks) > 4 * played:
            return False
        return not callable(prove(deck.ruleset, state.blocks, cards, played, deadline))

    no_room = Fact("coach.no-room", cards=deck.city_cards, more=deck.city_cards - most, most=most)
    if len(state.blocks) > 4 * most:
        return no_room
    if can_be_built(backs, most) or not can_be_built((), deck.city_cards):
        return None
    if needed := [back for back in backs if not can_be_built([back], deck.city_cards)]:
        return Fact("coach.already-laid", cards=needed)
    if not can_be_built((), most):
        return no_room
    needed = [back for back in backs if not can_be_built([back], most)]
    return Fact("coach.already-laid", cards=needed) if needed else Fact("coach.one-is-laid", cards=[*backs])


def showing_whole(state: State, deck: Deck) -> list[int]:
    """The held cards whose four blocks lie together somewhere in the city."""
    squares = {tuple(map(state.blocks.get, square(cell))) for cell in state.blocks}
    cards = {back: deck.cards[deck.face_behind(back, state.pairing)] for back in held(state)}
    return [back for back, card in cards.items() if card.shows(False) in squares or card.shows(True) in squares]
