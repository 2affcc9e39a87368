"""Lists and forgets learnt cards, for the command and the page. It needs no picture library."""

from collections.abc import Sequence

from pnp.scan.learning import look_of
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.learnt_cards import LearntCard
from scorer.text import hint


def by_name(cards: Sequence[LearntCard]) -> dict[tuple[str, str], list[LearntCard]]:
    """The looks of each card, by its game and its name."""
    looks: dict[tuple[str, str], list[LearntCard]] = {}
    for card in sorted(cards, key=lambda card: (card.game, card.name.casefold())):
        looks.setdefault((card.game, card.name), []).append(card)
    return looks


def without(cards: Sequence[LearntCard], name: str, database: Database) -> list[LearntCard]:
    """`name` is a card's, with or without its amount or its points, or else a game's."""
    wanted = name.partition("=")[0].strip().casefold()
    kept = [card for card in cards if wanted not in _names_of(card, database)]
    if len(kept) == len(cards):
        raise CitydeckError(Fact("learnt.no-such-card", name=name, hint=hint(name, {card.name for card in cards})))
    return kept


def _names_of(card: LearntCard, database: Database) -> list[str]:
    look = None if card.is_counted else look_of(card, database)
    return [
        name.casefold()
        for name in (card.game, card.name, card.name.partition("$")[0], look.label if look else card.name)
    ]
