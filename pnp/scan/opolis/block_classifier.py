"""Classifies blocks by zone and road, in any deck's art.

A network does the first pass. The second pass also compares each doubtful cell with the clear cells of the same
photo. Each comparison gives log-odds, which shift the network's chances.
"""

from collections.abc import Collection, Sequence

import numpy as np

from pnp.scan.city.cell_classifier import CERTAIN, LIKELY, CellClassifier, Prediction, ranked, softmax
from pnp.scan.colour import colour_balance, normalised_to_city, opponent_colours
from pnp.scan.network import run_network
from pnp.scan.opolis.block_detector import detect
from pnp.scan.opolis.networks import BLOCKS, ROADS, ZONES, BlockNet, flipped_roads
from pnp.scan.pixels import Floats, Pose, Pyramid, median, percentiles

_BLUE, _GREY, _GREEN, _ORANGE = range(len(ZONES))
_ZONE_OF_BLOCK = [ZONES.index(zone) for zone, _ in BLOCKS.values()]
_ROAD_OF_BLOCK = [(*ROADS, "").index(road) for _, road in BLOCKS.values()]
_FLIPS = (1, 1), (-1, -1), (1, -1), (-1, 1)  # Steps down and across. Flipped, the network makes other mistakes.
_COLOUR_STEP, _COLOUR_PATCH = 2.4, (16, 11)  # Millimetres and samples, to take a block's colours.
_CLEAR_TABLE, _CLEAR_ZONE = 0.99, 0.9  # The least chances of a cell that others are compared with.
_MIN_EXAMPLES = 2  # Of each of two zones, to compare a cell with them.
_MAX_DETECTOR_ODDS, _TEXTURE_ODDS_RANGE, _MAX_TINT_ODDS = 1.5, (-2, 2.5), 5  # The most that each comparison can say.
# A green cloth in a hole can pass for a park. So a cell that is just like the table, and has no obstacle on it,
# is taken for table; or for a doubtful cell if it is still a strong block.
_JUST_LIKE_TABLE, _MAX_OBSTACLE, _STRONG_BLOCK = 1.4, 0.2, 0.9
_AS_TABLE, _AS_DOUBTFUL = (1, 0, 0), (0.6, 0.4, 0)
_CELL_MIDDLE = np.s_[:, 13:-13, 16:-16]  # Of a patch: the part that no neighbour reaches.
_BLOCK_WIDTH, _BLOCK_HEIGHT, _BLOCK_CORNER, _MAX_SHIFT = 42, 30, (11, 9), 9  # In a patch's samples.
_LEAST_BLUE, _BLUEST_AND_GAP = slice(0, 1), slice(1, 3)  # Columns of `_blueness`.


class BlockClassifier(CellClassifier):
    patience = 108

    def __init__(self, photo: Pyramid, long_side: int, usual_colours: bool) -> None:
        """The detector sees the photo at `long_side` pixels. Without the usual colours, only marks tell the zones."""
        self.photo, self.detections, self._usual_colours = photo, detect(photo, long_side), usual_colours
        self._balance = colour_balance(self.detections.card_colours) if len(self.detections.card_colours) else None
        self._calibrated_cells = 0
        self._table_textures, self._block_textures = list[Floats](), list[Floats]()  # Of the clear cells so far.
        self._zone_blueness: dict[int, list[Floats]] = {_BLUE: [], _GREY: [], _ORANGE: []}

    def candidates(self) -> Sequence[Pose]:
        return self.detections.blocks

    def calibrate(self, cells: Collection[Pose]) -> bool:
        """Takes the colour balance from the largest group so far. The detector's may be partly the cloth's."""
        if len(cells) <= self._calibrated_cells:
            return False
        colours = np.array([self.photo.patch(centre, _COLOUR_STEP * axes, _COLOUR_PATCH) for centre, axes in cells])
        before, self._balance, self._calibrated_cells = self._balance, colour_balance(colours), len(cells)
        if changed := not before or self._balance.differs(before):
            self._zone_blueness = {zone: [] for zone in self._zone_blueness}
        return changed

    def classify(self, poses: Sequence[Pose], careful: bool = False) -> list[Prediction]:
        if not poses:
            return []
        patches = np.array([self.photo.patch(*pose, BlockNet.PATCH) for pose in poses])
        values = normalised_to_city(patches, self._balance or colour_balance(patches))
        out = np.mean([block_scores(values, *flip) for flip in (_FLIPS if careful else _FLIPS[:1])], axis=0)
        if not self._usual_colours:
            out[:, BlockNet.ZONE] = 0
        contents, zones = softmax(out[:, BlockNet.CONTENT]), softmax(out[:, BlockNet.ZONE])
        roads = np.pad(softmax(out[:, BlockNet.ROAD]), ((0, 0), (0, 1)), constant_values=1)  # The last is for parks.
        shifts, warps = BlockNet.SHIFT_MM * out[:, BlockNet.SHIFT], out[:, BlockNet.WARP] / BlockNet.WARP_GAIN
        textures, blueness = _textures(patches), _blueness(patches, shifts)
        if careful:
            contents = self._compared_with_table(contents, textures, poses)
        else:
            self._table_textures.extend(textures[contents[:, BlockNet.TABLE] > _CLEAR_TABLE])
            self._block_textures.extend(textures[contents[:, BlockNet.BLOCK] > CERTAIN])
        for zone, examples in self._zone_blueness.items():
            examples.extend(blueness[contents[:, BlockNet.BLOCK] * zones[:, zone] > _CLEAR_ZONE])
        if careful:  # Light can make grey look like either blue or orange.
            blue, grey, orange = self._zone_blueness.values()
            zones = _shifted(zones, _BLUE, _GREY, _odds_of_bluer(blueness, blue, grey, _BLUEST_AND_GAP))
            zones = _shifted(zones, _GREY, _ORANGE, _odds_of_bluer(blueness, grey, orange, _LEAST_BLUE))
        chances, predictions = zones[:, _ZONE_OF_BLOCK] * roads[:, _ROAD_OF_BLOCK], []
        for at, (pose, (table, block, _)) in enumerate(zip(poses, contents.tolist(), strict=True)):
            if table < LIKELY:
                pose = Pose(pose.pixels(shifts[at]), pose.axes @ (np.eye(2) + warps[at].reshape(2, 2)))
            predictions.append(Prediction(pose, block, table, ranked([*BLOCKS], chances[at])))
        return predictions

    def _compared_with_table(self, contents: Floats, textures: Floats, poses: Sequence[Pose]) -> Floats:
        """Weighs table against block by each cell's texture, and by the detector, which sees more around a cell."""
        like_table = _odds_of_table(textures, self._table_textures, self._block_textures)
        detected = self.detections.block_odds_at(np.array([pose.centre for pose in poses])) / 2
        odds = like_table - np.clip(detected, -_MAX_DETECTOR_ODDS, _MAX_DETECTOR_ODDS)
        contents = _shifted(contents, BlockNet.TABLE, BlockNet.BLOCK, odds)
        alike = (like_table > _JUST_LIKE_TABLE) & (contents[:, BlockNet.OBSTACLE] < _MAX_OBSTACLE)
        strong = contents[:, BlockNet.BLOCK] > _STRONG_BLOCK
        contents[alike & strong], contents[alike & ~strong] = _AS_DOUBTFUL, _AS_TABLE
        return contents


def block_scores(values: Floats, down: int, across: int) -> Floats:
    """Runs the network on the patches flipped by these steps, and flips its answers back."""
    out = run_network("blocks", values[:, ::down, ::across])[:, 0, 0]
    out[:, BlockNet.ROAD] = out[:, BlockNet.ROAD][:, flipped_roads(down, across)]
    out[:, BlockNet.SHIFT] *= across, down
    out[:, BlockNet.WARP] *= 1, down * across, down * across, 1
    return out


def _shifted(chances: Floats, one: int, other: int, odds: Floats) -> Floats:
    """Applies log-odds for one class against another, by lowering the loser. So no third class becomes less likely."""
    chances[:, one] *= np.exp(np.minimum(odds, 0))
    chances[:, other] *= np.exp(-np.maximum(odds, 0))
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _textures(patches: Floats) -> Floats:
    """Each cell's tints, grain and brightness, weighted so that the same cloth gives nearly the same row anywhere."""
    values = opponent_colours(patches[_CELL_MIDDLE])
    light = values[..., 0]
    tints = np.hstack([*percentiles(values[..., 1:].reshape(len(values), -1, 2), (15, 50, 85), axis=1)])
    grain = [np.abs(np.diff(light[:, ::gap, ::gap], axis=axis)).mean(axis=(1, 2)) for gap in (1, 4) for axis in (1, 2)]
    return np.column_stack(
        (5 * tints, 0.7 * np.log(np.array(grain).T + 0.02), 0.7 * median(light.reshape(len(light), -1), axis=1))
    )


def _odds_of_table(own: Floats, tables: list[Floats], blocks: list[Floats]) -> Floats:
    """Log-odds of table against block for each texture in `own`, by its distance to the nearest example of each."""
    if not (tables and blocks):
        return np.zeros(len(own))
    table, block = (np.linalg.norm(own[:, None] - np.array(known), axis=2).min(axis=1) for known in (tables, blocks))
    return np.asarray(np.clip(2 * np.log((block + 0.15) / (table + 0.15)), *_TEXTURE_ODDS_RANGE))


def _blueness(patches: Floats, shifts: Floats) -> Floats:
    """For the block that lies so many samples off each patch's centre: its least blue tint, its bluest, and the gap."""
    corners = np.clip(np.rint(shifts), -_MAX_SHIFT, _MAX_SHIFT).astype(int) + _BLOCK_CORNER
    blocks = [
        patch[y : y + _BLOCK_HEIGHT, x : x + _BLOCK_WIDTH] for patch, (x, y) in zip(patches, corners, strict=True)
    ]
    _, red, blue = np.moveaxis(opponent_colours(np.array(blocks)), -1, 0)
    low, high = percentiles((blue - red).reshape(len(blocks), -1), (30, 80), axis=1)
    return np.column_stack((low, high, high - low))


def _odds_of_bluer(own: Floats, bluer: list[Floats], other: list[Floats], columns: slice) -> Floats:
    """Log-odds of the bluer of two zones against the other, by a linear discriminant between their examples."""
    if min(len(bluer), len(other)) < _MIN_EXAMPLES:
        return np.zeros(len(own))
    high, low = median(bluer, axis=0), median(other, axis=0)
    gap = np.maximum(high - low, 0)
    spread = np.maximum(1.5 * np.abs(np.concatenate((bluer - high, other - low))).mean(axis=0), gap / 4) + 0.005
    odds = 0.8 * ((own - (high + low) / 2) * gap / spread**2)[:, columns].sum(axis=1)
    return np.asarray(np.clip(odds, -_MAX_TINT_ODDS, _MAX_TINT_ODDS))
