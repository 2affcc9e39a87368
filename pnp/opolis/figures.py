"""The pictures of the rulebook."""

from collections.abc import Sequence

from pnp.draw.colour import INK, WHITE, lighter
from pnp.draw.paths import ellipse
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.layout.book import Figure
from pnp.layout.pieces import POKER, Side
from pnp.opolis.art import HEIGHT, WIDTH, builder, draw_blocks, origin, road_path
from pnp.opolis.marks import BLOCK
from scorer.grid import Cell, extent
from scorer.opolis.blocks import Block, Grid
from scorer.opolis.deck import Deck
from scorer.results import Line

_FACE = Box(-WIDTH, -HEIGHT, *POKER[::-1])


def _size(grid: Grid) -> tuple[float, float]:
    rows, columns = extent(grid)
    return len(columns) * WIDTH, len(rows) * HEIGHT


def city(grid: Grid, deck: Deck) -> Figure:
    def draw(pen: Pen) -> None:
        def build(cell: Cell, block: Block) -> None:
            builder(pen, deck, cell[0] * 3 + cell[1])(cell, block)

        draw_blocks(pen, grid, deck.ruleset, build)

    return Figure(_size(grid), draw)


def placing(first: Side, second: Side, cell: Cell, turn: int, under: bool) -> Figure:
    """The city's first card, and a second with its top-left block at this cell."""
    width, height = POKER if turn % 180 else POKER[::-1]
    new = Box(*origin(cell), width, height)
    cards = [(first, Box(0, 0, *POKER[::-1]), 0), (second, new, turn)]
    size = 4 * WIDTH + 6, 4 * HEIGHT + 6  # The same for all, so that cards keep one size.
    spare = size[0] - max(new.right, 2 * WIDTH), size[1] - max(new.bottom, 2 * HEIGHT)

    def draw(pen: Pen) -> None:
        for side, box, angle in cards[::-1] if under else cards:
            with pen.at(spare[0] / 2, spare[1] / 2), pen.at(*box.centre, angle):
                with pen.clipped(_FACE), pen.at(_FACE.x, _FACE.y):
                    side.draw(pen, 0)
                if box is new:
                    pen.outline(_FACE.grown(-1.8), WHITE, 3.6)
                pen.outline(_FACE, INK, 0.9)

    return Figure(size, draw)


def scored(grid: Grid, deck: Deck, line: Line) -> Figure:
    """A plain map that lights the blocks behind one line of the score, and numbers the roads."""
    numbered: Sequence[Cell] = (
        [part.cells[len(part.cells) // 2] for part in line.parts] if line.id[:-1] in deck.ruleset.networks else ()
    )

    def draw(pen: Pen) -> None:
        for cell, block in grid.items():
            lit = cell in line.cells
            pen.rect((*origin(cell), *BLOCK), lighter(deck.ruleset.zones[block.zone].colour, 0 if lit else 0.75), WHITE)
        for cell, block in grid.items():
            if block.sides:
                shade = lighter(deck.ruleset.networks[block.network].colour, 0 if cell in line.cells else 0.7)
                pen.paint(road_path(block.sides, BLOCK, 9), None, shade, 6, origin(cell))
        for cell in () if numbered else line.cells:
            pen.outline(Box(*origin(cell), *BLOCK), INK, 1.6)
        for number, cell in enumerate(numbered, 1):
            spot = Box(*origin(cell), *BLOCK)
            pen.paint(ellipse(*spot.centre, 14, 14), WHITE, INK, 1.5)
            write(pen, str(number), spot, centred(58))

    return Figure(_size(grid), draw)
