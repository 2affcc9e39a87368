"""Reads the one table in a picture file or a PDF, on any of its pages: a result code, or a photo of a city."""

from contextlib import closing

import numpy as np
from PIL import Image

from citydeck.picture_search import PictureSearch
from pnp.scan.files.pictures import open_pictures
from pnp.scan.files.qr_detector import symbols_in
from pnp.scan.learning import Learning
from pnp.scan.photo import Photo
from pnp.scan.quality import why_no_city
from scorer.database.load import Database
from scorer.reading.tables import Overrides
from scorer.table import Table


def in_picture(data: bytes, database: Database, overrides: Overrides, learning: Learning) -> tuple[Table, Photo | None]:
    search = PictureSearch(database, overrides, learning)
    for picture in open_pictures(data):
        _add_picture(search, picture)
    return search.result(lambda: why_no_city(np.asarray(picture)))


def in_pdf(data: bytes, database: Database, overrides: Overrides, learning: Learning) -> tuple[Table, Photo | None]:
    from pnp.scan.files.pdfs import renderings

    search = PictureSearch(database, overrides, learning)
    with closing(renderings(data)) as pictures:
        for picture, is_page, has_pictures, text, remarks in pictures:
            if is_page:
                symbols = symbols_in(picture) or (symbols_in(picture, harder=True) if has_pictures else [])
                search.add_page([symbol.text for symbol in symbols], text, remarks)
            else:
                _add_picture(search, picture)
    return search.pdf_result()


def _add_picture(search: PictureSearch, picture: Image.Image) -> None:
    search.add_picture(np.asarray(picture), symbols_in(picture), lambda: symbols_in(picture, harder=True))
