"""Writes the small pictures of the art that the photo reader compares with. Run it after changing the art:

python -m pnp.export.atlas
"""

import json
from collections.abc import Callable
from functools import partial

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pnp.draw.codes import draw_mark
from pnp.draw.pen import Look, Pen
from pnp.draw.raster import rendered
from pnp.rome.cards import cards
from pnp.scan.camera import camera_of
from pnp.scan.likeness import ART, TILE_WIDTH
from pnp.sprawlopolis.art import draw_block, variants
from pnp.sprawlopolis.geometry import MARK
from scorer.database.load import load
from scorer.game import game_named
from scorer.sprawlopolis.blocks import PRINTABLE, Block

Drawings = list[tuple[str, Callable[[Pen], None]]]


def _sprawlopolis() -> Drawings:
    colours = load().deck(game_named("sprawlopolis")).colours

    def draw(block: Block, variant: int, pen: Pen) -> None:
        draw_block(pen, block, colours, variant)
        draw_mark(pen, 0, *MARK)

    return [(str(block), partial(draw, block, n)) for block in PRINTABLE for n in range(variants(block))]


def _rome() -> Drawings:
    deck = load().deck(game_named("rome"))
    fronts = {piece.alias: piece.front.draw for piece in cards(deck) if piece.alias in deck.buildings}
    return [(id, partial(lambda draw, pen: draw(pen, 0), draw)) for id, draw in fronts.items()]


DRAWINGS = {"sprawlopolis": _sprawlopolis, "rome": _rome}


def atlas(game: str) -> tuple[Image.Image, list[str]]:
    """Every tile in full and in low ink, one below another, and each one's text."""
    texts, draws = zip(*DRAWINGS[game](), strict=True)
    size = camera_of(game).cell
    tile = TILE_WIDTH, round(TILE_WIDTH * size[1] / size[0])
    pictures = [p for low in (False, True) for p in rendered([(size, draw) for draw in draws], Look(low), 100)]
    sheet = Image.new("RGB", (tile[0], tile[1] * len(pictures)))
    for at, picture in enumerate(pictures):
        sheet.paste(picture.resize(tile, Image.Resampling.BOX), (0, at * tile[1]))
    return sheet, [*texts, *texts]


if __name__ == "__main__":
    for name in DRAWINGS:
        picture, names = atlas(name)
        info = PngInfo()
        info.add_text("texts", json.dumps(names))
        picture.save(ART / f"{name}.png", pnginfo=info, optimize=True)
