"""Reads whatever the page opens: a link, pasted text, a file, a photo or a card's QR code."""

import base64
import re
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from citydeck.page.entries import entry_of
from citydeck.page.learning import bought_cards, learning_of
from citydeck.page.request import Json, Request
from citydeck.sources import read_source
from scorer import referee
from scorer.entering import cell_name
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.card_id import card_id_in
from scorer.formats.code import looks_like_code
from scorer.languages.speaker import PLAIN, Speaker
from scorer.reading.tables import Overrides
from scorer.table import Table

if TYPE_CHECKING:
    from pnp.scan.city.game_reader import Annotation
    from pnp.scan.photo import Photo
    from pnp.scan.questions import PhotoQuestion

_SHORT_TEXT = 4000
_NOT_TEXT = re.compile(rb"%PDF|[\0-\x08]")
_OTHER_GAME = "photo.photo-of-other-game", "code-of-other-game"
_SHOWN_PIXELS = 1100
_CROP_RIM = 0.04  # Of the photo's long side. So much more is shown around a thing that is asked about.


def is_slow(request: Request) -> bool:
    """A link or a short paste should not wait for a process to start."""
    return len(request.file) > _SHORT_TEXT or _NOT_TEXT.search(request.file) is not None


def overrides_of(request: Request) -> Overrides:
    return Overrides(game=request.text("game") or request.text("teach"), conditions=request.text("conditions"))


def of_any_game(read: Callable[[Request], Json], request: Request) -> Json:
    """A photo that was taken for a Rome or Urbo table may show another game, and is then a table of its own."""
    try:
        return read(request)
    except CitydeckError as error:
        if not (request.text("teach") and any(isinstance(own, Fact) and own.id in _OTHER_GAME for own in error.causes)):
            raise
    return read(request._replace(values={**request.values, "teach": None}))


def card_among(texts: Sequence[str]) -> Json | None:
    """The first card id in the texts. None if they hold a result code too, whose error should be shown instead."""
    if any(map(looks_like_code, texts)):
        return None
    return next(({"card": str(card)} for text in texts if (card := card_id_in(text))), None)


def read(request: Request) -> Json:
    if card := card_among([request.file[:_SHORT_TEXT].decode(errors="replace")]):
        return card
    try:
        return of_any_game(_read_file, request)
    except CitydeckError:
        if card := card_among(_qr_texts(request.file)):
            return card
        raise


def _read_file(request: Request) -> Json:
    source = read_source(request.file, request.database, overrides_of(request), partial(learning_of, request))
    answer = opened(source.table, source.photo)
    if source.photo:
        answer["photo"]["picture"] = _small_jpeg(source.photo)
    return answer


def opened(table: Table, photo: "Photo | None" = None) -> Json:
    table = referee.with_claims_resolved(table)
    entry = entry_of(table)
    chosen = sorted(map(int, re.findall("[0-9]+", entry["keys"].get("conditions", ""))))
    table.warnings = [warning for warning in table.warnings if not _is_needless(warning, chosen)]
    remarks = [*map(table.speaker(PLAIN), table.warnings)]
    if not photo:
        return {"entry": entry, "remarks": remarks}
    if table.doubts:  # The warnings then go with the doubts, and are no longer shown once those are settled.
        photographed = entry["players"][-1] if entry["players"] else entry
        photographed["reasons"], remarks = _reasons(table, photo), []
    return {"entry": entry, "remarks": remarks, "photo": _outlines(photo)}


def _is_needless(warning: Message, chosen: list[int]) -> bool:
    """The page itself asks for a photo's missing counts, and conditions that were chosen anyway are no news."""
    if not isinstance(warning, Fact):
        return False
    shows_the_same = warning.id == "photo.conditions-given" and warning.values["numbers"] == chosen
    return shows_the_same or warning.id == "photo.only-buildings"


def _reasons(table: Table, photo: "Photo") -> dict[str, str]:
    """Why the photo is doubted: by cell, under "conditions", and under "" for all else."""
    say = table.speaker(PLAIN)
    reasons = {cell_name(cell): say(seen.why) for cell, seen in photo.cells.items() if seen.why}
    reasons = {cell: f"{why[:1].upper()}{why[1:]}." for cell, why in reasons.items()}
    doubted = {part for doubt in table.doubts for part in doubt.parts}
    asked = [question.warning for question in photo.questions]  # The page asks these in their own places.
    for warning in table.warnings:
        id = warning.id if isinstance(warning, Fact) else ""
        if warning not in asked:
            about = "conditions" if "conditions" in doubted and id.startswith("photo.condition") else ""
            reasons[about] = f"{reasons.get(about, '')} {say(warning)}".strip()
    return reasons


def _outlines(photo: "Photo") -> Json:
    """Cards that are not learnt have a screen of their own, and so are not among the questions."""
    from pnp.scan.learnt.reader import NOT_LEARNT

    def shape(seen: "Annotation", kind: str) -> Json:
        return {"points": seen.outline.round().tolist(), "text": seen.text, "kind": "unsure" if seen.unsure else kind}

    outlines = [
        *({**shape(seen, "sure"), "cell": cell_name(cell)} for cell, seen in photo.cells.items()),
        *(shape(seen, "apart") for seen in photo.conditions),
        *({**shape(seen, "apart"), "text": Speaker().say("answers.left-out")} for seen in photo.left_out),
    ]
    questions = [_question(one, photo) for one in photo.questions if one.wording not in (None, NOT_LEARNT)]
    height, width = photo.pixels.shape[:2]
    bought = {"bought": bought_cards(photo)} if photo.bought else {}
    return {"height": height, "width": width, "outlines": outlines, "questions": questions, **bought}


def _question(question: "PhotoQuestion", photo: "Photo") -> Json:
    """What to ask, which part of the photo to show with it, and the cells that each answer fills."""
    from pnp.scan.questions import LEFT_OUT

    assert question.wording
    say, size = Speaker(), photo.pixels.shape[1::-1]
    rim = _CROP_RIM * max(size)
    first, last = (question.seen.min(axis=0) - rim).clip(0, size), (question.seen.max(axis=0) + rim).clip(1, size)
    if question.wording == LEFT_OUT:
        as_read = "photo.answer-left-out"
    else:
        as_read = "photo.answer-as-read" if any(photo.cells[c].text for c in question.reasons) else "photo.answer-empty"
    answers = [*(("photo.answer-belongs", place) for place in question.places), (as_read, {})]
    return {
        "text": say.say(question.wording.question),
        "crop": [*first.round().tolist(), *(last - first).clip(1).round().tolist()],
        "cells": [*map(cell_name, sorted(question.reasons))],
        "answers": [
            {"label": say.say(id), "fills": {cell_name(cell): text for cell, text in cells.items()}}
            for id, cells in answers
        ],
    }


def _small_jpeg(photo: "Photo") -> str:
    """The photo, scaled down, as a data URL."""
    from PIL import Image

    picture, file = Image.fromarray(photo.pixels), BytesIO()
    picture.thumbnail((_SHOWN_PIXELS, _SHOWN_PIXELS))
    picture.save(file, "JPEG", quality=70)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _qr_texts(file: bytes) -> list[str]:
    try:
        import zxingcpp

        from pnp.scan.files.pictures import open_pictures

        return [symbol.text for symbol in zxingcpp.read_barcodes(next(open_pictures(file)))]
    except (CitydeckError, ImportError):  # The app has no zxing-cpp: its browser reads the QR codes.
        return []
