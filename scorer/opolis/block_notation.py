"""The ways to write a block."""

import re
from collections.abc import Sequence

from scorer.grid import OPPOSITE
from scorer.opolis.blocks import (
    PRINTABLE,
    ZONES,
    Block,
    in_order,
)
from scorer.reading.lines import Text
from scorer.reading.reader import BadCell
from scorer.wording.text import nearest

_ZONE_WORDS = {form: zone for zone in ZONES for form in (zone, zone[0])}
_ROAD_SIGNS = {"-": "ew", "|": "ns", "─": "ew", "│": "ns", "┌": "es", "┐": "sw", "└": "ne", "┘": "nw"}
_SIDE_WORDS = re.compile("(n)orth|(e)ast|(s)outh|(w)est")
_BLOCK = re.compile(rf"({'|'.join(ZONES)}|[cipr])(.*)")
# There is no grey square, so a white or a black one stands for industrial.
_SQUARES = {"🟦": "C", "🟩": "P", "🟧": "R", **dict.fromkeys("⬜◻◽⬛◼◾", "I")}
SQUARES = "".join(_SQUARES)
_SQUARE = re.compile(f"([{SQUARES}])\ufe0f?")
_DRAWN = re.compile("[─ ]([CIPR])[─ ]([─│┌┐└┘ ])[─ ]| (·)   ")  # A block as the terminal draws it.


def spelt_out(rows: Sequence[Text]) -> list[Text]:
    """Rows of coloured squares, or copied from the terminal, as words."""
    squares = {found[1] for row in rows for found in _SQUARE.finditer(row.text)}
    if squares & {*"⬜◻◽"} and squares & {*"⬛◼◾"}:
        raise BadCell("white and black squares could each be industrial. Write a dot for each empty cell.")
    if squares:
        return [row._replace(text=_unsquared(row.text)) for row in rows]
    drawn = [_DRAWN.findall(row.text + " " * 4) for row in rows]
    if any(re.search("─[CIPR]|[CIPR] [│┌└]", row.text) for row in rows) and not any(
        _DRAWN.sub("", row.text + " " * 4).strip() for row in rows
    ):
        return [
            row._replace(text=" ".join("".join(b).strip() for b in own)) for row, own in zip(rows, drawn, strict=True)
        ]
    return list(rows)


def _unsquared(text: str) -> str:
    words = _SQUARE.sub(lambda found: " " + _SQUARES[found[1]], text)
    return re.sub(" +", " ", re.sub("([.·])", r" \1 ", words)).strip(" ")


def parse_block(text: str) -> Block:
    found = _BLOCK.fullmatch(text.casefold())
    if found:
        zone, rest = _ZONE_WORDS[found[1]], found[2]
        if rest in _ROAD_SIGNS:
            return Block(zone, _ROAD_SIGNS[rest])
        sides = _SIDE_WORDS.sub(lambda side: side[0][0], re.sub(r"[ _/()-]", "", rest))
        if not sides.strip("nesw") and bool(sides) == bool(rest):
            if len(set(sides)) == len(sides) and len(sides) in (0, 2):
                return Block(zone, in_order(sides))
            whole = Block(zone, in_order(sides[0] + OPPOSITE[sides[0]]))
            raise BadCell(f"a road joins two different sides. Give both, as in '{whole}'.")
    near = nearest(text, ZONES, 0.7) if len(text) > 3 else nearest(text, map(str, PRINTABLE))
    hint = f"Did you mean '{near}'? " if near else ""
    raise BadCell(f"this is not a block. {hint}Write a zone (C, I, P, R) and two sides (n, e, s, w), or a dot.")
