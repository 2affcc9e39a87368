"""The page's pictures, from the same drawings as the cards."""

from functools import partial
from io import BytesIO

from PIL import Image, ImageDraw

from pnp.draw.pen import Box, Look, Pen
from pnp.draw.raster import rendered
from pnp.games import kit_of
from pnp.sheets.cover import draw_cover
from scorer.database.load import Database
from scorer.game import AnyGame

ICON_SIZES = (192, 512)
_TILE_PIXELS = 200
_COVER, _COVER_PIXELS = (90, 72), 720  # Millimetres, and its width as a picture.
_ICON_BLOCKS = ("#f5a54f", "#5fa8dd", "#a9adb3", "#7cc160")


def tile_pictures(game: AnyGame, database: Database) -> dict[str, bytes]:
    """A PNG of each tile, by its path. Those under `bold/` are drawn more plainly, for small sizes."""
    kit, entering, deck = kit_of(game), game.entering(), database.deck(game)
    names = sorted({entering.look(text, deck).art for text in entering.palette(deck)} - {""})
    if not names:
        return {}

    def draw(name: str, bold: bool, pen: Pen) -> None:
        (kit.thumbnail if bold and kit.thumbnail else kit.tile)(pen, deck, name)

    wanted = [(name, bold) for name in names for bold in ((False, True) if kit.thumbnail else (False,))]
    drawings = [(kit.tile_size, partial(draw, *one)) for one in wanted]
    pictures = rendered(drawings, Look(marks=False), _TILE_PIXELS / kit.tile_size[0] * 25.4)
    paths = [f"bold/{name}.png" if bold else f"{name}.png" for name, bold in wanted]
    return dict(zip(paths, map(_png, pictures), strict=True))


def cover_picture(game: AnyGame, database: Database) -> bytes:
    """The scene and the wordmark of the game's box, as a JPEG."""

    def draw(pen: Pen) -> None:
        draw_cover(pen, game, database.deck(game), Box(0, 0, *_COVER))

    [picture], file = rendered([(_COVER, draw)], Look(marks=False), _COVER_PIXELS / _COVER[0] * 25.4), BytesIO()
    picture.save(file, "JPEG", quality=75)
    return file.getvalue()


def icon(size: int) -> bytes:
    """Four blocks and a road, inside the circle that any phone's mask leaves."""
    picture = Image.new("RGB", (1024, 1024), "#1f2c3a")
    draw = ImageDraw.Draw(picture)
    for quarter, colour in enumerate(_ICON_BLOCKS):
        x, y = 222 + quarter % 2 * 296, 222 + quarter // 2 * 296
        draw.rounded_rectangle((x, y, x + 284, y + 284), 36, colour)
    draw.line((364, 830, 364, 364, 830, 364), "#1f2c3a", 76, "curve")
    for start in range(430, 790, 96):
        draw.line((start, 364, start + 52, 364), "white", 12)
        draw.line((364, start, 364, start + 52), "white", 12)
    draw.ellipse((592, 592, 728, 728), "#3f8a3a")
    return _png(picture.resize((size, size), Image.Resampling.LANCZOS))


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.quantize(128, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()
