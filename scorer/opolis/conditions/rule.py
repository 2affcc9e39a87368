"""What a named rule is, and the helpers with which conditions itemise their points."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from scorer.facts import Fact
from scorer.grid import Cell
from scorer.opolis.city import City, Route
from scorer.opolis.ruleset import word
from scorer.results import Part

Points = Mapping[str, int]


class Parameters(NamedTuple):
    """What a card gives its rule."""

    points: Points
    zones: Sequence[str] = ()
    network: str = ""
    mark: str = ""


class Rule(NamedTuple):
    score: Callable[[City, Parameters], list[Part]]
    points: Sequence[str | int]  # The names of its point values. A number stands for the zone at that place.
    zones: int = 0  # How many it takes.
    network: bool = False  # Whether it takes one.
    mark: bool = False


def cells_of(things: Iterable[Sequence[Cell]]) -> list[Cell]:
    return sorted({cell for thing in things for cell in thing})


def each(points: int, what: str, things: Sequence[Sequence[Cell]], **values: object) -> Part:
    """So many points for each thing, such as a group or a row. `what` is the id of their fact."""
    reason = Fact("opolis.each", what=Fact(f"opolis.{what}", count=len(things), **values), points=points)
    return Part(points * len(things), reason, cells_of(things), things)


def is_worthless(part: Part) -> bool:
    """Whether the card gives 0 for each of its things."""
    return part.reason is not None and part.reason.id == "opolis.each" and not part.reason.values["points"]


def scores(part: Part) -> bool:
    """Whether it gives points, or takes some for a thing in the city. A loss for having nothing is not scoring."""
    return part.points > 0 or bool(part.points and part.cells)


def each_block(points: int, what: str, cells: Sequence[Cell], **values: object) -> Part:
    return each(points, what, [[cell] for cell in cells], **values)


def each_route(points: int, what: str, routes: Sequence[Route], network: str, **values: object) -> Part:
    return each(points, what, [route.cells for route in routes], network=word(network, len(routes)), **values)


def best_of(options: Iterable[list[Part]]) -> list[Part]:
    return max(options, key=lambda parts: sum(part.points for part in parts))
