"""Finds the conditions that a person means, by number or by a loosely spelt name."""

import re
from collections.abc import Iterator, Mapping

from scorer.facts import Fact
from scorer.formats.city_file import Text
from scorer.languages.printed_words import card_words
from scorer.languages.speaker import Speaker
from scorer.opolis.deck import Card, Deck
from scorer.text import nearest, squeezed

_FILLERS = ("and", "&", "+", "/", "|", "-", "#", "no.")
_MOST_WORDS = 6


def _form(name: str) -> str:
    return squeezed(re.sub(r"^the\b", "", name.casefold().replace("&", "and").strip()))


def find_condition(text: str, deck: Deck, loosely: bool = True) -> Card | None:
    if number := re.fullmatch(r"(?:#|condition[ -])? ?([0-9]{1,9})(?:\.0?)?", text.casefold()):
        return deck.cards.get(int(number[1]))
    form = _form(text)
    names = {_form(card.name): card for card in deck.cards.values()}
    if form in names or form.isdigit():
        return names.get(form)
    translated = {_form(word): card for card in deck.cards.values() for word in card_words(card.name)}
    if form in translated or not loosely:
        return translated.get(form)
    if any(map(str.isdigit, form)):  # A number beside a name is a condition of its own.
        return None
    return _loosely_named(form, names) or _loosely_named(form, translated)


def _loosely_named(form: str, names: Mapping[str, Card]) -> Card | None:
    partly = [name for name in names if len(form) >= 5 and form in name]
    return names.get(partly[0] if len(partly) == 1 else nearest(form, names, 0.8) or "")


def no_such_condition(text: str, deck: Deck) -> Fact:
    near = nearest(text, (Speaker().say("from-cards", name=card.name) for card in deck.cards.values()), 0.5)
    numbers = Fact("guide.condition-numbers", least=min(deck.cards), most=max(deck.cards))
    return Fact("guide.no-such-condition", hint=Fact("did-you-mean", word=near) if near else numbers)


def named_conditions(item: Text, deck: Deck) -> Iterator[tuple[Text, Card | None]]:
    """Each condition in one item of a list, which may hold several: `#5 #8`, `go green 17`, `3 Go Green`."""
    words = [item.part(*found.span()) for found in re.finditer(r"#?[0-9]+(?:\.0?)?|(?<=\d)-|[^\s()#/+]+", item.text)]
    previous: tuple[Text, Card | None] | None = None
    while words:
        text, card, taken = _first_condition(words, deck)
        words = words[taken:]
        if card is None and text.text.casefold() in _FILLERS:
            continue
        if previous and previous[1] is None and card is None:
            previous = previous[0]._replace(text=f"{previous[0].text} {text.text}"), None
            continue
        if previous and card and previous[1] == card and _is_number(previous[0]) != _is_number(text):
            continue  # A card's number and its name.
        if previous:
            yield previous
        previous = text, card
    if previous:
        yield previous


def _is_number(text: Text) -> bool:
    return squeezed(text.text).isdigit()


def _first_condition(words: list[Text], deck: Deck) -> tuple[Text, Card | None, int]:
    """An exact name wins; then the longest run of words that holds no exact name but is near one."""
    runs = [
        (words[0]._replace(text=" ".join(word.text for word in words[:count])), count)
        for count in range(min(len(words), _MOST_WORDS), 0, -1)
    ]
    for loosely in (False, True):
        for text, count in runs:
            if (card := find_condition(text.text, deck, loosely)) and (count == 1 or not _is_number(text)):
                return text, card, count
    return words[0], None, 1
