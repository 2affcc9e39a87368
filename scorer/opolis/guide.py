"""Sprawlopolis in citydeck's own words, for the terminal, the page and print."""

import re
from typing import TYPE_CHECKING

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.opolis.conditions.counts import counts_in_words
from scorer.opolis.conditions.lookup import find_condition, no_such_condition
from scorer.opolis.deck import Card, Deck
from scorer.opolis.loading import with_points
from scorer.opolis.notation import board
from scorer.opolis.wording import WORDING
from scorer.views import Topic
from scorer.wording.text import quoted
from scorer.wording.voice import PLAIN, Speaker

if TYPE_CHECKING:
    from scorer.languages.language import Words

_PASSAGES = ("kit", "setup", "turn", "placing", "scoring", "terms")


def passage(id: str, deck: Deck, words: "Words") -> Topic:
    return words.passage(id, cards=len(deck.cards), city=deck.city_cards)


def rules(deck: Deck) -> list[Topic]:
    from scorer.languages.language import english, plain

    return [plain(passage(f"rules-{id}", deck, english().words("sprawlopolis", WORDING))) for id in _PASSAGES]


def card_text(card: Card, words: "Words") -> str:
    """A line for each sentence that starts with points."""
    own = with_points(words.card(card.template), card.points)
    return re.sub(r"(?<=\.) (?=[+−])", "\n", own or words(counts_in_words(card.counts, card.points)))


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if name is None:
        return [Topic("Conditions", [f"#{c.number} {c.name}. {c.text}" for c in deck.cards.values()])]
    card = find_condition(name, deck)
    if card is None:
        raise CitydeckError(f"{quoted(name)}: {no_such_condition(name, deck)}")
    line = card.worked_example()
    working = Speaker(PLAIN, WORDING)(Fact("example", reason=line.reason, points=line.points))
    paragraphs = [card.text, *([f"Ruling: {card.ruling}"] if card.ruling else []), f"Example: {working}"]
    return [Topic(f"#{card.number} {card.name}", paragraphs, board(card.example, deck))]
