"""QR codes and camera marks, as vector shapes."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from pnp.draw.colour import BLACK, INK, WHITE
from pnp.draw.paths import rounded
from pnp.draw.pen import Box, Pen
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats import marks
from scorer.formats.card_id import CardId
from scorer.formats.code import link

_CARD_CODE = 8.5  # Its side on paper, in millimetres. Smaller cards give it more of their room, up to `_ROOM`.
_ROOM = 11.0
_DARK = re.compile(b"\x01+")
_ON_BLACK = bytes([1]) + bytes(255)  # Turns a picture's shades into dark modules.


def _path(modules: Sequence[Sequence[int]]) -> str:
    """The dark modules as one path, with a rectangle for each run in a row, so that no seam shows between them."""
    rows = b"\0".join(map(bytes, modules))  # A light module ends each row's last run.
    return " ".join(map(_rectangles(len(modules) + 1), map(re.Match.span, _DARK.finditer(rows))))


@cache
def _rectangles(pitch: int) -> Callable[[tuple[int, int]], str]:
    """Gives the rectangle for a run of modules, in rows of this length. A deck's codes repeat most of their runs."""

    @lru_cache(maxsize=8192)
    def rectangle(span: tuple[int, int]) -> str:
        y, x = divmod(span[0], pitch)
        return f"{x} {y} {span[1] - span[0]} 1 re"

    return rectangle


@lru_cache(maxsize=256)
def _qr(text: str) -> tuple[int, str]:
    """A sheet's QR code: its width in modules, and its path. It is pure Python, since the app makes sheets too."""
    import qrcode

    code = qrcode.QRCode(border=0)
    code.add_data(text)
    try:
        modules = code.get_matrix()
    except (qrcode.exceptions.DataOverflowError, ValueError):
        raise CitydeckError(Fact("paper.code-too-large")) from None
    return len(modules), _path(modules)


def _card_qr(text: str, level: str) -> tuple[int, str]:
    """A card's QR code. ZXing writes it, since the pure-Python writer would take a third of the printing time."""
    import zxingcpp

    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level=level)
    picture: Any = code.to_image(scale=1, add_quiet_zones=False)
    count, dark = picture.shape[0], bytes(memoryview(picture)).translate(_ON_BLACK)
    return count, _path([dark[start : start + count] for start in range(0, len(dark), count)])


def qr_modules(text: str) -> int:
    return _qr(text)[0]


def draw_qr(pen: Pen, text: str, x: float, y: float, side: float) -> None:
    """Draw a QR code. The caller must leave a light margin around it."""
    _draw(pen, *_qr(text), x, y, side)


def _draw(pen: Pen, count: int, path: str, x: float, y: float, side: float) -> None:
    with pen.at(x, y, scale=side / count):
        pen.solid(path, BLACK)


def draw_card_code(pen: Pen, id: CardId, left: float, bottom: float) -> None:
    """Draw a card's id as a QR code, on a white plate that gives it a light margin."""
    if pen.look.codes:
        side = _ROOM if pen.look.url else min(_ROOM, _CARD_CODE / pen.scale)
        pen.solid(rounded(Box(left, bottom - side, side, side).grown(1), 1), WHITE)
        level = "L" if pen.look.url else "M"  # Less error correction keeps a link small.
        _draw(pen, *_card_qr(link(str(id), pen.look.url), level), left, bottom - side, side)


def draw_mark(pen: Pen, number: int | None, x: float, y: float) -> None:
    """A mark on its white plate; x and y are the corner of the mark itself."""
    if number is not None and pen.look.marks:
        pen.solid(rounded(Box(x, y, marks.SIDE, marks.SIDE).grown(marks.QUIET), 0.9), WHITE)
        with pen.at(x, y, scale=marks.SIDE / 6):
            pen.solid(_path(marks.dark_modules(number)), INK)
