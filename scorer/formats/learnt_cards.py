"""The cards of a bought deck that a user has taught, as a file. docs/formats.md gives the format."""

import base64
import json
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

NAME, VERSION = "citydeck learnt cards", 1
WIDTH, HEIGHT = 126, 178  # Of a picture: a whole card of any shape, stretched to this.
_PICTURE_BYTES = WIDTH * HEIGHT * 3
_DAMAGED = Fact("learnt.damaged")


class LearntCard(NamedTuple):
    """One look of a card. Several may have the same name."""

    game: str
    name: str  # As a city file has it, but without points that the player counts.
    picture: str  # Made by `packed`.
    is_counted: bool = False  # Whether the player counts its points, as for a retail temple.
    is_retail: bool = False  # Whether it was taught in a table with `deck: retail`.

    @property
    def text(self) -> str:
        """Its cell in a city file. Points that are counted start at none."""
        return f"{self.name}=0" if self.is_counted else self.name


def packed(pixels: bytes) -> str:
    """`pixels` are rows of red, green and blue."""
    return base64.b64encode(zlib.compress(pixels)).decode()


def unpacked(picture: str) -> bytes:
    try:
        pixels = zlib.decompressobj().decompress(base64.b64decode(picture), _PICTURE_BYTES + 1)
    except (ValueError, zlib.error):
        raise CitydeckError(_DAMAGED) from None
    if len(pixels) != _PICTURE_BYTES:
        raise CitydeckError(_DAMAGED)
    return pixels


def encode(cards: Iterable[LearntCard]) -> str:
    """One card to a line."""
    cards = [*cards]
    _check_count(len(cards))
    lines = ",\n".join(json.dumps(card._asdict()) for card in cards)
    return f'{{"format": "{NAME}", "version": {VERSION}, "cards": [\n{lines}\n]}}\n'


def decode(data: bytes | str) -> list[LearntCard]:
    """An empty file has no cards. A picture is only checked when it is unpacked."""
    limits.check_size(len(data), limits.FILE_BYTES, Fact("reading.the-file"))
    if not data.strip():
        return []
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        raise CitydeckError(_DAMAGED if NAME in str(data[:200]) else Fact("learnt.other-file")) from None
    if not isinstance(file, dict) or file.get("format") != NAME:
        raise CitydeckError(Fact("learnt.other-file"))
    version, records = file.get("version"), file.get("cards")
    if type(version) is int and version > VERSION:
        raise CitydeckError(Fact("learnt.newer-file"))
    if version != VERSION or not isinstance(records, list):
        raise CitydeckError(_DAMAGED)
    _check_count(len(records))
    return [*map(_card, records)]


def _card(record: Any) -> LearntCard:
    kinds = LearntCard.__annotations__
    if not isinstance(record, dict) or any(type(record.get(key)) is not kind for key, kind in kinds.items()):
        raise CitydeckError(_DAMAGED)
    if record["name"].split() != [record["name"]] or len(record["name"]) > limits.NAME_LENGTH:
        raise CitydeckError(_DAMAGED)
    return LearntCard(**{key: record[key] for key in kinds})


def _check_count(count: int) -> None:
    if count > limits.LEARNT_CARDS:
        raise CitydeckError(Fact("learnt.too-many", limit=limits.LEARNT_CARDS))
