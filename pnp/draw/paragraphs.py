"""Paragraphs with **bold** words, numbered steps and bullets."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.draw.colour import INK
from pnp.draw.pen import POINT, Box, Pen
from pnp.draw.text import BASELINE, FLOOR, SHRINK, too_long

_LEADING = 1.33
_BETWEEN = 0.45  # Ems between paragraphs.
_MARKER = re.compile(r"(?:([0-9]\.)|-) ")
_NOTE = re.compile("([†‡§])")  # Marks that refer to a note. They are set small and raised.
Word = list[tuple[str, bool]]  # Its pieces, and whether each is bold.


class _Run(NamedTuple):
    x: float
    baseline: float
    text: str
    bold: bool
    accented: bool = False
    raised: bool = False


class Typeset(NamedTuple):
    """Text that has been broken into lines, and can be drawn anywhere."""

    runs: Sequence[_Run]
    em: float
    height: float

    def draw(self, pen: Pen, x: float, y: float, accent: str = INK) -> None:
        for run in self.runs:
            face = pen.bold if run.bold else pen.regular
            size, lift = (0.8 * self.em, 0.25 * self.em) if run.raised else (self.em, 0)
            pen.glyphs(run.text, x + run.x, y + run.baseline - lift, size, accent if run.accented else INK, face)


def _width(pen: Pen, word: Word) -> float:
    return sum((pen.bold if bold else pen.regular).width(text) for text, bold in word)


def _lines(pen: Pen, text: str, room: float) -> Iterator[Word]:
    line: Word = []
    used, bold = 0.0, False
    for spelt in text.split(" "):
        word = [(piece, bold ^ bool(at % 2)) for at, piece in enumerate(spelt.split("**"))]
        gap = [(" ", bold)]
        bold = word[-1][1]
        # A word that is longer than a line, as in scripts without spaces, breaks anywhere.
        for part in [word] if _width(pen, word) <= room else [[(c, own)] for piece, own in word for c in piece]:
            if line and used + _width(pen, gap + part) > room:
                yield line
                line, used = [], 0
            part = gap + part if line else part
            line, used, gap = line + part, used + _width(pen, part), []
    yield line


def typeset(pen: Pen, paragraphs: Sequence[str], width: float, size: float, align: float = 0) -> Typeset:
    em, y = size * POINT, 0.0
    runs = []
    for paragraph in paragraphs:
        marker = _MARKER.match(paragraph)
        indent = (1.35 if marker[1] else 0.9) * em if marker else 0
        if marker:
            runs.append(_Run(0, y + BASELINE * em, marker[1] or "•", True, True))
        for line in _lines(pen, paragraph[marker.end() if marker else 0 :], (width - indent) / em):
            x = indent + (width - indent - _width(pen, line) * em) * align
            for bold, group in groupby((piece for piece in line if piece[0]), lambda piece: piece[1]):
                for text in filter(None, _NOTE.split("".join(text for text, _ in group))):
                    note = bool(_NOTE.match(text))
                    runs.append(_Run(x, y + BASELINE * em, text, bold or note, accented=note, raised=note))
                    x += _width(pen, [(text, bold)]) * em
            y += _LEADING * em
        y += _BETWEEN * em
    return Typeset(runs, em, max(0, y - _BETWEEN * em))


def write_paragraphs(
    pen: Pen, paragraphs: Sequence[str], box: Box, size: float, align: float = 0, accent: str = INK
) -> None:
    """Set paragraphs in a box. As with `write`, they shrink to fit, and are never clipped."""
    floor = FLOOR / pen.scale
    size = max(size, floor)
    while (text := typeset(pen, paragraphs, box.width, size, align)).height > box.height:
        if size == floor:
            raise too_long(" ".join(paragraphs))
        size = max(floor, size - SHRINK)
    text.draw(pen, box.x, box.y, accent)
