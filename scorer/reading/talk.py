"""Finds claims, and talk of the score, in a line that is neither a key nor a row.

A clause that says nothing else is a claim: `We scored 26!`, `Total 26 (target 27)`, `Ada: 75`, `Ben won`.
Any other number beside a scoring word or a player's name is only a mention, which the referee weighs.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorer.formats.city_file import Entry, Reader, Text
from scorer.reading.chat import plain
from scorer.reading.lines import DASHES
from scorer.stated import Mention

_WIN = re.compile(r"\b(?:won|wins?|winners?)\b")
_SCORING = re.compile(rf"\b(?:claim\w*|scored?|total\w*|result|points|pts|sum|final|got)\b|{_WIN.pattern}")
# All that a plain claim may hold beside its scoring words, its names and its number.
_SMALL_WORDS = re.compile(
    r"\b(?:we|i|my|our|team|the|an?|it|is|was|are|has|have|had|made|scores|finished|of|with|on|in|and"
    r"|this \w+|today|tonight|subject|re|fwd|easy|normal|hard)\b"
)
_NUMBER = re.compile(r"(?<![\w#])(?<!\d[.:/-])[+-]?[0-9]{1,9}(?!\w|[.:-]\d|/\d+/)")  # Not part of a date or a time.
_NUMBER_OR_WIN = re.compile(r"(?<![a-z0-9])[0-9]|w[io]n", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)|(?<!/)\b([0-9]+) ?(?:/|out of) ?[0-9]+\b(?!/)")
_CLAUSE_END = re.compile(r"[,;!?]|\.(?!\d)|(?<=\d) and |(?<=points) and ")
_SCORE_IN_TEXT = re.compile(r"\b(?:claim|score|total|points)[ ,;:=]+(-?[0-9]{1,9})", re.IGNORECASE)
_MOST_CLAIMED = 999  # A larger number, such as a year, accuses nobody.


class Said(NamedTuple):
    """A key and its value, from anywhere but a `key: value` line in its own section of the file."""

    entry: Entry
    player: str | None = None  # Whose it is, where that is known.


def without_aside(claim: str) -> str:
    """`26`, of `26/27` or `26 (close one)`."""
    return _ASIDE.sub(r"\1", claim).strip() or claim


def claims_in(line: Text, players: Sequence[str]) -> Iterator[Said]:
    if not _NUMBER_OR_WIN.search(line.text):  # As in nearly every row of a grid, which need not wait for the rest.
        return
    for clause in _CLAUSE_END.split(_simplified(line)):
        named, rest = take_names(clause, players)
        rest = without_aside(rest)
        if not _says_nothing_else(rest):
            continue
        if _WIN.search(rest) and len(named) == (2 if " and " in rest else 1):
            yield Said(Entry("winner", ", ".join(named), line.line, 1, 1))
        numbers = _NUMBER.findall(rest)
        is_total = len(numbers) == 1 and int(numbers[0]) <= _MOST_CLAIMED
        if is_total and len(named) < 2 and (named or _SCORING.search(rest)):
            yield Said(Entry("claim", numbers[0], line.line, 1, 1), named[0] if named else None)


def talk_in(lines: Sequence[Text], reader: Reader) -> list[Mention]:
    """What these lines say of the score of the reader's table."""
    team = reader.table.given("players")
    first_names = [word for word in re.findall(r"[^\W\d]+", team.value) if word != "and"] if team else []
    players = [player.name for player in reader.players if player.line]
    return [mention for line in lines for mention in _mentions_in(line, players, first_names)]


def _mentions_in(line: Text, players: Sequence[str], team: Sequence[str]) -> Iterator[Mention]:
    """What is left of the line's talk without its plain claims. `team` names those who share one total."""
    clauses = [c for c in _CLAUSE_END.split(_simplified(line)) if not any(claims_in(Text(c, line.line), players))]
    named, rest = take_names(", ".join(clauses), [*players, *team])
    numbers = [*map(int, _NUMBER.findall(rest))]
    bare = [clause for clause in _CLAUSE_END.split(rest) if _says_nothing_else(clause)]
    stands_alone = len(numbers) == 1 and any(map(_NUMBER.search, bare))  # `We had 26`, or a cell that holds just 26.
    if numbers and (named or stands_alone or _SCORING.search(rest) or "scores" in rest):
        yield Mention(line.line, line.text.strip(), numbers, [name for name in named if name in players])
    elif not players and any(map(_WIN.search, bare)):
        yield Mention(line.line, line.text.strip(), ())


def mentions_in_value(line: Text, entry: Entry) -> list[Mention]:
    """A score on the line of a name or a date, whose value may be any text."""
    numbers = _SCORE_IN_TEXT.findall(entry.value) if entry.key in ("player", "players", "date") else []
    return [Mention(line.line, line.text, [*map(int, numbers)])] if numbers else []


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


def _says_nothing_else(clause: str) -> bool:
    return not any(map(str.isalpha, _SCORING.sub("", _SMALL_WORDS.sub("", clause))))
