"""The embedded fonts, and a user's own in front of them."""

import struct
import zlib
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import Speaker

FOLDER = Path(__file__).parent.parent / "fonts"
_KERN_HEAD = 18  # Bytes.


@cache
def _load(path: Path) -> TTFont:
    try:
        limits.check_size(path.stat().st_size, limits.FILE_BYTES, Speaker().say("paper.the-font", file=path))
        font = TTFont(f"{path.stem}-{zlib.crc32(bytes(path)):x}", str(path))
        if path.parent != FOLDER:  # ReportLab takes two fonts with one internal name for the same font.
            font.face.name += b"-%x" % zlib.crc32(path.read_bytes())
    except CitydeckError:
        raise
    except OSError as error:
        raise CitydeckError(Fact("paper.font-unread", file=path, why=error.strerror)) from None
    except Exception as error:  # ReportLab passes on whatever a damaged font makes its parser raise.
        raise CitydeckError(Fact("paper.font-unusable", file=path)) from error
    registerFont(font)
    return font


@cache
def _kerning(font: TTFont) -> dict[tuple[int, int], int]:
    """Thousandths of an em to add between two glyphs. A display font's `kern` table is one plain list of them."""
    pairs = struct.iter_unpack(">HHh", font.face.get_table("kern")[_KERN_HEAD:])
    return {(left, right): amount for left, right, amount in pairs}


def _has(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character))) and ord(character) in font.face.charWidths


def _bold_beside(path: Path) -> Path | None:
    """The family's bold file, by the usual names: Lato-Bold.ttf, arialbd.ttf."""
    family = path.stem.removesuffix("Regular").rstrip("-_ ")
    names = (path.parent / f"{family}{ending}{path.suffix}" for ending in ("-Bold", "Bold", " Bold", "_Bold", "bd"))
    return next(filter(Path.is_file, names), None)


class Typeface:
    """The regular face, the bold, or a game's display face, which is named after the game's folder.

    Each character comes from the first font that has it: the user's own, the display font, then Noto Sans.
    """

    def __init__(self, own: Path | None, bold: bool, display: str = "") -> None:
        games = next(FOLDER.glob(f"display-{display}.ttf"), None)  # A game need not have one.
        builtin = FOLDER / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"
        own_bold = _bold_beside(own) if own and bold else None
        self._fonts = [_load(path) for path in (own_bold or own, games, builtin) if path]
        self._kerned = _load(games) if games and not own else None
        self._widths: dict[str, float] = {}
        self.name: str = self._fonts[0].fontName
        self.thickened = self._fonts[0] if own and bold and not own_bold else None  # Made bold by outlining.

    def has(self, character: str) -> bool:
        return any(_has(font, character) for font in self._fonts)

    def _font(self, character: str) -> TTFont:
        for font in self._fonts:
            if _has(font, character):
                return font
        from unicodedata import name

        described = f"U+{ord(character):04X} {name(character, '')}".strip()
        raise CitydeckError(Fact("paper.font-lacks", character=character, described=described))

    def width(self, word: str) -> float:
        """The word's width in ems."""
        if word not in self._widths:
            self._widths[word] = sum(self._font(c).face.charWidths[ord(c)] for c in word) / 1000
            self._widths[word] += sum(self.kerning(word)) / 1000
        return self._widths[word]

    def kerning(self, text: str) -> list[int]:
        """Thousandths of an em to add after each character but the last. Only a display font is kerned."""
        if not self._kerned:
            return []
        glyphs, amounts = map(self._kerned.face.charToGlyph.get, map(ord, text)), _kerning(self._kerned)
        return [amounts.get(pair, 0) for pair in pairwise(glyphs)]

    def runs(self, text: str) -> list[tuple[TTFont, str]]:
        """The text in pieces, each with its font."""
        if len(self._fonts) == 1:
            return [(self._fonts[0], text)]
        return [(font, "".join(run)) for font, run in groupby(text, self._font)]
