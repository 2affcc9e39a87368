"""Draws what was read onto the photo."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pnp.scan.city.game_reader import Annotation
from pnp.scan.photo import Photo
from scorer.languages.speaker import Speaker

FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}
_FONT = Path(__file__).parent.parent / "fonts" / "NotoSans-Bold.ttf"
_LONGEST = 2400  # Pixels.
_SURE, _UNSURE, _APART = "#0b5d2a", "#d0021b", "#3b3f9e"


def overlay(photo: Photo, format: str) -> bytes:
    picture = Image.fromarray(photo.pixels)
    picture.thumbnail((_LONGEST, _LONGEST))
    scale = picture.width / photo.pixels.shape[1]
    draw = ImageDraw.Draw(picture)
    cell = np.median([np.linalg.norm(one.outline[0] - one.outline[1]) for one in photo.cells.values()]) * scale
    longest_text = max(5, *(len(one.text) for one in photo.cells.values()))
    font = ImageFont.truetype(_FONT, max(9, round(1.25 * cell / longest_text)))

    def label(one: Annotation, colour: str, below: bool = False) -> None:
        text, colour = (f"{one.text}?", _UNSURE) if one.unsure else (one.text, colour)
        corners = [(float(x), float(y)) for x, y in one.outline * scale]
        draw.polygon(corners, outline="white" if colour == _SURE else colour, width=max(2, round(cell / 45)))
        x, y = (float(n) for n in one.outline.mean(axis=0) * scale + (0, below * cell * 0.4))
        left, top, right, bottom = draw.textbbox((x, y), text, font, "mm")
        draw.rounded_rectangle((left - 4, top - 4, right + 4, bottom + 4), 4, colour)
        draw.text((x, y), text, "white", font, "mm")

    for one in photo.cells.values():
        label(one, _SURE)
    for one in photo.conditions:
        label(one, _APART, below=True)
    for one in photo.left_out:
        label(one._replace(text=Speaker().say("photo.label-left-out")), _APART)
    file = BytesIO()
    picture.save(file, format, quality=85)
    return file.getvalue()
