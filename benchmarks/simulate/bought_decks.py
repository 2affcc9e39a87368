"""Decks that citydeck does not know: invented ones, in styles that a published city game might have, and scans.

Many cards of an invented deck are nearly alike: only the colour, a digit or a small icon differs.
"""

import colorsys
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.simulate import printings
from benchmarks.simulate.camera import PER_MM, Array
from benchmarks.simulate.surfaces import Noise, clouds, rounded

SHAPES = {"poker": (63, 88), "bridge": (57, 89), "square": (70, 70), "landscape": (88, 63)}  # Millimetres.
STYLES = ("painted", "white-border", "black-border", "colour-border", "flat", "flat-border", "panels", "parchment")
SCANS = ("retail-faces", "retail-conditions")
_COLOURS, _PAINTINGS, _ICONS = 5, 12, 4
_WHITE, _BLACK, _CREAM = (246, 244, 238), (24, 22, 24), (232, 216, 176)
_FONTS = cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_TRIPLEX, cv2.FONT_HERSHEY_SIMPLEX
Colour = tuple[float, ...]


class BoughtDeck(NamedTuple):
    pictures: list[Array]  # In RGBA, all different. A card is known by its place here.
    size: tuple[float, float]  # Millimetres across and down.


class _Card(NamedTuple):
    colour: Colour
    painting: Array
    title: str
    digit: int
    icon: int


def _colour(hue: float, saturation: float, value: float) -> Colour:
    return tuple(255 * part for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))


def _painting(noise: Noise, width: int, height: int) -> Array:
    """Buildings and trees between a sky and a ground, in brush strokes."""
    sky = _colour(noise.choice([0.58, 0.55, 0.1]), noise.uniform(0.15, 0.6), noise.uniform(0.7, 1))
    ground = _colour(noise.uniform(0.07, 0.33), noise.uniform(0.3, 0.7), noise.uniform(0.35, 0.8))
    horizon = noise.uniform(0.1, 0.6) * height + 14 * clouds(noise, (width, height), 4, 2)
    art = np.where((np.arange(height)[:, None] < horizon)[..., None], sky, ground).astype(np.uint8)
    for foot in np.sort(noise.uniform(0.45, 0.92, noise.integers(4, 14))) * height:
        x, y = int(noise.uniform(0, width)), int(foot)
        half, tall = noise.integers((18, 40), (90, 170)).tolist()
        if noise.random() < 0.35:
            leaves = _colour(noise.uniform(0.2, 0.4), 0.7, noise.uniform(0.25, 0.6))
            cv2.ellipse(art, (x, y - tall // 3), (half // 2, tall // 3), 0, 0, 360, leaves, -1, cv2.LINE_AA)
            continue
        wall = _colour(noise.uniform(0.03, 0.15), noise.uniform(0.05, 0.5), noise.uniform(0.55, 0.98))
        cv2.rectangle(art, (x - half, y - tall), (x + half, y), wall, -1)
        roof = np.array([(x - half - 8, y - tall), (x + half + 8, y - tall), (x, y - tall - half // 2)])
        cv2.fillPoly(art, [roof], _colour(noise.uniform(0, 0.08), 0.7, noise.uniform(0.4, 0.8)), cv2.LINE_AA)
        for left in range(x - half + 8, x + half - 12, int(noise.integers(16, 34))):
            cv2.rectangle(art, (left, y - tall + 14), (left + 7, y - tall // 3), [0.45 * part for part in wall], -1)
    strokes = 1 + 0.08 * clouds(noise, (width, height), 7) + 0.05 * clouds(noise, (width, height), 50)
    return np.asarray(np.clip(cv2.GaussianBlur(art, (0, 0), 1.2) * strokes[..., None], 0, 255), np.uint8)


def _write(picture: Array, text: str, x: float, y: float, tall: float, ink: Colour, font: int) -> None:
    """Centres text that is so many millimetres tall on a point, which is given in shares of the card."""
    scale, weight = tall * PER_MM / 22, max(1, round(tall * PER_MM / 9))
    (width, height), _ = cv2.getTextSize(text, font, scale, weight)
    at = round(x * picture.shape[1] - width / 2), round(y * len(picture) + height / 2)
    cv2.putText(picture, text, at, font, scale, ink, weight, cv2.LINE_AA)


def _icon(picture: Array, kind: int, x: float, y: float, ink: Colour) -> None:
    """A triangle, a diamond, a star or a disc, 8 mm across."""
    radii = np.array(([1] * 3, [1] * 4, [1, 0.45] * 5, [0.85] * 20)[kind])
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    points = 4 * PER_MM * radii * (np.sin(angles), -np.cos(angles))
    centre = x * picture.shape[1], y * len(picture)
    cv2.fillPoly(picture, [np.rint(points.T + centre).astype(np.int32)], ink, cv2.LINE_AA)


def _drawn(card: _Card, style: str, border: int, font: int) -> Array:
    picture, (height, width) = card.painting.copy(), card.painting.shape[:2]

    def panel(left: float, top: float, right: float, bottom: float, fill: Colour) -> None:
        picture[round(top * height) : round(bottom * height), round(left * width) : round(right * width)] = fill

    if style.startswith("flat"):
        picture[:] = card.colour
        _write(picture, str(card.digit), 0.5, 0.42, 22, _WHITE, font)
        _write(picture, f"${(1, 2, 5, 7)[card.icon]}00", 0.5, 0.78, 7, _BLACK, font)
    else:
        if style == "panels":
            panel(0, 0, 1, 0.27, card.colour)
            panel(0, 0.7, 1, 1, _CREAM)
        elif style == "parchment":
            picture[:] = np.multiply(_CREAM, 0.9) + 0.1 * card.painting
            window = np.s_[height * 3 // 10 : height * 7 // 10, width // 7 : width * 6 // 7]
            picture[window] = card.painting[window]
        else:
            panel(0.14, 0.77, 0.86, 0.89, card.colour)
        cv2.circle(picture, (round(0.21 * width), round(0.17 * height)), 7 * PER_MM, card.colour, -1, cv2.LINE_AA)
        _write(picture, str(card.digit), 0.21, 0.17, 7, _WHITE, font)
        _write(picture, card.title, 0.5, 0.83, 3.5, _BLACK, font)
        cv2.circle(picture, (round(0.8 * width), round(0.17 * height)), 5 * PER_MM, _CREAM, -1, cv2.LINE_AA)
        _icon(picture, card.icon, 0.8, 0.17, _BLACK)
    rims = {"white-border": _WHITE, "flat-border": _WHITE, "black-border": _BLACK, "colour-border": card.colour}
    if style in rims:
        picture[:border] = picture[-border:] = picture[:, :border] = picture[:, -border:] = rims[style]
    return picture


@cache
def invented(style: str, seed: int = 0, shape: str | None = None) -> BoughtDeck:
    """40 to 100 cards in one of STYLES. The seed picks one of SHAPES, unless it is given."""
    noise = np.random.default_rng([STYLES.index(style), seed])
    by_seed = str(noise.choice([*SHAPES]))
    size, hue = SHAPES[shape or by_seed], noise.random()
    hues = hue + np.arange(_COLOURS) / _COLOURS
    colours = [_colour(own, noise.uniform(0.5, 0.85), noise.uniform(0.6, 0.92)) for own in hues]
    paintings = [_painting(noise, size[0] * PER_MM, size[1] * PER_MM) for _ in range(_PAINTINGS)]
    titles = ["".join(noise.choice([*"AEIOUMNRSTLV"], noise.integers(5, 9))) for _ in paintings]
    border, radius = round(noise.uniform(2, 4.5) * PER_MM), round(noise.choice([0.3, 2.5, 3, 4]) * PER_MM)
    font, kinds = int(noise.choice(_FONTS)), [*product(range(_COLOURS), range(1, 10), range(_ICONS))]
    pictures = []
    for colour, digit, icon in noise.permutation(kinds)[: noise.integers(40, 101)].tolist():
        art = (colour // 2 * 4 + digit // 3) % _PAINTINGS  # Like cards share a painting.
        card = _Card(colours[colour], paintings[art], titles[art], digit, icon)
        pictures.append(rounded(_drawn(card, style, border, font), radius))
    return BoughtDeck(pictures, size)


def bought_deck(name: str, seed: int = 0, scans: Path | None = None) -> BoughtDeck:
    """One of STYLES, or one of SCANS: the 18 faces or condition sides of Sprawlopolis, from a folder of scans."""
    if name in STYLES:
        return invented(name, seed)
    if not scans:
        raise ValueError(f"{name} needs the folder of scans")
    return BoughtDeck([*printings.scanned(scans)[SCANS.index(name)].values()], SHAPES["landscape"])
