"""QR codes and camera marks, as vector shapes."""

import re
from collections.abc import Sequence
from functools import lru_cache

import qrcode

from pnp.draw.colour import BLACK, INK, WHITE
from pnp.draw.pen import Box, Pen, rounded
from scorer.errors import CitydeckError
from scorer.formats import marks
from scorer.formats.card_id import CardId


def card_id(game: str, card: object, version: int = 1) -> str:
    return str(CardId(game, str(card), version))


def _path(modules: Sequence[Sequence[bool]]) -> str:
    """One path of row runs, so that no seam shows between modules."""
    return " ".join(
        f"{run.start()} {y} {len(run[0])} 1 re"
        for y, row in enumerate(modules)
        for run in re.finditer(b"\x01+", bytes(row))
    )


@lru_cache(maxsize=256)
def _qr(text: str) -> tuple[int, str]:
    # Trying all eight masks takes eight times as long, and a card id reads with any of them.
    code = qrcode.QRCode(border=0, mask_pattern=2 if text.startswith("CITYDECK:") else None)
    code.add_data(text)
    try:
        modules = code.get_matrix()
    except (qrcode.exceptions.DataOverflowError, ValueError):
        raise CitydeckError("this table is too large for a sheet's QR code. Shorten its notes.") from None
    return len(modules), _path(modules)


def qr_modules(text: str) -> int:
    return _qr(text)[0]


def draw_qr(pen: Pen, text: str, x: float, y: float, side: float) -> None:
    """The caller leaves a light margin around it."""
    count, path = _qr(text)
    with pen.at(x, y, scale=side / count):
        pen.solid(path, BLACK)


def draw_mark(pen: Pen, number: int | None, x: float, y: float) -> None:
    """A mark on its white plaque; x and y are the corner of the mark itself."""
    if number is not None and pen.look.marks:
        pen.solid(rounded(Box(x, y, marks.SIDE, marks.SIDE).grown(marks.QUIET), 0.9), WHITE)
        with pen.at(x, y, scale=marks.SIDE / 6):
            pen.solid(_path(marks.dark_modules(number)), INK)
