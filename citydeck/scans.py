"""The one table in a picture or a PDF, from all of its pages: a result code, or a photo of a city."""

from collections.abc import Callable
from contextlib import closing

import numpy as np
from PIL import Image

from pnp.scan.codes import Symbol, symbols_in, without_sheets
from pnp.scan.photo import Photo, read_photo
from pnp.scan.picture import open_pictures
from pnp.scan.quality import why_no_city
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Message
from scorer.grid import OPPOSITE, Cell, trimmed
from scorer.reading.tables import NO_OVERRIDES, Overrides, read_code, read_text, table_in
from scorer.table import Table
from scorer.views import Board

_FEWEST_CELLS = 4  # Less than this beside a sheet is no city.


def in_picture(data: bytes, database: Database, overrides: Overrides) -> tuple[Table, Photo | None]:
    finds = _Finds(database, overrides)
    for picture in open_pictures(data):
        finds.search(picture)
    return finds.the_one(lambda: why_no_city(np.asarray(picture)))


def in_pdf(data: bytes, database: Database, overrides: Overrides) -> tuple[Table, Photo | None]:
    """A drawn page is read only for its code and its text: a kit's cards are no city."""
    from pnp.scan.pdfs import renderings

    finds = _Finds(database, overrides)
    message = ""
    with closing(renderings(data)) as pictures:
        for picture, is_page, has_pictures, text, remarks in pictures:
            if is_page:
                symbols = symbols_in(picture) or (symbols_in(picture, harder=True) if has_pictures else [])
                finds.codes += (symbol.text for symbol in symbols)
                message += f"\n{'' if symbols else text}\n{remarks}"  # A scanner may have misread a sheet's text.
            else:
                finds.search(picture)
    if message.strip() and not finds.codes and not finds.photo:
        return read_text(message.strip(), database, overrides), None
    table, photo = finds.the_one(lambda: "this PDF holds no result code, and no photo of a city.")
    if message.strip():
        told = read_text(f"{table.code}\n{message}", database, overrides)
        told.warnings = list(dict.fromkeys([*table.warnings, *told.warnings]))
        return told, photo
    return table, photo


class _Finds:
    def __init__(self, database: Database, overrides: Overrides) -> None:
        self._database, self._overrides = database, overrides
        self.codes: list[str] = []
        self.photo: Photo | None = None

    def search(self, picture: Image.Image) -> None:
        symbols, found = symbols_in(picture), None
        if not self._results(symbols):
            found = self._city(picture)
            if not isinstance(found, Photo) or found.table.doubts:  # It may be a sheet's drawing of a city.
                symbols += symbols_in(picture, harder=True)
        if sheets := self._results(symbols):
            rest = without_sheets(picture, sheets)
            found = self._city(rest) if rest else None
            if not isinstance(found, Photo) or sum(not spot.unsure for spot in found.spots.values()) < _FEWEST_CELLS:
                found = None
        self.codes += (symbol.text for symbol in symbols)
        if isinstance(found, CitydeckError):
            raise found
        if found and self.photo and found.table.city != self.photo.table.city:
            raise CitydeckError("it holds two results: photos of different cities. Give one at a time.")
        self.photo = self.photo or found

    def _results(self, symbols: list[Symbol]) -> list[Symbol]:
        return [symbol for symbol in symbols if not read_code(symbol.text, self._database, NO_OVERRIDES).missing]

    def _city(self, picture: Image.Image) -> Photo | CitydeckError | None:
        """An error says why what seems to be a city could not be read."""
        try:
            return read_photo(np.asarray(picture), self._database, self._overrides)
        except CitydeckError as error:
            return error

    def the_one(self, why_none: Callable[[], Message]) -> tuple[Table, Photo | None]:
        table, photo = table_in(self.codes, self._database, self._overrides), self.photo
        if table and not table.missing:
            if photo and not _shows(photo.table, table):
                raise CitydeckError("it holds two results: a score sheet, and a different city. Give one at a time.")
            return table, None
        if photo:
            return photo.table, photo
        if table is None:
            raise CitydeckError(why_none())
        return table, None


def _shows(photo: Table, sheet: Table) -> bool:
    """Whether the photo's city is one of the sheet's, either way up."""
    seen = _looks(photo.boards[-1])
    turned = {(-row, -column): (what, {OPPOSITE[s] for s in road}) for (row, column), (what, road) in seen.items()}
    return any(_looks(board) in (seen, trimmed(turned)) for board in sheet.boards)


def _looks(board: Board) -> dict[Cell, tuple[str, set[str]]]:
    return trimmed({cell: (t.colour if t.road else t.text, {*t.road}) for cell, t in board.tiles.items()})
