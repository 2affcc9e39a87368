"""Reads a city from one photo: finds the grid, reads the cells, settles doubts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pnp.scan import quality
from pnp.scan.city.cell_classifier import Spot
from pnp.scan.city.cell_groups import MOST_CELLS
from pnp.scan.city.cell_readings import Survey, survey
from pnp.scan.city.game_reader import AnyCamera, Findings, Seen, camera_of, cameras
from pnp.scan.city.locate import Sighting, find_city
from pnp.scan.city.mark_detector import detect
from pnp.scan.pixels import Pixels, Pose, Pyramid
from pnp.scan.wording import WORDING
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, extent
from scorer.reading.tables import Overrides, read_text
from scorer.stated import CITY
from scorer.table import Table

_MOST_MARKS = 400
_MOST_UNSURE = 100
_PLAINLY_MARKED = 5  # With so many marks on one grid, no other game is looked for.
_TOUCHING = 1.45  # Cells between centres.


class Photo(NamedTuple):
    table: Table
    pixels: Pixels
    spots: Mapping[Cell, Spot]  # Numbered as in the city; an unsure empty cell may lie just outside it.
    conditions: Sequence[Spot]
    left_out: Sequence[Spot]


def _refusal(id: str, **values: object) -> CitydeckError:
    return CitydeckError(Fact(id, **values).within(WORDING))


def read_photo(pixels: Pixels, database: Database, overrides: Overrides) -> Photo | None:
    """`pixels` holds rows of red, green and blue. None if they show no city: `quality.why_no_city` says why."""
    photo = Pyramid(pixels)
    sighted = _sighted(photo, database) if photo.size.min() >= 64 else None
    if not sighted:
        return None
    name, sighting = sighted
    game, camera, island = database.game(name), camera_of(name), sighting.island
    if overrides.game and database.game(overrides.game) is not game:
        raise _refusal("photo-of-other-game", game=game.title)
    if len(island.poses) >= MOST_CELLS:
        raise _refusal("too-many-cards")

    deck, size = database.deck(game), np.array(camera.cell)
    found = survey(island, sighting.marks, size, camera.span, camera.city_cards(deck), photo)
    by_sight = 2 * len(found.chances) > len(found.cells)
    flaw = quality.flaw(photo, island.poses.values()) if by_sight else None
    if by_sight and 2 * len(found.clear) < len(found.cells):
        raise CitydeckError(flaw or quality.why_no_city(pixels, "unreadable"))
    apart = _left_out(sighting, found, camera)
    file = camera.city_file(deck, Findings(found, sighting.apart, sighting.eye, island.plane, overrides.conditions))

    rows, columns = extent(found.cells)
    numbered = {cell: (cell[0] - rows.start + 1, cell[1] - columns.start + 1) for cell in found.cells | found.unsure}
    unsure = [f"r{numbered[cell][0]}c{numbered[cell][1]}" for cell in sorted(found.unsure)][:_MOST_UNSURE]
    unsure += ["conditions"] * bool(file.doubts) + [CITY] * bool(flaw or apart > 1 or len(found.unsure) > _MOST_UNSURE)
    *stanzas, (keys, grid) = file.stanzas
    table = read_text(city_text([*stanzas, Stanza({**keys, "unsure": ", ".join(unsure)}, grid)]), database, overrides)
    notes = [*_causes(found, numbered), *file.doubts, *file.warnings, *[Fact("poor-photo", flaw=flaw)] * bool(flaw)]
    notes += [Fact("card-apart") if apart == 1 else Fact("cards-apart", count=apart)] * bool(apart)
    table.warnings += [fact.within(WORDING) for fact in notes]

    def outline(cell: Cell) -> Pose:
        return island.poses.get(cell) or island.plane.expected(cell)

    spots = {
        to: Spot(found.cells.get(cell, ""), outline(cell).outline(0.94 * size), cell in found.unsure)
        for cell, to in numbered.items()
    }
    left_out = [Spot("", pose.outline(0.94 * size), False) for cells in sighting.left_out for pose in cells]
    return Photo(table, pixels, spots, file.conditions, left_out)


def _sighted(photo: Pyramid, database: Database) -> tuple[str, Sighting] | None:
    """The game with the largest city. Marks say which to look for first."""
    seen: list[Seen] = detect(photo)
    if len(seen) > _MOST_MARKS:
        raise _refusal("too-many-cards")
    plain = [mark for mark in seen if not mark.pose.mirrored]
    if len({mark.meaning for mark in seen if mark.pose.mirrored}) > max(2, len(plain)):
        raise _refusal("mirrored")
    counts = Counter(mark.meaning.game for mark in plain)
    sightings = []
    for name, camera in sorted(cameras().items(), key=lambda game: (-counts[game[0]], game[1].needs_marks)):
        own = [mark for mark in plain if mark.meaning.game == name]
        if sighting := find_city(camera, database.deck(database.game(name)), own, photo):
            sightings.append((name, sighting))
            if len(sighting.marks) >= _PLAINLY_MARKED:
                break
    return max(sightings, key=lambda one: len(one[1].island.poses) + len(one[1].marks), default=None)


def _causes(found: Survey, numbered: Mapping[Cell, Cell]) -> list[Fact]:
    """The photo's edge may cut off many cells, and is named once for them all."""
    cut_off = Fact("taken-empty", cause=Fact("outside-photo"))
    beyond = [cell for cell, why in found.unsure.items() if why == cut_off]
    named = sorted(found.unsure.keys() - beyond if len(beyond) > 2 else found.unsure)
    causes = [Fact("unsure-of", where=_named(numbered[cell]), why=found.unsure[cell]) for cell in named]
    return causes + [Fact("runs-off")] * (len(beyond) > 2) + [Fact("check-cells")] * bool(found.unsure)


def _named(cell: Cell) -> Fact:
    row, column = cell
    if row < 1:
        return Fact("above", cell=(1, column))
    return Fact("left-of", cell=(row, 1)) if column < 1 else Fact("the-cell", cell=cell)


def _left_out(sighting: Sighting, found: Survey, camera: AnyCamera) -> int:
    """Doubts the city where other cards touch it without being on its grid, and counts those that lie apart."""
    plane, cells, apart = sighting.island.plane, sorted(found.cells), 0
    for poses in sighting.left_out:
        spots = plane.millimetres(np.array([pose.centre for pose in poses])) / plane.pitch
        distances = np.abs(np.array(cells)[:, None, ::-1] - spots).max(axis=2).min(axis=1)
        if distances.min() < _TOUCHING:
            found.unsure[cells[distances.argmin()]] = Fact("crooked")
        else:
            apart += int(len(poses) / camera.span**2 + 0.5)
    return apart
