"""Sees Sprawlopolis blocks by their colours and roads, in any deck's art."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from pnp.scan import network, tone
from pnp.scan.lattice import Plane
from pnp.scan.pixels import Floats, Pose, Pyramid
from pnp.scan.sight import Number, View, ranked
from pnp.sprawlopolis.finder import LONG_SIDES, Overview, overview
from pnp.sprawlopolis.numbers import LEARNT, number_at
from scorer.database.load import load
from scorer.sprawlopolis.blocks import PARK, PRINTABLE, ROADS, ZONES
from scorer.sprawlopolis.deck import Deck
from scorer.sprawlopolis.game import GAME

PATCH = 64, 48  # Millimetres, and samples: a block and a little of its neighbours.
_MOST_NUMBERS = 8
_OTHER_COLOUR = 40  # Of 255, in red, green or blue.
_PLAIN = 0.99
_TEXTS = [str(block) for block in PRINTABLE]
_TURNED = [PRINTABLE.index(block.turned()) for block in PRINTABLE]
_ZONE_OF = [ZONES.index(block.zone) for block in PRINTABLE]
_ROAD_OF = [ROADS.index(block.road) if block.zone != PARK else len(ROADS) for block in PRINTABLE]


def _has_usual_colours(deck: Deck) -> bool:
    """A database may paint the zones in any colours. Only marks tell such zones apart."""
    own, usual = ([*bytes.fromhex("".join(one.colours[z][1:] for z in ZONES))] for one in (deck, load().deck(GAME)))
    return bool(np.abs(np.subtract(own, usual)).max() < _OTHER_COLOUR)


def _textures(pictures: Floats) -> Floats:
    """A few numbers for the middle of each picture, which are alike wherever the same cloth shows."""
    values = tone.opponents(pictures[:, 13:-13, 16:-16])
    light = values[..., 0]
    tints = np.percentile(values[..., 1:], (15, 50, 85), axis=(1, 2)).transpose(1, 0, 2).reshape(len(values), -1)
    grain = [np.abs(np.diff(light[:, ::gap, ::gap], axis=axis)).mean(axis=(1, 2)) for gap in (1, 4) for axis in (1, 2)]
    return np.column_stack((5 * tints, 0.7 * np.log(np.array(grain).T + 0.02), 0.7 * np.median(light, axis=(1, 2))))


def eyes(deck: Deck, photo: Pyramid) -> Iterator["BlockEye"]:
    return (BlockEye(photo, overview(photo, longest), _has_usual_colours(deck)) for longest in LONG_SIDES)


class BlockEye:
    def __init__(self, photo: Pyramid, overview: Overview, zones_known: bool) -> None:
        self._photo, self._overview, self._zones_known = photo, overview, zones_known
        self._tone = tone.tone_of(self._overview.colours) if len(self._overview.colours) else None
        self._adapted = 0  # To a city of so many cells.
        self._tables: list[Floats] = []  # The textures of what was plainly table, and plainly a block.
        self._blocks: list[Floats] = []

    def guesses(self) -> Sequence[Pose]:
        return self._overview.blocks

    def adapt(self, cells: Collection[Pose]) -> bool:
        """Until the city is found, the tone may be the cloth's as much as the cards'."""
        if len(cells) <= self._adapted:
            return False
        colours = np.array([self._photo.cut(centre, 2.4 * axes, (16, 11)) for centre, axes in cells])
        before, self._tone, self._adapted = self._tone, tone.tone_of(colours), len(cells)
        return not before or self._tone.differs(before)

    def numbers(self, plane: Plane, known: Sequence[Floats]) -> list[Number]:
        found: list[Number] = []
        for pixels in self._overview.numbers[:_MOST_NUMBERS]:
            spot = plane.at(plane.millimetres(pixels))
            taken = [*known, *(number.pose.centre for number in found)]
            on_the_city = plane.nearest(pixels) in plane.drift
            if spot.mirrored or on_the_city or any(np.linalg.norm(spot.millimetres(other)) < 20 for other in taken):
                continue
            if number := number_at(self._photo, spot):
                found.append(number)
        return found

    def look(self, poses: Sequence[Pose], twice: bool = False) -> list[View]:
        if not poses:
            return []
        pictures = np.array([self._photo.cut(*pose, PATCH) for pose in poses])
        values, textures = tone.against(pictures, self._tone or tone.tone_of(pictures)), _textures(pictures)
        kinds, blocks, offs = self._read(values)
        if twice:  # The other way up, it makes other mistakes.
            other_kinds, other_blocks, other_offs = self._read(values[:, ::-1, ::-1])
            kinds, blocks = (kinds + other_kinds) / 2, (blocks + other_blocks[:, _TURNED]) / 2
            offs = (offs + other_offs * (-1, -1, 1, 1, 1, 1)) / 2
            kinds = self._second_opinions(kinds, poses, textures)
        else:
            self._tables.extend(textures[kinds[:, 0] > _PLAIN])
            self._blocks.extend(textures[kinds[:, 1] > _PLAIN])
        views = []
        for pose, (bare, card, _), chances, off in zip(poses, kinds, blocks, offs, strict=True):
            righted = Pose(pose.pixels(5 * off[:2]), pose.axes @ (np.eye(2) + off[2:].reshape(2, 2) / 10))
            views.append(View(righted if bare < 0.5 else pose, float(card), float(bare), ranked(_TEXTS, chances)))
        return views

    def _read(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        kinds, zones, roads, offs = np.split(network.run(LEARNT / "blocks.npz", values)[:, 0, 0], [3, 7, 13], axis=1)
        zones = network.chances(zones * self._zones_known)
        roads = np.pad(network.chances(roads), ((0, 0), (0, 1)), constant_values=1)
        return network.chances(kinds), zones[:, _ZONE_OF] * roads[:, _ROAD_OF], offs

    def _second_opinions(self, kinds: Floats, poses: Sequence[Pose], textures: Floats) -> Floats:
        """The finder sees more around a cell, and the rest of the photo shows what the table is like."""
        found = self._overview.odds_at(np.array([pose.centre for pose in poses]))
        alike = np.zeros(len(poses))
        if self._tables and self._blocks:
            table, block = (
                np.linalg.norm(textures[:, None] - np.array(known), axis=2).min(axis=1) + 0.15
                for known in (self._tables, self._blocks)
            )
            alike = np.log(block / table)
        towards_bare = np.clip(2 * alike, -2, 2.5) - np.clip(0.5 * found, -1.5, 1.5)
        kinds[:, 0] *= np.exp(np.minimum(towards_bare, 0))
        kinds[:, 1] *= np.exp(-np.maximum(towards_bare, 0))  # Neither speaks against something being in the way.
        return np.asarray(kinds / kinds.sum(axis=1, keepdims=True))
