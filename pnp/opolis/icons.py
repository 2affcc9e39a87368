"""Small pictures for zones and marks. Each fits a square of 10 × 10 around the origin."""

import math
import sys
from collections.abc import Callable
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.colour import CREAM, darker, lighter
from pnp.draw.paths import curve, ellipse, polyline, rounded
from pnp.draw.pen import Box, Pen
from pnp.draw.text import lettering
from pnp.opolis.site import COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL
from scorer.opolis.ruleset import Zone
from scorer.views import Art

OPENS_PICTURES = sys.platform != "emscripten"  # The app has no Pillow, so its sheets keep the plain blocks.
_SILHOUETTES = {
    COMMERCIAL: polyline((-4.4, 4.5, -4.4, -1, -1.6, -1, -1.6, -5, 2.2, -5, 2.2, 1, 4.4, 1, 4.4, 4.5)),
    INDUSTRIAL: polyline((-5, 4, -5, 0, -1.6, -2.4, -1.6, 0, 1.8, -2.4, 1.8, 0, 2.8, 0, 2.8, -4.6, 5, -4.6, 5, 4)),
    PARK: f"{ellipse(0, -1.3, 3.8, 3.7)} {rounded((-0.8, 0, 1.6, 5))}",
    RESIDENTIAL: polyline((-3.5, 4.2, -3.5, 0, -5, 0, 0, -4.6, 5, 0, 3.5, 0, 3.5, 4.2)),
}
_Icon = Callable[[Pen, str, str], None]  # It takes a dark and a light shade.


def _pine(pen: Pen, dark: str, light: str) -> None:
    pen.rect((-0.7, 2.8, 1.4, 2), dark)
    for top, bottom, half in (-1.4, 3.3, 4), (-3.2, 0.8, 3.1), (-5, -1.6, 2.2):
        pen.poly((0, top, half, bottom, -half, bottom), dark)
        pen.poly((0, top + 0.7, -0.2, bottom - 0.45, 0.9 - half, bottom - 0.45), light)


def _flower(pen: Pen, dark: str, light: str) -> None:
    for petal in range(6):
        with pen.at(0, 0, 60 * petal):
            pen.oval(0, -2.7, (1.35, 1.9), CREAM, dark)
    pen.oval(0, 0, 1.4, dark)


def _peak(pen: Pen, dark: str, light: str) -> None:
    pen.poly((2.2, -1.6, 5, 4, -0.6, 4), light, dark)
    pen.poly((-1, -4.4, 3.2, 4, -5, 4), dark)
    pen.poly((-1, -3.6, 0.5, -0.6, -0.4, -1.3, -1.1, -0.2, -1.7, -1.3, -2.45, -0.6), CREAM)


def _waves(pen: Pen, dark: str, light: str) -> None:
    for y, shade in (-2.8, CREAM), (0, dark), (2.8, CREAM):
        pen.line([v for at in range(25) for v in (at * 0.375 - 4.5, y + 0.7 * math.sin(at * math.pi / 6))], shade, 0.9)


def _cottage(pen: Pen, dark: str, light: str) -> None:
    pen.rect((2, -4.2, 1.2, 3), dark)
    pen.rect((-3.5, -0.6, 7, 4.8), CREAM, dark)
    pen.poly((0, -4.6, 4.8, -0.2, -4.8, -0.2), dark)
    pen.rect((-2.4, 1.2, 1.8, 3), dark)
    pen.rect((0.7, 1.1, 1.8, 1.7), light, dark)


def _barn(pen: Pen, dark: str, light: str) -> None:
    pen.poly((0, -4.6, 3.1, -3.2, 4.5, -0.2, 4.5, 4.3, -4.5, 4.3, -4.5, -0.2, -3.1, -3.2), dark)
    pen.outline(Box(-2, 0.2, 4, 3.8), CREAM, 0.5)
    pen.line((-2, 0.2, 2, 4), CREAM, 0.5)
    pen.line((2, 0.2, -2, 4), CREAM, 0.5)
    pen.oval(0, -2, 0.9, light)


def _wheat(pen: Pen, dark: str, light: str) -> None:
    pen.line((0, 4.9, 0, -2.5), dark, 0.5)
    pen.oval(0, -3.5, (0.8, 1.4), CREAM, dark)
    for y in 2.8, 0.8, -1.2:
        for turn in -42, 42:
            with pen.at(0, y, turn):
                pen.oval(0, -1.9, (0.85, 1.7), CREAM, dark)


def _apple(pen: Pen, dark: str, light: str) -> None:
    right = curve(2.4, -3.6, 4.8, -1.8, 4, 1.4, 3.4, 3.8, 1.6, 5, 0, 4)
    pen.paint(polyline((0, -2)) + right + curve(-1.6, 5, -3.4, 3.8, -4, 1.4, -4.8, -1.8, -2.4, -3.6, 0, -2), dark)
    pen.line((0, -2, -0.6, -4.4), dark, 0.6)
    with pen.at(1.5, -3.9, -25):
        pen.oval(0, 0, (1.5, 0.7), CREAM, dark)
    pen.oval(-2.2, -0.2, (0.6, 1.1), light)


def _sheep(pen: Pen, dark: str, light: str) -> None:
    for x in -1.6, 2:
        pen.line((x, 1.5, x, 4.2), dark, 0.8)
    for at in range(8):
        pen.oval(0.4 + 2.9 * math.cos(at * math.pi / 4), 1.7 * math.sin(at * math.pi / 4), 1.4, CREAM, dark)
    pen.oval(0.4, 0, (3.3, 2.1), CREAM)
    pen.oval(-3.4, -1.2, (1.5, 1.15), dark)
    pen.oval(-2.3, -2.3, (0.5, 0.8), dark)


def _tent(pen: Pen, dark: str, light: str) -> None:
    pen.poly((0, -4.2, 5, 3.8, -5, 3.8), dark)
    pen.poly((0, -0.6, 1.9, 3.8, -1.9, 3.8), CREAM)
    pen.line((-0.9, -5, 0, -3.6, 0.9, -5), dark, 0.6)


def _star(pen: Pen, dark: str, light: str) -> None:
    reach = [(2.1 if at % 2 else 5, at * math.pi / 5) for at in range(10)]
    pen.poly([v for size, turn in reach for v in (size * math.sin(turn), 0.3 - size * math.cos(turn))], dark)


ICONS: dict[str, _Icon] = {
    icon.__name__[1:]: icon
    for icon in (_pine, _flower, _peak, _waves, _cottage, _barn, _wheat, _apple, _sheep, _tent, _star)
}


def draw_icon(pen: Pen, icon: Art | str, colour: str) -> None:
    """In shades of this colour. A text that names no icon is drawn as it is, as a letter or a sign."""
    dark = darker(colour, 0.58)
    if isinstance(icon, Art):
        if OPENS_PICTURES:
            draw_art(pen, icon, Box(-5, -5, 10, 10), whole=True)
    elif icon in ICONS:
        pen.stamp((icon, colour), partial(ICONS[icon], pen, dark, lighter(colour, 0.25)))
    else:
        lettering(pen, icon, 9, colour=dark)


def draw_zone_sign(pen: Pen, zone: Zone) -> None:
    """Its icon, or a silhouette of its scenery."""
    if zone.scenery:
        pen.solid(_SILHOUETTES[zone.scenery], darker(zone.colour, 0.4))
    else:
        draw_icon(pen, zone.icon or zone.letter, zone.colour)
