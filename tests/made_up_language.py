"""A language in which every letter is Cyrillic, so that any English which is left stands out."""

import re
import string

import yaml

from citydeck.page.texts import page_texts
from scorer.database.load import load
from scorer.languages.catalogue import english
from scorer.languages.speaker import VALUE
from tests.helpers import ROOT

_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def translated(phrase):
    def value(found):
        name, form = found[1], found[2] or ""
        if name is None:
            return found[0].translate(_CYRILLIC)
        if "|" in form:
            return f"{{{name}:{form.translate(_CYRILLIC)}}}"
        return f"{{{name}:join{form[4:].translate(_CYRILLIC)}}}" if form.startswith("join") else found[0]

    return re.sub(f"{VALUE.pattern}|[A-Za-z]", value, phrase)


def _texts(node):
    if isinstance(node, str):
        yield " ".join(node.split())
    elif isinstance(node, list | dict):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _texts(inner)


def write(folder):
    """The language's file."""
    cards = [*_texts(yaml.load((ROOT / "cards.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader))]
    cards += (game.credit for game in load().all_games())
    sections = {name: dict(phrases) for name, phrases in english().sections.items()}
    for game in load().all_games():
        sections.setdefault(game.name, {}).update(game.names)
    sections |= {"cards": {text: text for text in cards}, "page": {text: text for text in page_texts()}}
    own = {name: {id: translated(text) for id, text in phrases.items() if text} for name, phrases in sections.items()}
    head = {"format": 2, "code": "xx", "name": "Выдуманный"}
    path = folder / "made-up.yaml"
    path.write_text(yaml.dump(head | own, Dumper=yaml.CSafeDumper, allow_unicode=True, width=9999), encoding="utf-8")
    return path


def english_in(text):
    """Words of three Latin letters or more, but for the games' names, result codes, links and blocks."""
    titles = [name for game in load().all_games() for name in (game.title, game.name)]
    names = "|".join(["citydeck", *titles, "The Great City of"])  # Rome's wordmark has its title in two lines.
    text = re.sub(rf"(?i:{names})|CD1-\w+|https?://\S+|\b[A-Z][nesw]{{2}}\b", " ", text)
    return set(re.findall("[A-Za-z]{3,}", text))
