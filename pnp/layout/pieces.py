"""Pieces with two sides. Art draws at the origin and knows no page."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.draw.pen import Box, Pen, Size
from scorer.errors import CitydeckError
from scorer.facts import Message
from scorer.languages.speaker import Speaker

POKER = (63.5, 88.9)
CARD = Box(0, 0, *POKER)
CARD_SIZES = {"poker": POKER, "bridge": (57.15, 88.9), "mini": (44.45, 63.5)}


class Side(NamedTuple):
    draw: Callable[[Pen, float], None]  # Also given the bleed to fill, past the trim.
    landscape: bool = False


class Piece(NamedTuple):
    id: str  # Its file name. A card's is its number: 01.
    label: Message
    front: Side
    back: Side
    size: Size = POKER  # As drawn. Cards are drawn at poker size, and scaled to the size asked for.
    group: str = "cards"  # Its pages are named by the phrase `group-cards`.
    alias: str = ""  # Another way to select it, such as R3.
    line: int = 0  # Of its entry in the card database.
    pile: str = ""  # The pile that it starts in, where a game has several.
    folds: tuple[float, ...] = ()  # How far down it is folded across. They lie evenly about its middle.

    @property
    def name(self) -> str:
        return Speaker()(self.label)

    def trim(self, card_size: Size) -> Size:
        return card_size if self.size == POKER else self.size


def draw_side(pen: Pen, piece: Piece, side: Side, trim: Size, bleed: float) -> None:
    """Draw one side of a piece, centred on the origin. The piece stands upright, so a landscape side is turned."""
    scale = trim[0] / piece.size[0], trim[1] / piece.size[1]
    width, height = piece.size[::-1] if side.landscape else piece.size
    try:
        with (
            pen.clipped(Box(-trim[0] / 2, -trim[1] / 2, *trim).grown(bleed)),
            pen.at(0, 0, 90 if side.landscape else 0, (scale[1], scale[0]) if side.landscape else scale),
            pen.at(-width / 2, -height / 2),
        ):
            side.draw(pen, bleed / min(scale))
    except CitydeckError as error:
        raise error.at(piece.name) from None
