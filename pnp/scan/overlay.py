"""Draws what was read onto the photo."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pnp.scan.detect import Coordinates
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

    def label(outline: Coordinates, text: str, colour: str, below: bool = False) -> None:
        corners = [(float(x), float(y)) for x, y in outline * scale]
        draw.polygon(corners, outline="white" if colour == _SURE else colour, width=max(2, round(cell / 45)))
        x, y = (float(n) for n in outline.mean(axis=0) * scale + (0, below * cell * 0.35))
        left, top, right, bottom = draw.textbbox((x, y), text, font, "mm")
        draw.rounded_rectangle((left - 4, top - 4, right + 4, bottom + 4), 4, colour)
        draw.text((x, y), text, "white", font, "mm")

    for spot in photo.spots.values():
        label(spot.outline, spot.text + "?" * spot.unsure, _UNSURE if spot.unsure else _SURE)
    for mark in photo.conditions:
        label(mark.corners, f"#{mark.meaning.card}", _APART, below=True)
    for mark in {mark.meaning.card: mark for mark in photo.left_out}.values():
        label(mark.corners, "left out", _APART, below=True)
    file = BytesIO()
    picture.save(file, format, quality=85)
    return file.getvalue()
