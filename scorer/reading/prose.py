"""Finds the claims in a line that is neither a key nor a row.

A clause that says nothing else is a claim: `We scored 26!`, `Ada: 75`, `Ben won`. A number in any other talk
of scores is only a mention: it accuses nobody, but must be explained before the table is valid.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.reading.chat import plain
from scorer.reading.keys import Entry
from scorer.reading.lines import DASHES, Text

_SCORING = {
    *[
        "claim",
        "claims",
        "claimed",
        "claiming",
        "score",
        "scores",
        "scored",
        "total",
        "totalled",
        "totaled",
        "result",
        "points",
        "pts",
    ]
}
_CLAIMING = _SCORING | {"sum", "final", "got", "made", "had"}
_WINNING = {"won", "win", "wins", "winner", "winners"}
_FILLERS = {
    *[
        "we",
        "i",
        "my",
        "our",
        "the",
        "team",
        "is",
        "was",
        "are",
        "has",
        "have",
        "of",
        "a",
        "an",
        "with",
        "on",
        "in",
        "finished",
        "and",
        "it",
        "this",
        "week",
        "game",
        "today",
        "tonight",
    ],
    *("subject", "re", "fwd", "easy", "normal", "hard"),
}
# Another game's score, one to beat, or one that may never be.
_NOT_THIS_ONE = {
    *["target", "goal", "par", "record", "average", "best", "last", "previous", "next", "if", "would", "to"]
}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_POINTS = re.compile(
    r"\d+(?:[./-]\d+){2,}|\b(?:\d|1[0-2])/[0-3]?\d\b|\d+:\d\d|\b(?:19|20)\d\d\b|\d+ ?(?:[ap]m|st|nd|rd|th)\b"
    rf"|\b\d+ {_MONTH}\b|\b{_MONTH} \d+\b|(?:\b(?:week|game|round|day|night|sheet|by|no\.)|#) ?\d+"
    r"|\d+ (?:points? )?(?:short|over|more|less|ahead|behind|away|players)\b"
)
_CLAUSE = re.compile(r"[,;!?\t]|\.(?!\d)|(?<=\d) and |(?<=points) and ")
_NUMBER = re.compile(r"(?<![\w.])[+-]?[0-9]{1,9}(?![0-9]|\.[0-9])")
_PLAYER = "\ue000"  # In place of each name, followed by a character that tells which.


class Said(NamedTuple):
    entry: Entry
    player: str | None = None  # Whose it is, where that is known.


class Mention(NamedTuple):
    line: Text
    number: int | None  # None for talk of a win.
    names: Sequence[str]
    words: frozenset[str]


def claims_in(line: Text, names: Sequence[str]) -> Iterator[Said | Mention]:
    text = plain(line.text.replace("\t", ",")).translate(DASHES).casefold().replace(_PLAYER, " ")
    for at, name in sorted(enumerate(names), key=lambda item: -len(item[1])):
        text = re.sub(rf"(?<!\w){re.escape(name.casefold())}(?:'s)?(?!\w)", f" {_PLAYER}{chr(0xE001 + at)} ", text)
    text = _NOT_POINTS.sub(" ", text)
    alone = len(_NUMBER.findall(text)) == 1
    for clause in _CLAUSE.split(text):
        words = frozenset(re.findall(r"[^\W\d_]+", clause))
        if not words & _NOT_THIS_ONE:
            named = [names[ord(which) - 0xE001] for which in re.findall(f"{_PLAYER}(.)", clause)]
            yield from _in_clause(line, _NUMBER.findall(clause), named, words, alone)


def _in_clause(
    line: Text, numbers: Sequence[str], names: Sequence[str], words: frozenset[str], alone: bool
) -> Iterator[Said | Mention]:
    nothing_else = words <= _CLAIMING | _WINNING | _FILLERS
    if words & _WINNING and nothing_else and names and len(names) == 1 + ("and" in words):
        yield Said(Entry("winner", ", ".join(names), line.line, 1, 1))
    elif words & _WINNING and (names or (nothing_else and words & {"we", "i", "team"})):
        yield Mention(line, None, names, words)
    is_claim = bool(words & (_CLAIMING | _WINNING) or names)
    if is_claim and nothing_else and len(numbers) == 1 and len(names) < 2:
        yield Said(Entry("claim", numbers[0], line.line, 1, 1), next(iter(names), None))
    elif words & _SCORING or (is_claim and nothing_else) or (alone and not words):
        yield from (Mention(line, int(number), names, words) for number in (numbers if names else numbers[:1]))


def named_in(text: str, names: Sequence[str]) -> str | None:
    """The player who is named last."""
    places = [
        (found.end(), len(name), name)
        for name in names
        for found in re.finditer(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", text.casefold())
    ]
    return max(places)[2] if places else None
