"""Writes the small pictures of the art that the photo reader compares with. Run it after changing the art:

python -m pnp.scan.rome.write_templates
"""

from importlib import import_module

import numpy as np
from PIL import Image

from pnp.draw.pen import Look
from pnp.draw.raster import rendered
from pnp.scan.city.game_reader import camera_of, cameras
from pnp.scan.pixels import Pixels
from pnp.scan.rome.template_match import ART, TILE_WIDTH


def atlas(game: str) -> tuple[Pixels, list[str]]:
    """Every tile in full ink and then in low ink, and the texts."""
    texts, draws = zip(*import_module(f"pnp.scan.{game}.templates").drawings(), strict=True)
    size = camera_of(game).cell
    tile = TILE_WIDTH, round(TILE_WIDTH * size[1] / size[0])
    pictures = [p for low in (False, True) for p in rendered([(size, draw) for draw in draws], Look(low), 100)]
    return np.array([picture.convert("RGB").resize(tile, Image.Resampling.BOX) for picture in pictures]), [*texts]


if __name__ == "__main__":
    for name in (name for name, camera in cameras().items() if camera.needs_marks):
        tiles, names = atlas(name)
        np.savez_compressed(ART, tiles=tiles, texts=names)
