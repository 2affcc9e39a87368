"""Buildings and trees of a modern city. Each stands on the bottom edge of its box and keeps inside it."""

from collections.abc import Callable

from pnp.draw.colour import CREAM, GLASS, INK, WHITE, WOOD, darker, lighter
from pnp.draw.paths import ellipse, rounded
from pnp.draw.pen import Box, Pen

Prop = Callable[[Pen, Box, str], None]


def windows(pen: Pen, box: Box, pitch: tuple[float, float], colour: str, fill: float = 0.62) -> None:
    columns, rows = max(1, int(box.width / pitch[0])), max(1, int(box.height / pitch[1]))
    across, down = box.width / columns, box.height / rows
    left, top = box.x + across * (1 - fill) / 2, box.y + down * 0.2
    size = f"{across * fill:.2f} {down * 0.6:.2f} re"
    panes = (f"{left + across * c:.2f} {top + down * r:.2f} {size}" for r in range(rows) for c in range(columns))
    pen.paint(" ".join(panes), colour)


def house(pen: Pen, box: Box, colour: str) -> None:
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


def flats(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    roof = min(2.6, height * 0.28)
    pen.rect((x + 0.4, y + roof, width - 0.8, height - roof), lighter(colour, 0.68), INK)
    pen.poly((x, y + roof, x + 1.5, y, box.right - 1.5, y, box.right, y + roof), darker(colour, 0.4), INK)
    windows(pen, Box(x + 0.8, y + roof + 0.3, width - 1.6, height - roof - 2.7), (1.9, 2.1), darker(colour, 0.55), 0.5)
    pen.rect((x + width / 2 - 0.8, box.bottom - 2.1, 1.6, 2.1), darker(colour, 0.28), INK)


def tower(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    top, face = y + 1.8, width * 0.76
    pen.line((x + face / 2, y, x + face / 2, top), INK, 0.22)
    pen.rect((x + face * 0.2, top - 0.8, face * 0.6, 0.8), lighter(colour, 0.7), INK)
    pen.poly(
        (x + face, top, box.right, top + 0.9, box.right, box.bottom, x + face, box.bottom), darker(colour, 0.55), INK
    )
    pen.rect((x, top, face, height - 1.8), darker(colour, 0.27), INK)
    windows(pen, Box(x + 0.3, top + 0.3, face - 0.6, height - 2.6), (1.3, 1.5), GLASS, 0.7)


def shop(pen: Pen, box: Box, colour: str) -> None:
    x, width = box.x, box.width
    top = box.bottom - min(box.height, 7.0)
    pen.rect((x + 0.4, top, width - 0.8, box.bottom - top), WHITE, INK)
    pen.rect((x + width * 0.25, top + 0.5, width * 0.5, 0.9), darker(colour, 0.45))
    pen.rect((x + 1.1, top + 3.9, width * 0.45, box.bottom - top - 4.6), lighter(colour, 0.5), INK)
    pen.rect((x + width * 0.68, top + 3.9, width * 0.18, box.bottom - top - 3.9), darker(colour, 0.45))
    stripe = width / 7
    pen.rect((x, top + 1.9, width, 1.7), WHITE)
    pen.paint(" ".join(rounded(Box(x + n * stripe, top + 1.9, stripe, 1.7)) for n in (0, 2, 4, 6)), darker(colour, 0.2))
    pen.rect((x, top + 1.9, width, 1.7), None, INK)


def factory(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    eaves = box.bottom - min(height * 0.45, 5.0)
    stack = Box(box.right - 2.3, y + 2.3, 1.7, height - 2.3)
    pen.rect(stack, darker(colour, 0.5), INK)
    pen.rect((stack.x, stack.y + 0.7, stack.width, 0.7), WHITE)
    puffs = ((0.7, 0.8, 0.6), (-0.6, 1.3, 0.85), (-2.0, 1.4, 0.7))
    pen.paint(" ".join(ellipse(stack.x + dx, stack.y - dy, r * 1.2, r) for dx, dy, r in puffs), WHITE)
    teeth = max(2, int((width - 2.6) / 2.8))
    tooth = (width - 2.6) / teeth
    saw = [n for at in range(teeth) for n in (x + at * tooth, eaves, x + (at + 1) * tooth, eaves - 2.1)]
    outline = (x, box.bottom, *saw, box.right - 2.6, eaves, box.right, eaves, box.right, box.bottom)
    pen.poly(outline, darker(colour, 0.3), INK)
    windows(pen, Box(x + 0.5, eaves + 0.3, width - 1, (box.bottom - eaves) * 0.55), (1.9, 9), CREAM)


def silo(pen: Pen, box: Box, colour: str) -> None:
    width = box.width / 2
    for x, rise in ((box.x, 0.0), (box.x + width, box.height * 0.25)):
        top = box.y + rise + 1.4
        pen.oval(x + width / 2, top, (width / 2 - 0.1, 1.3), darker(colour, 0.42), INK)
        pen.rect((x + 0.1, top, width - 0.2, box.bottom - top), lighter(colour, 0.7), INK)
        pen.rect((x + width * 0.68, top + 0.1, width * 0.27, box.bottom - top - 0.2), lighter(colour, 0.25))
        for share in (0.33, 0.66):
            level = top + (box.bottom - top) * share
            pen.line((x + 0.1, level, x + width - 0.1, level))


def civic(pen: Pen, box: Box, colour: str) -> None:
    """A hall with a clock tower."""
    x, y, width, height = box
    middle, eaves = x + width / 2, box.bottom - height * 0.45
    pen.rect((x, eaves, width, height * 0.45), WHITE, INK)
    pen.rect((x, eaves - 0.7, width, 0.9), darker(colour, 0.35), INK)
    windows(pen, Box(x + 0.3, eaves + 0.4, width - 0.6, height * 0.45 - 0.8), (1.4, 2), darker(colour, 0.15))
    pen.rect((middle - 1.6, y + 2.2, 3.2, height - 2.2), CREAM, INK)
    pen.poly((middle - 2, y + 2.2, middle, y, middle + 2, y + 2.2), darker(colour, 0.35), INK)
    pen.oval(middle, y + 3.8, 1.05, WHITE, INK)
    pen.line((middle, y + 3.1, middle, y + 3.8, middle + 0.6, y + 3.8))
    pen.rect((middle - 0.7, box.bottom - 2, 1.4, 2), darker(colour, 0.5))


def clinic(pen: Pen, box: Box, colour: str) -> None:
    x, y, width, height = box
    pen.rect(box, lighter(colour, 0.8), INK)
    pen.rect((x, y, width, 3), darker(colour, 0.25), INK)
    cross = Box(x + width / 2 - 1.1, y + 1.15, 2.2, 0.7), Box(x + width / 2 - 0.35, y + 0.4, 0.7, 2.2)
    pen.paint(" ".join(map(rounded, cross)), WHITE)
    windows(pen, Box(x + 0.4, y + 3.3, width - 0.8, height - 3.7), (1.7, 1.8), darker(colour, 0.25))


def tree(pen: Pen, box: Box, colour: str) -> None:
    radius = min(box.width / 2, box.height * 0.39)
    x, y = box.centre[0], box.bottom - radius * 1.55
    pen.rect((x - radius * 0.14, y, radius * 0.28, box.bottom - y), WOOD)
    pen.oval(x, y, radius, darker(colour, 0.27), INK)
    pen.oval(x - radius * 0.27, y - radius * 0.27, radius * 0.48, darker(colour, 0.06))


def pine(pen: Pen, box: Box, colour: str) -> None:
    x, half = box.centre[0], box.width / 2
    height = min(box.height, box.width * 1.8)
    top, waist, skirt = box.bottom - height, box.bottom - height * 0.52, box.bottom - height * 0.16
    pen.rect((x - half * 0.14, skirt, half * 0.28, box.bottom - skirt), WOOD)
    right = (x, top, x + half * 0.7, waist, x + half * 0.35, waist, x + half, skirt)
    pen.poly((*right, x - half, skirt, x - half * 0.35, waist, x - half * 0.7, waist), darker(colour, 0.45), INK)


def flowers(pen: Pen, x: float, y: float, colour: str) -> None:
    for spots, shade in ((((0, 0), (1.9, 0.5), (3.3, -0.4)), colour), (((1, -0.8), (0.7, 1), (2.9, 1.1)), WHITE)):
        pen.paint(" ".join(ellipse(x + dx, y + dy, 0.42, 0.42) for dx, dy in spots), shade)
