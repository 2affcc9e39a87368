"""Small helpers for the words of messages, and for matching the words that people type."""

import re
from collections.abc import Iterable

from scorer.facts import Fact

# Control characters, line separators, bidirectional overrides and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spell out each character that a terminal would obey instead of show."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str, longest: int = 40) -> str:
    return f"'{text}'" if len(text) <= longest else f"'{text[: longest - 1]}…'"


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def squeezed(text: str) -> str:
    """Letters and digits only, in one case: the form in which loosely typed names are compared."""
    return "".join(filter(str.isalnum, text.casefold()))


def nearest(word: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_form = {option.casefold(): option for option in options}
    close = get_close_matches(word[:60].casefold(), by_form, 1, cutoff)
    return by_form[close[0]] if close else None


def hint(word: str, options: Iterable[str]) -> Fact:
    """The likely fix for a word that is not among the options."""
    options = list(options)
    near = nearest(word, options)
    return Fact("did-you-mean", word=near) if near else Fact("use-one-of", options=options)
