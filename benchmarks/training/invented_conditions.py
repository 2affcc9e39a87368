"""Invented condition sides, lettered in open fonts.

Nothing here comes from a picture of the retail cards. Their facts: a landscape side, with a dark number
about 7 mm high on a yellow disc of 13 mm, at the left end of a band. Ours are portrait, with a white disc.
"""

import string
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import pnp
from benchmarks.simulate.surfaces import Array, Noise

PER_MM = 4
RELEASE_1_DISC, OUR_DISC = (9.4, 9.2), (10.5, 10.3)  # The number's centre, in millimetres from the top left.
_OURS = Path(pnp.__file__).parent / "fonts" / "NotoSans-Bold.ttf"
_ZONES = ((240, 165, 75), (95, 175, 210), (135, 190, 70), (165, 165, 160))


class Condition(NamedTuple):
    picture: Array
    disc: tuple[float, float]  # Its centre, in millimetres from the top left.
    retail: bool


@cache
def _font(path: Path, height: int) -> ImageFont.FreeTypeFont:
    """With digits so many pixels high."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("1")
    return ImageFont.truetype(path, 100 * height / (bottom - top))


def _words(noise: Noise, letters: int | np.int64, alphabet: str) -> str:
    return "".join(noise.choice(list(alphabet + " " * (len(alphabet) // 6)), letters)).strip()


def condition(
    noise: Noise, number: int, fonts: Sequence[Path], retail: bool, whole: bool = True, name: str = ""
) -> Condition:
    """If not `whole`, only the corner with the number is lettered. Without a `name`, the title is nonsense."""

    def near(colour: Sequence[float], by: float) -> tuple[int, ...]:
        return tuple(
            np.clip(np.array(colour) + noise.uniform(-by, by) + noise.uniform(-by, by, 3) / 2, 0, 255).astype(int)
        )

    def box(*edges: float) -> Any:
        return tuple(edge * PER_MM for edge in edges)

    width, height = (88.9, 63.5) if retail else (63.5, 88.9)
    paper, ink = near((215, 208, 202), 16) if retail else near((250, 250, 250), 4), near((35, 35, 38), 14)
    picture = Image.new("RGB", (round(width * PER_MM), round(height * PER_MM)), paper)
    draw, font, title = ImageDraw.Draw(picture), fonts[int(noise.integers(len(fonts)))] if retail else _OURS, ink
    if retail:
        x, y, radius, digits = noise.uniform((9.5, 9, 6, 6.2), (13, 11.5, 6.9, 8))
        for at in noise.uniform(0, 89, 10):
            draw.line(
                box(at, 0, at, 64) if noise.random() < 0.5 else box(0, at, 89, at),
                near(np.subtract(paper, 20).tolist(), 5),
            )
        half = noise.uniform(3.8, 5)
        draw.rectangle(box(0, y - half, width, y + half), near((145, 125, 95), 22))
        disc, rim = near((222, 205, 100), 20), near((140, 125, 80), 25)
    else:
        small, low_ink = noise.random() < 0.3, noise.random() < 0.35  # Release 1's numbers are small.
        x, y, radius, digits = (
            (*RELEASE_1_DISC, 5, 4.05) if small else noise.uniform((9.5, 9.2, 6, 6), (11.5, 11.5, 7, 7.8))
        )
        foot = y + radius + noise.uniform(0.6, 1.4)
        draw.rounded_rectangle(box(3, 3, 60.5, foot), 8, near((205, 207, 210) if low_ink else (61, 66, 75), 12))
        for at, zone in enumerate(noise.permutation(_ZONES)):
            draw.rectangle(box(5 + at * 13.4, foot, 18.4 + at * 13.4, foot + 1.1), near(zone, 10))
        disc, rim, title = paper, paper if small or noise.random() < 0.3 else ink, ink if low_ink else paper
    draw.ellipse(box(x - radius, y - radius, x + radius, y + radius), disc, rim, int(noise.integers(1, 4)))
    lettering = _font(font, round(digits * PER_MM))
    while lettering.getlength(str(number)) > 1.7 * radius * PER_MM:
        digits *= 0.94
        lettering = _font(font, round(digits * PER_MM))
    left, base = np.array((x, y + digits / 2)) * PER_MM + noise.uniform(-1.5, 1.5, 2)
    draw.text((left, base), str(number), ink, lettering, "ms", stroke_width=noise.choice([0, 0.3, 0.6, 0.9]) * retail)
    tall = noise.uniform(5.5, 7) if retail else noise.uniform(2.6, 3.6)
    name = (name.upper() if retail else name) or _words(
        noise, noise.integers(7, 18) if whole else 8, string.ascii_uppercase if retail else string.ascii_letters
    )
    start, bold = box(x + radius + noise.uniform(0.8, 2), y + tall / 2), noise.choice([0, 0.4, 0.8]) * retail
    draw.text(start, name, title, _font(font, round(tall * PER_MM)), "ls", stroke_width=bold)
    for line in range(noise.integers(2, 6) if whole else 1):
        words = _words(noise, noise.integers(12, 36) if whole else 14, string.ascii_lowercase + "123")
        colour = (195, 60, 70) if retail and noise.random() < 0.25 else ink
        draw.text(box(noise.uniform(4, 12), y + 10 + 5 * line), words, colour, _font(font, int(noise.integers(10, 15))))
    if whole:
        left, top, across = noise.uniform((4, 28 if retail else 42, 7), (width - 40, 46, 20))
        for row, column in np.ndindex(*noise.integers(1, 5, 2)):
            u, v = left + column * across, top + row * across * 0.7
            if u + across < width and v + across * 0.7 < height:
                fill = near(_ZONES[noise.integers(4)], 12) if noise.random() < 0.6 else paper
                draw.rectangle(box(u, v, u + across, v + across * 0.7), fill, ink)
                if noise.random() < 0.3:
                    draw.line(box(u, v + across * 0.35, u + across, v + across * 0.35), ink, 4)
                elif noise.random() < 0.3:
                    draw.text(box(u + 2, v + 1), f"{noise.integers(9)}PT", ink, _font(font, round(across * 1.3)))
    return Condition(np.asarray(picture), (x, y), retail)
