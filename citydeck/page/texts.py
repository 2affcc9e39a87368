"""The page's languages, and its own text, which stands in its JavaScript as `t("…")` and goes by its English."""

import json
import re
from functools import cache
from pathlib import Path

from scorer.languages.catalogue import ENGLISH, PAGE, Language, english, shipped, shipped_codes, spoken
from scorer.languages.speaker import Speaker

_TEXT = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')
_PLURALS = range(200)  # A greater number takes the form of 100 and its last two digits.


def page_texts() -> list[str]:
    scripts = (
        path for path in sorted(Path(__file__).parents[1].glob("*/static/**/*.js")) if "vendor" not in path.parts
    )
    return [*dict.fromkeys(json.loads(text) for path in scripts for text in _TEXT.findall(path.read_text("utf-8")))]


@cache
def _shipped(code: str) -> Language:
    return english() if code == ENGLISH else shipped(code)


def page_languages() -> dict[str, Language]:
    """By their codes. The process's own comes first, and is the page's default."""
    own = spoken()
    return {own.code: own} | {code: _shipped(code) for code in shipped_codes() if code != own.code}


def language_named(code: object) -> Language:
    """The language that a request asks for, or else the default."""
    own = spoken()
    return _shipped(str(code)) if code != own.code and code in shipped_codes() else own


def page_language() -> dict[str, object]:
    """What the page needs to say its text in the language that is spoken."""
    language = spoken()
    return {
        "language": language.code,
        "words": dict(language.section(PAGE)),
        "plurals": [*map(language.plural_form, _PLURALS)],
        "lists": {id: Speaker().say(id, first="{first}", last="{last}") for id in ("and", "or")},
    }
