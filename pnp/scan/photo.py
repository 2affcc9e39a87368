"""Reads a city from one photo: locates it, reads its cells, and reports every doubt. Start reading here."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from pnp.scan import quality
from pnp.scan.city.cell_groups import MAX_CELLS
from pnp.scan.city.cell_readings import CellReadings, read_cells
from pnp.scan.city.game_reader import Annotation, AnyReader, LocatedCity
from pnp.scan.city.locate import locate_cities
from pnp.scan.city.mark_detector import detect_marks
from pnp.scan.city.misplaced_cards import nearest_cell
from pnp.scan.pixels import Pixels, Pyramid
from pnp.scan.readers import READERS
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, extent
from scorer.reading.tables import Overrides, read_written
from scorer.stated import CITY
from scorer.table import Table

_MIN_SIDE, _MAX_MARKS, _MAX_UNSURE = 64, 400, 100
_CHANCE_MIRRORED = 2  # So many different marks of one game may look mirrored by chance.
_MAX_NAMED_AT_EDGE = 2  # If the photo's edge cuts off more cells, one warning covers them all.
_OUTLINE = 0.94  # Of a cell's size.


class Photo(NamedTuple):
    """The table that was read from a photo, and where its parts lie there."""

    table: Table
    pixels: Pixels
    cells: Mapping[Cell, Annotation]  # Numbered as in the city; an unsure empty cell may lie just outside it.
    conditions: Sequence[Annotation]
    left_out: Sequence[Annotation]


def read_photo(pixels: Pixels, database: Database, overrides: Overrides) -> Photo | None:
    """`pixels` holds rows of red, green and blue. None if they show no city: `quality.why_no_city` says why."""
    if overrides.game and (asked := database.game(overrides.game)).name not in (own.game for own in READERS):
        raise CitydeckError(Fact("photo.no-photos", game=asked.title))
    photo = Pyramid(pixels)
    if photo.size.min() < _MIN_SIDE or not (found := _largest_city(photo, database)):
        return None
    reader, city = found
    if len(city.group.poses) == 1 and not overrides.game:  # One card is shown to have its code read.
        return None
    game, size = database.game(reader.game), np.array(reader.cell)
    if overrides.game and database.game(overrides.game) is not game:
        raise CitydeckError(Fact("photo.photo-of-other-game", game=game.title))
    if len(city.group.poses) >= MAX_CELLS:
        raise CitydeckError(Fact("photo.too-many-cards"))

    deck = database.deck(game)
    read = read_cells(city.group, city.marks, size, reader.span, reader.city_cards(deck), photo)
    if not read.cells:
        return None
    mostly_unmarked = len(read.chances) > len(read.cells) / 2
    flaw = quality.flaw(photo, city.group.poses.values()) if mostly_unmarked else None
    if mostly_unmarked and len(read.cells.keys() & {*read.close_calls, *read.unsure}) > len(read.cells) / 2:
        raise CitydeckError(flaw or quality.why_no_city(pixels, "photo.unreadable"))
    apart = _count_cards_apart(city, read, reader.span)
    file = reader.city_file(deck, city, read, overrides.conditions is not None)

    rows, columns = extent(read.cells)
    numbered = {cell: (cell[0] - rows.start + 1, cell[1] - columns.start + 1) for cell in read.cells | read.unsure}
    unsure = [f"r{numbered[cell][0]}c{numbered[cell][1]}" for cell in sorted(read.unsure)][:_MAX_UNSURE]
    notes = [*_cell_warnings(read, numbered), *file.condition_doubts, *file.city_doubts, *file.warnings]
    if file.condition_doubts:
        unsure.append("conditions")
    if flaw or file.city_doubts or apart > 1 or len(read.unsure) > _MAX_UNSURE:
        unsure.append(CITY)
    if flaw:
        notes.append(Fact("photo.poor-photo", flaw=flaw))
    if apart:
        notes.append(Fact("photo.card-apart") if apart == 1 else Fact("photo.cards-apart", count=apart))
    *stanzas, (keys, grid) = file.stanzas
    table = read_written(
        city_text([*stanzas, Stanza({**keys, "unsure": ", ".join(unsure)}, grid)]), database, overrides
    )
    table.warnings += notes

    cells = {}
    for cell, to in numbered.items():
        outline, why = city.group.pose_of(cell).outline(_OUTLINE * size), read.unsure.get(cell)
        cells[to] = Annotation(read.cells.get(cell, ""), outline, bool(why), why)
    left_out = [Annotation("", pose.outline(_OUTLINE * size), False) for poses in city.left_out for pose in poses]
    return Photo(table, pixels, cells, file.conditions, left_out)


def _largest_city(photo: Pyramid, database: Database) -> tuple[AnyReader, LocatedCity] | None:
    """The games take turns to look for their city, until one is clear. The game with the most marks starts."""
    marks = detect_marks(photo)
    if len(marks) > _MAX_MARKS:
        raise CitydeckError(Fact("photo.too-many-cards"))
    plain = [mark for mark in marks if not mark.pose.mirrored]
    mirrored = Counter(meaning.game for meaning in {mark.meaning for mark in marks if mark.pose.mirrored})
    if max(mirrored.values(), default=0) > max(_CHANCE_MIRRORED, len(plain)):
        raise CitydeckError(Fact("photo.mirrored"))
    counts, cities = Counter(mark.meaning.game for mark in plain), list[tuple[AnyReader, LocatedCity]]()
    searches = deque[tuple[AnyReader, Iterator[LocatedCity | None]]]()
    for reader in sorted(READERS, key=lambda reader: -counts[reader.game]):
        if reader.game in database.games:
            own = [mark for mark in plain if mark.meaning.game == reader.game]
            searches.append((reader, locate_cities(reader, database.deck(database.game(reader.game)), own, photo)))
    while searches and not any(city.is_clear for _, city in cities):
        reader, search = searches.popleft()
        for city in islice(search, 1):
            cities += [(reader, city)] if city else []
            searches.append((reader, search))
    return max(cities, key=lambda found: found[1].group.area * np.prod(found[0].cell), default=None)


def _cell_warnings(read: CellReadings, numbered: Mapping[Cell, Cell]) -> list[Fact]:
    """Why each unsure cell is unsure, and what to do about it."""
    cut_off = {
        cell for cell, why in read.unsure.items() if why == Fact("photo.taken-empty", cause=Fact("photo.outside-photo"))
    }
    named, endings = read.unsure.keys() - cut_off, [Fact("photo.runs-off"), Fact("photo.check-cells")]
    if len(cut_off) <= _MAX_NAMED_AT_EDGE:
        named, endings = set(read.unsure), [Fact("photo.check-cells")] if read.unsure else []
    return [
        Fact("photo.unsure-of", where=_place(numbered[cell]), why=read.unsure[cell]) for cell in sorted(named)
    ] + endings


def _place(cell: Cell) -> Fact:
    """Names a cell, which may lie just above or left of the city's first row or column."""
    row, column = cell
    if row < 1:
        return Fact("photo.above", cell=(1, column))
    return Fact("photo.left-of", cell=(row, 1)) if column < 1 else Fact("photo.the-cell", cell=cell)


def _count_cards_apart(city: LocatedCity, read: CellReadings, span: int) -> int:
    """Counts the left-out cards that lie well clear of the city. One that is near it makes the nearest cell unsure."""
    apart = 0
    for poses in city.left_out:
        if cell := nearest_cell(poses, city.group):
            read.unsure[cell] = Fact("photo.crooked")
        else:
            apart += int(len(poses) / span**2 + 0.5)
    return apart
