"""The answers inside the app's web worker, where the browser opens pictures and libraries arrive on demand."""

import json
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol

from citydeck.page import opening
from citydeck.page.answers import QUESTIONS
from citydeck.page.request import Json, Request, error_text
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.formats.code import looks_like_code

CARDS = "site-cards.yaml"  # Beside the packages, if the site was built with other cards.
# The pack that holds each library, by the name that it is imported with.
PACKS = {
    **dict.fromkeys(("pysat", "pysolvers", "pycard"), "proof"),
    **dict.fromkeys(("reportlab", "qrcode"), "sheets"),
    **dict.fromkeys(("openpyxl", "et_xmlfile", "defusedxml"), "workbooks"),
    "numpy": "photos",
}
_NOT_A_PICTURE = "This browser cannot open that file. If it is a picture, choose a JPEG or a PNG."


class Bytes(Protocol):
    """A JavaScript array of bytes."""

    def to_bytes(self) -> bytes: ...


@cache
def _database() -> Database:
    own = Path(__file__).parents[2] / CARDS
    return load(own if own.exists() else None)


def _seen(request: Request) -> Json:
    """What the browser opened: a PDF's `pages`, and `pictures`, whose RGBA pixels follow each other in the file."""
    try:
        return _found(request)
    except CitydeckError:
        texts = [symbol["text"] for picture in request.values["pictures"] for symbol in picture["symbols"]]
        if not request.values["pages"] and (card := opening.card_among(texts)):
            return card
        raise


def _prepare(request: Request) -> Json:
    """Loads what reading a photo takes, so that this can be done while the photo is being taken."""
    for module in "numpy", "pysat.solvers", "pnp.scan.photo":
        import_module(module)
    return {"ready": True}


def _found(request: Request) -> Json:
    import numpy as np

    from citydeck.picture_search import PictureSearch
    from pnp.scan.files.sheet_mask import Symbol
    from pnp.scan.quality import why_no_city

    def results(symbols: list[Json]) -> list[Symbol]:
        return [Symbol(**symbol) for symbol in symbols if looks_like_code(symbol["text"])]

    finds, start, before = PictureSearch(request.database, opening.overrides_of(request)), 0, 0
    for page in request.values["pages"]:
        finds.add_page([symbol.text for symbol in results(page["symbols"])], page["text"], page["remarks"])
    for picture in request.values["pictures"]:
        _prepare(request)
        height, width = picture["height"], picture["width"]
        rgba = np.frombuffer(request.file, np.uint8, height * width * 4, start).reshape(height, width, 4)
        pixels, start = np.ascontiguousarray(rgba[..., :3]), start + rgba.size
        finds.add_picture(pixels, results(picture["symbols"]))
        before += finds.photo is None
    table, photo = finds.pdf_result() if request.values["pages"] else finds.result(lambda: why_no_city(pixels))
    answer = opening.opened(table, photo)
    if photo:
        answer["photo"]["picture"] = before  # The worker puts the picture of this number in its place.
    return answer


def reply(question: str, values: str, file: Bytes) -> str | bytes:
    """A PDF, or JSON with one of `answer`, `error` and `needs`: a pack to unpack before asking again."""
    try:
        request = Request(json.loads(values), _database(), file.to_bytes())
        answer = ({"seen": _seen, "prepare": _prepare}.get(question) or QUESTIONS[question].answer)(request)
        return answer if isinstance(answer, bytes) else json.dumps({"answer": answer})
    except Exception as error:  # Even a fault of ours must not take the worker, and every later score, with it.
        return json.dumps(_failure(error))


def _failure(error: Exception) -> Json:
    # A reader may have taken a missing library for a damaged file.
    for cause in error, error.__cause__:
        if isinstance(cause, ImportError):
            pack = PACKS.get((cause.name or "").partition(".")[0])
            return {"needs": pack} if pack else {"error": _NOT_A_PICTURE}
    if isinstance(error, CitydeckError):
        return {"error": error_text(error)}
    if isinstance(error, MemoryError):
        return {"error": "There is not enough memory for this. Try a smaller picture."}
    traceback.print_exception(error)
    return {"error": "citydeck failed at this. Your entry is kept."}
