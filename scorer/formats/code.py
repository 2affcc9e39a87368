"""The result code: a whole table in one short line. docs/formats.md gives the format.

Codes are on paper, so version 1 can never change: not the layout, and not the lists in `code_vocabulary.py`.
"""

import base64
import re
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, grid_rows, key_line
from scorer.formats.code_vocabulary import END, LITERAL, NUMBERED, UNNUMBERED

VERSION = 1

# Crockford's base 32 has no I, L, O or U, and suits a QR code's compact alphanumeric mode.
_STANDARD, _ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_STANDARD, _ALPHABET)
_READ = str.maketrans(_ALPHABET + "OIL", _STANDARD + "ABB")
_CODE = re.compile(r"(?:\S*#)?CD([0-9]{1,4})-([^:./\\]*)", re.IGNORECASE)
_SPELT_OUT = 255  # In place of a game's number.
_DAMAGED = Fact("reading.damaged-code")


class Decoded(NamedTuple):
    game: str
    fingerprint: bytes
    text: str


def looks_like_code(text: str) -> bool:
    """A code, or a link that ends in one."""
    return _CODE.fullmatch(text.strip()) is not None


def link(code: str, base: str | None) -> str:
    """After the `#`, the table stays in the browser and out of server logs."""
    return f"{base.partition('#')[0]}#{code}" if base else code


def encode(game: str, fingerprint: bytes, stanzas: Sequence[Stanza]) -> str:
    lines = [] if game in NUMBERED else [f"game: {game}\n"]
    for stanza in stanzas:
        lines += [key_line(key, value) + "\n" for key, value in stanza.keys.items()]
        lines += [(" ".join(row).rstrip(" .") or ".") + " \n" for row in grid_rows(stanza.grid)]
    bits = "".join(_pack("".join(lines), game))
    bits += "0" * (-len(bits) % 8)
    data = (
        bytes([[*NUMBERED].index(game) if game in NUMBERED else _SPELT_OUT])
        + fingerprint
        + int(bits, 2).to_bytes(len(bits) // 8)
    )
    data += zlib.crc32(data).to_bytes(4)
    return f"CD{VERSION}-{_base32(data)}"


def decode(code: str) -> Decoded:
    if len(code) > limits.CODE_LENGTH:
        raise CitydeckError(Fact("reading.long-code", limit=limits.CODE_LENGTH))
    found = _CODE.fullmatch(code.strip())
    if found is None:
        raise CitydeckError(Fact("reading.no-code"))
    newer = CitydeckError(Fact("reading.newer-code"))
    if int(found[1]) > VERSION:
        raise newer
    letters = re.sub(r"[\s-]", "", found[2]).upper()
    try:
        data = base64.b32decode(letters.translate(_READ) + "=" * (-len(letters) % 8))
    except ValueError:
        raise CitydeckError(_DAMAGED) from None
    # Writing it again catches a slip in the last character's spare bits.
    intact = _base32(data) == letters.translate(_READ).translate(_WRITE) and "U" not in letters
    if int(found[1]) < 1 or len(data) < 10 or not intact or zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise CitydeckError(_DAMAGED)
    if len(NUMBERED) <= data[0] < _SPELT_OUT:
        raise newer
    game = [*NUMBERED][data[0]] if data[0] < _SPELT_OUT else ""
    try:
        text = _unpack("".join(f"{byte:08b}" for byte in data[5:-4]), game)
    except (ValueError, IndexError):
        raise CitydeckError(_DAMAGED) from None
    limits.check_size(len(text), limits.TEXT_BYTES, Fact("reading.the-unpacked-code"))
    text = f"game: {game}\n{text}" if game else text
    return Decoded(text.partition("\n")[0].removeprefix("game: "), data[1:5], text)


def _base32(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(_WRITE)


@cache
def _word_pattern(game: str) -> re.Pattern[str]:
    longest_first = sorted(filter(None, NUMBERED.get(game, UNNUMBERED)), key=len, reverse=True)
    return re.compile(f"({'|'.join(map(re.escape, longest_first))})")


def _number(value: int) -> str:
    """An exponential-Golomb code of order 2: 3 bits for 0 to 3, 5 bits for 4 to 11, and so on."""
    digits = f"{value + 4:b}"
    return "0" * (len(digits) - 3) + digits


def _pack(text: str, game: str) -> Iterator[str]:
    index = {word: number for number, word in enumerate(NUMBERED.get(game, UNNUMBERED))}
    run = ""
    for at, piece in enumerate([*_word_pattern(game).split(text), END]):
        # Inside prose, a one-letter word costs more than it saves.
        if at % 2 == 0 or (run and len(piece) == 1 and piece != "\n"):
            run += piece
            continue
        if run:
            data, run = run.encode(), ""
            yield _number(index[LITERAL]) + _number(len(data)) + "".join(f"{byte:08b}" for byte in data)
        yield _number(index[piece])


def _unpack(bits: str, game: str) -> str:
    words = NUMBERED.get(game, UNNUMBERED)
    at = 0

    def number() -> int:
        nonlocal at
        start = bits.index("1", at)
        at = 2 * start - at + 3
        return int(bits[start:at], 2) - 4

    pieces = []
    while (word := words[number()]) != END:
        if word is LITERAL:
            size = number()
            if at + 8 * size > len(bits):
                raise ValueError("the run is cut short")
            word = int(bits[at : at + 8 * size], 2).to_bytes(size).decode()
            at += 8 * size
        pieces.append(word)
    return "".join(pieces)
