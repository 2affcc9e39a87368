"""Locates one game's city in a photo, and tells it from the other cards there."""

from collections.abc import Sequence

import numpy as np

from pnp.scan.city.cell_classifier import SURE
from pnp.scan.city.cell_groups import CellGroup, find_groups
from pnp.scan.city.cell_readings import PlacedMark
from pnp.scan.city.game_reader import AnyReader, DetectedMark, LocatedCity
from pnp.scan.city.plane import MAX_OFF_GRID, fit_plane, is_turned, largest_grid, upright
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.game import SomeDeck
from scorer.grid import Cell

_MIN_MARKS, _MIN_UNMARKED_CELLS = 2, 3  # Fewer may be a chance pattern, and make no city.
_MOSTLY_CLEAR = 0.8  # With this share of a city's cells clear, no other classifier is tried.
_USUAL_GAP, _MAX_PITCH = 3.0, 1.3  # Of cards that lie apart: in millimetres, and as a multiple of their size.
_MAX_MARK_SHIFT = 5.5  # Millimetres. A mark further than this from its place in a block is on the card below.
_MAX_SCALE_ERROR = 0.3


def locate_city(reader: AnyReader, deck: SomeDeck, marks: Sequence[DetectedMark], photo: Pyramid) -> LocatedCity | None:
    """The largest group of this game's cards, if there is one. `marks` are this game's."""
    size, card_cells = np.array(reader.cell), reader.span**2
    pitch = size + _USUAL_GAP if reader.span == 1 else size
    city_marks = [mark for mark in marks if mark.meaning.part < card_cells]
    known = [mark.pose for mark in city_marks if reader.card_texts(deck, mark.meaning.card, False)]
    marked = upright(largest_grid([*map(reader.cell_of, known)], pitch))
    if len(marked) < _MIN_MARKS:
        if reader.needs_marks:
            return None
        marked = {}
    elif reader.span == 1:
        marked, pitch = _measured_pitch(marked, pitch, known, reader)
    tries = []
    for classifier in reader.classifiers(deck, photo):
        groups = find_groups(marked, pitch, classifier, photo)
        if groups and len(groups[0].poses) >= (_MIN_MARKS if marked else _MIN_UNMARKED_CELLS):
            tries.append((groups[0], groups[1:], classifier))
            if len(groups[0].clear) > max(card_cells, _MOSTLY_CLEAR * len(groups[0].poses)) or len(marked) > card_cells:
                break
    if not tries:
        return None

    city, others, classifier = max(tries, key=lambda tried: tried[0].area)
    others = [other for other in others if _is_to_scale(next(iter(other.poses.values())), city)]
    left_out = [_own_cells(other, [city, *others[:at]], size, photo) for at, other in enumerate(others)]
    placed, strays = [], dict[object, list[Pose]]()
    for mark in (mark for mark in city_marks if marked and _is_to_scale(mark.pose, city)):
        if in_city := _placed(mark, city, reader, deck):
            placed.append(in_city)
        elif not _is_explained(mark.pose, city, others, reader):
            strays.setdefault(mark.meaning.card if reader.span > 1 else id(mark), []).append(reader.cell_of(mark.pose))
    beside = [mark for mark in marks if mark.meaning.part >= card_cells and _is_to_scale(mark.pose, city)]
    beside = [mark for mark in beside if not city.covers(mark.pose.centre, size)]
    return LocatedCity(classifier, city, placed, beside, [*filter(None, left_out), *strays.values()])


def _measured_pitch(
    marked: dict[Cell, Pose], pitch: Floats, marks: Sequence[Pose], reader: AnyReader
) -> tuple[dict[Cell, Pose], Floats]:
    """Measures the spacing of cards that lie apart against their marks' known size, and corrects the cells to it."""
    size, plane = np.array(reader.cell), fit_plane(marked, pitch)
    cells = [(plane.nearest(reader.cell_of(mark).centre), mark) for mark in marks]
    placed = {cell: mark for cell, mark in cells if cell in marked and is_turned(mark, marked[cell]) is not None}
    for _ in range(3 if placed else 0):
        flat = {cell: plane.flattened(mark) for cell, mark in placed.items()}
        stretch = np.median([np.abs(np.diag(mark.axes)) for mark in flat.values()], axis=0)
        centres = {cell: plane.at(reader.cell_of(mark).centre) for cell, mark in flat.items()}
        marked = marked | {cell: Pose(centre, axes * stretch) for cell, (centre, axes) in centres.items()}
        plane = fit_plane(marked, np.clip(plane.pitch / stretch, size, _MAX_PITCH * size))
    return marked, plane.pitch


def _own_cells(group: CellGroup, larger: Sequence[CellGroup], size: Floats, photo: Pyramid) -> list[Pose]:
    """The group's cells that surely hold a card, except those that a larger group covers too."""
    sure = [pose for cell, pose in group.poses.items() if group.predictions[cell].card > SURE]
    return [pose for pose in sure if photo.holds(pose.centre) and not any(g.covers(pose.centre, size) for g in larger)]


def _is_to_scale(pose: Pose, city: CellGroup) -> bool:
    """Whether a mark or a cell has the size that the city implies. A chance pattern on the table rarely has."""
    stretches = np.linalg.svd(city.plane.flattened(pose).axes, compute_uv=False)
    return bool(np.all(np.abs(stretches - 1) < _MAX_SCALE_ERROR))


def _is_explained(mark: Pose, city: CellGroup, others: Sequence[CellGroup], reader: AnyReader) -> bool:
    """Whether a mark that fits no cell of the city is on a covered card, in another group, or just a block's art."""
    cell, size = reader.cell_of(mark), np.array(reader.cell)
    square = is_turned(cell, city.plane.expected(city.plane.nearest(cell.centre))) is not None
    covered = square and city.covers(cell.centre, size)
    in_art = any(block.is_near(mark.centre, size / 2) for block in city.clear)
    return (reader.span > 1 and (covered or in_art)) or any(other.covers(cell.centre, size) for other in others)


def _placed(mark: DetectedMark, city: CellGroup, reader: AnyReader, deck: SomeDeck) -> PlacedMark | None:
    """The mark's cell in the city, and its card's. None if it lies crooked, off the grid or on a card below."""
    pose, span, (_, card, part) = reader.cell_of(mark.pose), reader.span, mark.meaning
    cell = city.plane.nearest(pose.centre)
    expected, seen = city.plane.expected(cell), city.predictions.get(cell)
    turned = is_turned(pose, expected)
    texts = reader.card_texts(deck, card, bool(turned))
    if turned is None or not texts or not seen or not expected.is_near(pose.centre, MAX_OFF_GRID * city.plane.pitch):
        return None
    part = span * span - 1 - part if turned else part
    looks_different = span > 1 and seen.card > SURE and seen.best != texts[part]
    if looks_different and not seen.pose.is_near(pose.centre, _MAX_MARK_SHIFT):
        return None
    top, left = cell[0] - part // span, cell[1] - part % span
    return PlacedMark(cell, card, {(top + at // span, left + at % span): text for at, text in enumerate(texts)})
