"""Turns a reading's doubts into questions: one for each thing that was seen, about every cell that it bears on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pnp.scan.city.cell_classifier import SURE
from pnp.scan.city.cell_readings import CellReadings
from pnp.scan.city.game_reader import LocatedCity
from pnp.scan.city.plane import is_turned, neighbourhood
from pnp.scan.pixels import Floats, Pose
from scorer.facts import Fact
from scorer.grid import Cell, around, groups

_NEAR = 40  # Millimetres. A card that was left out, but lies this near, may have slid off the city.
_STEPS, _FURTHER = range(-2, 3), 25  # Cells that it may have slid; and millimetres more than to the nearest place.
_MAX_PLACES = 3
_OFF_THE_EDGE, _BETWEEN_PLACES = "photo.outside-photo", "photo.between-places"
_HIDDEN, _GLARE, _NO_BUILD, _MENDED = "photo.hidden", "photo.glare", "photo.no-build", "photo.mended"


class Wording(NamedTuple):
    """The ids of a doubt's two phrases."""

    warning: str  # Names the cells.
    question: str  # Stands beside that part of the photo.


LEFT_OUT, _UNCLEAR = (
    Wording("photo.doubt-left-out", "photo.ask-left-out"),
    Wording("photo.doubt-unclear", "photo.ask-unclear"),
)
_WORDINGS = {  # By the cause of a doubt about several cells.
    _OFF_THE_EDGE: Wording("photo.runs-off", "photo.ask-edge"),
    _BETWEEN_PLACES: Wording("photo.doubt-between-places", "photo.ask-between-places"),
    _HIDDEN: Wording("photo.doubt-hidden", "photo.ask-hidden"),
    _GLARE: Wording("photo.doubt-glare", "photo.ask-glare"),
    _NO_BUILD: Wording("photo.doubt-no-build", "photo.ask-no-build"),
    _MENDED: Wording("photo.doubt-no-build", "photo.ask-no-build"),
}


class PhotoQuestion(NamedTuple):
    """One cause of doubt. It is answered by leaving the city as it is, by one of `places`, or cell by cell."""

    wording: Wording | None  # None if it is about one cell, whose own reason says it all.
    reasons: dict[Cell, Fact]  # The cells that are unsure until it is answered.
    seen: Floats  # Points in the photo that enclose the thing.
    places: Sequence[Mapping[Cell, str]] = ()  # For a card that was left out: the cells that it fills, if it belongs.

    def moved(self, down: int, right: int) -> "PhotoQuestion":
        return self._replace(
            reasons={(row + down, column + right): why for (row, column), why in self.reasons.items()},
            places=[{(row + down, column + right): text for (row, column), text in p.items()} for p in self.places],
        )

    @property
    def warning(self) -> Fact:
        """The same as a statement, for a reader who cannot answer."""
        if self.wording:
            return Fact(self.wording.warning, cells=sorted(self.reasons))
        [(cell, why)] = self.reasons.items()
        return Fact("photo.unsure-of", where=_place(cell), why=why)


def _place(cell: Cell) -> Fact:
    """Names a cell, which may lie just above or left of the city's first row or column."""
    row, column = cell
    if row < 1:
        return Fact("photo.above", cell=(1, column))
    return Fact("photo.left-of", cell=(row, 1)) if column < 1 else Fact("photo.the-cell", cell=cell)


def is_near(card: Sequence[Pose], city: LocatedCity) -> bool:
    """Whether a card that was left out lies so near that it may belong to the city."""
    plane, cells = city.group.plane, [*city.group.poses]
    places = plane.millimetres(np.array([pose.centre for pose in card]))
    across_and_down = np.maximum(np.abs(plane.pitch * np.flip(cells, 1)[:, None] - places) - plane.pitch, 0)
    return bool(np.linalg.norm(across_and_down, axis=2).min() < _NEAR)


def questions_about(city: LocatedCity, read: CellReadings, size: Floats, span: int) -> list[PhotoQuestion]:
    """`size` is a cell's, and `span` is a card's side in cells."""
    questions = [_about_card(card, city, read, size, span) for card in city.left_out if is_near(card, city)]
    next_to_city = set(around(read.cells))
    for cells in _by_cause(read.unsure):
        reasons = {cell: read.unsure[cell] for cell in cells}
        cause, touching = _cause(reasons), next_to_city.intersection(cells)
        # A card that was left out is itself the thing that seems to lie on the empty cells under it.
        cards = (one for one in questions if one.places and touching <= _cells_under(one.seen, city))
        if cause != _OFF_THE_EDGE and read.cells.keys().isdisjoint(cells) and next(cards, None):
            continue
        seen = np.concatenate([city.group.pose_of(cell).outline(size) for cell in cells])
        if span > 1:
            reasons = dict.fromkeys(sorted(_also_in_doubt(cells, cause, read)), Fact("photo.beside-doubt")) | reasons
        questions.append(PhotoQuestion(_WORDINGS.get(cause, _UNCLEAR) if len(reasons) > 1 else None, reasons, seen))
    return questions


def _cells_under(corners: Floats, city: LocatedCity) -> set[Cell]:
    """The cells in which these corners of a card's blocks lie."""
    return {city.group.plane.nearest(corner) for corner in corners}


def _with_neighbours(cells: Collection[Cell]) -> set[Cell]:
    return {near for cell in cells for near in neighbourhood(cell)}


def _also_in_doubt(cells: Collection[Cell], cause: str, read: CellReadings) -> set[Cell]:
    """Where cards overlap, a cause reaches further than the cells that showed it: as far as a card there could."""
    near = _with_neighbours(cells)
    is_misfit = cause in (_BETWEEN_PLACES, _NO_BUILD, _MENDED)
    if cause == _OFF_THE_EDGE or (not is_misfit and _is_one_plain_block(cells, read)):
        return set()
    if cause == _BETWEEN_PLACES:  # Only that card's rim need show, and it belongs a step from where it lies.
        blocks = read.cells.keys() & {*cells, *around(set(cells) - read.cells.keys())}
        return _with_neighbours(_with_neighbours(blocks) & {*read.cells, *cells})
    if cause == _HIDDEN and len(cells) > 1 and read.cells.keys().isdisjoint(cells):  # A thing's rim may hide a block.
        return (near & _with_neighbours(read.cells)).difference(read.cells)
    return near


def _is_one_plain_block(cells: Collection[Cell], read: CellReadings) -> bool:
    """Whether this is one cell with a mark, or with a block that has just two readings."""
    cell, *others = cells
    chances = [*read.chances.get(cell, {"": 1}).values()]
    return not others and cell in read.cells and sum(chances[:2]) > SURE


def _cause(reasons: Mapping[Cell, Fact]) -> str:
    """The commonest cause of these doubts, unless glare or a card between two places explains them all."""
    causes = [_own_cause(why) for why in reasons.values()]
    return next((cause for cause in (_BETWEEN_PLACES, _GLARE) if cause in causes), max(causes, key=causes.count))


def _own_cause(why: Fact) -> str:
    return cause.id if isinstance(cause := why.values.get("cause"), Fact) else why.id


def _by_cause(unsure: Mapping[Cell, Fact]) -> Iterator[list[Cell]]:
    """Unsure cells that lie together have one cause. So have all that the photo's edge or the proof put in doubt."""
    shared: dict[str, list[Cell]] = {}
    for cells in groups(unsure):
        if (cause := _cause({cell: unsure[cell] for cell in cells})) in (_OFF_THE_EDGE, _NO_BUILD):
            shared.setdefault(cause, []).extend(cells)
        else:
            yield cells
    yield from shared.values()


def _about_card(card: Sequence[Pose], city: LocatedCity, read: CellReadings, size: Floats, span: int) -> PhotoQuestion:
    """Asks whether a card that was left out belongs to the city, at one of the nearest places that touch it."""
    plane = city.group.plane
    on_table = plane.millimetres(np.array([pose.centre for pose in card]))
    turned = is_turned(card[0], plane.at(on_table[0]), loosely=True)
    poses = [Pose(centre, -axes if turned else axes) for centre, axes in card]
    steps = np.rint(plane.flattened(poses[0]).millimetres(on_table) / plane.pitch).astype(int)
    texts = [seen.best for seen in city.classifier.classify(poses, careful=True)]
    first = (on_table / plane.pitch - steps).mean(axis=0)  # Its first cell's column and row, between whole numbers.

    found, may_be_city = [], {*read.cells, *read.unsure} if span > 1 else set(read.cells)
    for corner in np.rint(first).astype(int) + np.array([*product(_STEPS, repeat=2)]):
        place = {(row, column): text for (column, row), text in zip((corner + steps).tolist(), texts, strict=True)}
        overlaps = not read.cells.keys().isdisjoint(place)
        if (span > 1) if overlaps else not may_be_city.isdisjoint(around(place)):
            found.append((float(np.linalg.norm((corner - first) * plane.pitch)), place))
    found.sort(key=lambda one: one[0])
    places = [place for distance, place in found[:_MAX_PLACES] if distance < found[0][0] + _FURTHER]
    cells = {cell for place in places for cell in place} or {plane.nearest(card[0].centre)}
    if span > 1:  # It may lie on a card that has slid, or be only part of a card.
        cells = _with_neighbours(cells)
    if span == 1 or len(card) == span**2:
        cells = cells - read.cells.keys() or cells
    reasons = dict.fromkeys(sorted(cells), Fact("photo.crooked"))
    seen = np.concatenate([pose.outline(size) for pose in card])
    return PhotoQuestion(LEFT_OUT, reasons, seen, places if turned is not None and all(texts) else ())
