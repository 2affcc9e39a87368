"""Reads a line that has no key, but is wholly a claim: `We scored 26!`, `Total 26 (target 27)`, `Ada: 75`, `Ben won`.

Any other word makes the whole line talk, which accuses nobody.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scorer.formats.city_file import Entry, Text
from scorer.reading.chat import plain
from scorer.reading.lines import DASHES

_SCORING = "claim|scored?|total|result|points|pts|sum|final|got"
_TOTAL = re.compile(rf"(?:(?:{_SCORING}|we|i|my|our|is|was|had) )*([+-]?[0-9]{{1,3}})(?: ?(?:points|pts))?")
_WIN = re.compile("(?:and )?(?:won|wins?|winners?)(?: and)?")
_WORD = re.compile(r"[+-]?\w+(?:[.:/-]\d+)*")  # A date or a time is one word, and so no number.
_NUMBER_OR_WIN = re.compile(r"(?<![a-z0-9])[0-9]|w[io]n", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)|(?<!/)\b([0-9]+) ?(?:/|out of) ?[0-9]+\b(?!/)")
_NEXT_PLAYER = re.compile(r"(?:(?<=\d)|(?<=points))(?:[,;.] *(?:and )?| and )(?=[^\W\d])")


class Said(NamedTuple):
    """A key and its value, from anywhere but a `key: value` line in its own section of the file."""

    entry: Entry
    player: str | None = None  # Whose it is, where that is known.


def without_aside(claim: str) -> str:
    """`26`, of `26/27` or `26 (close one)`."""
    return _ASIDE.sub(r"\1", claim).strip() or claim


def claims_in(line: Text, players: Sequence[str]) -> list[Said]:
    """One claim, or one for each of several players. None if the line says anything else."""
    if not _NUMBER_OR_WIN.search(line.text):  # As in nearly every row of a grid, which need not wait for the rest.
        return []
    text = without_aside(_simplified(line)).removeprefix("subject:")
    claims = [_claim(part, line.line, players) for part in _NEXT_PLAYER.split(text)]
    return [*filter(None, claims)] if all(claims) and "?" not in text else []


def _claim(text: str, line: int, players: Sequence[str]) -> Said | None:
    named, rest = take_names(text, players)
    words = " ".join(_WORD.findall(rest.replace("#", "no ")))  # `#2` counts games, and not points.
    if named and _WIN.fullmatch(words):
        return Said(Entry("winner", ", ".join(named), line, 1, 1))
    if (total := _TOTAL.fullmatch(words)) and len(named) < 2 and (named or re.search(_SCORING, words)):
        return Said(Entry("claim", total[1], line, 1, 1), named[0] if named else None)
    return None


def named_in(text: str, names: Sequence[str]) -> str | None:
    """The player who is named last."""
    named, _ = take_names(text.casefold(), names)
    return named[-1] if named else None


def _simplified(line: Text) -> str:
    return plain(line.text.replace("\t", ",")).translate(DASHES).casefold()


def take_names(text: str, names: Sequence[str]) -> tuple[list[str], str]:
    """The names in lower-case text, in order, and the text without them."""
    by_form = {name.casefold(): name for name in sorted(names, key=len, reverse=True) if name}
    if not by_form:
        return [], text
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, by_form))})(?:'s)?(?!\w)")
    return [by_form[form] for form in pattern.findall(text)], pattern.sub(" ", text)
