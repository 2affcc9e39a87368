"""The words that are printed, in one language. They are read only when something is printed or explained."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from functools import cache

from scorer.database import tree
from scorer.database.fields import Field
from scorer.database.load import Database, file_text, load
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message, Wording
from scorer.faults import Faults
from scorer.text import listed, quoted
from scorer.views import Topic
from scorer.wording.phrases import WORDING
from scorer.wording.voice import Speaker, Voice

FORMAT = 1
SHARED, CARDS = "shared", "cards"  # The sections that are no game's.
ENGLISH = "en"
_FOLDER = os.path.dirname(__file__)
_VALUE = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
# Phrases gained these values with rulesets. A translation from before has Sprawlopolis's own words in their place.
_RULESET_VALUES = {
    *("area", "other_area", "areas", "letters", "sample", "sections"),
    *("network", "networks", "line_names", "costs", "different"),
    *("marks", "kit_notes", "meeting", "legend", "signs"),
}
_MARKS = str.maketrans({"†": " (ruling)", "‡": " (as owners report)", "§": " (house rule)"})
Sections = Mapping[str, Mapping[str, str]]


class Language:
    def __init__(self, code: str, name: str, note: str, sections: Sections) -> None:
        self.code, self.name = code, name
        self.note = note  # Printed with the credits, such as who translated it.
        self.sections = sections
        self.lacking: dict[tuple[str, str], str] = {}  # By section and id: what was asked for, and said in English.
        self._words: dict[str, Words] = {}

    def words(self, game: str = SHARED, wording: Wording = WORDING) -> "Words":
        if game not in self._words:
            self._words[game] = Words(self, game, wording)
        return self._words[game]

    def lacks(self, section: str, id: str, english: str) -> None:
        if self.code != ENGLISH:
            self.lacking[section, id] = english


class Words(Speaker):
    """One game's printed words. English stands in for what the language lacks, which is noted."""

    def __init__(self, language: Language, game: str, wording: Wording) -> None:
        self.language, self._game = language, game
        shared = english().sections.get(SHARED, {})
        own = {**english().sections.get(wording.family, {}), **english().sections.get(game, {})}
        self._cards = language.sections.get(CARDS, {})
        self._english = {**wording.plain, **own}
        family = _family_phrases(language, wording.family, self._english) if wording.family not in ("", game) else {}
        self._translated = {**language.sections.get(SHARED, {}), **family, **language.sections.get(game, {})}
        super().__init__(Voice(phrases={**shared, **own, **self._translated}), wording)

    def __call__(self, message: Message | None) -> str:
        if not isinstance(message, Fact):
            return super().__call__(message)
        if self.language.code != ENGLISH and message.id not in self._translated:
            phrase = self._phrases.get(message.id, "")
            if _has_words(phrase):
                self.language.lacks(self._game if message.id in self._english else SHARED, message.id, phrase)
        if isinstance(name := message.values.get("name"), str):  # A card's.
            message = Fact(message.id, **{**message.values, "name": self._cards.get(name, name)})
        return super().__call__(message)

    def has(self, id: str) -> bool:
        return id in self._phrases

    def say(self, id: str, /, **values: object) -> str:
        return self(Fact(id, **values))

    def passage(self, id: str, /, **values: object) -> Topic:
        heading, *paragraphs = self.say(id, **values).split("\n")
        return Topic(heading, [*filter(None, paragraphs)])

    def card(self, text: str) -> str:
        """Translate text from the card database. It is looked up word for word, so a changed card stays in English."""
        translated = self._cards.get(text)
        if text and translated is None:
            self.language.lacks(CARDS, text, text)
        return translated or text


def _family_phrases(language: Language, family: str, english: Mapping[str, str]) -> dict[str, str]:
    """The translations that hold for a sibling too: it has the same English, and they show all of its values."""
    originals = _originals(family, load())
    return {
        id: phrase
        for id, phrase in language.sections.get(family, {}).items()
        if id in english and english[id] == originals.get(id) and not _values_left_out(phrase, english[id])
    }


def plain(topic: Topic) -> Topic:
    """An English passage for a screen: without the stars that make words bold, and with its marks spelt out."""
    return topic._replace(paragraphs=[text.replace("**", "").translate(_MARKS) for text in topic.paragraphs])


def lacking_as_yaml(language: Language, games: Sequence[str]) -> str:
    """Every phrase and card text that the language lacks, as YAML to translate and add to its file."""
    for section in (SHARED, *games):
        for id, phrase in english().sections.get(section, {}).items():
            if id not in language.sections.get(section, {}) and _has_words(phrase):
                language.lacks(section, id, phrase)
    lines = []
    for section in (SHARED, *games, CARDS):
        entries = [(id, phrase) for (own, id), phrase in language.lacking.items() if own == section]
        if entries:
            lines.append(f"{section}:")
        lines += (f"  {_quoted(id) if section == CARDS else id}: {_quoted(phrase)}" for id, phrase in entries)
    return "\n".join(lines)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _has_words(phrase: str) -> bool:
    return any(map(str.isalpha, _VALUE.sub(lambda value: value[2] if "|" in value[0] else "", phrase)))


def shipped() -> list[str]:
    return sorted(name.removesuffix(".yaml") for name in os.listdir(_FOLDER) if name.endswith(".yaml"))


def _shipped_path(code: str) -> str:
    return os.path.join(_FOLDER, f"{code}.yaml")


@cache
def english() -> Language:
    return _read(_shipped_path(ENGLISH), checked=False)


def load_language(name: str | None, database: Database | None = None) -> Language:
    """A shipped language by its code, or a file. A file with a shipped language's code adds to that language.

    A file may have a section for each built-in game, and for each further game of `database`.
    """
    if name is None or name.casefold() == ENGLISH:
        return english()
    if name.casefold() in shipped():
        return _read(_shipped_path(name.casefold()), checked=False)
    if not os.path.exists(name):
        raise CitydeckError(f"there is no language {quoted(name)}. Give {listed(shipped(), 'or')}, or a file.")
    try:
        own = _read(name, checked=True, database=database)
    except CitydeckError as error:
        raise error.at(name) from None
    if own.code not in shipped():
        return own
    base = load_language(own.code)
    names = {**base.sections, **own.sections}
    sections = {name: {**base.sections.get(name, {}), **own.sections.get(name, {})} for name in names}
    return Language(own.code, own.name, own.note or base.note, sections)


def _read(path: str, checked: bool, database: Database | None = None) -> Language:
    faults = Faults()
    root = Field(tree.parse(file_text(path), faults), "", faults)
    if (version := root["format"].integer(1)) > FORMAT:
        raise CitydeckError(f"this language has format {version}, from a newer citydeck. Upgrade to use it.")
    homes = {game: own for own in filter(None, (database, load())) for game in own.games}  # Built-in games come last.
    root.only("format", "code", "name", "note", SHARED, CARDS, *homes)
    fields = {name: root[name].entries() for name in (SHARED, CARDS, *homes) if root[name]}
    sections = {name: {id: field.lines() for id, field in entries.items()} for name, entries in fields.items()}
    code = root["code"].matching("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", "a language code, such as fr or pt-BR")
    language = Language(code, root["name"].text(), root["note"].prose(""), sections)
    for name, entries in fields.items() if checked else ():
        originals = {id: id for id in entries} if name == CARDS else _originals(name, homes.get(name, load()))
        root[name].only(*originals)
        for id in entries.keys() & originals.keys():
            _compare(entries[id], sections[name][id], originals[id], exact=name == CARDS)
    faults.raise_any()
    return language


def _originals(section: str, database: Database) -> dict[str, str]:
    wording = WORDING if section == SHARED else database.game(section).wording
    return {**wording.plain, **english().sections.get(wording.family, {}), **english().sections.get(section, {})}


def _compare(field: Field, phrase: str, original: str, exact: bool) -> None:
    """Report a fault unless a translation shows the same values as the English, in forms that suit them."""
    theirs, ours = _VALUE.findall(original), _VALUE.findall(phrase)
    for name, form in ours:
        kinds = {_kind(own) for other, own in theirs if other == name}
        if not kinds:
            field.fault(f"the English has no {{{name}}}. Remove it, or correct it.")
        elif form and (exact or _kind(form) not in {*kinds, "plural"}):
            field.fault(f"{{{name}:{form}}} is not a form that this value takes. See the English.")
    for name in sorted(_values_left_out(phrase, original) - _RULESET_VALUES):
        field.fault(f"it must show {{{name}}}, as the English does.")


def _values_left_out(phrase: str, original: str) -> set[str]:
    shown = {name for name, form in _VALUE.findall(original) if "|" not in form or "#" in form}
    return shown - {name for name, _ in _VALUE.findall(phrase)}


def _kind(form: str) -> str:
    return "plural" if "|" in form else "list" if form in ("and", "or") or form.startswith("join") else form
