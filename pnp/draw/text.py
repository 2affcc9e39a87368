"""Sets text in a box. It wraps, then shrinks to a readable floor, then fails: it is never clipped."""

from functools import lru_cache
from typing import NamedTuple

from pnp.draw.colour import INK
from pnp.draw.fonts import Typeface
from pnp.draw.pen import POINT, Box, Pen
from scorer.database.fields import INVISIBLE
from scorer.errors import CitydeckError
from scorer.text import quoted

FLOOR = 5.0  # Points, as printed.
LEADING = 1.27
BASELINE = 0.98  # Ems below the top of a line, which leaves room for accents.
SHRINK = 0.25  # Points, at each try.
_FIRST_CJK = "\u2e80"


class Style(NamedTuple):
    size: float  # Points.
    bold: bool = False
    colour: str = INK
    align: float = 0  # 0 is left, 0.5 centred and 1 right.
    rise: float = 0  # Likewise: 0 is the top of the box, and 1 the bottom.

    @property
    def line_height(self) -> float:
        return self.size * POINT * LEADING


def centred(size: float, bold: bool = True, colour: str = INK) -> Style:
    return Style(size, bold, colour, 0.5, 0.5)


def _face(pen: Pen, style: Style) -> Typeface:
    return pen.bold if style.bold else pen.regular


@lru_cache(maxsize=16)  # A text is tried at several sizes in turn.
def _measured(text: str, face: Typeface) -> list[list[tuple[str, float]]]:
    """Each paragraph's words, with their widths in ems. A no-break space ends no word."""
    paragraphs = (text if text.isascii() else text.translate(INVISIBLE)).split("\n")
    return [[(word, face.width(word)) for word in paragraph.split(" ") if word] for paragraph in paragraphs]


def _lines(text: str, face: Typeface, room: float, split_words: bool) -> list[tuple[str, float]] | None:
    """Lines with their widths in ems, or None if a word is too long and may not be split."""
    lines = []
    space = face.width(" ")
    for paragraph in _measured(text, face):
        line, used = "", 0.0
        for word, width in paragraph:
            if line and used + space + width <= room:
                line, used = f"{line} {word}", used + space + width
                continue
            if line:
                lines.append((line, used))
            line, used = word, width
            if width > room:
                if not split_words:
                    return None
                line, used = "", 0.0
                for character in word:
                    if line and used + face.width(character) > room:
                        lines.append((line, used))
                        line, used = "", 0.0
                    line, used = line + character, used + face.width(character)
        lines.append((line, used))
    return lines


def wrapped(pen: Pen, text: str, width: float, style: Style) -> list[str]:
    """Lines that fit this width at full size, for text that may run as long as it needs."""
    room = width / (style.size * POINT) - 1e-6
    return [line for line, _ in _lines(text, _face(pen, style), room, True) or ()]


def too_long(text: str) -> CitydeckError:
    return CitydeckError(f"the text {quoted(' '.join(text.split()))} does not fit, even at {FLOOR:g} pt. Shorten it.")


def write(pen: Pen, text: str, box: Box, style: Style) -> None:
    face, floor = _face(pen, style), FLOOR / pen.scale
    size = max(style.size, floor)
    unspaced = not text.isascii() and max(text) >= _FIRST_CJK
    while True:
        em = size * POINT
        # Scripts without spaces must break anywhere; others do so only as a last resort.
        lines = _lines(text, face, box.width / em, size == floor or unspaced)
        if lines is not None and len(lines) * em * LEADING <= box.height + 1e-6:
            break
        if size == floor:
            raise too_long(text)
        size = max(floor, size - SHRINK)
    top = box.y + (box.height - len(lines) * em * LEADING) * style.rise
    for number, (line, width) in enumerate(lines):
        if line:
            x = box.x + (box.width - width * em) * style.align
            pen.glyphs(line, x, top + em * (number * LEADING + BASELINE), em, style.colour, face)
