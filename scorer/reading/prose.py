"""Finds the claims in a line that is neither a key nor a row: `We scored 26!`, `my total: 26`, `Ada won`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.reading.chat import plain
from scorer.reading.keys import Entry
from scorer.reading.lines import DASHES, Text

_NUMBER = r"([+-]?[0-9]{1,9})(?![0-9]|[.:-][0-9]|/[0-9]+/)"
_TOTAL = re.compile(
    rf"\b(?:claim(?:s|ed|ing)?|score[sd]?|totall?(?:ed)?|result)(?: (?:is|was|of|an?|total|score))*\W*?{_NUMBER}"
    rf"|(?:^\W*?|\b(?:got|made|with|on) ){_NUMBER} ?(?:points|pts)\b"
    rf"|(?:\b(?:(?:we|i) (?:got|made)|(?:wins|won) with) |^\W*points\W+?){_NUMBER}\W*$"
)
# Another game's score, or one to beat.
_NOT_THIS_ONE = re.compile(r"\b(?:target|goal|high|best|top|previous|last|old|par|record|average|winning) $")
_WINS = r"(?<!\w){0} (?:has )?(?:wins|won(?!')|is the winner)\b|\bwinner(?: is| was)?\W+{0}(?!\w)"


class Said(NamedTuple):
    entry: Entry
    player: str | None = None  # Whose it is, where that is known.


def claims_in(line: Text, names: Sequence[str]) -> Iterator[Said]:
    """A claim that cannot be made out keeps the whole line as its value, and so is refused, not lost."""
    text = plain(line.text).translate(DASHES).casefold()
    found = [match for match in _TOTAL.finditer(text) if not _NOT_THIS_ONE.search(text, 0, match.start())]
    for match in found:
        yield Said(Entry("claim", match[match.lastindex or 0], line.line, 1, 1), named_in(text[: match.start()], names))
    for name in names:
        if bare := re.fullmatch(rf"\W*{re.escape(name.casefold())} ?[:=] ?{_NUMBER}\W*", text):
            yield Said(Entry("claim", bare[1], line.line, 1, 1), name)
    if winners := [name for name in names if re.search(_WINS.format(re.escape(name.casefold())), text)]:
        yield Said(Entry("winner", ", ".join(winners), line.line, 1, 1))
    elif not found and re.search(r"\bclaim.{0,40}[0-9]", text):
        yield Said(Entry("claim", line.text.strip(), line.line, 1, 1))


def named_in(text: str, names: Sequence[str]) -> str | None:
    """The player who is named last."""
    places = [
        (found.end(), len(name), name)
        for name in names
        for found in re.finditer(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", text.casefold())
    ]
    return max(places)[2] if places else None
