"""Sees Sprawlopolis blocks by their colours and roads, in any deck's art."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

import numpy as np

from pnp.opolis.legibility import has_usual_colours
from pnp.scan import colour as tone
from pnp.scan import network
from pnp.scan.city.cell_classifier import CERTAIN, Number, View, ranked
from pnp.scan.city.plane import Plane
from pnp.scan.opolis import cell_comparison as opinions
from pnp.scan.opolis.block_detector import LONG_SIDES, Overview, overview, suited_side
from pnp.scan.opolis.condition_numbers import LEARNT, number_at
from pnp.scan.opolis.networks import BLOCKS, COMMERCIAL, INDUSTRIAL, RESIDENTIAL, ROADS, ZONES
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.opolis.deck import Deck

PATCH = 64, 48  # Millimetres, and samples: a block and a little of its neighbours.
_MOST_NUMBERS = 8
_JUST_LIKE = 1.4
_PLAIN, _PLAIN_ZONE = 0.99, 0.9
_BLUE, _GREY, _ORANGE = map(ZONES.index, (COMMERCIAL, INDUSTRIAL, RESIDENTIAL))
_TEXTS = [*BLOCKS]
_FLIPS = (1, 1), (-1, -1), (1, -1), (-1, 1)  # Steps down and across. Flipped, the network makes other mistakes.
_ZONE_OF = [ZONES.index(zone) for zone, _ in BLOCKS.values()]
_ROAD_OF = [ROADS.index(road) if road else len(ROADS) for _, road in BLOCKS.values()]


def eyes(deck: Deck, photo: Pyramid) -> Iterator["BlockEye"]:
    return (BlockEye(photo, overview(photo, longest), has_usual_colours(deck)) for longest in LONG_SIDES)


class BlockEye:
    def __init__(self, photo: Pyramid, overview: Overview, zones_known: bool) -> None:
        self._photo, self._overview, self._zones_known = photo, overview, zones_known
        self._tone = tone.tone_of(self._overview.colours) if len(self._overview.colours) else None
        self._adapted = 0  # To a city of so many cells.
        self._tables: list[Floats] = []  # The textures of what was plainly table, and plainly a block.
        self._blocks: list[Floats] = []
        self._blueness: dict[int, list[Floats]] = {_BLUE: [], _GREY: [], _ORANGE: []}

    def guesses(self) -> Sequence[Pose]:
        return self._overview.blocks

    def adapt(self, cells: Collection[Pose]) -> bool:
        """Until the city is found, the tone may be the cloth's as much as the cards'."""
        if len(cells) <= self._adapted:
            return False
        colours = np.array([self._photo.cut(centre, 2.4 * axes, (16, 11)) for centre, axes in cells])
        before, self._tone, self._adapted = self._tone, tone.tone_of(colours), len(cells)
        if changed := not before or self._tone.differs(before):
            self._blueness = {_BLUE: [], _GREY: [], _ORANGE: []}
        return changed

    def numbers(self, plane: Plane, known: Sequence[Floats], wanted: int) -> list[Number]:
        found: list[Number] = []

        def places() -> Iterator[Floats]:
            yield from self._overview.numbers[:_MOST_NUMBERS]
            if is_short():  # Now that the cards' size is known, the finder can see them at the size that suits it.
                scale = plane.at(plane.pitch * np.mean([*plane.drift], axis=0)[::-1]).scale
                closer = overview(self._photo, suited_side(self._photo, scale))
                rest = [*closer.numbers, *closer.faint][:_MOST_NUMBERS] + self._overview.faint[:_MOST_NUMBERS]
                yield from takewhile(lambda _: is_short(), rest)

        def is_short() -> bool:
            return sum(one.chances.max() > 0.9 for one in found) < wanted

        for pixels in places():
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
        values = tone.against(pictures, self._tone or tone.tone_of(pictures))
        kinds, zones, roads, offs = self._read(values, _FLIPS if twice else _FLIPS[:1])
        textures, blueness = opinions.textures(pictures), opinions.blueness(pictures, 5 * offs[:, :2])
        if twice:
            # The finder sees more around a cell. Neither opinion speaks against something being in the way.
            found = self._overview.odds_at(np.array([pose.centre for pose in poses]))
            table = opinions.like_table(textures, self._tables, self._blocks)
            kinds = _swayed(kinds, 0, 1, table - np.clip(0.5 * found, -1.5, 1.5))
            # A green cloth in a hole can pass for a park. What is just like the table is never surely a block.
            alike, likely = (table > _JUST_LIKE) & (kinds[:, 2] < 0.2), kinds[:, 1] > 0.9
            kinds[alike & likely], kinds[alike & ~likely] = (0.6, 0.4, 0), (1, 0, 0)
        else:
            self._tables.extend(textures[kinds[:, 0] > _PLAIN])
            self._blocks.extend(textures[kinds[:, 1] > CERTAIN])
        for zone, known in self._blueness.items():
            known.extend(blueness[kinds[:, 1] * zones[:, zone] > _PLAIN_ZONE])
        if twice:
            blue, grey, orange = self._blueness.values()
            zones = _swayed(zones, _BLUE, _GREY, opinions.like_blue(blueness, blue, grey, slice(1, 3)))
            zones = _swayed(zones, _GREY, _ORANGE, opinions.like_blue(blueness, grey, orange, slice(0, 1)))
        views = []
        for pose, (bare, card, _), chances, off in zip(poses, kinds, zones[:, _ZONE_OF] * roads, offs, strict=True):
            righted = Pose(pose.pixels(5 * off[:2]), pose.axes @ (np.eye(2) + off[2:].reshape(2, 2) / 10))
            views.append(View(righted if bare < 0.5 else pose, float(card), float(bare), ranked(_TEXTS, chances)))
        return views

    def _read(self, values: Floats, flips: Sequence[tuple[int, int]]) -> tuple[Floats, Floats, Floats, Floats]:
        """The chances of table, a block or something else; of each zone; of each block's road; and how it is off."""
        kinds, zones, roads, offs = np.split(np.mean([scores(values, *flip) for flip in flips], 0), [3, 7, 13], axis=1)
        roads = np.pad(network.chances(roads), ((0, 0), (0, 1)), constant_values=1)
        return network.chances(kinds), network.chances(zones * self._zones_known), roads[:, _ROAD_OF], offs


def flipped_roads(down: int, across: int) -> list[int]:
    """What each road becomes in a picture that is taken with these steps."""
    sides = dict(zip("nsew", "ns"[::down] + "ew"[::across], strict=True))
    return [[*map(set, ROADS)].index({sides[side] for side in road}) for road in ROADS]


def scores(values: Floats, down: int, across: int) -> Floats:
    """The network's answers for the flipped pictures, flipped back."""
    out = network.run(LEARNT / "blocks.npz", values[:, ::down, ::across])[:, 0, 0]
    out[:, 7:13] = out[:, 7:13][:, flipped_roads(down, across)]
    out[:, 13:] *= across, down, 1, down * across, down * across, 1
    return out


def _swayed(chances: Floats, one: int, other: int, opinion: Floats) -> Floats:
    """With an opinion for one of two choices, which takes from the other."""
    chances[:, one] *= np.exp(np.minimum(opinion, 0))
    chances[:, other] *= np.exp(-np.maximum(opinion, 0))
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))
