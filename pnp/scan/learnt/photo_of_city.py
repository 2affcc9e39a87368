"""Names the cards in a photo by the city file of the same city."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from pnp.scan import quality
from pnp.scan.learnt.comparison import print_of
from pnp.scan.learnt.pictures import picture_within, pixels_of
from pnp.scan.learnt.teaching import copies_among
from pnp.scan.outlines.card_grid import find_card_grid
from pnp.scan.pixels import Pixels, Pyramid, median
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.grid import Cell, extent, trimmed

T = TypeVar("T")
_FEWEST_TO_GO_BY = 4  # Cards. Told to look for fewer, the finder may take a whole city for one.
_MIN_SHARPNESS = 0.35  # A picture with less would hardly ever be matched.


def pictures_of(pixels: Pixels, city: Mapping[Cell, str]) -> dict[Cell, str]:
    """The picture of each cell of the city. Its top is the photo's, unless its shape shows that it is turned."""
    photo, turns = Pyramid(pixels), [*_turns({cell: cell for cell in city})]
    grids = ((cells, find_card_grid(photo, cells.keys())) for cells in turns)
    found = ((cells, grid) for cells, grid in grids if grid)
    if not (first := next(found, None)):
        raise CitydeckError(_why_no_grid(pixels, photo, city))
    cells, grid = first
    if len(city) < _FEWEST_TO_GO_BY and len(find_card_grid(photo) or ()) > len(city):
        raise CitydeckError(_why_no_grid(pixels, photo, city))
    pictures = {place: picture_within(photo, corners) for place, corners in grid.items()}
    if median([print_of(pixels_of(picture)).sharpness for picture in pictures.values()]) < _MIN_SHARPNESS:
        raise CitydeckError(Fact("learnt.too-blurred"))
    fitting = [other for other in turns if other.keys() == cells.keys()]
    copies = [(place, other) for place, others in copies_among(pictures).items() for other in others]
    possible = [own for own in fitting if all(_name(city[own[a]]) == _name(city[own[b]]) for a, b in copies)]
    if not possible:
        one, other = next((cells[a], cells[b]) for a, b in copies if _name(city[cells[a]]) != _name(city[cells[b]]))
        raise CitydeckError(Fact("learnt.two-names", cells=[one, other], names=[city[one], city[other]]))
    if possible[0] is not turns[0] and len({tuple(city[own[place]] for place in grid) for own in possible}) > 1:
        raise CitydeckError(Fact("learnt.which-way-up"))
    return {possible[0][place]: picture for place, picture in pictures.items()}


def _name(text: str) -> str:
    return text.partition("=")[0]


def _turns(grid: Mapping[Cell, T]) -> Iterator[dict[Cell, T]]:
    for _ in range(4):
        yield (grid := trimmed(grid))
        grid = {(column, -row): value for (row, column), value in grid.items()}


def _why_no_grid(pixels: Pixels, photo: Pyramid, city: Collection[Cell]) -> Fact:
    if not (grid := find_card_grid(photo)):
        return quality.why_no_city(pixels, "learnt.no-grid")
    return Fact("learnt.other-grid", seen=_shape(grid), typed=_shape(city))


def _shape(cells: Collection[Cell]) -> Fact:
    rows, columns = map(len, extent(cells))
    return Fact("learnt.shape", count=len(cells), rows=rows, columns=columns)
