"""What every shape of the scenery is drawn with: its zone's shades."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from pnp.draw.colour import CREAM, LOSS, darker, lighter, mix
from pnp.draw.paths import polyline
from pnp.draw.pen import Pen
from scorer.opolis.ruleset import SCENERY

COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = SCENERY
TONES = 3  # Of roofs and of leaves.
_SHADOW = 0.9, 0.35  # How far it falls, to the right and down.


class Palette(NamedTuple):
    """Nearly all are shades of the zone's own colour, so that the zone reads first."""

    ground: str
    shadow: str | None
    roofs: tuple[str, ...]
    leaves: tuple[str, ...]
    wall: str
    dark: str  # Outlines, doors and windows.
    paving: str
    lawn: str
    water: str
    accent: str
    gold: str


@cache
def palette(scenery: str, **colours: str) -> Palette:
    """`colours` has the zone's colour for each scenery."""
    own, green, orange = colours[scenery], colours[PARK], colours[RESIDENTIAL]
    red = mix(orange, LOSS, 0.55)
    if scenery in (RESIDENTIAL, PARK):
        roofs = mix(orange, LOSS, 0.42), darker(orange, 0.17), mix(darker(orange, 0.3), LOSS, 0.2)
    else:
        roofs = darker(own, 0.2), lighter(own, 0.42), darker(own, 0.33)
    leaf = mix(green, own, 0.22)
    return Palette(
        ground=own,
        shadow=darker(own, 0.13),
        roofs=roofs,
        leaves=(darker(leaf, 0.17), darker(leaf, 0.31), darker(mix(leaf, orange, 0.14), 0.1)),
        wall=CREAM if scenery in (RESIDENTIAL, PARK) else lighter(own, 0.8),
        dark=darker(own, 0.52),
        paving=mix(own, CREAM, 0.72) if scenery == PARK else lighter(own, 0.42),
        lawn=darker(green, 0.06) if scenery == PARK else mix(lighter(green, 0.15), own, 0.22),
        water=mix(lighter(colours[COMMERCIAL], 0.4), green, 0.14),
        accent=red,
        gold=lighter(orange, 0.2),
    )


@cache
def towards_ground(shades: Palette, share: float, *names: str) -> Palette:
    """With these shades nearer to the zone's colour."""

    def mixed(own: str | tuple[str, ...]) -> Any:
        return mix(own, shades.ground, share) if isinstance(own, str) else tuple(map(mixed, own))

    return shades._replace(**{name: mixed(getattr(shades, name)) for name in names})


class Site(NamedTuple):
    """Where one shape stands."""

    pen: Pen
    shades: Palette
    tone: int = 0

    @property
    def roof(self) -> str:
        return self.shades.roofs[self.tone]

    def shadow(self, path: str) -> None:
        if self.shades.shadow:
            self.pen.paint(path, self.pen.ground(self.shades.shadow), at=_SHADOW)

    def edge(self, fill: str, shade: float) -> str:
        """With low ink, outlines hold most of the colour, so they are all the zone's."""
        return darker(self.shades.ground if self.pen.look.low_ink else fill, shade)

    def body(self, path: str, fill: str) -> None:
        self.pen.paint(path, fill, self.shades.dark, 0.13)

    def bars(self, width: float, top: float, height: float, pitch: float, bar: float, colour: str) -> None:
        """Upright bars at even steps across a width, around x = 0. They are the dashes of one broad line."""
        step = width / max(1, round(width / pitch))
        self.pen.raw(f"[{bar:.2f} {step - bar:.3f}] 0 d")
        line = (step - bar - width) / 2, top + height / 2, width / 2, top + height / 2
        self.pen.line(line, self.pen.tint(colour), height)
        self.pen.raw("[] 0 d")

    def dots(self, spots: Iterable[tuple[float, float]], colour: str, width: float) -> None:
        """Each is a round stroke of no length, which is far shorter in a PDF than a circle."""
        self.stroke(" ".join(polyline((x, y, x + 0.01, y)) for x, y in spots), colour, width)

    def stroke(self, path: str, colour: str, width: float) -> None:
        """A broad line with round ends, which low ink makes as pale as a fill."""
        if path:
            self.pen.raw("q 1 J")
            self.pen.paint(path, None, self.pen.tint(colour), width)
            self.pen.raw("Q")

    def patch(self, path: str, fill: str) -> None:
        """Something flat on the ground."""
        self.pen.paint(path, fill, self.edge(fill, 0.14), 0.14)
