"""Answers the page's questions inside the app's web worker. The browser decodes pictures, and fetches libraries."""

import json
import traceback
from functools import cache
from pathlib import Path
from typing import Protocol

from citydeck.page import opening
from citydeck.page.answers import QUESTIONS
from citydeck.page.learning import learning_of
from citydeck.page.request import Json, Request, error_text
from citydeck.page.texts import language_named
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.formats.code import looks_like_code
from scorer.languages.catalogue import speaking
from scorer.languages.speaker import Speaker

CARDS = "site-cards.yaml"  # Beside the packages, if the site was built with other cards.
# The pack that holds each library, by the name that it is imported with.
PACKS = {
    **dict.fromkeys(("pysat", "pysolvers", "pycard"), "proof"),
    **dict.fromkeys(("reportlab", "qrcode"), "sheets"),
    **dict.fromkeys(("openpyxl", "et_xmlfile", "defusedxml"), "workbooks"),
    "numpy": "photos",
}


class Bytes(Protocol):
    """A JavaScript array of bytes."""

    def to_bytes(self) -> bytes: ...


@cache
def database() -> Database:
    own = Path(__file__).parents[2] / CARDS
    return load(own if own.exists() else None)


def _read_decoded(request: Request) -> Json:
    """The table in a picture or PDF that the browser has decoded, or else the card whose QR code it shows."""
    try:
        return opening.of_any_game(_find_table, request)
    except CitydeckError:
        texts = [symbol["text"] for picture in request.values["pictures"] for symbol in picture["symbols"]]
        if not request.values["pages"] and (card := opening.card_among(texts)):
            return card
        raise


def _prepare(request: Request) -> Json:
    """Loads what reading a photo takes, so that this can be done while the photo is being taken."""
    import pysat.solvers  # noqa: F401

    import pnp.scan.photo  # noqa: F401

    return {"ready": True}


def _find_table(request: Request) -> Json:
    """The request lists a PDF's `pages`, and `pictures`, whose RGBA pixels follow each other in its file."""
    import numpy as np

    from citydeck.picture_search import PictureSearch
    from pnp.scan.files.sheet_mask import Symbol
    from pnp.scan.quality import why_no_city

    def result_symbols(symbols: list[Json]) -> list[Symbol]:
        return [Symbol(**symbol) for symbol in symbols if looks_like_code(symbol["text"])]

    search = PictureSearch(request.database, opening.overrides_of(request), learning_of(request))
    start = photo_index = 0
    for page in request.values["pages"]:
        search.add_page([symbol.text for symbol in result_symbols(page["symbols"])], page["text"], page["remarks"])
    for picture in request.values["pictures"]:
        _prepare(request)
        height, width = picture["height"], picture["width"]
        rgba = np.frombuffer(request.file, np.uint8, height * width * 4, start).reshape(height, width, 4)
        pixels, start = np.dstack([rgba[..., channel] for channel in range(3)]), start + rgba.size
        search.add_picture(pixels, result_symbols(picture["symbols"]))
        photo_index += search.photo is None
    table, photo = search.pdf_result() if request.values["pages"] else search.result(lambda: why_no_city(pixels))
    answer = opening.opened(table, photo)
    if photo:
        answer["photo"]["picture"] = photo_index  # The worker puts the picture of this number in its place.
    return answer


def reply(question: str, values: str, file: Bytes) -> str | bytes:
    """A PDF, or JSON with one of `answer`, `error` and `needs`: a pack to unpack before asking again."""
    asked = json.loads(values)
    with speaking(language_named(asked.get("language"))):
        return _reply(question, asked, file)


def _reply(question: str, values: Json, file: Bytes) -> str | bytes:
    try:
        request = Request(values, database(), file.to_bytes())
        own = {"read-decoded": _read_decoded, "prepare": _prepare}
        answer = own[question](request) if question in own else QUESTIONS[question].answer(request)
        return answer if isinstance(answer, bytes) else json.dumps({"answer": answer})
    except Exception as error:  # Even a fault of ours must not take the worker, and every later score, with it.
        return json.dumps(_failure(error))


def _failure(error: Exception) -> Json:
    # A reader may have taken a missing library for a damaged file.
    for cause in error, error.__cause__:
        if isinstance(cause, ImportError):
            pack = PACKS.get((cause.name or "").partition(".")[0])
            return {"needs": pack} if pack else {"error": Speaker().say("answers.not-a-picture")}
    if isinstance(error, CitydeckError):
        return {"error": error_text(error)}
    if isinstance(error, MemoryError):
        return {"error": Speaker().say("answers.no-memory")}
    traceback.print_exception(error)
    return {"error": Speaker().say("answers.our-fault")}
