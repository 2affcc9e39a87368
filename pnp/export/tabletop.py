"""A kit for Tabletop Simulator: sheets of cards, and the saved object that lays them out."""

import json
import math
from itertools import groupby
from pathlib import Path

from PIL import Image

from pnp.draw.pen import Box, Pen
from pnp.draw.raster import png, rendered
from pnp.export.pdf import Job
from pnp.export.pictures import Files, Progress, png_files, side_drawing
from pnp.layout.pieces import POKER, Piece, Side
from pnp.sheets.cover import draw_cover
from scorer import limits
from scorer.errors import CitydeckError
from scorer.facts import Fact

COLUMNS, ROWS = 10, 7
Json = dict[str, object]


def tts_grid(cards: int) -> tuple[int, int]:
    """Columns and rows. The simulator wants at least 2 × 2, and shows the last slot for a hidden card."""
    columns = max(2, min(COLUMNS, max(math.ceil(math.sqrt(cards + 1)), math.ceil((cards + 1) / ROWS))))
    return columns, max(2, math.ceil((cards + 1) / columns))


def tts_sheets(job: Job) -> list[list[Piece]]:
    cards, most = [piece for piece in job.pieces if piece.size == POKER], COLUMNS * ROWS - 1
    return [cards[start : start + most] for start in range(0, len(cards), most)]


def tts_files(job: Job, dpi: int, done: Progress, folder: Path) -> Files:
    """The pictures and the saved object, which names each picture by its whole path inside `folder`."""
    trim = job.setup.card_size
    width, height = (round(length / 25.4 * dpi) for length in trim)

    def hidden(pen: Pen) -> None:
        draw_cover(pen, job.game, job.deck, Box(0, 0, *trim))

    for number, cards in enumerate(tts_sheets(job), 1):
        columns, rows = tts_grid(len(cards))
        if columns * width * rows * height > limits.PIXELS:
            raise CitydeckError(Fact("paper.too-many-pixels", dpi=dpi, limit=limits.PIXELS))
        for name, sides in (("fronts", [c.front for c in cards]), ("backs", [c.back for c in cards])):
            sheet = Image.new("RGB", (columns * width, rows * height), "white")
            drawings = [side_drawing(card, side, trim, upright=False) for card, side in zip(cards, sides, strict=True)]
            pictures = rendered([*drawings, (trim, hidden)], job.look, dpi)
            for at, picture in zip([*range(len(cards)), columns * rows - 1], pictures, strict=True):
                sheet.paste(picture, (at % columns * width, at // columns * height))
            yield f"tts-{number}-{name}.png", png(sheet, dpi)
        done(len(cards))
    tokens = [_upright(piece) for piece in job.pieces if piece.size != POKER]
    yield from png_files(job._replace(setup=job.setup._replace(bleed=None)), dpi, done, tokens)
    objects = [*_piles(job, folder.resolve()), *_tiles(tokens, folder.resolve())]
    yield f"{job.game.name}.json", json.dumps({"SaveName": job.game.title, "ObjectStates": objects}, indent=1).encode()


def _upright(piece: Piece) -> Piece:
    """A standee as it looks when it stands: the face between its last two folds. Any other piece is unchanged."""
    if not piece.folds:
        return piece
    top, bottom = piece.folds[-2:]

    def draw(pen: Pen, bleed: float) -> None:
        with pen.at(0, -top):
            piece.front.draw(pen, bleed)

    return piece._replace(front=Side(draw), back=Side(draw), size=(piece.size[0], bottom - top), folds=())


def _at(x: float, z: float, y: float = 1, flipped: bool = False, scale: float = 1) -> Json:
    place = {"posX": x, "posY": round(y, 2), "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 180 if flipped else 0}
    return {"Transform": {**place, "scaleX": scale, "scaleY": 1, "scaleZ": scale}}


def _address(folder: Path, name: str) -> str:
    """A local file's address as the simulator writes it: the plain path, with nothing escaped."""
    return f"file:///{folder / name}"


def _piles(job: Job, folder: Path) -> list[Json]:
    sheets, cards = {}, []
    for number, sheet in enumerate(tts_sheets(job), 1):
        columns, rows = tts_grid(len(sheet))
        sheets[number] = {
            "FaceURL": _address(folder, f"tts-{number}-fronts.png"),
            "BackURL": _address(folder, f"tts-{number}-backs.png"),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": False,
            "UniqueBack": True,
        }
        cards += [(100 * number + at, card) for at, card in enumerate(sheet)]
    piles: list[Json] = []
    for name, group in groupby(cards, lambda entry: entry[1].pile):
        members = dict(group)
        sideways = next(iter(members.values())).front.landscape  # Such cards lie face up, as on a table.
        shared = {**_at(4 * len(piles), 0, flipped=not sideways), "SidewaysCard": sideways}
        singles = [
            {"Name": "Card", **shared, "CardID": id, "Hands": True, "CustomDeck": {id // 100: sheets[id // 100]}}
            for id in members
        ]
        deck = {"Name": "DeckCustom", "Nickname": name or job.game.title, **shared, "DeckIDs": [*members]}
        used = {id // 100: sheets[id // 100] for id in members}
        piles.append({**deck, "CustomDeck": used, "ContainedObjects": singles} if len(singles) > 1 else singles[0])
    return piles


def _tiles(tokens: list[Piece], folder: Path) -> list[Json]:
    """Tokens of one kind make a stack. At a scale of 1, a tile is about two inches high."""
    tiles: list[Json] = []
    for column, (_, kind) in enumerate(groupby(tokens, lambda piece: piece.alias or piece.group)):
        for at, piece in enumerate(kind):
            faces = {
                key: _address(folder, f"{piece.id}-{side}.png")
                for key, side in (("ImageURL", "front"), ("ImageSecondaryURL", "back"))
            }
            shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
            place = _at(2 * column, -7 if piece.alias else -4, 1 + at * 0.15, scale=round(piece.size[1] / 50.8, 2))
            tiles.append({"Name": "Custom_Tile", **place, "CustomImage": {**faces, "CustomTile": shape}})
    return tiles
