"""QR codes and camera marks, as vector shapes."""

import re
from collections.abc import Sequence
from functools import lru_cache

import qrcode

from pnp.draw.colour import BLACK, INK, WHITE
from pnp.draw.pen import Box, Pen, rounded
from scorer.errors import CitydeckError
from scorer.formats import marks
from scorer.formats.card_id import CardId, card_id_in
from scorer.formats.code import link

CARD_CODE = 11.0  # Its side, on a poker card.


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
    card = card_id_in(text)
    level = qrcode.ERROR_CORRECT_L if card and "#" in text else qrcode.ERROR_CORRECT_M  # To keep a card's link small.
    code = qrcode.QRCode(border=0, mask_pattern=2 if card else None, error_correction=level)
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


def draw_card_code(pen: Pen, id: CardId, x: float, y: float) -> None:
    """On a white plaque, which is its light margin."""
    if pen.look.codes:
        pen.solid(rounded(Box(x, y, CARD_CODE, CARD_CODE).grown(1.3), 1), WHITE)
        draw_qr(pen, link(str(id), pen.look.url), x, y, CARD_CODE)


def draw_mark(pen: Pen, number: int | None, x: float, y: float) -> None:
    """A mark on its white plaque; x and y are the corner of the mark itself."""
    if number is not None and pen.look.marks is not False:
        pen.solid(rounded(Box(x, y, marks.SIDE, marks.SIDE).grown(marks.QUIET), 0.9), WHITE)
        with pen.at(x, y, scale=marks.SIDE / 6):
            pen.solid(_path(marks.dark_modules(number)), INK)
