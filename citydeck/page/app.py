"""The routes. Each request carries its whole table, so the server keeps nothing."""

import re
from functools import lru_cache, partial
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest, HTTPException, NotFound

from citydeck.page import answers
from citydeck.page.answers import Json
from citydeck.page.catalogue import catalogue
from citydeck.page.workers import apart
from pnp.draw.pen import Look
from pnp.draw.raster import png, rendered
from pnp.kit import kit_of
from pnp.layout.paper import PAPERS, Paper, local_paper
from scorer import limits
from scorer.database.load import Database
from scorer.errors import CitydeckError, ReadError
from scorer.game import game_named
from scorer.grid import Cell, extent
from scorer.reading.reader import BadCell
from scorer.reading.tables import read_text
from scorer.voice import PLAIN
from scorer.writing import Stanza, city_text

UPLOAD_BYTES = 25 * limits.MB
TABLE_BYTES = 100_000
_ART_PIXELS = 176
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def _cell(key: str) -> Cell:
    row, column = map(int, key.split(","))
    return row, column


def _posted_city() -> str:
    """The page's table, written as a city file: from there on, it is read like any other."""
    request.max_content_length = TABLE_BYTES
    try:
        blocks = [
            Stanza(
                {key: " ".join(value.split()) for key, value in block["keys"].items()},
                {_cell(key): "".join(text.split()) for key, text in block["grid"].items()},
            )
            for block in request.get_json()["blocks"]
        ]
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise BadRequest('Expected {"blocks": [{"keys": {…}, "grid": {"ROW,COLUMN": …}}]}.') from None
    areas = [
        (rows.stop - rows.start) * (columns.stop - columns.start) for rows, columns in (extent(b.grid) for b in blocks)
    ]
    if sum(areas) > limits.GRID_SIDE**2:
        raise CitydeckError(f"the grid is larger than the limit of {limits.GRID_SIDE} × {limits.GRID_SIDE} cells")
    return city_text(blocks)


def _paper() -> Paper:
    name = request.args.get("paper")
    if name is not None and name not in PAPERS:
        raise BadRequest(f"The paper must be one of {', '.join(PAPERS)}.")
    return PAPERS[name] if name else local_paper()


def _pdf(data: bytes, name: str) -> Response:
    return Response(data, mimetype="application/pdf", headers={"Content-Disposition": f"attachment; filename={name}"})


def create_app(database: Database, font: Path | None = None) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = UPLOAD_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]  # The page relies on the order of keys.
    offers = {**catalogue(database), "upload_bytes": UPLOAD_BYTES}

    def known(game: str) -> str:
        if game not in database.games:
            raise NotFound("There is no such game.")
        return game

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/games")
    def games() -> Json:
        return offers

    @app.post("/api/score")
    def score() -> Json:
        try:
            return answers.answer(read_text(_posted_city(), database))
        except ReadError as error:  # Nobody typed this file, so its line numbers would mean nothing.
            raise CitydeckError(error.worded(PLAIN)) from None

    @app.post("/api/verify")
    def verify() -> Json:
        return apart(partial(answers.checked, _posted_city(), database))

    @app.post("/api/read")
    def read() -> Json:
        data = request.get_data()
        is_code = re.fullmatch(rb"CD[0-9A-Z-]{1,4000}", data)  # A reload should not wait for a worker.
        job = partial(answers.opened, data, database)
        return job() if is_code else apart(job)

    @app.post("/api/sheet")
    def sheet() -> Response:
        job = partial(answers.sheet, _posted_city(), "verify" in request.args, database, _paper(), font)
        return _pdf(apart(job), "score-sheet.pdf")

    @app.get("/kit/<game>.pdf")
    def kit(game: str) -> Response:
        return _pdf(apart(partial(answers.kit, known(game), database, _paper(), font)), f"{game}.pdf")

    @lru_cache(maxsize=256)
    def tile_png(name: str, text: str, small: bool) -> bytes:
        game = game_named(name)
        art = kit_of(game)
        dpi = _ART_PIXELS / art.tile_size[0] * 25.4
        draw = art.thumbnail if small and art.thumbnail else art.tile
        drawing = art.tile_size, lambda pen: draw(pen, database.deck(game), text)
        [picture] = rendered([drawing], Look(marks=False), dpi)
        return png(picture, dpi)

    @app.get("/art/<game>/<text>.png")
    def tile(game: str, text: str) -> Response:
        try:
            return Response(
                tile_png(known(game), text[:60], "small" in request.args),
                mimetype="image/png",
                headers={"Cache-Control": "max-age=600"},
            )
        except BadCell:
            raise NotFound("There is no such card.") from None

    @app.errorhandler(CitydeckError)
    def unreadable(error: CitydeckError) -> tuple[Json, int]:
        return {"error": str(error)}, 422

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if request.path.endswith(".js") and response.status_code == 200:
            response.mimetype = "text/javascript"  # Windows may have another type on record, which modules refuse.
        return response

    return app
