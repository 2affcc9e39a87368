"""Finds one game's city in a photo, and tells it from the other cards there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pnp.scan.city import plane as lattice
from pnp.scan.city.cell_classifier import Eye
from pnp.scan.city.cell_groups import Island, islands
from pnp.scan.city.cell_readings import SURE, Marked
from pnp.scan.city.game_reader import AnyCamera, Seen
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.game import SomeDeck
from scorer.grid import Cell

_FEWEST_MARKS = 2  # One alone may be a chance pattern.
_FEWEST_CELLS = 3  # Without marks.
_USUAL_GAP = 3.0  # Millimetres between cards that do not overlap.
_PEEPING = 5.5  # Millimetres. A mark further than this from its place in a block is on the card below.


class Sighting(NamedTuple):
    eye: Eye
    island: Island
    marks: list[Marked]
    apart: list[Seen]  # Marks of cards that are no part of a city.
    left_out: list[list[Pose]]  # The cells of each other card, or group of cards.


def find_city(camera: AnyCamera, deck: SomeDeck, seen: Sequence[Seen], photo: Pyramid) -> Sighting | None:
    """`seen` holds this game's marks."""
    size, parts = np.array(camera.cell), camera.span**2
    pitch = size + _USUAL_GAP * (camera.span == 1)
    faces = [mark for mark in seen if mark.meaning.part < parts]
    known = [mark.pose for mark in faces if camera.shows(deck, mark.meaning.card, False)]
    anchors = lattice.upright(lattice.clusters([*map(camera.cell_of, known)], pitch)[0]) if known else {}
    if len(anchors) < _FEWEST_MARKS:
        if camera.needs_marks:
            return None
        anchors = {}
    elif camera.span == 1:
        anchors, pitch = _spaced(anchors, pitch, known, camera)
    tries = []
    for eye in camera.eyes(deck, photo):
        found = islands(anchors, pitch, eye, photo)
        if found and len(found[0].poses) >= (_FEWEST_MARKS if anchors else _FEWEST_CELLS):
            tries.append((eye, found))
            if len(found[0].clear) > max(parts, 0.8 * len(found[0].poses)) or len(anchors) > parts:
                break
    if not tries:
        return None

    eye, (city, *others) = max(tries, key=lambda tried: tried[1][0].weight)
    others = [other for other in others if _is_to_scale(next(iter(other.poses.values())), city)]
    found = [city, *others]
    left_out = [_own_cells(other, found[:at], size, photo) for at, other in enumerate(others, 1)]
    marks, strays = [], dict[object, list[Pose]]()
    for mark in (mark for mark in faces if anchors and _is_to_scale(mark.pose, city)):
        pose = camera.cell_of(mark.pose)
        if marked := _placed(mark, city, camera, deck):
            marks.append(marked)
        elif not _is_seen(pose, found, camera) and not _is_chance(mark, city, camera):
            strays.setdefault(mark.meaning.card if camera.span > 1 else id(mark), []).append(pose)
    apart = [mark for mark in seen if mark.meaning.part >= parts and _is_to_scale(mark.pose, city)]
    apart = [mark for mark in apart if not city.covers(mark.pose.centre, size)]
    return Sighting(eye, city, marks, apart, [*filter(None, left_out), *strays.values()])


def _spaced(
    anchors: dict[Cell, Pose], pitch: Floats, marks: Sequence[Pose], camera: AnyCamera
) -> tuple[dict[Cell, Pose], Floats]:
    """Cards that lie apart have any gap: the marks' known size tells it."""
    size, plane = np.array(camera.cell), lattice.fit(anchors, pitch)
    cells = [(plane.nearest(camera.cell_of(mark).centre), mark) for mark in marks]
    placed = {
        cell: mark for cell, mark in cells if cell in anchors and lattice.is_turned(mark, anchors[cell]) is not None
    }
    for _ in range(3 * bool(placed)):
        flat = {cell: plane.flattened(mark) for cell, mark in placed.items()}
        stretch = np.median([np.abs(np.diag(mark.axes)) for mark in flat.values()], axis=0)
        centres = {cell: plane.at(camera.cell_of(mark).centre) for cell, mark in flat.items()}
        anchors = anchors | {cell: Pose(centre, axes * stretch) for cell, (centre, axes) in centres.items()}
        plane = lattice.fit(anchors, np.clip(plane.pitch / stretch, size, 1.3 * size))
    return anchors, plane.pitch


def _own_cells(island: Island, larger: Sequence[Island], size: Floats, photo: Pyramid) -> list[Pose]:
    """Those that plainly hold a card, and are on no larger island."""
    plain = [pose for cell, pose in island.poses.items() if island.views[cell].card > SURE and photo.holds(pose.centre)]
    return [pose for pose in plain if not any(other.covers(pose.centre, size) for other in larger)]


def _is_to_scale(pose: Pose, city: Island) -> bool:
    """A chance pattern on the table rarely has just the size of a mark or a block."""
    stretches = np.linalg.svd(city.plane.flattened(pose).axes, compute_uv=False)
    return bool(np.all(np.abs(stretches - 1) < 0.3))


def _is_seen(pose: Pose, found: Sequence[Island], camera: AnyCamera) -> bool:
    """Whether a stray mark lies square under the city's cards, or on others that are counted already."""
    (city, *others), size = found, np.array(camera.cell)
    square = lattice.is_turned(pose, city.plane.expected(city.plane.nearest(pose.centre))) is not None
    under = camera.span > 1 and square and city.covers(pose.centre, size)
    return under or any(other.covers(pose.centre, size) for other in others)


def _is_chance(mark: Seen, city: Island, camera: AnyCamera) -> bool:
    """A crooked mark in the midst of a block that is plain to see is part of its art."""
    size = np.array(camera.cell)
    return camera.span > 1 and any(np.all(np.abs(pose.millimetres(mark.pose.centre)) < size / 2) for pose in city.clear)


def _placed(mark: Seen, city: Island, camera: AnyCamera, deck: SomeDeck) -> Marked | None:
    pose, span = camera.cell_of(mark.pose), camera.span
    cell = city.plane.nearest(pose.centre)
    expected, view = city.plane.expected(cell), city.views.get(cell)
    turned = lattice.is_turned(pose, expected)
    texts = camera.shows(deck, mark.meaning.card, bool(turned))
    if turned is None or not texts or not view:
        return None
    if np.any(np.abs(expected.millimetres(pose.centre)) > lattice.ASTRAY * city.plane.pitch):
        return None
    part = span * span - 1 - mark.meaning.part if turned else mark.meaning.part
    differs = span > 1 and view.card > SURE and view.best != texts[part]
    if differs and np.abs(view.pose.millimetres(pose.centre)).max() > _PEEPING:
        return None
    top, left = cell[0] - part // span, cell[1] - part % span
    return Marked(
        cell, mark.meaning.card, {(top + at // span, left + at % span): text for at, text in enumerate(texts)}
    )
