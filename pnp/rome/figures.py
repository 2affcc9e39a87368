"""The pictures of the Rome rulebook."""

from collections.abc import Collection, Mapping
from functools import partial

from pnp.draw.artwork import draw_art
from pnp.draw.colour import INK, WHITE, lighter, readable_on
from pnp.draw.pen import Box, Pen
from pnp.draw.text import centred, write
from pnp.layout.book import Figure, laid_out
from pnp.layout.pieces import Side
from pnp.rome import icons
from pnp.rome.architecture import PICTURE
from pnp.rome.art import draw_building
from pnp.rome.pieces import STRIP, TOKEN, space_of
from scorer.grid import Cell, extent
from scorer.rome.deck import Building, Deck
from scorer.rome.game import GAME

_TILE = Box(0, 0, 54, 52)


def _tile(pen: Pen, deck: Deck, building: Building) -> None:
    """A card, reduced to its colour, its name, its picture and its value."""
    ground = pen.ground(deck.colour(building))
    pen.rect(_TILE.grown(-0.6), ground, INK, 2)
    name = pen.words(GAME).card(building.name)
    write(pen, name, Box(2, 1, 50, 13), centred(21, colour=readable_on(pen.tint(ground))))
    if building.art:
        draw_art(pen, building.art, Box(2, 14, *PICTURE))
    else:
        with pen.at(2, 14):
            draw_building(pen, deck, building)
    if building.value:
        pen.oval(43, 22, 8, WHITE, INK)
        write(pen, str(building.value), Box(35, 14, 16, 16), centred(33))


def city(buildings: Mapping[Cell, Building], deck: Deck, new: Cell | None = None, size: Cell | None = None) -> Figure:
    """`size` is the rows and columns to leave room for."""
    rows, columns = map(len, extent(buildings))
    down, across = size or (rows, columns)

    def draw(pen: Pen) -> None:
        for (row, column), building in buildings.items():
            with pen.at(
                (column - 1 + (across - columns) / 2) * _TILE.width, (row - 1 + (down - rows) / 2) * _TILE.height
            ):
                pen.stamp(("small card", building.id), partial(_tile, pen, deck, building))
                if (row, column) == new:
                    pen.outline(_TILE, INK, 3.4, 2)

    return Figure((across * _TILE.width, down * _TILE.height), draw)


def scored(buildings: Mapping[Cell, Building], deck: Deck, cells: Collection[Cell]) -> Figure:
    """A plain map that lights these cells."""

    def draw(pen: Pen) -> None:
        for (row, column), building in buildings.items():
            box, lit = Box(column * 10 - 10, row * 8 - 8, 10, 8).grown(-0.3), (row, column) in cells
            pen.rect(box, lighter(deck.colour(building), 0 if lit else 0.85), INK if lit else None, 1)
            if lit and building.value:
                write(pen, str(building.value), box, centred(15))

    return Figure((40, 32), draw)


def strip(side: Side, deck: Deck, emissaries: Mapping[str, int]) -> Figure:
    """An action strip, with each colour's emissary below its space."""

    def draw(pen: Pen) -> None:
        side.draw(pen, 0)
        pen.outline(Box(0, 0, *STRIP), INK, 0.3)
        for colour, space in emissaries.items():
            with pen.at(space_of(space).centre[0], STRIP[1] + 2, scale=1.7):
                icons.figure(pen, deck.player_colours[colour])

    return Figure((STRIP[0], STRIP[1] + 11), draw)


def stack(side: Side, emperor: Side) -> Figure:
    strips = laid_out([(side, 22 + at, 4.5 - at) for at in (0, 1.5, 3)], STRIP)

    def draw(pen: Pen) -> None:
        laid_out([(emperor, 0, 9)], TOKEN).draw(pen)
        strips.draw(pen)

    return Figure(strips.size, draw)
