"""A tuck box, flat. Pure geometry: from the left, a flap to glue, the back, a side, the front and a side.

The lid tucks in. The base is glued, so that tokens cannot push it open.
"""

from typing import NamedTuple

from pnp.draw.paths import arc_points
from pnp.draw.pen import Box, Size

PLAY = 1.5  # Room around the cards, each way.
SLEEVE = (3.0, 3.1, 0.15)  # What a sleeve adds to a card's width, height and thickness.
THICKNESS = 0.32  # Of a card of 300 g/m².
_LEAST_DEPTH = 6.0
_TUCK = 14.0
NOTCH = 9.0  # For a thumb.


class Stock(NamedTuple):
    thickness: float = THICKNESS  # Of one card, without its sleeve.
    sleeved: bool = False

    def card(self, size: Size) -> tuple[float, float, float]:
        """One card's width, height and thickness, with its sleeve if it has one."""
        wider, higher, thicker = SLEEVE if self.sleeved else (0, 0, 0)
        return size[0] + wider, size[1] + higher, self.thickness + thicker


class Net(NamedTuple):
    width: float  # All three are inside measures.
    height: float
    depth: float

    @classmethod
    def around(cls, cards: int, size: Size, stock: Stock) -> "Net":
        width, height, thickness = stock.card(size)
        return cls(width + PLAY, height + PLAY, max(_LEAST_DEPTH, cards * thickness + PLAY))

    @property
    def panels(self) -> list[Box]:
        widths = min(self.depth - 1, 9), self.width, self.depth, self.width, self.depth
        return [Box(sum(widths[:at]), _TUCK + self.depth, width, self.height) for at, width in enumerate(widths)]

    @property
    def size(self) -> Size:
        return self.panels[-1].right, _TUCK + self.height + 2 * self.depth

    @property
    def lid(self) -> Box:
        return self.panels[1]._replace(y=_TUCK, height=self.depth)

    @property
    def base(self) -> Box:
        """It hangs from the front, so that its glued edge is at the back."""
        front = self.panels[3]
        return front._replace(y=front.bottom, height=self.depth)

    @property
    def glued(self) -> list[Box]:
        """The flaps that take glue: along the side, and under the base."""
        glue, back, *_ = self.panels
        return [glue, Box(back.x, back.bottom, back.width, min(self.depth - 1, _TUCK))]

    @property
    def outline(self) -> list[Size]:
        """Clockwise, from the lid's hinge."""
        glue, back, near, front, far = self.panels
        top, bottom, slant = back.y, back.bottom, min(self.depth / 4, 3)
        left, right = back.x + 0.8, back.right - 0.8
        lid = [(back.x, top), (back.x, _TUCK), (left, _TUCK), *arc_points(left + 7, 7, 7, 180, 270)]
        lid += [*arc_points(right - 7, 7, 7, 270, 360), (right, _TUCK), (back.right, _TUCK)]

        def flap(side: Box, y: float, reach: float, slant: float = slant) -> list[Size]:
            return [(side.x, y), (side.x + slant, y + reach), (side.right - slant, y + reach), (side.right, y)]

        up, down = -min(self.depth + _TUCK - 4, 16), min(self.depth, 16)
        upper = [*lid, *flap(near, top, up), *arc_points(front.centre[0], top, NOTCH, 180, 0), *flap(far, top, up)]
        lower = flap(back, bottom, self.glued[1].height) + flap(near, bottom, down)
        lower += flap(front, bottom, self.depth, 0) + flap(far, bottom, down)
        return [*upper, *reversed(lower), (0, glue.bottom - 3), (0, glue.y + 3)]

    @property
    def folds(self) -> list[tuple[Size, Size]]:
        _, back, near, _, far = self.panels
        level = [(back.x + 0.8, back.right - 0.8, _TUCK), (back.x, near.right, back.y), (far.x, far.right, far.y)]
        across = [((left, y), (right, y)) for left, right, y in (*level, (back.x, far.right, back.bottom))]
        return across + [((panel.x, panel.y), (panel.x, panel.bottom)) for panel in self.panels[1:]]
