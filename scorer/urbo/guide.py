"""Urbo in citydeck's own words, for the terminal and the printed rules."""

import re

from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker, for_screen
from scorer.text import hint
from scorer.urbo.deck import Deck
from scorer.views import Topic

_PASSAGES = ("kit", "setup", "turn", "placing", "end", "challenges")


def most_players(deck: Deck) -> int:
    return (len(deck.cards()) - 1) // deck.hand


def recommended_players(deck: Deck) -> int:
    """The most that play well (house advice): the deal leaves at least a third of the cards as the Loan."""
    return max(2, (len(deck.cards()) * 2 // 3 - 1) // deck.hand)


def passage(id: str, deck: Deck, words: Speaker) -> Topic:
    one, other = (
        words.say("use-word", name=words.card(use.name).capitalize(), word=words.card(use.word))
        for use in deck.uses.values()
        if use.letter in deck.never_touch
    )
    top = max(len(use.dollars) for use in deck.uses.values())
    return words.passage(id, top=top, cards=len(deck.cards()), copies=deck.copies, hand=deck.hand, one=one, other=other)


def rules(deck: Deck) -> list[Topic]:
    return [for_screen(passage(f"rules-{id}", deck, Speaker(game=["urbo"]))) for id in _PASSAGES]


def reference(deck: Deck, name: str | None) -> list[Topic]:
    if card := re.fullmatch(r"([A-Za-z])[1-9](-[0-9]+)?", name or ""):  # As a card id has it: 'R3-2'.
        name = card[1]
    uses = [u for u in deck.uses.values() if name is None or name.casefold() in (u.letter.casefold(), u.name, u.word)]
    if name and not uses:
        names = [use.name for use in deck.uses.values()]
        raise CitydeckError(Fact("guide.no-such-use", text=name, hint=hint(name, names)))
    words = Speaker()
    lines = [words.say("guide.urbo-deck", count=len(deck.cards()), copies=deck.copies)]
    for use in uses:
        amounts = [Fact("guide.amount", level=level, dollars=dollars) for level, dollars in enumerate(use.dollars, 1)]
        lines.append(
            words.say("guide.use", letter=use.letter, name=use.name, word=words.card(use.word), amounts=amounts)
        )
    return [Topic(words.say("guide.house-deck"), lines, notation=[words.say("guide.urbo-retail")])]
