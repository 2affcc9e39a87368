"""Locates one game's city in a photo, and tells it from the other cards there."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np

from pnp.scan.city.cell_classifier import SURE, CellClassifier
from pnp.scan.city.cell_groups import CellGroup, find_groups, group_from
from pnp.scan.city.cell_readings import PlacedMark
from pnp.scan.city.game_reader import AnyReader, DetectedMark, LocatedCity
from pnp.scan.city.plane import MAX_OFF_GRID, Spacing, is_turned, largest_grid, neighbourhood, upright
from pnp.scan.pixels import Floats, Pose, Pyramid, median
from scorer.game import SomeDeck
from scorer.grid import Cell, extent

_MIN_MARKS, _MIN_UNMARKED_CELLS = 2, 3  # Fewer may be a chance pattern, and make no city.
_MOSTLY_CLEAR = 0.8  # With this share of a city's cells clear, no other classifier is tried.
_CHANCE_MARKS = 2  # So many may be letters on another game's cards, so the other games still look.
_USUAL_DRIFT = 4  # Millimetres. If most blocks lie further off their grid, it grew from a block of the wrong size.
_USUAL_GAP = 10.0  # Millimetres between cards that lie side by side.
_MAX_MARK_SHIFT = 5.5  # Millimetres. A mark further than this from its place in a block is on the card below.
_MAX_SCALE_ERROR = 0.3


def locate_cities(
    reader: AnyReader, deck: SomeDeck, marks: Sequence[DetectedMark], photo: Pyramid
) -> Iterator[LocatedCity | None]:
    """The largest group of this game's cards that each of its classifiers finds, if any. `marks` are this game's."""
    card_cells, spacing = reader.span**2, spacing_of(reader)
    known = (m for m in marks if m.meaning.part < card_cells and reader.card_texts(deck, m.meaning.card, False))
    marked = upright(largest_grid([reader.cell_of(mark.pose) for mark in known], spacing.pitch))
    marked = marked if len(marked) >= _MIN_MARKS else {}
    for classifier in reader.classifiers(deck, photo):
        groups = find_groups(marked, spacing, classifier, photo)
        is_city = groups and (len(groups[0].poses) >= _MIN_MARKS if marked else _holds_a_card(groups[0], reader.span))
        yield _located(reader, deck, groups, classifier, marks, len(marked), photo) if is_city else None


def spacing_of(reader: AnyReader) -> Spacing:
    gap = _USUAL_GAP if reader.span == 1 else 0
    return Spacing(np.array(reader.cell) + gap, is_exact=not gap)


def _holds_a_card(group: CellGroup, span: int) -> bool:
    """Whether it is as wide and as high as a card. One row of blocks is a chance pattern, as in another game's art."""
    is_enough = len(group.poses) >= min(span**2, _MIN_UNMARKED_CELLS)
    return is_enough and all(len(lines) >= span for lines in extent(group.poses))


def _located(
    reader: AnyReader,
    deck: SomeDeck,
    groups: Sequence[CellGroup],
    classifier: CellClassifier,
    marks: Sequence[DetectedMark],
    marked: int,
    photo: Pyramid,
) -> LocatedCity:
    """The first group as the city. `marked` is the number of marks that share one grid."""
    size, card_cells, (city, *others) = np.array(reader.cell), reader.span**2, groups
    city_marks = [mark for mark in marks if mark.meaning.part < card_cells]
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
    is_marked = marked > max(card_cells, _CHANCE_MARKS)
    fits_grid = reader.span == 1 or median(np.abs([*city.plane.drift.values()]).max(axis=1)) < _USUAL_DRIFT
    by_chance = reader.span * card_cells  # Two cards' worth of blocks may be found in another game's art.
    is_clear = is_marked or (bool(fits_grid) and len(city.clear) > max(by_chance, _MOSTLY_CLEAR * len(city.poses)))
    return LocatedCity(classifier, city, placed, beside, [*filter(None, left_out), *strays.values()], is_clear)


def rejoined(city: LocatedCity, hidden: Collection[Cell], apart: Iterable[Pose], photo: Pyramid) -> LocatedCity | None:
    """A thing may part a city in two. This adds the cells `apart` that go on with its grid beyond that thing."""
    plane, beyond = city.group.plane, dict[Cell, Pose]()
    at_the_thing = {near for cell in hidden for near in neighbourhood(cell)}
    for pose in apart:
        expected = plane.expected(cell := plane.nearest(pose.centre))
        turned, is_near = is_turned(pose, expected), expected.is_near(pose.centre, MAX_OFF_GRID * plane.pitch)
        if cell in at_the_thing and is_near and turned is not None:
            beyond[cell] = Pose(pose.centre, -pose.axes if turned else pose.axes)
    if not beyond:
        return None
    marked, spacing = [mark.cell for mark in city.marks], Spacing(plane.pitch, is_exact=True)
    group = group_from(beyond | city.group.poses, marked, spacing, city.classifier, photo)
    rest = ([pose for pose in part if not group.covers(pose.centre, plane.pitch)] for part in city.left_out)
    return city._replace(group=group, left_out=[*filter(None, rest)])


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
