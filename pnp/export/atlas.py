"""Writes the small pictures of the art that the photo reader compares with. Run it after changing the art:

python -m pnp.export.atlas
"""

import json
from importlib import import_module

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pnp.draw.pen import Look
from pnp.draw.raster import rendered
from pnp.scan.camera import camera_of, cameras
from pnp.scan.likeness import ART, TILE_WIDTH


def atlas(game: str) -> tuple[Image.Image, list[str]]:
    """Every tile in full and in low ink, one below another, and each one's text."""
    texts, draws = zip(*import_module(f"pnp.{game}.atlas").drawings(), strict=True)
    size = camera_of(game).cell
    tile = TILE_WIDTH, round(TILE_WIDTH * size[1] / size[0])
    pictures = [p for low in (False, True) for p in rendered([(size, draw) for draw in draws], Look(low), 100)]
    sheet = Image.new("RGB", (tile[0], tile[1] * len(pictures)))
    for at, picture in enumerate(pictures):
        sheet.paste(picture.resize(tile, Image.Resampling.BOX), (0, at * tile[1]))
    return sheet, [*texts, *texts]


if __name__ == "__main__":
    for name in cameras():
        picture, names = atlas(name)
        info = PngInfo()
        info.add_text("texts", json.dumps(names))
        picture.save(ART / f"{name}.png", pnginfo=info, optimize=True)
