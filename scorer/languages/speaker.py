"""Puts facts into words. docs/languages.md lists what a phrase may hold."""

import re
from collections.abc import Sequence
from typing import Any

from scorer.facts import Fact, Message
from scorer.languages.catalogue import CARDS, SHARED, Language, english, spoken
from scorer.text import quoted, signed
from scorer.views import Topic

VALUE = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_MOST_PLACES = 8
_MARKS = {"†": "mark-ruling", "‡": "mark-reported", "§": "mark-house"}

# A phrase may have variants for some readers, as `id@typed`. A voice lists those that it prefers.
Voice = tuple[str, ...]
PLAIN: Voice = ()  # For anyone: on a phone, or on paper.
TYPED: Voice = ("typed",)  # For someone with a city file: keys, lines and r2c1.
TERMINAL: Voice = ("terminal", "typed")  # With flags and the names of commands too.
BESIDE_GRID: Voice = ("grid",)  # Where cells are marked and slips are pictured, so no sentence lists them.


class Speaker:
    """Call it with a fact. English stands in for what the language lacks, which is noted.

    `game` is a game's sections: its own, and then its family's. They are searched for an id that names no section.
    With no `language`, it speaks the process's.
    """

    def __init__(self, voice: Voice = PLAIN, game: Sequence[str] = (), language: Language | None = None) -> None:
        self._endings = [*(f"@{variant}" for variant in voice), ""]
        self._game = game
        self._language = language

    @property
    def language(self) -> Language:
        return self._language or spoken()

    def __call__(self, message: Message | None) -> str:
        if not isinstance(message, Fact):
            return message or ""
        values = message.values
        if isinstance(name := values.get("name"), str):  # A card's.
            values = {**values, "name": self.language.section(CARDS).get(name, name)}
        phrase, language = self._phrase(message)
        return VALUE.sub(lambda found: self._value(values[found[1]], found[2] or "", language), phrase).strip()

    def say(self, id: str, /, **values: object) -> str:
        return self(Fact(id, **values))

    def passage(self, id: str, /, **values: object) -> Topic:
        """A phrase of several lines, of which the first is the heading."""
        heading, *paragraphs = self.say(id, **values).split("\n")
        return Topic(heading, [*filter(None, paragraphs)])

    def has(self, id: str) -> bool:
        return any(id in english().section(section) for section in self._game)

    def card(self, text: str) -> str:
        """Translates text from the card database. It is looked up word for word, so a changed card stays in English."""
        translated = self.language.section(CARDS).get(text)
        if text and translated is None:
            self.language.lacks(CARDS, text, text)
        return translated or text

    def _phrase(self, fact: Fact) -> tuple[str, Language]:
        """With the language that it is in."""
        named, _, key = fact.id.rpartition(".")
        sections = (*self._game, SHARED) if not named else self._game if named in self._game else (named,)
        home, original = self._find(english(), sections, key)
        language = self.language
        if "english" in fact.values:
            if home:  # A designer's name for something is by chance a phrase's id too.
                return str(fact.values["english"]), english()
            original = str(fact.values["english"])
            sections = sections if self._game else (*sections, *language.sections)  # Whichever game has the name.
        elif not home:
            raise KeyError(fact.id)
        if language is english():
            return original, english()
        section, translated = self._find(language, sections, key)
        if section:
            return translated, language
        if has_words(original):
            language.lacks(home or sections[0], key, original)
        return original, english()

    def _find(self, language: Language, sections: Sequence[str], key: str) -> tuple[str, str]:
        """The first section with a phrase for this voice, and that phrase."""
        for section in sections:
            phrases = language.section(section)
            for ending in self._endings:
                if key + ending in phrases:
                    return section, phrases[key + ending]
        return "", ""

    def _value(self, value: Any, form: str, language: Language) -> str:
        if "|" in form:
            count, forms = len(value) if isinstance(value, list | tuple) else value, form.split("|")
            return forms[min(language.plural_form(count), len(forms) - 1)].replace("#", str(count))
        if isinstance(value, list | tuple):
            return self._list(value, form)
        if isinstance(value, int) and form:
            return signed(value) if form == "signed" else f"${value:,}" if form == "dollars" else f"{value:,}"
        text = self(value) if isinstance(value, Fact) or value is None else str(value)
        return quoted(text) if form == "quoted" else text

    def _list(self, items: Sequence[Any], form: str) -> str:
        if form == "place":
            return self.say("place", row=items[0], column=items[1])
        if form == "places":
            cells = [Fact("short-place", row=row, column=column) for row, column in items[:_MOST_PLACES]]
            shown, more = Fact("places", cells=cells), len(items) - len(cells)
            return self(Fact("and-more", shown=shown, more=more) if more else shown)
        words = [self._value(item, "", self.language) for item in items]
        if form.startswith("join"):
            return form.removeprefix("join").join(words)
        return self.say(form, first=", ".join(words[:-1]), last=words[-1]) if len(words) > 1 else "".join(words)


def for_screen(passage: Topic) -> Topic:
    """Without the stars that make words bold, and with its marks spelt out."""
    marks = {ord(sign): f" ({Speaker().say(id)})" for sign, id in _MARKS.items()}
    return passage._replace(paragraphs=[text.replace("**", "").translate(marks) for text in passage.paragraphs])


def has_words(phrase: str) -> bool:
    """Whether there is anything in it to translate."""
    return any(map(str.isalpha, VALUE.sub(lambda value: value[2] if "|" in value[0] else "", phrase)))
