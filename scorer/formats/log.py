"""The log's export, version 1. People keep these files, so a key can never change. docs/formats.md gives the format."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from scorer import limits
from scorer.errors import CitydeckError

NAME, VERSION = "citydeck log", 1


class Logged(NamedTuple):
    """One game. Its figures are kept as they were scored, so that a log opens without its card database."""

    id: str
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


def id_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= limits.CODE_LENGTH


def _number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**15


def _like(pattern: str) -> Callable[[object], bool]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value) is not None


_SHAPES: dict[str, Callable[[Any], bool]] = {
    "id": _like("[0-9a-f]{16}"),
    "date": _like("[0-9]{4}-[0-9]{2}-[0-9]{2}"),
    "game": _text,
    "verdict": _text,
    "title": _text,
    "totals": lambda value: isinstance(value, dict) and all(map(_number, value.values())),
    "winners": lambda value: isinstance(value, list) and all(map(_text, value)),
    "conditions": lambda value: isinstance(value, list) and all(map(_number, value)),
    "difficulty": _text,
    "target": lambda value: value is None or _number(value),
    "code": _text,
}


def from_json(games: object) -> list[Logged]:
    if not isinstance(games, list):
        raise CitydeckError("this log is damaged: it has no list of games.")
    for number, game in enumerate(games, 1):
        for key, fits in _SHAPES.items():
            if not isinstance(game, dict) or key not in game or not fits(game[key]):
                raise CitydeckError(f"this log is damaged: game {number} has no proper '{key}'.")
    return [Logged(**{key: game[key] for key in _SHAPES}) for game in games]


def encode(games: Iterable[Logged]) -> bytes:
    """One game to a line."""
    lines = ",\n".join(json.dumps(game._asdict()) for game in games)
    return f'{{"format": "{NAME}", "version": {VERSION}, "games": [\n{lines}\n]}}\n'.encode()


def decode(data: bytes) -> list[Logged]:
    limits.check_size(len(data), limits.FILE_BYTES, "the file")
    try:
        log = json.loads(data)
    except (ValueError, RecursionError):
        cut_short = NAME.encode() in data[:100]
        raise CitydeckError("this log is damaged or cut short." if cut_short else "this is no exported log.") from None
    if not isinstance(log, dict) or log.get("format") != NAME or not _number(log.get("version")):
        raise CitydeckError("this is no exported log.")
    if log["version"] > VERSION:
        raise CitydeckError("this log is from a newer version of citydeck. Upgrade to read it.")
    return from_json(log.get("games"))
