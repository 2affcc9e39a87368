"""Simulated table tops, and the things that lie on them besides cards."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Noise = np.random.Generator
PER_MM = 2
KINDS = ("wood", "white", "dark", "gingham", "spots", "stripes", "print", "blue", "green")
_SIDE = 512
_PLAIN = {"white": (232, 230, 225), "dark": (38, 36, 38), "blue": (105, 160, 215), "green": (115, 180, 100)}


def clouds(noise: Noise, size: tuple[int, int], across: int, down: int | None = None) -> Array:
    """Smooth noise with this many bumps."""
    bumps = noise.standard_normal((down or across, across), np.float32)
    return np.asarray(cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC))


def surface(kind: str, noise: Noise) -> Array:
    size = _SIDE, _SIDE
    y, x = np.ogrid[:_SIDE, :_SIDE]
    pitch = _SIDE / noise.integers(4, 40)
    one, other = noise.uniform(190, 235) + noise.uniform(-12, 12, 3), noise.uniform(25, 200, 3)
    if kind == "wood":
        share = 0.5 + 0.2 * np.sin(y / noise.uniform(1.5, 6) + 5 * clouds(noise, size, 3, 6))
        share += 0.2 * clouds(noise, size, 5, 150) + 0.6 * (y % noise.choice([128, 171, 600]) < 2)
        one = np.array((205, 150, 95)) * noise.uniform(0.55, 1.15) + noise.uniform(-12, 12, 3)
        other = one * (0.66, 0.58, 0.52)
    elif kind == "gingham":
        share = (x // pitch % 2 + y // pitch % 2) / 2
    elif kind == "spots":
        share = 1.0 * (np.hypot(x % pitch - pitch / 2, y % pitch - pitch / 2) > pitch / 4)
    elif kind == "stripes":
        share = np.maximum(x % pitch < pitch * noise.uniform(0.1, 0.5), (y % pitch < 3) * noise.integers(2))
    elif kind == "print":
        return _printed(noise, one if noise.random() < 0.6 else other)
    else:  # Plain, or woven with a pattern in its own colour.
        one = (np.array(_PLAIN[kind]) + noise.uniform(-12, 12, 3)) * noise.uniform(0.7 + 0.25 * (kind == "white"), 1.05)
        woven = np.abs(clouds(noise, size, int(noise.integers(6, 24)))) < 0.3
        share = woven * (0.7 + 0.3 * np.sin((x + y) / 1.5)) * noise.choice([0, 0.4, 1]) + 0.1 * clouds(noise, size, 12)
        other = one * 0.75
    share = (share + noise.uniform(0.01, 0.1) * clouds(noise, size, 300)).astype(np.float32)
    return np.dstack([np.clip(a + share * (b - a), 0, 255).astype(np.uint8) for a, b in zip(one, other, strict=True)])


def _printed(noise: Noise, ground: Array) -> Array:
    """Petals and leaves in a few colours."""
    cloth = np.full((_SIDE, _SIDE, 3), ground, np.uint8)
    colours, largest = noise.uniform(30, 240, (4, 3)), noise.uniform(8, 45)
    for _ in range(int(noise.uniform(2000, 6000) / largest)):
        petal = noise.uniform(0, _SIDE, 2).tolist(), noise.uniform(4, largest, 2).tolist(), noise.uniform(0, 180)
        cv2.ellipse(cloth, petal, colours[noise.integers(4)].tolist(), int(noise.choice([-1, -1, 2])), cv2.LINE_AA)
    return cloth


def rounded(picture: Array, radius: int) -> Array:
    """The picture in RGBA, with its corners rounded off."""
    card = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA))
    outside = np.hypot(*np.ogrid[radius:0:-1, radius:0:-1]) > radius + 0.5
    for corner in (card, card[::-1], card[:, ::-1], card[::-1, ::-1]):
        corner[:radius, :radius, 3][outside] = 0
    return card


def hand(noise: Noise) -> Array:
    """A hand with its fingers to the left, 260 mm long with its wrist."""
    shape = np.zeros((240, 520), np.uint8)
    cv2.ellipse(shape, (250, 125), (105, 80), 0, 0, 360, 255, -1)
    cv2.line(shape, (300, 125), (460, 125), 255, 110)
    for at, tip in enumerate((60, 25, 20, 45)):
        cv2.line(shape, (200, 70 + 36 * at), (tip, 40 + 48 * at + int(noise.integers(-8, 8))), 255, 34)
    cv2.line(shape, (280, 170), (170, 218), 255, 40)
    skin = np.array((235, 180, 150)) * noise.uniform(0.4, 1) + noise.uniform(-8, 8, 3)
    shade = 0.45 + 0.55 * cv2.blur(shape, (25, 25)) / 255 + 0.03 * clouds(noise, (520, 240), 20)
    return np.dstack((np.clip(shade[..., None] * skin, 0, 255).astype(np.uint8), shape))


def box(noise: Noise) -> Array:
    """A game's box or wallet: a title over a skyline."""
    width, height = noise.integers(140, 260, 2).tolist()
    lid = np.full((height, width, 3), noise.uniform(20, 230, 3), np.uint8)
    for left in range(0, width, 18):
        top = int(noise.uniform(0.4, 0.9) * height)
        cv2.rectangle(
            lid, (left, top), (left + int(noise.integers(10, 30)), height), noise.uniform(30, 240, 3).tolist(), -1
        )
    cv2.putText(lid, "CITY GAME", (6, height // 4), cv2.FONT_HERSHEY_DUPLEX, width / 190, (245, 240, 220), 2)
    return lid


def trinket(noise: Noise) -> Array:
    """A coin, a coaster, a pen or a scrap of paper."""
    width, height = ((46, 46), (150, 150), (270, 20), (int(noise.integers(30, 140)), 60))[noise.integers(4)]
    thing = np.full((height, width, 4), (*noise.uniform(20, 245, 3), 255), np.uint8)
    if width == height:
        thing[..., 3] = cv2.circle(np.zeros((width, width), np.uint8), (width // 2,) * 2, width // 2 - 1, 255, -1)
        cv2.circle(thing, (width // 2,) * 2, width // 3, (*noise.uniform(20, 245, 3), 255), int(noise.choice([-1, 2])))
    return thing


def token(noise: Noise) -> Array:
    """A coin or a counter, 16 to 26 mm across."""
    side = int(noise.uniform(16, 26) * PER_MM)
    thing = np.full((side, side, 3), noise.uniform(20, 245, 3), np.uint8)
    ink = noise.uniform(20, 245, 3).tolist()
    cv2.circle(thing, (side // 2,) * 2, side * 2 // 5, ink, 1, cv2.LINE_AA)
    cv2.putText(thing, str(noise.integers(1, 6)), (side // 3, side * 2 // 3), cv2.FONT_HERSHEY_DUPLEX, side / 60, ink)
    return rounded(thing, side // 2 if noise.random() < 0.7 else 2)


def _sheet(noise: Noise, smallest: tuple[int, int], largest: tuple[int, int], colour: Array) -> Array:
    """A plain rectangle, with sides in this range of millimetres."""
    width, height = (PER_MM * noise.integers(smallest, largest, endpoint=True)).tolist()
    return np.full((height, width, 3), np.clip(colour, 0, 255), np.uint8)


def score_pad(noise: Noise) -> Array:
    """White, cream or pastel paper: blank, ruled or squared."""
    pad = _sheet(noise, (70, 95), (115, 160), 250 - noise.uniform(0, 1, 3) * noise.choice([10, 30, 70]))
    pitch, ink = int(noise.integers(10, 26)), noise.uniform(60, 200, 3)
    for ruled in (pad, pad.swapaxes(0, 1))[: noise.integers(3)]:
        ruled[pitch::pitch] = ink
    return pad


def phone(noise: Noise) -> Array:
    """In a case of any colour, face down or with its screen off."""
    case = _sheet(noise, (68, 140), (80, 165), noise.uniform(15, 240, 3))
    if noise.random() < 0.5:
        case[5:-5, 5:-5] = noise.uniform(8, 45) + np.linspace(0, noise.uniform(0, 40), len(case) - 10)[:, None, None]
    else:
        case[12:70, 12:60] = 25
    return rounded(case, 18)


def sleeve(noise: Noise) -> Array:
    """The back of an opaque card sleeve."""
    return _sheet(noise, (66, 91), (70, 95), noise.uniform(15, 245, 3))


def booklet(noise: Noise) -> Array:
    """A rulebook: its cover, or a page of text."""
    page = _sheet(noise, (66, 91), (150, 210), noise.uniform(225, 250) + noise.uniform(-8, 8, 3))
    if noise.random() < 0.5:
        return np.asarray(cv2.resize(box(noise), page.shape[1::-1]))
    for y in range(20, len(page) - 8, 9):
        words = "".join(noise.choice([*"etaoinshrdlu   "], page.shape[1] // 5 - 4))
        cv2.putText(page, words, (12, y), cv2.FONT_HERSHEY_PLAIN, 0.5, (40, 40, 40), 1, cv2.LINE_AA)
    return page


def napkin(noise: Noise) -> Array:
    """A piece of any of the table tops."""
    width, height = (PER_MM * noise.integers(95, 170, 2)).tolist()
    return surface(str(noise.choice(KINDS)), noise)[:height, :width].copy()
