"""Says what lies beyond each outer side of a city: the table, a thing that may hide cards, or the photo's edge."""

from collections.abc import Collection, Mapping
from itertools import product
from typing import NamedTuple

from pnp.scan.city.bare_table import BareTable
from pnp.scan.city.obstacle_detector import obstacle_odds
from pnp.scan.city.photo_edge import cut_off_cells
from pnp.scan.city.plane import Plane
from pnp.scan.city.table_map import OuterSide, outer_sides, table_map
from pnp.scan.pixels import Floats, Pose, Pyramid
from scorer.grid import Cell, around

_JUDGED = 4, 20  # The millimetres beyond a side that the network judges.
_MIN_IN_VIEW, _MEASURABLE = 0.2, 0.8  # Shares of those: for the network to judge, and for a card there to be measured.
_NEXT_TO_CITY = 4, 10  # Millimetres. If the table shows there, whatever lies beyond does not touch the city.
_KNOWN_SHARE = 3  # One side in so many, those that the network likes best, shows what the table is like.
# The network's log-odds. Above the first, something lies there unless bare table shows. Above the second it does in
# any case: white paper on a white table has no outline to speak of. Within the third of either, it looks again.
_SUSPECT, _CERTAIN, _CLOSE_CALL = 2.5, 5, 2
_UNLIKE_ODDS = 0.5  # Added for each step by which a place is unlike the table: the network takes black for a shadow.
_CARDS_DEEP = 2  # How far from the city a thing is followed.


class Surroundings(NamedTuple):
    in_view: list[OuterSide]  # The sides beyond which enough shows to measure a card there.
    covered: set[Cell]  # All the empty cells that things against the city may hide.
    suspected: set[Cell]  # The same, if every place that the network suspects held a thing, however like the table.
    cut_off: set[Cell]  # The empty cells into which the city may run on, outside the photo.


def surroundings(photo: Pyramid, plane: Plane, city: Mapping[Cell, Pose], size: Floats, span: int) -> Surroundings:
    """`size` is a cell's, and `span` is a card's side in cells."""
    # Cards that lie apart are taken with the gaps around them, so that one in the next cell touches.
    with_gaps = 2 * plane.pitch - size
    table, sides = table_map(photo, plane, city.values(), with_gaps), outer_sides(city, plane, with_gaps)
    strips = [table.around(*side.strip(*_JUDGED)) for side in sides]
    in_view = [table.in_view[strip].mean() for strip in strips]
    judged = [at for at, share in enumerate(in_view) if share >= _MIN_IN_VIEW]
    looks = obstacle_odds(table)

    def next_look() -> dict[int, float]:
        odds = next(looks)
        return {at: float(odds[strips[at]][table.in_view[strips[at]]].mean()) for at in judged}

    def is_thing(at: int, odds: float) -> bool:
        near = table.around(*sides[at].strip(*_NEXT_TO_CITY))
        is_suspect = odds + _UNLIKE_ODDS * bare.unlikeness(bare.pixels_in(near)) > _SUSPECT
        return odds > _CERTAIN or (is_suspect and not bare.shows_in(near))

    odds = next_look()
    known = [strips[at] for at in sorted(odds, key=odds.__getitem__)[: 1 + len(odds) // _KNOWN_SHARE]]
    bare = BareTable(table, [*map(plane.flattened, city.values())], size, known)
    if any(is_thing(at, odds[at] + _CLOSE_CALL) for at in judged):
        odds = next_look()
    things = [at for at in judged if is_thing(at, odds[at])]
    for at in set(judged).difference(things):
        bare.add(bare.pixels_in(strips[at]))

    near_edge = [side._replace(size=size) for at, side in enumerate(sides) if at not in judged]
    return Surroundings(
        [side for side, share in zip(sides, in_view, strict=True) if share > _MEASURABLE],
        _under_things({sides[at].empty for at in things}, city, span, bare, plane, photo),
        _under_things({sides[at].empty for at in judged if odds[at] > _SUSPECT}, city, span, bare, plane, photo),
        cut_off_cells(near_edge, city, table, bare, photo),
    )


def _under_things(
    touched: set[Cell], city: Collection[Cell], span: int, bare: BareTable, plane: Plane, photo: Pyramid
) -> set[Cell]:
    """Follows the things from the cells where they touch the city, over all cells that are unlike the table."""
    covered = set(touched)
    for _ in range(_CARDS_DEEP * span):
        for cell in around(covered):
            pose = plane.expected(cell)
            if (
                cell not in city
                and photo.holds(pose.centre)
                and not bare.has_colours_of(photo.thumbnail(pose, plane.pitch))
            ):
                covered.add(cell)
    # A thing that is like the table cannot be followed. It may hide the rest of any card that touches the city there.
    steps = [*product(range(1 - span, span), repeat=2)]
    on_card = {(row + down, column + right) for row, column in touched for down, right in steps}
    return covered | on_card.difference(city, around(city))
