"""Searches a file's pictures and pages for its one table. The commands and the app each open the file their way."""

import re
from collections.abc import Callable

from pnp.scan.files.sheet_mask import Symbol, without_sheets
from pnp.scan.learning import NOTHING_LEARNT, Learning
from pnp.scan.photo import Photo, read_photo
from pnp.scan.pixels import Pixels
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.grid import OPPOSITE, Cell, trimmed
from scorer.reading.tables import NO_OVERRIDES, Overrides, read_code, read_text, table_in
from scorer.table import Table
from scorer.views import Board

_MIN_CELLS = 4  # Less than this beside a sheet is no city.
_OUR_FOOTER = re.compile(r"citydeck · .* · .*100 ?%")


class PictureSearch:
    def __init__(self, database: Database, overrides: Overrides, learning: Learning = NOTHING_LEARNT) -> None:
        self._database, self._overrides, self._learning = database, overrides, learning
        self._codes: list[str] = []
        self._message = ""
        self.photo: Photo | None = None

    def add_page(self, codes: list[str], text: str, remarks: str) -> None:
        """A drawn page is read only for its codes and its words: a kit's cards are no city."""
        self._codes += codes
        is_ours = codes or _OUR_FOOTER.search(text)  # A scanner may have misread a sheet's text.
        self._message += f"\n{'' if is_ours else text}\n{remarks}"

    def add_picture(self, pixels: Pixels, symbols: list[Symbol], retry: Callable[[], list[Symbol]] = list) -> None:
        """Takes the picture's codes, and any city in it that is not just a score sheet's drawing."""
        found = None
        if not self._finished(symbols):
            found = self._city(pixels)
            if not _shows_real_cards(found):
                symbols = symbols + retry()
        if sheets := self._finished(symbols):
            rest = without_sheets(pixels, sheets)
            found = None if rest is None else self._city(rest)
            if not isinstance(found, Photo) or sum(not cell.unsure for cell in found.cells.values()) < _MIN_CELLS:
                found = None
        self._codes += (symbol.text for symbol in symbols)
        if isinstance(found, CitydeckError):
            raise found
        if found and self.photo and found.table.city != self.photo.table.city:
            raise CitydeckError(Fact("photo.two-cities"))
        self.photo = self.photo or found

    def _finished(self, symbols: list[Symbol]) -> list[Symbol]:
        return [symbol for symbol in symbols if not read_code(symbol.text, self._database, NO_OVERRIDES).missing]

    def _city(self, pixels: Pixels) -> Photo | CitydeckError | None:
        """Returns a refusal instead of raising it, since the picture may yet turn out to be a score sheet."""
        try:
            return read_photo(pixels, self._database, self._overrides, self._learning)
        except CitydeckError as error:
            return error

    def pdf_result(self) -> tuple[Table, Photo | None]:
        message = self._message.strip()
        if message and not self._codes and not self.photo:
            return read_text(message, self._database, self._overrides), None
        table, photo = self.result(lambda: Fact("photo.nothing-in-pdf"))
        if message:
            told = read_text(f"{table.code}\n{self._message}", self._database, self._overrides)
            told.warnings = list(dict.fromkeys([*table.warnings, *told.warnings]))
            return told, photo
        return table, photo

    def result(self, why_none: Callable[[], Message]) -> tuple[Table, Photo | None]:
        """A finished result's code wins over a photo, and a photo over any other code."""
        table, photo = table_in(self._codes, self._database, self._overrides), self.photo
        if table and not table.missing:
            if photo and not _is_same_city(photo.table, table):
                raise CitydeckError(Fact("photo.sheet-and-city"))
            return table, None
        if photo:
            return photo.table, photo
        if table is None:
            raise CitydeckError(why_none())
        return table, None


def _shows_real_cards(found: Photo | CitydeckError | None) -> bool:
    """False if it may be a sheet's drawing of a city. That never reads with no doubt, and has no condition cards."""
    if not isinstance(found, Photo):
        return False
    return not found.table.doubts or sum(not card.unsure for card in found.conditions) > 1


def _is_same_city(photo: Table, sheet: Table) -> bool:
    """Whether the photo's city is one of the sheet's, either way up."""
    seen = _appearance(photo.boards[-1])
    turned = {(-row, -column): (what, {OPPOSITE[s] for s in road}) for (row, column), (what, road) in seen.items()}
    return any(_appearance(board) in (seen, trimmed(turned)) for board in sheet.boards)


def _appearance(board: Board) -> dict[Cell, tuple[str, set[str]]]:
    return trimmed({cell: (t.colour if t.road else t.text, {*t.road}) for cell, t in board.tiles.items()})
