"""Reads a city from one photo of cards with camera marks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from pnp.scan import lattice
from pnp.scan.camera import AnyCamera, camera_of
from pnp.scan.detect import Coordinates, Pixels, Seen, detect
from pnp.scan.likeness import look
from pnp.scan.survey import Survey, survey
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.game import game_named
from scorer.grid import Cell, around, extent, groups, place
from scorer.reading.tables import Overrides, read_text
from scorer.table import Table
from scorer.words import counted
from scorer.writing import city_text

_MOST_MARKS = 400
_FEWEST_MARKS = 2  # One alone may be a chance pattern.


class Spot(NamedTuple):
    """One cell as it was read, and where it is in the photo."""

    text: str
    outline: Coordinates
    unsure: bool


class Photo(NamedTuple):
    table: Table
    pixels: Pixels
    spots: Mapping[Cell, Spot]  # Numbered as in the city; an unsure empty cell may lie just outside it.
    conditions: Sequence[Seen]
    left_out: Sequence[Seen]


def read_photo(picture: Image.Image, database: Database, overrides: Overrides) -> Photo | None:
    """None if the picture shows no city of marked cards."""
    pixels = np.asarray(picture)
    seen = detect(pixels)
    if len(seen) > _MOST_MARKS:
        raise CitydeckError(f"the photo shows over {_MOST_MARKS} marks. Photograph one city at a time.")
    if not seen:
        return None
    game = game_named(Counter(mark.meaning.game for mark in seen).most_common(1)[0][0])
    camera, deck = camera_of(game.name), database.deck(game)
    own = [mark for mark in seen if mark.meaning.game == game.name]
    faces = [mark for mark in own if mark.meaning.part < camera.span**2]
    known = [mark for mark in faces if camera.shows(deck, mark.meaning.card, False)]
    cluster = lattice.upright(lattice.clusters(known, camera)[0]) if known else []
    if len(cluster) < _FEWEST_MARKS:
        return None
    if overrides.game and game_named(overrides.game) is not game:
        raise CitydeckError(f"the photo shows {game.title} cards. Leave out --game.")

    plane = lattice.fit(cluster, camera)
    found = survey(cluster, camera, deck, partial(look, pixels, plane, game.name))
    city = set(groups(found.cells)[0])
    in_city = {id(mark.seen) for mark in cluster if mark.cell in city}
    left_out = [mark for mark in faces if id(mark) not in in_city and _is_real(mark, plane)]
    apart = [mark for mark in own if mark.meaning.part >= camera.span**2 and _is_real(mark, plane)]
    unsure = _unsure(found, city, left_out, plane, camera)

    rows, columns = extent(city)
    numbered = {cell: (cell[0] - rows.start + 1, cell[1] - columns.start + 1) for cell in (*city, *unsure)}
    grid = {numbered[cell]: found.cells[cell] for cell in city}
    file = camera.city_file(deck, grid, [mark.meaning for mark in apart], overrides.conditions)
    cards_apart = len({mark.meaning.card for mark in left_out}) if camera.span > 1 else len(left_out)
    doubts = [f"r{row}c{column}" for row, column in sorted(map(numbered.__getitem__, unsure))]
    doubts += ["conditions"] * bool(file.doubts) + ["city"] * (cards_apart > 1)
    *others, own_stanza = file.stanzas
    own_stanza = own_stanza._replace(keys={**own_stanza.keys, "unsure": ", ".join(doubts)})
    table = read_text(city_text([*others, own_stanza]), database, overrides)
    table.warnings += [f"Unsure of {_named(numbered[cell])}: {why}." for cell, why in sorted(unsure.items())]
    table.warnings += [*file.warnings, *file.doubts]
    _note_left_out(table, cards_apart)
    spots = {to: Spot(grid.get(to, ""), plane.outline(cell, 0.94), cell in unsure) for cell, to in numbered.items()}
    return Photo(table, pixels, spots, apart, left_out)


def _named(cell: Cell) -> str:
    row, column = cell
    if row < 1:
        return f"the cell above {place((1, column))}"
    return f"the cell left of {place((row, 1))}" if column < 1 else place(cell)


def _is_real(mark: Seen, plane: lattice.Plane) -> bool:
    """A chance pattern on the table is rarely a square of just the marks' size."""
    axes = Seen(mark.meaning, plane.millimetres(mark.corners)).axes
    return bool(np.all(np.abs(np.linalg.svd(axes, compute_uv=False) - 1) < 0.35))


def _unsure(
    found: Survey, city: set[Cell], left_out: Sequence[Seen], plane: lattice.Plane, camera: AnyCamera
) -> dict[Cell, str]:
    """The survey's doubts in and around the city, and cards that touch it without being on its grid."""
    near = city.union(around(city))
    unsure = {cell: why for cell, why in found.unsure.items() if cell in near}
    cells = sorted(city)
    for mark in left_out:
        right, down = plane.millimetres(lattice.cell_centre(mark, camera))[0] / plane.pitch
        offsets = np.abs(np.array(cells) - (down, right))
        touching = (offsets.max(axis=1) < 1.15) & (offsets.min(axis=1) < 0.7)
        if touching.any():
            unsure[cells[int(touching.argmax())]] = (
                "a card here is crooked, or not in this card database, and was left out"
            )
    return unsure


def _note_left_out(table: Table, cards: int) -> None:
    if cards == 1:
        table.warnings.append("A card that lies apart from the city was left out.")
    elif cards:
        table.warnings.append(
            f"{counted(cards, 'card')} lie apart from the city, and were left out. If they belong to it, "
            "push them together and take the photo again."
        )
