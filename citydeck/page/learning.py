"""Teaching a bought deck on the page. The browser keeps the learnt cards, and sends their file as `learnt`."""

import base64
import json
import struct
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import TYPE_CHECKING

from citydeck.learnt_cards import by_name
from citydeck.page.request import Json, Malformed, Request
from pnp.scan.learning import Learning, look_of
from scorer import limits
from scorer.entering import cell_name
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, city_text
from scorer.formats.learnt_cards import LearntCard, decode
from scorer.languages.speaker import Speaker
from scorer.reading.tables import read_written
from scorer.stated import Stated

if TYPE_CHECKING:
    from pnp.scan.photo import Photo

MOST_LINES = 16  # The rows or columns of a city whose corners are tapped.
_THINNEST = 0.001  # Of the photo: the parallelogram that any three corners span.


def learning_of(request: Request) -> Learning:
    """`teach` names the game of a photo whose cards may all be new. `corners` and `shape` are the user's."""
    try:
        corners = [(float(x), float(y)) for x, y in request.values.get("corners", ())]
        shape = [*map(int, request.values.get("shape", ()))]
    except (TypeError, ValueError, OverflowError):
        raise Malformed("Expected 'corners' and 'shape' to hold numbers.") from None
    if len(corners) not in (0, 4) or not all(0 <= share <= 1 for corner in corners for share in corner):
        raise Malformed("Expected four 'corners', as shares of the photo's sides.")
    if len(shape) not in (0, 2) or not all(1 <= count <= MOST_LINES for count in shape):
        raise Malformed("Expected 'shape' to give the rows and the columns.")
    for (x, y), (bx, by), (cx, cy) in combinations(corners, 3):
        if abs((bx - x) * (cy - y) - (by - y) * (cx - x)) < _THINNEST:
            raise CitydeckError(Fact("answers.corners-in-line"))
    return Learning(_stored(request), bool(request.text("teach")), corners, (shape[0], shape[1]) if shape else None)


def _stored(request: Request) -> list[LearntCard]:
    return decode(request.text("learnt") or "")


def bought_cards(photo: "Photo") -> Json:
    """The picture of each bought card, to learn it from, and the copies of those that are not learnt."""
    from pnp.scan.learnt.pictures import picture_within
    from pnp.scan.learnt.teaching import copies_among
    from pnp.scan.pixels import Pyramid

    pyramid = Pyramid(photo.pixels)
    pictures = {cell: picture_within(pyramid, corners) for cell, corners in sorted(photo.bought.items())}
    copies = copies_among({cell: picture for cell, picture in pictures.items() if not photo.cells[cell].text})
    return {
        "pictures": {cell_name(cell): picture for cell, picture in pictures.items()},
        "copies": {cell_name(cell): [*map(cell_name, copies.get(cell, ()))] for cell in pictures},
    }


def learn(request: Request) -> Json:
    """The file holds `[text, picture]` for each new card, by its key. A text that is no card teaches nothing."""
    from pnp.scan.learnt.teaching import named

    game, deck = request.database.game(request.text("game") or "").name, request.text("deck") or ""
    try:
        given = {key: (str(text), str(picture)) for key, (text, picture) in json.loads(request.file).items()}
    except (AttributeError, TypeError, ValueError, RecursionError):
        raise Malformed("Expected a text and a picture for each card.") from None
    new = {}
    for key, (text, picture) in given.items():
        with suppress(CitydeckError):
            table = read_written(city_text([Stanza({"game": game, "deck": deck}, {(1, 1): text})]), request.database)
            for clean in table.stanzas[-1].grid.values():
                new[key] = named(game, clean, picture, deck == Stated.RETAIL)
    return _lesson(request, new)


def imported(request: Request) -> Json:
    return _lesson(request, {f"{at:03}": card for at, card in enumerate(decode(request.file))})


def _lesson(request: Request, new: dict[str, LearntCard]) -> Json:
    """The new cards to store, by their keys, the places of the stored ones to remove, and what to tell the user."""
    from pnp.scan.learnt.teaching import taught

    stored, keys = _stored(request), {card: key for key, card in new.items()}
    cards, added, replaced = taught(stored, [*new.values()])
    if len(cards) > limits.LEARNT_CARDS:
        raise CitydeckError(Fact("learnt.too-many", limit=limits.LEARNT_CARDS))
    corrected = dict.fromkeys((_title(old, request), _title(card, request)) for old, card in replaced)
    return {
        "added": {keys[card]: card._asdict() for card in added},
        "removed": _places_of([old for old, _ in replaced], stored),
        "names": [_title(card, request) for card in added],
        "corrected": [{"before": before, "now": now} for before, now in corrected],
        "known": len(new) - len(added),
    }


def _places_of(cards: Sequence[LearntCard], stored: Sequence[LearntCard]) -> list[int]:
    return [at for at, card in enumerate(stored) if card in cards]


def listed(request: Request) -> Json:
    """Each card's name, with its looks and their places among the stored ones."""
    stored = _stored(request)
    rows = [
        {
            "game": game,
            "name": _title(looks[0], request),
            "pictures": [_small_png(look.picture) for look in looks],
            "places": _places_of(looks, stored),
        }
        for (game, _), looks in by_name(stored).items()
    ]
    return {"cards": rows}


def _title(card: LearntCard, request: Request) -> str:
    """As the palette calls it, unless it was taught with another card database."""
    if card.is_counted:
        return Speaker().say("answers.counted-card")
    look = look_of(card, request.database)
    return look.name if look else card.name


def _small_png(picture: str) -> str:
    """At half its size, as a data URL. The app has no Pillow."""
    from pnp.scan.learnt.pictures import pixels_of

    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    pixels = pixels_of(picture)[::2, ::2]
    header = struct.pack(">IIBBBBB", pixels.shape[1], len(pixels), 8, 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    png = b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (b"IHDR" + header, b"IDAT" + rows, b"IEND")))
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
