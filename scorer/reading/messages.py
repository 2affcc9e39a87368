"""Reads a mail or a chat that holds a result code: the code, however it was wrapped, and what is said beside it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Fault, ReadError
from scorer.formats import code
from scorer.formats.city_file import ABOUT_KEYS, Entry, Reader, Text
from scorer.formats.shared_keys import is_claim
from scorer.reading.detect_game import typed_table
from scorer.reading.lines import quotation
from scorer.reading.overrides import Draft, Overrides
from scorer.reading.syntax import Syntax
from scorer.reading.talk import Said, claims_in, named_in
from scorer.table import Table

_ADDED_KEYS = ("players", "unsure")  # A message may add these to a code's table. Other keys must agree with it.
_START = re.compile(r"(?:(?<![^\W_])|(?<=%23))CD[0-9]{1,4}-(?=[0-9A-Z])", re.IGNORECASE)
_PIECE = re.compile(r"(?:=?\s[\s>]*|-)?([0-9A-Z]+)", re.IGNORECASE)  # A mail may break a line with '='.
_LINK = re.compile(r"\S*(?:#|%23)$")
_REMARK = re.compile(r"\W*?(?:(?:notes|title)\W*?[:,;\t]|#\s)|.*\s#\s", re.IGNORECASE)
_SHORTEST_CODE = 16
_LONGEST_LINK = 300
_MOST_PIECES = 60  # Tried one by one. After that, only all of them together.


def take_codes(text: str, is_city_file: bool) -> tuple[list[str], str]:
    """The codes, and the text without them. One in a city file's notes or comments is only a remark."""
    starts = [*_START.finditer(text)]
    if len(starts) > limits.CODES:
        raise CitydeckError(Fact("reading.many-codes", limit=limits.CODES))
    codes, rest, at = [], "", 0
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        before = text[text.rfind("\n", 0, start.start()) + 1 : start.start()][-limits.LINE_LENGTH :]
        if is_city_file and _REMARK.match(before) and len(text.strip().splitlines()) > 1:
            continue
        found, end = _code_at(text, start, following.start() if following else len(text))
        if len(found) > _SHORTEST_CODE:
            codes.append(found)
            head = text[at : start.start()]
            link = _LINK.search(head[-_LONGEST_LINK:])
            rest += head[: len(head) - len(link[0])] if link else head
            rest, at = rest + " " + "\n" * text.count("\n", start.start(), end), end
    return codes, rest + text[at:]


def _code_at(text: str, start: re.Match[str], stop: int) -> tuple[str, int]:
    """The code that starts here, and where it ends: at the piece that makes its checksum hold, or else at the last."""
    pieces, ends = [start[0]], [start.end()]
    while piece := _PIECE.match(text, ends[-1], stop):
        pieces.append(piece[1])
        ends.append(piece.end())
    for count in range(2, min(len(pieces), _MOST_PIECES)):
        with suppress(CitydeckError):
            code.decode(whole := "".join(pieces[:count]))
            return whole, ends[count - 1]
    return "".join(pieces), ends[-1]


def with_message(draft: Draft, message: Sequence[Text], overrides: Overrides) -> Table:
    """A code's table, with the claims and keys of the message around it. `draft` is the code's own text."""
    message = [line for line in message if any(map(str.isalnum, line.text))]
    if twin := _typed_twin(draft, message, overrides):
        return twin
    said = [*_said(draft.reader(), message)]
    if len(said) > limits.CODES:
        raise CitydeckError(Fact("reading.many-claims", limit=limits.CODES))
    rivals: list[Said] = []
    warnings = []
    for one in said:
        key, value, own = one.entry.key, one.entry.value, draft.reader().put(*one)
        if not draft.is_changed_by(one):
            continue
        if own is None and (is_claim(key) or key in _ADDED_KEYS):
            draft = draft.adding(one)
        elif own and is_claim(key):
            rivals.append(one)
            warnings.append(Fact("two-claims", one=own.value, other=value))
        else:
            raise _fault(Text(f"{key}: {value}", one.entry.line), Fact("against-the-code"))
    table = draft.table(overrides)
    table.rival_states = [draft.adding(*rivals[: n + 1]).table(overrides).state for n in range(len(rivals))]
    table.warnings += warnings
    read = {one.entry.line for one in said}
    if skipped := [quotation(line) for line in message if line.line not in read]:
        table.warnings.append(Fact("message-skipped", lines=skipped))
    return table


def _typed_twin(draft: Draft, message: Sequence[Text], overrides: Overrides) -> Table | None:
    """The message's own table, if it is the code's table typed out. Any other is refused as a second result."""
    syntaxes = [Syntax(game.file_shape) for game in draft.database.all_games()]
    rows = [line for line in message if any(s.is_row(s.unwrapped(line)[0]) for s in syntaxes)]
    typed = None
    with suppress(CitydeckError):
        typed = typed_table(message, draft.database, overrides) if rows else None
    if typed and typed.city == draft.table(overrides).city:
        return typed
    if len(rows) > 1 or (typed and not typed.missing):
        raise CitydeckError(Fact("code-and-city", line=rows[0].line))
    return None


def _key_of(syntax: Syntax, line: Text) -> Entry | None:
    """A message's line as a key that bears on the table. A mail's own `Date:` does not."""
    entry = syntax.entry(line)
    if entry is None or entry.key in (*ABOUT_KEYS, "game", "format") or syntax.is_free_text(line, entry):
        return None
    return entry if syntax.knows(entry.key) else None


def _said(reader: Reader, message: Sequence[Text]) -> Iterator[Said]:
    """The message's keys and plain claims, each with the player that it is about."""
    names, syntax = [player.name for player in reader.players], Syntax(reader.file_shape)
    current = names[0] if len(names) == 1 else None
    for whole in message:
        line, sender = syntax.unwrapped(whole)
        entry = _key_of(syntax, line)
        if entry is None:
            found = claims_in(line, names)
        elif entry.key == "player":
            current, found = named_in(entry.value, names), []
        else:
            found = [Said(entry, named_in(line.text.partition(":")[0], names))] if entry.value else []
        for entry, player in found:
            if not reader.is_players(entry.key):
                yield Said(entry)
            elif (player := player or current or named_in(sender, names)) or entry.key == "unsure":
                yield Said(entry, player)
            else:
                raise _fault(line, Fact("whose-line", names=names))


def _fault(line: Text, cause: Fact) -> ReadError:
    return ReadError([Fault(Fact("at-text", text=line.text, cause=cause), line.line)])
