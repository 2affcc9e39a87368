"""A booklet's pages as leaves: pieces with two pages on each side, which are stacked and folded down the middle."""

from collections.abc import Callable, Sequence
from functools import partial

from pnp.draw.colour import RULE
from pnp.draw.paths import polyline
from pnp.draw.pen import Box, Pen, Size
from pnp.layout.pieces import Piece, Side
from scorer.facts import Fact

PAGES_A_LEAF = 4
_LAYER = 0.2  # Millimetres: plain paper, glued back to back if it was printed on one side.
_STAPLE = 0.5
Page = Callable[[Box], None]  # Draws at the origin. It is given the page with its bleed.


def page_size(card_size: Size) -> Size:
    """A little less than a card's, since the inner leaves stick out once they are folded."""
    return card_size[0] - 1, card_size[1] - 1


def thickness(pages: int) -> float:
    return pages / 2 * _LAYER + _STAPLE


def leaves(pages: Sequence[Page], size: Size) -> list[Piece]:
    """From the outermost leaf inwards. Each one's front faces outwards, so the first's has the two covers."""
    width, height = size

    def draw(left: Page, right: Page, pen: Pen, bleed: float) -> None:
        for x, page in (0, left), (width, right):
            bled = Box(0 if x else -bleed, -bleed, width + bleed, height + 2 * bleed)
            with pen.at(x, 0), pen.clipped(bled):
                page(bled)

    def centre_spread(left: Page, right: Page, pen: Pen, bleed: float) -> None:
        draw(left, right, pen, bleed)
        pen.dashed(polyline((width, 0, width, height)), RULE, 0.15, 1)

    def leaf(at: int) -> Piece:
        front = Side(partial(draw, pages[-1 - 2 * at], pages[2 * at]))
        innermost = at + 1 == len(pages) // PAGES_A_LEAF  # It shows where to fold and staple.
        back = Side(partial(centre_spread if innermost else draw, pages[2 * at + 1], pages[-2 - 2 * at]))
        return Piece(f"leaf-{at + 1}", Fact("booklet"), front, back, (2 * width, height), "booklet")

    return [*map(leaf, range(len(pages) // PAGES_A_LEAF))]
