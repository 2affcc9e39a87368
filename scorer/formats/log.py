"""A play as the log stores it, and the log's export. People keep these files, so a key can never change.

Older versions lack keys that have a default in `Play`. docs/formats.md gives the format.
"""

import base64
import datetime
import json
import re
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

NAME, VERSION = "citydeck log", 3
ID = re.compile("[0-9a-f]{16}")
_HEAD = re.compile(rb'\{"format": "citydeck log", "version": ([0-9]{1,9}), "games": \[')


class Play(NamedTuple):
    """One game that was played. Its figures are kept as scored, so that a log opens without its card database."""

    id: str  # It lasts through corrections, exports and imports.
    date: str
    game: str
    verdict: str  # Of the table alone: its totals are citydeck's, whatever was claimed.
    title: str
    totals: Mapping[str, int]  # By player.
    winners: Sequence[str]
    conditions: Sequence[int]
    difficulty: str
    target: int | None
    code: str
    time: str = ""  # As in 19:30, if it is known.
    players: str = ""  # The names in a team.
    ranks: Mapping[str, int] = {}  # By player, where they play against each other.
    assisted: str = ""  # HINTS or COACH, if the players did not find every move themselves.
    again: bool = False  # Whether it was added although the log had the same table.
    created: int = 0  # Milliseconds since 1970. It orders the plays of one day.
    changed: int = 0  # Likewise. Of two copies of one play, the one that was corrected last is kept.
    other_ids: Sequence[str] = []  # Its ids in other logs, where the same game was logged too.
    earlier: Sequence[Mapping[str, Any]] = []  # The tables that it had before, each with the EARLIER_KEYS.


HINTS, COACH = "hints", "coach"
EARLIER_KEYS = "date", "time", "game", "conditions", "totals", "code"


class Stored(NamedTuple):
    """What a log or an export holds."""

    plays: list[Play]
    damaged: dict[str, Fact]  # What is wrong with each record that cannot be read, by its id or its number.


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= limits.CODE_LENGTH


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**15


def _matches(pattern: str) -> Callable[[object], bool]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value) is not None


def _is_date(value: Any) -> bool:
    try:
        return bool(datetime.date.fromisoformat(value).isoformat() == value)
    except (TypeError, ValueError):
        return False


def _is_number_by_name(value: object) -> bool:
    return isinstance(value, dict) and all(map(_is_number, value.values()))


def _is_earlier(value: object) -> bool:
    if not isinstance(value, dict) or value.keys() != {*EARLIER_KEYS}:
        return False
    return all(_SHAPES[key](value[key]) for key in EARLIER_KEYS)


_SHAPES: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("game", "verdict", "title", "difficulty", "code", "players", "assisted"), _is_text),
    **dict.fromkeys(("totals", "ranks"), _is_number_by_name),
    **dict.fromkeys(("created", "changed"), _is_number),
    "id": _matches(ID.pattern),
    "date": _is_date,
    "time": _matches("(([01][0-9]|2[0-3]):[0-5][0-9])?"),
    "winners": lambda value: isinstance(value, list) and all(map(_is_text, value)),
    "conditions": lambda value: isinstance(value, list) and all(map(_is_number, value)),
    "target": lambda value: value is None or _is_number(value),
    "again": lambda value: isinstance(value, bool),
    "other_ids": lambda value: isinstance(value, list) and all(map(_SHAPES["id"], value)),
    "earlier": lambda value: isinstance(value, list) and all(map(_is_earlier, value)),
}


def from_records(records: Iterable[tuple[str, object]]) -> Stored:
    """Reads parsed JSON records, each with its name. Plays of version 1 keep the order that they come in."""
    stored = Stored([], {})
    for place, (name, record) in enumerate(records, 1):
        if not isinstance(record, dict):
            stored.damaged[name] = Fact("reading.unreadable-play")
            continue
        values: dict[str, Any] = Play._field_defaults | {"created": place} | record
        if wrong := next((key for key, fits in _SHAPES.items() if key not in values or not fits(values[key])), None):
            stored.damaged[name] = Fact("reading.improper-play", key=wrong)
        else:
            stored.plays.append(Play(**{key: values[key] for key in _SHAPES}))
    return stored


def parsed(data: bytes) -> object:
    """None if it is not JSON."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def encode(plays: Iterable[Play]) -> bytes:
    """One play to a line."""
    lines = ",\n".join(json.dumps(_exported(play)) for play in plays)
    return f'{{"format": "{NAME}", "version": {VERSION}, "games": [\n{lines}\n]}}\n'.encode()


def _exported(play: Play) -> dict[str, Any]:
    """Most plays have no past, and take no room for it."""
    return {key: value for key, value in play._asdict().items() if value or key not in ("other_ids", "earlier")}


def check_importable(plays: Collection[Play]) -> None:
    """Refuses plays whose export would be past a limit of `decode`."""
    if len(plays) > limits.LOG_PLAYS or len(encode(plays)) > limits.LOG_BYTES:
        raise CitydeckError(Fact("reading.log-full", plays=limits.LOG_PLAYS, most=limits.LOG_BYTES // limits.MB))


def check_readable(play: Play) -> None:
    """Refuses a play that would be read back as damaged."""
    if why := from_records([(play.id, play._asdict())]).damaged.get(play.id):
        raise CitydeckError(Fact("reading.unstorable-play", why=why))


def details_of(play: Play) -> str:
    """A whole play as one word that any shell passes on. It is packed against its code, and opens only with that."""
    packer = zlib.compressobj(zdict=play.code.encode())
    packed = packer.compress(json.dumps(_exported(play)).encode()) + packer.flush()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def from_details(details: str, code: str) -> Play:
    with suppress(ValueError, zlib.error):
        unpacker = zlib.decompressobj(zdict=code.encode())
        record = unpacker.decompress(base64.urlsafe_b64decode(details + "=="), limits.LOG_BYTES)
        if unpacker.eof and (plays := from_records([("", parsed(record))]).plays):
            return plays[0]
    raise CitydeckError(Fact("reading.no-removed-play"))


def decode(data: bytes) -> Stored:
    limits.check_size(len(data), limits.LOG_BYTES, Fact("reading.the-exported-log"))
    log = parsed(data)
    if log is None and (head := _HEAD.match(data)):
        log = {"format": NAME, "version": int(head[1]), "games": [*_line_by_line(data[head.end() :])]}
    if not isinstance(log, dict) or log.get("format") != NAME or not _is_number(log.get("version")):
        raise CitydeckError(Fact("reading.no-log"))
    if log["version"] > VERSION:
        raise CitydeckError(Fact("reading.newer-log"))
    if not isinstance(log.get("games"), list):
        raise CitydeckError(Fact("reading.damaged-log"))
    _check_count(len(log["games"]))
    return from_records((f"number {number}", record) for number, record in enumerate(log["games"], 1))


def _line_by_line(games: bytes) -> Iterator[object]:
    """What can be saved of a damaged export. If it is cut short, its end counts as one damaged record."""
    _check_count(games.count(b"\n") - 2)
    *lines, last = games.strip().split(b"\n")
    yield from (parsed(line.strip().removesuffix(b",")) for line in lines)
    if last != b"]}":
        yield None


def _check_count(plays: int) -> None:
    if plays > limits.LOG_PLAYS:
        raise CitydeckError(Fact("reading.many-plays", limit=limits.LOG_PLAYS))
