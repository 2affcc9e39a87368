"""Loads and checks users' language files, and lists what a language lacks."""

import json
import os
from collections.abc import Iterable, Iterator
from gettext import c2py

from scorer.database import tree
from scorer.database.fields import Field
from scorer.database.load import Database, file_text, load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Faults
from scorer.game import FAMILY
from scorer.languages.catalogue import (
    CARDS,
    ENGLISH,
    PAGE,
    TWO_FORMS,
    Language,
    Phrases,
    english,
    shipped,
    shipped_codes,
    spoken,
)
from scorer.languages.speaker import VALUE, has_words

FORMAT = 2  # It rises with each release that changes or retires a phrase.
# The values that come from a ruleset. A translation for one game may have that game's own words in their place.
_RULESET_VALUES = {
    *("area", "other_area", "areas", "letters", "sample", "sections"),
    *("network", "networks", "line_names", "costs", "different"),
    *("marks", "kit_notes", "meeting", "legend", "signs"),
}
_NUMBERS_TRIED = range(200)


def load_language(name: str | None, database: Database | None = None) -> Language:
    """A shipped language by its code, or a file. A file with a shipped language's code adds to that language.

    A file may have a section for each built-in game, and for each further game of `database`.
    """
    if name is None:
        return spoken()
    if name.casefold() in shipped_codes():
        return english() if name.casefold() == ENGLISH else shipped(name.casefold())
    if not os.path.exists(name):
        raise CitydeckError(Fact("language.unknown", text=name, codes=shipped_codes()))
    try:
        own = _read(name, database)
    except CitydeckError as error:
        raise error.at(name) from None
    if own.code not in shipped_codes():
        return own
    base = shipped(own.code)
    sections = {name: {**base.section(name), **own.section(name)} for name in (*base.sections, *own.sections)}
    return Language(sections, own.code, own.name, own.note or base.note, base.plural)


def _read(path: str, database: Database | None) -> Language:
    faults = Faults()
    root = Field(tree.parse(file_text(path), faults), "", faults)
    if (version := root["format"].integer(1)) > FORMAT:
        raise CitydeckError(Fact("language.newer", version=version))
    originals = _originals(database)
    root.only("format", "code", "name", "note", "plural", CARDS, PAGE, *originals)
    names = (name for name in (CARDS, PAGE, *originals) if root[name])
    sections = {name: _section(root[name], name, originals.get(name), version) for name in names}
    if version == 1:  # It has the family's phrases under Sprawlopolis.
        sections[FAMILY] = (
            _section(root["sprawlopolis"], FAMILY, originals[FAMILY], version) if "sprawlopolis" in sections else {}
        )
    code = root["code"].matching("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", Fact("language.a-code"))
    language = Language(sections, code, root["name"].text(), root["note"].prose(""), _plural(root["plural"]))
    faults.raise_any()
    return language


def _originals(database: Database | None) -> dict[str, Phrases]:
    """The English of all that each section may translate. A game's may have its names, and its family's phrases."""
    originals = dict(english().sections)
    for game in (game for known in filter(None, (database, load())) for game in known.all_games()):
        originals[game.name] = {**game.names, **english().section(game.name), **english().section(game.folder)}
        originals[game.folder] = {**game.names, **originals.get(game.folder, {})}
    return originals


def _section(section: Field, name: str, originals: Phrases | None, version: int) -> Phrases:
    """With no `originals`, each phrase stands under its English.

    An earlier format may translate phrases that have changed or gone. Those are left out, and count as lacking.
    """
    if originals is not None and version == FORMAT:
        section.only(*originals)
    phrases = {}
    for id, field in section.entries().items():
        if originals is None or id in originals:
            misfits = [*_misfits(field.lines(), id if originals is None else originals[id], name)]
            if not misfits:
                phrases[id] = field.lines()
            for misfit in misfits if version == FORMAT else ():
                field.fault(misfit)
    return phrases


def _misfits(phrase: str, original: str, section: str) -> Iterator[Fact]:
    """A translation must show the same values as the English, in forms that suit them."""
    theirs = VALUE.findall(original)
    for name, form in VALUE.findall(phrase):
        kinds = {_kind(own) for other, own in theirs if other == name}
        if not kinds:
            yield Fact("language.extra-value", value=f"{{{name}}}")
        elif form and (section == CARDS or _kind(form) not in {*kinds, "plural"}):
            yield Fact("language.wrong-form", value=f"{{{name}:{form}}}")
    for name in sorted(_values_left_out(phrase, original) - (_RULESET_VALUES if section != FAMILY else set())):
        yield Fact("language.missing-value", value=f"{{{name}}}")


def _values_left_out(phrase: str, original: str) -> set[str]:
    shown = {name for name, form in VALUE.findall(original) if "|" not in form or "#" in form}
    return shown - {name for name, _ in VALUE.findall(phrase)}


def _kind(form: str) -> str:
    return "plural" if "|" in form else "list" if form in ("and", "or") or form.startswith("join") else form


def _plural(field: Field) -> str:
    rule = field.text() if field else TWO_FORMS
    try:
        if min(map(c2py(rule), _NUMBERS_TRIED)) >= 0:
            return rule
    except (ValueError, ArithmeticError):
        pass
    field.fault(Fact("language.bad-plural"))
    return TWO_FORMS


def lacking_as_yaml(language: Language, page_texts: Iterable[str]) -> str:
    """Every phrase and text that the language lacks, as YAML to translate and add to its file."""
    for section, phrases in {**english().sections, PAGE: {text: text for text in page_texts}}.items():
        for id, phrase in phrases.items():
            if id not in language.section(section) and has_words(phrase):
                language.lacks(section, id, phrase)
    lines = []
    for section in dict.fromkeys(section for section, _ in language.lacking):
        lines.append(f"{section}:")
        for id, phrase in ((id, phrase) for (own, id), phrase in language.lacking.items() if own == section):
            lines.append(f"  {_quoted(id) if section in (CARDS, PAGE) else id}: {_quoted(phrase)}")
    return "\n".join(lines)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
