"""What our cards say in each language, so that whatever is printed on a card can be typed.

Readers come here only for a word that they do not know in English, since the other languages take time to load.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from colorsys import rgb_to_hls
from functools import cache

from scorer.facts import Fact
from scorer.languages.catalogue import CARDS, ENGLISH, Language, english, shipped, shipped_codes, spoken
from scorer.languages.speaker import Speaker

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# The hue in degrees at which each colour ends.
_HUES = {15: "red", 42: "orange", 68: "yellow", 170: "green", 255: "blue", 310: "purple", 350: "pink", 361: "red"}


@cache
def _shipped_languages() -> list[Language]:
    return [english() if code == ENGLISH else shipped(code) for code in shipped_codes()]


def _spellings(text: str) -> Iterator[str]:
    """In lower case, and as it is typed on a keyboard with no accents."""
    text = text.casefold()
    yield text
    yield text.translate(_UMLAUTS)
    yield "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


def card_words(name: str) -> set[str]:
    """The spellings of a name from the card database, in the shipped languages and the one being spoken."""
    others = (language for language in (*_shipped_languages(), spoken()) if language is not english())
    return {spelling for language in others for spelling in _spellings(language.section(CARDS).get(name, name))}


def phrase_words(fact: Fact, game: Sequence[str] = ()) -> set[str]:
    """Likewise, of a phrase."""
    speakers = (Speaker(game=game, language=language) for language in (*_shipped_languages(), spoken()))
    return {spelling for say in speakers for spelling in _spellings(say(fact))}


def colour_name(colour: str) -> Fact:
    """What people call a colour such as #f5a54f."""
    hue, lightness, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))
    name = next(name for end, name in _HUES.items() if hue * 360 < end)
    if lightness > 0.93 or lightness < 0.15:
        name = "white" if lightness > 0.5 else "black"
    elif saturation < 0.15:
        name = "grey"
    elif name == "orange" and min(saturation, lightness) < 0.4:
        name = "brown"
    return Fact(f"colours.is-{name}")
