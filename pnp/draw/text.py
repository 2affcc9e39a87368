"""Sets text in a box. It wraps, then shrinks to a readable floor, then fails: it is never clipped."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import cycle, groupby
from typing import NamedTuple

from pnp.draw.colour import INK
from pnp.draw.fonts import Typeface
from pnp.draw.pen import POINT, Box, Pen
from scorer.database.fields import INVISIBLE
from scorer.errors import CitydeckError
from scorer.facts import Fact

FLOOR = 5.0  # Points, as printed.
LEADING = 1.27
BASELINE = 0.98  # Ems below the top of a line, which leaves room for accents.
_SHRINK = 0.25  # Points, at each try.
_FIRST_CJK = "\u2e80"
_PARAGRAPH_LEADING = 1.33
_BETWEEN = 0.45  # Ems between paragraphs.
_MARKER = re.compile(r"(?:([0-9]\.)|-) ")
_NOTE = re.compile("([†‡§])")  # Marks that refer to a note. They are set small and raised.
_BOLD = "\x01"  # Stands before each bold character of a paragraph, so that a line may break anywhere.
_CHARACTER = re.compile(f"{_BOLD}?.")
_BOLD_RUN = re.compile(f"((?:{_BOLD}. ?)+)")
_UNSEEN = re.compile("[\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # These only join or shade emoji.


class Style(NamedTuple):
    """How text is set. For titles, names and numbers, `Style(14, display="rome")` asks for a game's display face.

    "opolis" is a geometric sans, "urbo" a rounded one, and "rome" inscription capitals, with small capitals for lower
    case. Each has one weight. Other scripts fall back on Noto Sans Bold, and a user's `--font` comes before both.
    Rome's 1 looks like its I, so keep that face away from numbers that are scored.
    """

    size: float  # Points.
    bold: bool = False
    colour: str = INK
    align: float = 0  # 0 is left, 0.5 centred and 1 right.
    rise: float = 0  # Likewise: 0 is the top of the box, and 1 the bottom.
    display: str = ""

    @property
    def line_height(self) -> float:
        return self.size * POINT * LEADING


def centred(size: float, bold: bool = True, colour: str = INK, display: str = "") -> Style:
    return Style(size, bold, colour, 0.5, 0.5, display)


def _face(pen: Pen, style: Style) -> Typeface:
    return pen.display(style.display) if style.bold or style.display else pen.regular


@lru_cache(maxsize=16)  # A text is tried at several sizes in turn.
def _measured(text: str, width_of: Callable[[str], float]) -> list[list[tuple[str, float]]]:
    """Each paragraph's words, with their widths in ems. A no-break space ends no word."""
    paragraphs = (text if text.isascii() else text.translate(INVISIBLE)).split("\n")
    return [[(word, width_of(word)) for word in paragraph.split(" ") if word] for paragraph in paragraphs]


def _lines(text: str, width_of: Callable[[str], float], room: float, split: bool = True) -> list[tuple[str, float]]:
    """Lines with their widths in ems. A word that is too long breaks anywhere, or without `split` gives no lines."""
    lines = []
    space = width_of(" ")
    for paragraph in _measured(text, width_of):
        line, used = "", 0.0
        for word, width in paragraph:
            if line and used + space + width <= room:
                line, used = f"{line} {word}", used + space + width
                continue
            if line:
                lines.append((line, used))
            line, used = word, width
            if width > room:
                if not split:
                    return []
                line, used = "", 0.0
                for character in _CHARACTER.findall(word):
                    if line and used + width_of(character) > room:
                        lines.append((line, used))
                        line, used = "", 0.0
                    line, used = line + character, used + width_of(character)
        lines.append((line, used))
    return lines


def wrapped(pen: Pen, text: str, width: float, style: Style) -> list[str]:
    """Lines that fit this width at full size, for text that may run as long as it needs."""
    return [line for line, _ in _lines(text, _face(pen, style).width, width / (style.size * POINT) - 1e-6)]


def sizes(pen: Pen, text: str, size: float, step: float = _SHRINK) -> Iterator[float]:
    """The sizes to try for a text, in points, down to the floor. Asking for one more is an error."""
    while size > FLOOR / pen.scale:
        yield size
        size -= step
    yield FLOOR / pen.scale
    raise CitydeckError(Fact("paper.text-too-long", text=" ".join(text.split()), size=f"{FLOOR:g}"))


def write(pen: Pen, text: str, box: Box, style: Style) -> None:
    face, unspaced = _face(pen, style), not text.isascii() and max(text) >= _FIRST_CJK
    for size in sizes(pen, text, style.size):
        em = size * POINT
        # Scripts without spaces must break anywhere; others do so only as a last resort.
        lines = _lines(text, face.width, box.width / em, unspaced or size == FLOOR / pen.scale)
        if lines and len(lines) * em * LEADING <= box.height + 1e-6:
            break
    top = box.y + (box.height - len(lines) * em * LEADING) * style.rise
    for number, (line, width) in enumerate(lines):
        if line:
            x = box.x + (box.width - width * em) * style.align
            pen.glyphs(line, x, top + em * (number * LEADING + BASELINE), em, style.colour, face)


def lettering(pen: Pen, text: str, size: float, y: float = 0, colour: str = INK, display: str = "") -> None:
    """A number or a sign, bold and centred on the origin. `size` is in millimetres."""
    face = pen.display(display)
    pen.glyphs(text, -face.width(text) * size / 2, y + 0.36 * size, size, colour, face)


class _Run(NamedTuple):
    text: str
    x: float
    baseline: float
    size: float
    face: Typeface
    accented: bool = False


class Typeset(NamedTuple):
    """Text that has been broken into lines, and can be drawn anywhere."""

    runs: Sequence[_Run]
    height: float

    def lines(self, size: float) -> list["Typeset"]:
        """A single paragraph, set at this size, as a text for each line."""
        pitch = size * POINT * _PARAGRAPH_LEADING
        return [
            Typeset([run._replace(baseline=run.baseline - number * pitch) for run in runs], pitch)
            for number, runs in groupby(self.runs, lambda run: run.baseline // pitch)
        ]

    def draw(self, pen: Pen, x: float, y: float, accent: str = INK) -> None:
        for run in self.runs:
            pen.glyphs(run.text, x + run.x, y + run.baseline, run.size, accent if run.accented else INK, run.face)


def _bolded(text: str) -> str:
    """With `_BOLD` in place of the stars around bold words."""
    return "".join(re.sub("(?=[^ ])", _BOLD, piece) if at % 2 else piece for at, piece in enumerate(text.split("**")))


def _faced(pen: Pen, text: str) -> list[tuple[str, Typeface]]:
    """A bolded text in pieces, each with its face."""
    return [*zip((piece.replace(_BOLD, "") for piece in _BOLD_RUN.split(text)), cycle((pen.regular, pen.bold)))]


def _width(pen: Pen, word: str) -> float:
    return sum(face.width(text) for text, face in _faced(pen, word)) if _BOLD in word else pen.regular.width(word)


def typeset(pen: Pen, paragraphs: Sequence[str], width: float, size: float, align: float = 0) -> Typeset:
    """Paragraphs with **bold** words, numbered steps and bullets."""
    em, y = size * POINT, 0.0
    runs = []
    for paragraph in paragraphs:
        marker = _MARKER.match(paragraph)
        indent = (1.35 if marker[1] else 0.9) * em if marker else 0
        if marker:
            runs.append(_Run(marker[1] or "•", 0, y + BASELINE * em, em, pen.bold, True))
        body = _bolded(paragraph[marker.end() if marker else 0 :])
        for line, used in _lines(body, partial(_width, pen), (width - indent) / em):
            x = indent + (width - indent - used * em) * align
            for piece, face in _faced(pen, line):
                for text in filter(None, _NOTE.split(piece)):
                    if _NOTE.match(text):
                        runs.append(_Run(text, x, y + (BASELINE - 0.25) * em, 0.8 * em, pen.bold, True))
                    else:
                        runs.append(_Run(text, x, y + BASELINE * em, em, face))
                    x += face.width(text) * em
            y += _PARAGRAPH_LEADING * em
        y += _BETWEEN * em
    return Typeset(runs, max(0, y - _BETWEEN * em))


def write_paragraphs(
    pen: Pen, paragraphs: Sequence[str], box: Box, size: float, align: float = 0, accent: str = INK
) -> None:
    """Set paragraphs in a box. As with `write`, they shrink to fit, and are never clipped."""
    tries = (typeset(pen, paragraphs, box.width, own, align) for own in sizes(pen, " ".join(paragraphs), size))
    next(text for text in tries if text.height <= box.height).draw(pen, box.x, box.y, accent)


class StandIns:
    """Called with a text, it puts '?' for what the font lacks. A name that loses characters gets its seat's number."""

    def __init__(self, pen: Pen, names: Sequence[str]) -> None:
        self._faces = pen.regular, pen.bold
        self.used = False
        self._names = {
            name: f"{own} ({seat})" for seat, name in enumerate(names, 1) if (own := self._marked(name)) != name
        }
        self._pattern = re.compile("|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)")

    def __call__(self, text: str) -> str:
        return self._marked(self._pattern.sub(lambda found: self._names[found[0]], text))

    def _marked(self, text: str) -> str:
        lacking = {character for character in {*text} - {"\n"} if not all(face.has(character) for face in self._faces)}
        self.used |= bool(lacking)
        return "".join(("" if _UNSEEN.match(c) else "?") if c in lacking else c for c in text)
