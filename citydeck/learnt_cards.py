"""Lists and forgets learnt cards, for the command and the page. It needs no picture library."""

from collections.abc import Sequence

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


def without(cards: Sequence[LearntCard], name: str) -> list[LearntCard]:
    """`name` is a card's, with or without its amount or its points, or else a game's."""
    wanted = name.partition("=")[0].strip().casefold()
    kept = [card for card in cards if wanted not in _names_of(card)]
    if len(kept) == len(cards):
        raise CitydeckError(Fact("learnt.no-such-card", name=name, hint=hint(name, {card.name for card in cards})))
    return kept


def _names_of(card: LearntCard) -> tuple[str, ...]:
    return card.game, card.name.casefold(), card.name.casefold().partition("$")[0]
