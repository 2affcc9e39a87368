"""Cuts a card's picture out of a photo. Whatever its true shape and size, a card is taken to be 63 × 89 mm."""

import numpy as np

from pnp.scan.city.plane import Plane, stretched
from pnp.scan.pixels import Floats, Pixels, Pose, Pyramid
from scorer.formats.learnt_cards import HEIGHT, WIDTH, packed, unpacked

PER_MM = 2  # A picture's pixels.
CARD = np.array((WIDTH, HEIGHT)) / PER_MM
CORNERS = Pose(np.zeros(2), np.eye(2)).outline(CARD)
_LANDSCAPE = 1.15  # A card that is so much wider than it is tall is stored on its side.


def sides_of(corners: Floats) -> Floats:
    """Columns: the way across a card and the way down it. Its corners run clockwise from its top left."""
    top_left, top_right, bottom_right, bottom_left = corners
    across, down = top_right + bottom_right - top_left - bottom_left, bottom_left + bottom_right - top_left - top_right
    return np.asarray(np.column_stack((across, down)) / 2)


def card_plane(corners: Floats) -> Plane:
    """Maps millimetres from a card's centre onto the photo."""
    plane, from_centre = stretched(corners, CARD), np.eye(3)
    from_centre[:2, 2] = CARD / 2
    return plane._replace(to_photo=plane.to_photo @ from_centre)


def lattice(width: int, height: int, per_mm: int = 1) -> Floats:
    """The millimetres from a picture's centre to each of its pixels."""
    x, y = ((np.arange(side, dtype=np.float32) - (side - 1) / 2) / per_mm for side in (width, height))
    return np.dstack(np.meshgrid(x, y))


def colours_at(photo: Pyramid, plane: Plane, millimetres: Floats, per_mm: int = 1) -> Floats:
    points = plane.pixels(millimetres)
    return photo.sampled(points[..., 0], points[..., 1], plane.at(np.zeros(2)).scale / per_mm)


def picture_within(photo: Pyramid, corners: Floats) -> str:
    """The card with these corners, as it is stored."""
    across, down = np.linalg.norm(sides_of(corners), axis=0)
    plane = card_plane(np.roll(corners, int(across > _LANDSCAPE * down), axis=0))
    return packed(np.rint(colours_at(photo, plane, lattice(WIDTH, HEIGHT, PER_MM), PER_MM)).astype(np.uint8).tobytes())


def pixels_of(picture: str) -> Pixels:
    return np.frombuffer(unpacked(picture), np.uint8).reshape(HEIGHT, WIDTH, 3)


def as_photo(picture: str) -> tuple[Pyramid, Floats]:
    """A stored picture as a photo of one card, and that card's corners."""
    return Pyramid(pixels_of(picture)), (CORNERS + CARD / 2) * PER_MM - 0.5
