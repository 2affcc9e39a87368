"""Shapes on a ReportLab canvas, in millimetres with y running down.

Shapes and text go in as PDF operators, which is several times quicker than the canvas's path and text objects.
"""

import math
import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from pnp.draw.colour import INK, WHITE, channels, lighter
from pnp.draw.fonts import Typeface
from pnp.draw.paths import ellipse, polyline, rounded
from scorer.game import DeckT, Game, StateT
from scorer.languages.catalogue import Language, spoken
from scorer.languages.speaker import Speaker
from scorer.views import Art

POINT = 25.4 / 72  # In millimetres.
OUTLINE = 0.16
_FORM_REACH = 500  # Millimetres from a stamp's origin, past which a viewer clips it.
_FILL, _FILL_AND_STROKE = 0, 2  # PDF's modes of rendering text.
_PDF_VERSION = (1, 7)  # The first with the viewer preference for two-sided printing.
_THICKENING = 0.04  # Ems of outline that make a font without a bold file bold.

rl_config.useA85 = 0  # Binary streams are smaller, and quicker to write.

Size = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Look(NamedTuple):
    """The printing options that change how things are drawn."""

    low_ink: bool = False
    marks: bool = True
    font: Path | None = None
    language: Language | None = None  # Default: the process's.
    codes: bool = True  # Whether cards have QR codes.
    url: str | None = None  # The page that QR codes link to.
    notes: MutableMapping[Art, str] | None = None  # Gathers the warnings about pictures, from every pen of a job.


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in channels(colour))


@lru_cache(maxsize=256)
def _matrix(turn: float, scale: float | Size) -> tuple[str, float]:
    """A turn and a scale as PDF writes them, and how much they enlarge at least."""
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return f"{across * cos:.5f} {across * sin:.5f} {-down * sin:.5f} {down * cos:.5f}", min(abs(across), abs(down))


@lru_cache(maxsize=256)
def _moved(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.3f} {y:.3f} cm"


class _QuickDeflate:
    """A ReportLab stream filter. Its own takes over twice the time, for a file about a quarter smaller."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, 2)


class _Within:
    """Draws within a transform or a clip. A deck needs thousands, and `contextmanager` is several times slower."""

    def __init__(self, pen: "Pen", operators: str, enlarges: float = 1) -> None:
        self._pen, self._operators, self._enlarges = pen, operators, enlarges

    def __enter__(self) -> None:
        pen = self._pen
        pen.raw(self._operators)
        self._scale_before, pen.scale = pen.scale, pen.scale * self._enlarges

    def __exit__(self, *error: object) -> None:
        self._pen.scale = self._scale_before
        self._pen.raw("Q")


class Pen:
    """Draws one PDF, page by page."""

    def __init__(self, look: Look, title: str = "citydeck") -> None:
        self.look = look
        self.language = look.language or spoken()
        self.say = Speaker(language=self.language).say  # The words that all games share.
        self.regular, self.bold = Typeface(look.font, False), Typeface(look.font, True)
        self._displays = {"": self.bold}
        self._file = BytesIO()
        # `invariant` leaves out the clock, so the same input gives the same bytes.
        first_font: Any = self.regular.name  # Or the PDF names Helvetica, which is not embedded.
        self.canvas = Canvas(
            self._file,
            invariant=1,
            pageCompression=0,  # It has its own filter instead.
            initialFontName=first_font,
            lang=self.language.code,
            pdfVersion=_PDF_VERSION,
        )
        self.canvas._doc.defaultStreamFilters = [_QuickDeflate()]
        self.canvas.setTitle(title)
        self.canvas.setAuthor("citydeck")
        self.canvas.setCreator("citydeck")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.raw: Callable[[str], None] = self.canvas.addLiteral
        self.scale = 1.0  # How much the current drawing is enlarged on paper.
        self.pages = 0
        self.in_figure = False
        self._repeats: dict[Hashable, str] = {}
        self._forms: dict[Hashable, str] = {}
        self._set_lines: dict[tuple[str, float, Typeface], str] = {}

    def display(self, name: str) -> Typeface:
        """A game's display face, for `glyphs` and for measuring. Its capitals are 0.7 em high."""
        if name not in self._displays:
            self._displays[name] = Typeface(self.look.font, True, name)
        return self._displays[name]

    def words(self, game: Game[DeckT, StateT]) -> Speaker:
        return Speaker(game=game.sections, language=self.language)

    def start_page(self, size: Size) -> None:
        self.pages += 1
        self.canvas.setPageSize((size[0] / POINT, size[1] / POINT))
        self.raw(f"{1 / POINT:.6f} 0 0 {-1 / POINT:.6f} 0 {size[1] / POINT:.4f} cm 1 j")

    @property
    def operators(self) -> tuple[str, ...]:
        """All that has been drawn on this page."""
        return tuple(self.canvas._code)

    def discard_page(self) -> None:
        self.pages -= 1
        self.canvas._code.clear()

    def end_page(self) -> None:
        # ReportLab notes every use of a form, and then makes a reference for each.
        self.canvas._formsinuse = [*dict.fromkeys(self.canvas._formsinuse)]
        self.canvas.showPage()

    def bookmark(self, title: str) -> None:
        key = f"page{self.pages}-{title}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key)

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def at(self, x: float, y: float, turn: float = 0, scale: float | Size = 1) -> _Within:
        """Move the origin, turn clockwise by degrees, then scale."""
        matrix, enlarges = _matrix(turn, scale)
        return _Within(self, f"q {matrix} {x:.3f} {y:.3f} cm", enlarges)

    @contextmanager
    def illustrating(self) -> Iterator[None]:
        """Draw cards as an illustration: without codes or marks, and with text as small as the scale makes it."""
        before = self.look, self.scale, self.in_figure
        self.look, self.scale, self.in_figure = self.look._replace(marks=False, codes=False), 1, True
        yield
        self.look, self.scale, self.in_figure = before

    def clipped(self, box: Box, radius: float = 0) -> _Within:
        return _Within(self, f"q {rounded(box, radius)} W n")

    def place(self, key: Hashable, draw: Callable[[], None], x: float, y: float) -> None:
        """Like `stamp`, with the art's origin at x, y."""
        self.raw(_moved(x, y))
        self.stamp(key, draw)
        self.raw("Q")

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw art once, as a PDF form, and place it wherever the key comes again."""
        if (name := self._forms.get(key)) is None:
            name = self._forms[key] = f"a{len(self._forms)}"
            self._define(name, draw)
        self.canvas.doForm(name)

    def reserve(self, name: str) -> Callable[[Callable[[], None]], None]:
        """Keep a place for what cannot be drawn yet. Later, call the result with the drawing."""
        self.canvas.doForm(name)
        return partial(self._define, name)

    def _define(self, name: str, draw: Callable[[], None]) -> None:
        self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
        draw()
        self.canvas.endForm()

    def repeat(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Like `stamp`, but it copies the PDF operators, which is quicker for a few shapes. They may hold no stamp."""
        if (code := self._repeats.get(key)) is None:
            operators: list[str] = []
            page, self.raw = self.raw, operators.append
            draw()
            self.raw = page
            code = self._repeats[key] = " ".join(operators)
        self.raw(code)

    def tint(self, colour: str) -> str:
        """A fill as it prints: with low ink, outlines carry the shapes and fills only hint."""
        return lighter(colour, 0.62) if self.look.low_ink else colour

    def ground(self, colour: str) -> str:
        """A fill for a large area, which low ink makes paler still."""
        return lighter(colour, 0.5) if self.look.low_ink else colour

    def paint(
        self, path: str, fill: str | None, stroke: str | None = None, width: float = OUTLINE, at: Size | None = None
    ) -> None:
        filling = f"{_rgb(self.tint(fill))} rg " if fill else ""
        stroking = f"{_rgb(stroke)} RG {width:.2f} w " if stroke else ""
        code = f"{filling}{stroking}{path} {'B' if fill and stroke else 'f' if fill else 'S'}"
        self.raw(f"{_moved(*at)} {code} Q" if at else code)

    def solid(self, path: str, colour: str) -> None:
        """A fill that low ink leaves alone: codes, marks and small signs."""
        self.raw(f"{_rgb(colour)} rg {path} f")

    def veil(self, boxes: Sequence[Box], share: float) -> None:
        """Make what is already drawn in these boxes paler. It cannot be used inside a stamp."""
        if boxes:
            self.canvas.saveState()
            self.canvas.setFillAlpha(share)
            self.solid(" ".join(map(rounded, boxes)), WHITE)
            self.canvas.restoreState()

    def rect(self, box: tuple[float, ...], fill: str | None, stroke: str | None = None, radius: float = 0) -> None:
        self.paint(rounded(box, radius), fill, stroke)

    def outline(self, box: Box, colour: str, width: float, radius: float = 0) -> None:
        self.paint(rounded(box, radius), None, colour, width)

    def poly(self, points: Sequence[float], fill: str | None, stroke: str | None = None) -> None:
        self.paint(polyline(points) + " h", fill, stroke)

    def line(self, points: Sequence[float], colour: str = INK, width: float = OUTLINE) -> None:
        self.paint(polyline(points), None, colour, width)

    def lines(self, lines: Iterable[Sequence[float]], colour: str = INK, width: float = OUTLINE) -> None:
        self.paint(" ".join(map(polyline, lines)), None, colour, width)

    def rects(self, boxes: Iterable[tuple[float, ...]], fill: str, stroke: str | None = None) -> None:
        self.paint(" ".join(map(rounded, boxes)), fill, stroke)

    def ovals(self, spots: Iterable[Sequence[float]], fill: str, across: float = 1) -> None:
        """Each is given by its centre and its radius downwards, and is so many times as wide."""
        self.paint(" ".join(ellipse(x, y, radius * across, radius) for x, y, radius in spots), fill)

    def dashed(self, path: str, colour: str, width: float, dash: float, phase: float = 0) -> None:
        self.raw(f"[{dash:.3f}] {phase:.3f} d {_rgb(colour)} RG {width:.2f} w {path} S [] 0 d")

    def oval(self, x: float, y: float, radii: float | Size, fill: str | None, stroke: str | None = None) -> None:
        self.paint(ellipse(x, y, *(radii if isinstance(radii, tuple) else (radii, radii))), fill, stroke)

    def glyphs(self, text: str, x: float, baseline: float, size: float, colour: str, face: Typeface) -> None:
        """Set one line, with `size` in millimetres. For text that must fit a box, use `text.write`."""
        if (key := (text, size, face)) not in self._set_lines:
            self._set_lines[key] = self._set(*key)
        code = f"{_rgb(colour)} rg BT 1 0 0 -1 {x:.2f} {baseline:.2f} Tm {self._set_lines[key]} ET"
        self.raw(f"q {_rgb(colour)} RG {size * _THICKENING:.3f} w {code} Q" if face.thickened else code)

    def _set(self, text: str, size: float, face: Typeface) -> str:
        """The operators that choose a line's fonts and show its glyphs."""
        document, runs, kerning = self.canvas._doc, [], face.kerning(text)
        moves = (f"{-amount}" for amount in (*kerning, 0))
        for font, run in face.runs(text):
            if face.thickened:
                runs.append(f"{_FILL_AND_STROKE if font is face.thickened else _FILL} Tr")
            for subset, glyphs in font.splitString(run, document):
                shown = "".join(f"<{glyph:02x}>{next(moves)}" for glyph in glyphs) if kerning else f"<{glyphs.hex()}>"
                runs.append(f"{font.getSubsetInternalName(subset, document)} {size:.3f} Tf [{shown}] TJ")
        return " ".join(runs)
