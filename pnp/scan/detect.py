"""Finds camera marks in a photo."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from pnp.scan.camera import meaning_of
from scorer.formats import marks

Coordinates = NDArray[np.float64]
Pixels = NDArray[np.uint8]
_SMALLEST = 11  # Pixels a side. Below two to a module, a mark cannot be read.
_GENUINE = 0.85  # In simulated photos, clear marks give 0.9 or more and chance patterns about 0.8 at most.


class Seen(NamedTuple):
    meaning: marks.Meaning
    corners: Coordinates  # Clockwise from the mark's own top left.

    @property
    def centre(self) -> Coordinates:
        return np.asarray(self.corners.mean(axis=0))

    @property
    def axes(self) -> Coordinates:
        """Columns: one millimetre rightwards on the card, and one downwards, in pixels."""
        a, b, c, d = self.corners
        return np.asarray(np.column_stack((b - a + c - d, d - a + c - b)) / (2 * marks.SIDE))


def _likeness(grey: Pixels, seen: Seen, number: int) -> float:
    """How well each module, and the white around them, agrees with the mark. Windows can pass for the rest."""
    dark = np.pad(np.array(marks.dark_modules(number)), 1)
    along = np.array([-0.4, *np.arange(0.5, 6), 6.4]) / 6
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    to_photo = cv2.getPerspectiveTransform(square, seen.corners.astype(np.float32))
    spots = cv2.perspectiveTransform(np.dstack(np.meshgrid(along, along)), to_photo).astype(np.float32)
    values = cv2.remap(grey, spots[..., 0], spots[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return float(np.corrcoef(values.ravel(), ~dark.ravel())[0, 1]) if values.std() else 0


def detect(pixels: Pixels) -> list[Seen]:
    longest = max(pixels.shape)
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate = 4 * _SMALLEST / longest
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeStep = 9, 14
    settings.adaptiveThreshWinSizeMax = 23
    settings.polygonalApproxAccuracyRate = 0.05
    settings.perspectiveRemovePixelPerCell = 6
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    settings.minMarkerDistanceRate = 0.05  # Or the plaque's outline is taken for the same mark, and wins.
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_CONTOUR
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_1000), settings)
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    corners, numbers, _ = detector.detectMarkers(grey)
    found: list[Seen] = []
    for quad, number in zip(corners, np.ravel(numbers) if len(corners) else (), strict=True):
        if meaning := meaning_of(int(number)):
            seen = Seen(meaning, np.asarray(quad, np.float64).reshape(4, 2))
            size = np.linalg.det(seen.axes)
            twice = any(o.meaning == meaning and np.sum((o.centre - seen.centre) ** 2) < 25 * size for o in found)
            if size > 0 and not twice and _likeness(grey, seen, int(number)) > _GENUINE:
                found.append(seen)
    return found
