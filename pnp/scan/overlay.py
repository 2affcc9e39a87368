"""Draws what was read onto the photo."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pnp.scan.city.cell_classifier import Spot
from pnp.scan.photo import Photo

FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}
_FONT = Path(__file__).parent.parent / "fonts" / "NotoSans-Bold.ttf"
_SURE, _UNSURE, _APART = "#0b5d2a", "#d0021b", "#3b3f9e"


def overlay(photo: Photo, format: str, longest: int = 2400) -> bytes:
    picture = Image.fromarray(photo.pixels)
    picture.thumbnail((longest, longest))
    scale = picture.width / photo.pixels.shape[1]
    draw = ImageDraw.Draw(picture)
    cell = np.median([np.linalg.norm(spot.outline[0] - spot.outline[1]) for spot in photo.spots.values()]) * scale
    longest_text = max(5, *(len(spot.text) for spot in photo.spots.values()))
    font = ImageFont.truetype(_FONT, max(9, round(1.25 * cell / longest_text)))

    def label(spot: Spot, colour: str, below: bool = False) -> None:
        text, colour = spot.text + "?" * spot.unsure, _UNSURE if spot.unsure else colour
        corners = [(float(x), float(y)) for x, y in spot.outline * scale]
        draw.polygon(corners, outline="white" if colour == _SURE else colour, width=max(2, round(cell / 45)))
        x, y = (float(n) for n in spot.outline.mean(axis=0) * scale + (0, below * cell * 0.4))
        left, top, right, bottom = draw.textbbox((x, y), text, font, "mm")
        draw.rounded_rectangle((left - 4, top - 4, right + 4, bottom + 4), 4, colour)
        draw.text((x, y), text, "white", font, "mm")

    for spot in photo.spots.values():
        label(spot, _SURE)
    for spot in photo.conditions:
        label(spot, _APART, below=True)
    for spot in photo.left_out:
        label(spot._replace(text="out"), _APART)
    file = BytesIO()
    picture.save(file, format, quality=85)
    return file.getvalue()
