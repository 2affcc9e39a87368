"""Urbo's pictures: a sign for each land use, and a street that grows with intensity."""

from collections.abc import Callable, Sequence

from pnp.draw.artwork import draw_art
from pnp.draw.colour import CREAM, GLASS, GREY, INK, RULE, WHITE, WOOD, darker, lighter
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen
from scorer.database.load import load
from scorer.urbo.deck import Use
from scorer.urbo.game import GAME
from scorer.views import Art

Prop = Callable[[Pen, Box, str], None]  # It stands on the bottom edge of its box, and keeps inside it.
SCENE = (24.0, 22.0)


def _windows(pen: Pen, box: Box, pitch: tuple[float, float], colour: str, fill: float = 0.62) -> None:
    columns, rows = max(1, int(box.width / pitch[0])), max(1, int(box.height / pitch[1]))
    across, down = box.width / columns, box.height / rows
    left, top = box.x + across * (1 - fill) / 2, box.y + down * 0.2
    size = f"{across * fill:.2f} {down * 0.6:.2f} re"
    panes = (f"{left + across * c:.2f} {top + down * r:.2f} {size}" for r in range(rows) for c in range(columns))
    pen.paint(" ".join(panes), colour)


def _house(pen: Pen, box: Box, colour: str) -> None:
    x, _, width, height = box
    eaves, roof = box.bottom - min(height * 0.52, width * 0.55), darker(colour, 0.28)
    ridge = max(box.y + 0.3, eaves - width * 0.5)
    wall = box.bottom - eaves
    pen.rect((x + width * 0.68, ridge + 0.3, width * 0.12, eaves - ridge - 0.3), CREAM, INK)
    pen.rect((x + width * 0.1, eaves, width * 0.8, wall), CREAM, INK)
    pen.poly((x, eaves, x + width / 2, ridge, box.right, eaves), roof, INK)
    pen.oval(x + width / 2, eaves - (eaves - ridge) * 0.38, width * 0.07, CREAM)
    pen.rect((x + width * 0.22, eaves + wall * 0.3, width * 0.19, wall * 0.7), darker(colour, 0.5))
    pen.rect((x + width * 0.54, eaves + wall * 0.27, width * 0.24, wall * 0.42), GLASS, INK)


def _flats(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    roof = min(2.6, height * 0.28)
    pen.rect((x + 0.4, y + roof, width - 0.8, height - roof), lighter(colour, 0.68), INK)
    pen.poly((x, y + roof, x + 1.5, y, box.right - 1.5, y, box.right, y + roof), darker(colour, 0.4), INK)
    _windows(pen, Box(x + 0.8, y + roof + 0.3, width - 1.6, height - roof - 2.7), (1.9, 2.1), darker(colour, 0.55), 0.5)
    pen.rect((x + width / 2 - 0.8, box.bottom - 2.1, 1.6, 2.1), darker(colour, 0.28), INK)


def _tower(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    top, face = y + 1.8, width * 0.76
    pen.line((x + face / 2, y, x + face / 2, top), INK, 0.22)
    pen.rect((x + face * 0.2, top - 0.8, face * 0.6, 0.8), lighter(colour, 0.7), INK)
    side = x + face, top, box.right, top + 0.9, box.right, box.bottom, x + face, box.bottom
    pen.poly(side, darker(colour, 0.55), INK)
    pen.rect((x, top, face, height - 1.8), darker(colour, 0.27), INK)
    _windows(pen, Box(x + 0.3, top + 0.3, face - 0.6, height - 2.6), (1.3, 1.5), GLASS, 0.7)


def _shop(pen: Pen, box: Box, colour: str) -> None:
    x, width = box.x, box.width
    top = box.bottom - min(box.height, 7.0)
    pen.rect((x + 0.4, top, width - 0.8, box.bottom - top), WHITE, INK)
    pen.rect((x + width * 0.25, top + 0.5, width * 0.5, 0.9), darker(colour, 0.45))
    pen.rect((x + 1.1, top + 3.9, width * 0.45, box.bottom - top - 4.6), lighter(colour, 0.5), INK)
    pen.rect((x + width * 0.68, top + 3.9, width * 0.18, box.bottom - top - 3.9), darker(colour, 0.45))
    stripe = width / 7
    pen.rect((x, top + 1.9, width, 1.7), WHITE)
    pen.rects(((x + n * stripe, top + 1.9, stripe, 1.7) for n in (0, 2, 4, 6)), darker(colour, 0.2))
    pen.rect((x, top + 1.9, width, 1.7), None, INK)


def _factory(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    eaves = box.bottom - min(height * 0.45, 5.0)
    stack = Box(box.right - 2.3, y + 2.3, 1.7, height - 2.3)
    pen.rect(stack, darker(colour, 0.5), INK)
    pen.rect((stack.x, stack.y + 0.7, stack.width, 0.7), WHITE)
    puffs = ((0.7, 0.8, 0.6), (-0.6, 1.3, 0.85), (-2.0, 1.4, 0.7))
    pen.ovals(((stack.x + dx, stack.y - dy, r) for dx, dy, r in puffs), WHITE, 1.2)
    teeth = max(2, int((width - 2.6) / 2.8))
    tooth = (width - 2.6) / teeth
    saw = [n for at in range(teeth) for n in (x + at * tooth, eaves, x + (at + 1) * tooth, eaves - 2.1)]
    outline = (x, box.bottom, *saw, box.right - 2.6, eaves, box.right, eaves, box.right, box.bottom)
    pen.poly(outline, darker(colour, 0.3), INK)
    _windows(pen, Box(x + 0.5, eaves + 0.3, width - 1, (box.bottom - eaves) * 0.55), (1.9, 9), CREAM)


def _silo(pen: Pen, box: Box, colour: str) -> None:
    width = box.width / 2
    for x, rise in ((box.x, 0.0), (box.x + width, box.height * 0.25)):
        top = box.y + rise + 1.4
        pen.oval(x + width / 2, top, (width / 2 - 0.1, 1.3), darker(colour, 0.42), INK)
        pen.rect((x + 0.1, top, width - 0.2, box.bottom - top), lighter(colour, 0.7), INK)
        pen.rect((x + width * 0.68, top + 0.1, width * 0.27, box.bottom - top - 0.2), lighter(colour, 0.25))
        for share in (0.33, 0.66):
            level = top + (box.bottom - top) * share
            pen.line((x + 0.1, level, x + width - 0.1, level))


def _civic(pen: Pen, box: Box, colour: str) -> None:
    """A hall with a clock tower."""
    x, y, width, height = box
    middle, eaves = x + width / 2, box.bottom - height * 0.45
    pen.rect((x, eaves, width, height * 0.45), WHITE, INK)
    pen.rect((x, eaves - 0.7, width, 0.9), darker(colour, 0.35), INK)
    _windows(pen, Box(x + 0.3, eaves + 0.4, width - 0.6, height * 0.45 - 0.8), (1.4, 2), darker(colour, 0.15))
    pen.rect((middle - 1.6, y + 2.2, 3.2, height - 2.2), CREAM, INK)
    pen.poly((middle - 2, y + 2.2, middle, y, middle + 2, y + 2.2), darker(colour, 0.35), INK)
    pen.oval(middle, y + 3.8, 1.05, WHITE, INK)
    pen.line((middle, y + 3.1, middle, y + 3.8, middle + 0.6, y + 3.8))
    pen.rect((middle - 0.7, box.bottom - 2, 1.4, 2), darker(colour, 0.5))


def _clinic(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    pen.rect(box, lighter(colour, 0.8), INK)
    pen.rect((x, y, width, 3), darker(colour, 0.25), INK)
    cross = Box(x + width / 2 - 1.1, y + 1.15, 2.2, 0.7), Box(x + width / 2 - 0.35, y + 0.4, 0.7, 2.2)
    pen.rects(cross, WHITE)
    _windows(pen, Box(x + 0.4, y + 3.3, width - 0.8, height - 3.7), (1.7, 1.8), darker(colour, 0.25))


def _tree(pen: Pen, box: Box, colour: str) -> None:
    radius = min(box.width / 2, box.height * 0.39)
    x, y = box.centre[0], box.bottom - radius * 1.55
    pen.rect((x - radius * 0.14, y, radius * 0.28, box.bottom - y), WOOD)
    pen.oval(x, y, radius, darker(colour, 0.27), INK)
    pen.oval(x - radius * 0.27, y - radius * 0.27, radius * 0.48, darker(colour, 0.06))


def _pine(pen: Pen, box: Box, colour: str) -> None:
    x, half = box.centre[0], box.width / 2
    height = min(box.height, box.width * 1.8)
    top, waist, skirt = box.bottom - height, box.bottom - height * 0.52, box.bottom - height * 0.16
    pen.rect((x - half * 0.14, skirt, half * 0.28, box.bottom - skirt), WOOD)
    right = (x, top, x + half * 0.7, waist, x + half * 0.35, waist, x + half, skirt)
    pen.poly((*right, x - half, skirt, x - half * 0.35, waist, x - half * 0.7, waist), darker(colour, 0.45), INK)


def _flowers(pen: Pen, x: float, y: float, colour: str) -> None:
    for spots, shade in ((((0, 0), (1.9, 0.5), (3.3, -0.4)), colour), (((1, -0.8), (0.7, 1), (2.9, 1.1)), WHITE)):
        pen.ovals(((x + dx, y + dy, 0.42) for dx, dy in spots), shade)


# By a land use's `art`: its low and its tall building. By its `icon`: its sign, on a 10 × 10 square.
_PROPS: dict[str, tuple[Prop, Prop]] = {
    "houses": (_house, _flats),
    "factories": (_factory, _silo),
    "shops": (_shop, _tower),
    "trees": (_tree, _pine),
    "halls": (_civic, _clinic),
    "street": (_shop, _flats),
}
_SIGNS: dict[str, Sequence[float]] = {
    "house": (5, 0.5, 10, 5.2, 8.5, 5.2, 8.5, 9.5, 6, 9.5, 6, 6.2, 4, 6.2, 4, 9.5, 1.5, 9.5, 1.5, 5.2, 0, 5.2),
    "factory": (0, 9.5, 0, 6, 3.5, 3.5, 3.5, 6, 7, 3.5, 7, 6, 7.6, 6, 7.6, 0.5, 10, 0.5, 10, 9.5),
    "bag": (0.5, 9.5, 1.3, 3.4, 2.9, 3.4, 3.6, 0.5, 6.4, 0.5, 7.1, 3.4,
                   6.1, 3.4, 5.6, 1.5, 4.4, 1.5, 3.9, 3.4, 8.7, 3.4, 9.5, 9.5),
    "tree": (5, 0, 8, 4.2, 6.6, 4.2, 9.4, 8, 5.8, 8, 5.8, 10, 4.2, 10, 4.2, 8, 0.6, 8, 3.4, 4.2, 2, 4.2),
    "cross": (3.4, 0.5, 6.6, 0.5, 6.6, 3.4, 9.5, 3.4, 9.5, 6.6, 6.6, 6.6,
                 6.6, 9.5, 3.4, 9.5, 3.4, 6.6, 0.5, 6.6, 0.5, 3.4, 3.4, 3.4),
    "diamond": (5, 0, 10, 5, 5, 10, 0, 5),
}  # fmt: skip
_SKYLINE = (5, 8, 6, 10, 7, 9, 5.5, 7.5)  # The heights of the buildings far behind.
# Each building's left edge, width and height, in the order in which rising intensity adds them.
_FRONT = ((7.6, 8.8, 9), (0.6, 7, 8), (16.4, 7, 8.4))
_BACK = ((3.2, 6.4, 14), (14.6, 6.4, 15.5), (9, 6.2, 18))


def pictured(use: Use) -> Use:
    """Where the database gives no `art` or `icon`, a land use has those of the built-in one of its name or letter."""
    if use.art and use.icon:
        return use
    builtin = load().deck(GAME).uses
    like = next((other for other in builtin.values() if other.name == use.name), builtin.get(use.letter))
    art, icon = (like.art, like.icon) if like else ("street", "diamond")
    return use._replace(art=use.art or art, icon=use.icon or icon)


def draw_sign(pen: Pen, use: Use, x: float, y: float, side: float, colour: str) -> None:
    icon = pictured(use).icon
    if isinstance(icon, Art):
        draw_art(pen, icon, Box(x, y, side, side), whole=True)
        return
    with pen.at(x, y, scale=side / 10):
        pen.solid(polyline(_SIGNS[icon]), colour)


def draw_scene(pen: Pen, use: Use | None, intensity: int) -> None:
    """One building for each step of intensity, up to six. A use that is unknown or has its own picture is a street."""
    art, colour = (pictured(use).art, use.colour) if use else (None, RULE)
    name = art if isinstance(art, str) else "street"
    width, height = SCENE
    low, tall = _PROPS[name]
    pen.rect((0, 0, width, height), pen.ground(lighter(colour, 0.72)))
    pen.oval(20.2, 3.4, 1.9, CREAM if name == "houses" else WHITE)
    pen.ovals(((2.8, 3.2, 0.8), (4.4, 2.7, 1.1), (6, 3.3, 0.7)), WHITE, 1.5)
    street = height - 2.6
    far = [n for at, top in enumerate(_SKYLINE) for n in (3 * at, street - top, 3 * at + 3, street - top)]
    pen.poly((0, street, *far, width, street), pen.ground(lighter(colour, 0.5)))
    for prop, spots in ((tall, _BACK[: max(0, intensity - 3)]), (low, _FRONT[: max(1, intensity)])):
        for x, across, up in spots:
            across, x = (across + 3, x - 1.5) if prop is _pine else (across, x)
            prop(pen, Box(x, street - up, across, up), colour)
    pen.rect((0, street, width, 2.6), darker(colour, 0.2) if name == "trees" else GREY)
    if name == "trees":
        for x in (1.5, 10, 18.5):
            _flowers(pen, x, street + 1.2, CREAM)
    else:
        pen.dashed(polyline((0, street + 1.3, width, street + 1.3)), GLASS, 0.25, 1.5, 2.25)
