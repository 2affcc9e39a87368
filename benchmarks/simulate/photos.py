"""Tidy tables of the product's own printed cards and sheets, for the simulated camera."""

import random
from functools import cache

import numpy as np
import pypdfium2
from PIL import Image

from benchmarks.simulate.camera import PER_MM, Array, Lying, Shot, jpeg, photograph
from benchmarks.simulate.scenes import by_hand
from benchmarks.simulate.sprawlopolis import Dealt
from pnp.draw.pen import Look
from pnp.export.pdf import Job, Order, kit_pdf
from pnp.layout.imposition import plan
from pnp.layout.pages import Setup
from pnp.layout.paper import PAPERS
from pnp.layout.pieces import POKER
from pnp.opolis.marks import BLOCK
from scorer.database.load import load
from scorer.grid import Cell

__all__ = ["Lying", "Shot", "cut_out", "jpeg", "photograph", "sheet_photo", "side_by_side_table", "sprawlopolis_table"]
MARKED, PLAIN = Look(marks=True), Look(marks=False)
_ASTRAY = 2  # Millimetres.


@cache
def cut_out(game: str, look: Look = MARKED, printing: str = "citydeck") -> dict[str, tuple[Array, Array]]:
    """Prints the kit's PDF, renders it, and cuts out each card's front and back, by its id."""
    setup = Setup(PAPERS["a4"], "duplex-long")
    job = Job(load().game(game), load(), Order(only="cards", printing=printing), setup, look)
    pages = [
        np.asarray(p.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB"))
        for p in pypdfium2.PdfDocument(kit_pdf(job)[0])
    ]
    grid = plan(setup.paper, POKER, setup.layout, 0)
    cards = {}
    for at, piece in enumerate(job.pieces):
        sheet, slot = at // len(grid.fronts), grid.fronts[at % len(grid.fronts)]
        sides = []
        for page, where in ((2 * sheet, slot), (2 * sheet + 1, grid.back(slot, setup.paper))):
            x, y, width, height = (round(n * PER_MM) for n in where.box(POKER))
            sides.append(pages[page][y : y + height, x : x + width])
        cards[piece.id] = np.ascontiguousarray(np.rot90(sides[0], piece.front.landscape)), sides[1]
    return cards


def sprawlopolis_table(game: Dealt, rng: random.Random, look: Look = MARKED, conditions: bool = True) -> list[Lying]:
    cards = cut_out("sprawlopolis", look)
    table = [
        by_hand(
            rng, Lying(cards[f"{card:02d}"][0], (column + 1) * BLOCK[0], (row + 1) * BLOCK[1], 180 * turned), _ASTRAY
        )
        for card, (row, column), turned in game.moves
    ]
    left, bottom = min(card.x for card in table), max(card.y for card in table)
    for at, number in enumerate(game.conditions if conditions else ()):
        table.append(Lying(cards[f"{number:02d}"][1], left + 78 * at, bottom + 100, rng.uniform(-8, 8)))
    return table


def side_by_side_table(game: str, city: dict[Cell, str], rng: random.Random, look: Look = PLAIN) -> list[Lying]:
    job = Job(load().game(game), load(), Order(only="cards"), Setup(PAPERS["a4"]), Look())
    ids = {piece.alias: piece.id for piece in job.pieces}
    across, down = (side + rng.uniform(2, 8) for side in POKER)
    return [
        by_hand(rng, Lying(cut_out(game, look)[ids[text]][0], column * across, row * down, 0), _ASTRAY)
        for (row, column), text in city.items()
    ]


def with_room(table: list[Lying]) -> list[Lying]:
    """Adds something transparent, so that the camera keeps its distance from a few cards."""
    x, y = np.mean([(card.x, card.y) for card in table], axis=0)
    return [Lying(np.zeros((150, 200, 4), np.uint8), x, y, 0, per_mm=1), *table]


def sheet_photo(pdf: bytes, shot: Shot, rng: random.Random) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[0].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB")
    return photograph([Lying(np.asarray(page), 0, 0, 0)], shot, rng)
