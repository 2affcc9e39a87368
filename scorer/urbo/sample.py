"""What to ask for a finished Urbo table, and a table that shows the answers."""

from scorer.entering import MORE, ROW
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.grid import extent
from scorer.stated import Stated
from scorer.urbo import notation
from scorer.urbo.deck import Deck
from scorer.urbo.selfplay import Match, partners_in
from scorer.urbo.state import Player, State

_GAMES_TRIED = 12


def asks(deck: Deck) -> dict[str, Fact]:
    uses = [
        Fact("enter.use", letter=use.letter, colour=Fact("from-cards", name=use.word)) for use in deck.uses.values()
    ]
    return {
        "hand": Fact("enter.hand", uses=uses),
        ROW: Fact("enter.urbo-rows"),
        MORE: Fact("enter.urbo-more"),
    }


def sample(deck: Deck) -> list[Stanza]:
    """A small city that two programs played. The fuller hand comes first, since it shows how cards are written."""
    if len(deck.cards()) <= 2 * deck.hand:  # Too few to deal to two.
        return notation.write(State({}, [Player("Ada", deck.cards()[:1], {})], Stated.NONE, (), None))
    partners = partners_in(deck)
    matches = (Match(deck, partners, 2, str(seed)).play() for seed in range(_GAMES_TRIED))
    match = min(matches, key=lambda own: (all(own.hands), max(map(len, extent(own.city)))))
    hands = sorted(match.hands, key=len, reverse=True)
    players = [Player(name, hand, {}) for name, hand in zip(("Ada", "Ben"), hands, strict=True)]
    return notation.write(State(match.city, players, Stated.NONE, (), None))
