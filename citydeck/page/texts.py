"""The page's own text, which stands in its JavaScript as `t("…")` and is translated by its English."""

import json
import re
from pathlib import Path

from scorer.languages.catalogue import PAGE, spoken
from scorer.languages.speaker import Speaker

_TEXT = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')
_PLURALS = range(200)  # A greater number takes the form of 100 and its last two digits.


def page_texts() -> list[str]:
    scripts = (
        path for path in sorted(Path(__file__).parents[1].glob("*/static/**/*.js")) if "vendor" not in path.parts
    )
    return [*dict.fromkeys(json.loads(text) for path in scripts for text in _TEXT.findall(path.read_text("utf-8")))]


def page_language() -> dict[str, object]:
    """What the page needs to say its text in this process's language."""
    language = spoken()
    return {
        "language": language.code,
        "words": dict(language.section(PAGE)),
        "plurals": [*map(language.plural_form, _PLURALS)],
        "lists": {id: Speaker().say(id, first="{first}", last="{last}") for id in ("and", "or")},
    }
