"""The art that the photo reader compares with: each picture, and its text in a city file."""

from collections.abc import Callable
from functools import partial

from pnp.draw.codes import draw_mark
from pnp.draw.pen import Pen
from pnp.sprawlopolis.art import FROM_THE_SIDE, draw_block
from pnp.sprawlopolis.geometry import MARK
from scorer.database.load import load
from scorer.sprawlopolis.blocks import PRINTABLE, Block
from scorer.sprawlopolis.game import GAME


def drawings() -> list[tuple[str, Callable[[Pen], None]]]:
    colours = load().deck(GAME).colours

    def draw(block: Block, variant: int, pen: Pen) -> None:
        draw_block(pen, block, colours, variant, FROM_THE_SIDE)
        draw_mark(pen, 0, *MARK)

    return [(str(block), partial(draw, block, n)) for block in PRINTABLE for n in range(FROM_THE_SIDE.variants(block))]
