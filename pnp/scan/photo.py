"""Reads a city from one photo: locates it, reads its cells, and reports every doubt. Start reading here."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from pnp.scan import quality
from pnp.scan.city.cell_groups import MAX_CELLS
from pnp.scan.city.cell_readings import CellReadings, read_cells
from pnp.scan.city.game_reader import Annotation, AnyReader, LocatedCity
from pnp.scan.city.locate import locate_cities, rejoined
from pnp.scan.city.mark_detector import detect_marks
from pnp.scan.learning import NOTHING_LEARNT, Learning
from pnp.scan.learnt.reader import BoughtCity, bought_city
from pnp.scan.pixels import Floats, Pixels, Pyramid
from pnp.scan.questions import PhotoQuestion, is_near, questions_about
from pnp.scan.readers import READERS
from scorer.database.load import Database
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza, city_text
from scorer.grid import Cell, extent, groups
from scorer.reading.tables import Overrides, read_written
from scorer.stated import CITY
from scorer.table import Table

_MIN_SIDE, _MAX_MARKS, _MAX_UNSURE = 64, 400, 100
_CHANCE_MIRRORED = 2  # So many different marks of one game may look mirrored by chance.
_OUTLINE = 0.94  # Of a cell's size.


class Photo(NamedTuple):
    """The table that was read from a photo, and where its parts lie there."""

    table: Table
    pixels: Pixels
    cells: Mapping[Cell, Annotation]  # Numbered as in the city; an unsure empty cell may lie just outside it.
    conditions: Sequence[Annotation]
    left_out: Sequence[Annotation]
    questions: Sequence[PhotoQuestion]
    bought: Mapping[Cell, Floats] = {}  # The corners of each card of a bought deck, learnt or not.


def read_photo(
    pixels: Pixels, database: Database, overrides: Overrides, learning: Learning = NOTHING_LEARNT
) -> Photo | None:
    """`pixels` holds rows of red, green and blue. None if they show no city: `quality.why_no_city` says why."""
    asked = database.game(overrides.game) if overrides.game else None
    if asked and asked.name not in (own.game for own in READERS):
        raise CitydeckError(Fact("photo.no-photos", game=asked.title))
    photo = Pyramid(pixels)
    if photo.size.min() < _MIN_SIDE:
        return None
    bought = bought_city(photo, database, asked and asked.name, learning)
    if found := _own_city(photo, database, bought, learning):
        (reader, city), bought = found, None
    elif bought:
        reader, city = bought.reader, bought.city
    else:
        return None
    if len(city.group.poses) == 1 and not asked:  # One card is shown to have its code read.
        return None
    game, size = database.game(reader.game), np.array(reader.cell)
    if asked and asked is not game:
        raise CitydeckError(Fact("photo.photo-of-other-game", game=game.title))
    if len(city.group.poses) >= MAX_CELLS:
        raise CitydeckError(Fact("photo.too-many-cards"))

    deck = database.deck(game)
    city, read = _read_whole(city, reader, reader.city_cards(deck), photo)
    if not read.cells:
        return None
    if bought and bought.bounds:
        read = read._replace(unsure={cell: why for cell, why in read.unsure.items() if cell in bought.bounds})
    mostly_unmarked = not bought and len(read.chances) > len(read.cells) / 2  # A bought card is judged on its own.
    flaw = quality.flaw(photo, city.group.poses.values()) if mostly_unmarked else None
    if mostly_unmarked and len(read.cells.keys() & {*read.close_calls, *read.unsure}) > len(read.cells) / 2:
        flaw = flaw if city.group.clear else None  # Or else these cells may be a chance pattern on the table.
        raise CitydeckError(flaw or quality.why_no_city(pixels, "photo.unreadable"))
    far = [card for card in city.left_out if not is_near(card, city)]
    apart = sum(int(len(card) / reader.span**2 + 0.5) for card in far)
    file = reader.city_file(deck, city, read, overrides.conditions is not None)

    *stanzas, (keys, grid) = bought.named(file.stanzas) if bought else file.stanzas
    down, right = (1 - lines.start for lines in extent(grid or read.cells))
    questions = [*(bought.questions() if bought else ()), *questions_about(city, read, size, reader.span)]
    questions = [one.moved(down, right) for one in questions]
    reasons = {cell: why for one in questions for cell, why in one.reasons.items()}
    unsure = [f"r{row}c{column}" for row, column in sorted(reasons)][:_MAX_UNSURE]
    notes = [*(one.warning for one in questions), *file.condition_doubts, *file.city_doubts, *file.warnings]
    if file.condition_doubts:
        unsure.append("conditions")
    if flaw or file.city_doubts or apart > 1 or len(reasons) > _MAX_UNSURE:
        unsure.append(CITY)
    if flaw:
        notes.append(Fact("photo.poor-photo", flaw=flaw))
    if apart:
        notes.append(Fact("photo.card-apart") if apart == 1 else Fact("photo.cards-apart", count=apart))
    table = read_written(
        city_text([*stanzas, Stanza({**keys, "unsure": ", ".join(unsure)}, grid)]), database, overrides
    )
    table.warnings += notes

    cells = {}
    for row, column in sorted({*reasons, *((row + down, column + right) for row, column in read.cells)}):
        own, why = (row - down, column - right), reasons.get((row, column))
        outline = city.group.pose_of(own).outline(_OUTLINE * size)
        cells[row, column] = Annotation(grid.get(own, ""), outline, bool(why), why)
    left_out = [Annotation("", pose.outline(_OUTLINE * size), False) for poses in city.left_out for pose in poses]
    corners = {(r + down, c + right): card.corners for (r, c), card in bought.cards.items()} if bought else {}
    return Photo(table, pixels, cells, file.conditions, left_out, questions, corners)


def _own_city(
    photo: Pyramid, database: Database, bought: BoughtCity | None, learning: Learning
) -> tuple[AnyReader, LocatedCity] | None:
    """The city of cards that citydeck knows by itself, unless the grid of bought cards is the better reading."""
    if not bought:
        return _largest_city(photo, database, READERS)
    if learning.corners or len(bought.known) > len(bought.cards) / 2:
        return None
    with suppress(CitydeckError):  # Unknown art may look like mirrored marks.
        readers = [own for own in READERS if own.game == bought.reader.game or not bought.known]
        if (own := _largest_city(photo, database, readers)) and own[1].is_clear:
            return own
    return None


def _read_whole(
    city: LocatedCity, reader: AnyReader, city_cards: int | None, photo: Pyramid
) -> tuple[LocatedCity, CellReadings]:
    """Reads the city's cells, with any that a thing has parted from it. Only cards that overlap keep to one grid."""

    def cells_of(city: LocatedCity) -> CellReadings:
        return read_cells(city.group, city.marks, np.array(reader.cell), reader.span, city_cards, photo)

    read = cells_of(city)
    for _ in city.left_out if reader.span > 1 else ():  # Each part that is joined may lead to another.
        # One card near the city may have slid, and is asked about instead.
        apart = (part for part in city.left_out if len(part) > reader.span**2 or not is_near(part, city))
        if not (whole := rejoined(city, read.unsure.keys() - read.cells.keys(), chain(*apart), photo)):
            break
        again = cells_of(whole)
        if not again.unsure or len(groups({*again.cells, *again.unsure})) > 1:  # Then no thing lies between them.
            break
        city, read = whole, again
    return city, read


def _largest_city(
    photo: Pyramid, database: Database, readers: Sequence[AnyReader]
) -> tuple[AnyReader, LocatedCity] | None:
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
    for reader in sorted(readers, key=lambda reader: -counts[reader.game]):
        if reader.game in database.games:
            own = [mark for mark in plain if mark.meaning.game == reader.game]
            searches.append((reader, locate_cities(reader, database.deck(database.game(reader.game)), own, photo)))
    while searches and not any(city.is_clear for _, city in cities):
        reader, search = searches.popleft()
        for city in islice(search, 1):
            cities += [(reader, city)] if city else []
            searches.append((reader, search))
    return max(cities, key=lambda found: found[1].group.area * np.prod(found[0].cell), default=None)
