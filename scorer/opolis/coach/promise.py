"""What a city promises beyond its total, such as two groups that one block would join, or a loop nearly closed.

Each sign of promise is measured on bit masks, and has a weight: the points that one unit of it is expected to bring.
`python -m benchmarks.promise` fits the weights. The signs follow the ruleset and the cards' rules, not their numbers.
"""

from collections.abc import Callable, Iterator
from functools import partial

from scorer.grid import extent
from scorer.opolis.blocks import Grid
from scorer.opolis.coach.bitboard import MARGIN, Masks, frame_for
from scorer.opolis.conditions.counts import Count
from scorer.opolis.conditions.sprawlopolis_rules import SQUARES
from scorer.opolis.deck import Card
from scorer.opolis.state import State

WEIGHTS = {
    "edge-blocks": -0.1,
    "walled-in-group": -0.46,
    "groups-across-a-gap": 0.27,
    "open-ends": 0.3,
    "one-end-to-close": 0.24,
    "two-ends-to-close": 0.1,
    "counted-on-edge": -0.17,
    "penalty-to-cover": 0.2,
    "loop-nearly-closed": 0.15,
    "no-diagonal-yet": 0.44,
    "squares-lacking-one": 0.23,
    "one-end-stopped": 0.42,
    "lines-of-two": 0.67,
    "room-that-scores": 0.2,
    "odd-section": 0.43,
    "longest-can-grow": 0.73,
}
_FADING = 0.7  # The share of a promise that is lost if only one card is left to keep it.
_MOST_ROOM = 6  # A group gains nothing by more empty cells beside it than these.

Sign = tuple[str, float]  # Its name, and how much of it there is.


class _Survey:
    """A city's masks, with what several signs need."""

    def __init__(self, blocks: Grid, state: State) -> None:
        rows, columns = extent(blocks)
        self.frame = frame = frame_for(len(rows), len(columns))
        masks = Masks(frame, state.ruleset, blocks.items(), (rows.start - MARGIN, columns.start - MARGIN))
        self.empty = frame.all ^ masks.filled
        self.edge = frame.beside(self.empty) & masks.filled
        self.open_sides = frame.sides(self.empty)
        self.zones = dict(zip(state.ruleset.zones, masks.zones, strict=True))
        self.routes = dict(zip(state.ruleset.networks, masks.routes, strict=True))

    def of(self, zones: tuple[str, ...]) -> int:
        return sum([self.zones[zone] for zone in {*zones}])


class Promise:
    """For one game's conditions and difficulty."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._measures: list[Callable[[_Survey], Iterator[Sign]]] = [_outline, partial(_groups, state)]
        if state.difficulty != "easy":
            self._measures.append(partial(_routes, state))
        for card in state.conditions:
            if card.rule in _BY_RULE:
                self._measures.append(partial(_BY_RULE[card.rule], card))
            for key, count in card.counts.items():
                whole = count.roads or count.groups or count.runs or count.lines
                if not (whole or count.table or count.carries or count.lacks or count.rank):
                    self._measures.append(partial(_counted, count, card.parameters.points[key]))

    def signs(self, blocks: Grid) -> list[Sign]:
        city = _Survey(blocks, self._state)
        return [sign for measure in self._measures for sign in measure(city)]

    def points(self, blocks: Grid, cards_left: int) -> float:
        if not cards_left:
            return 0
        return share_kept(cards_left) * sum([WEIGHTS[name] * amount for name, amount in self.signs(blocks)])


def share_kept(cards_left: int) -> float:
    """A promise counts for less as the cards run out."""
    return 1 - _FADING**cards_left


def _outline(city: _Survey) -> Iterator[Sign]:
    yield "edge-blocks", city.edge.bit_count()


def _groups(state: State, city: _Survey) -> Iterator[Sign]:
    share = 1 / len(city.zones) if state.difficulty == "hard" else 1
    for cells in city.zones.values():
        if groups := city.frame.groups(cells):
            near = groups[0][1]
            yield "walled-in-group", 0 if near & city.empty else share
            # Two groups that are both beside one empty cell are joined by one block there.
            yield "groups-across-a-gap", share * sum([more for more, reach in groups[1:] if reach & near & city.empty])


def _routes(state: State, city: _Survey) -> Iterator[Sign]:
    for network in state.ruleset.costly_networks:
        cost, routes = state.ruleset.networks[network].cost, city.routes[network]
        yield "open-ends", cost * sum([(ends & city.open_sides).bit_count() for _, ends in routes])


def _counted(count: Count, points: int, city: _Survey) -> Iterator[Sign]:
    cells, stride = city.of(count.zone), city.frame.stride
    if count.edge is not None:
        yield "counted-on-edge", (points if count.edge else -points) * (cells & city.edge).bit_count()
    if count.diagonal:
        others = city.of(count.diagonal)
        others = others << 1 | others >> 1
        yield "no-diagonal-yet", points * (cells & ~(others << stride | others >> stride)).bit_count()
    if points < 0 and not (count.in_group or count.not_in_group):
        yield "penalty-to-cover", -points * cells.bit_count()


def _road_ends(card: Card, city: _Survey) -> Iterator[Sign]:
    points = card.parameters.points
    open_ends = [(ends & city.open_sides).bit_count() for _, ends in city.routes[card.parameters.network]]
    yield "one-end-to-close", (points["closed"] - points["open"]) * open_ends.count(1)
    yield "two-ends-to-close", (points["closed"] - points["open"]) * open_ends.count(2)


def _park_lines(card: Card, city: _Survey) -> Iterator[Sign]:
    rows, columns = city.frame.counts(city.zones[card.parameters.zones[0]])
    yield "lines-of-two", card.parameters.points["three"] * (rows + columns).count(2)


def _squares(card: Card, city: _Survey) -> Iterator[Sign]:
    stride, whole, lacking = city.frame.stride, 0, 0
    for cells in city.zones.values():
        across = cells & cells >> 1
        with_gap = cells & city.empty >> 1 | city.empty & cells >> 1
        whole |= across & across >> stride
        lacking |= across & with_gap >> stride | with_gap & across >> stride
    points = [card.parameters.points[name] for name in SQUARES]
    worth = points[min(whole.bit_count(), len(points) - 1) :]
    yield "squares-lacking-one", worth[min(lacking.bit_count(), len(worth) - 1)] - worth[0]


def _group_sizes(card: Card, city: _Survey) -> Iterator[Sign]:
    for zone in card.parameters.zones:
        for _, near in city.frame.groups(city.zones[zone])[:1]:
            yield "room-that-scores", card.parameters.points[zone] * min((near & city.empty).bit_count(), _MOST_ROOM)


def _longest_road(card: Card, city: _Survey) -> Iterator[Sign]:
    routes = city.routes[card.parameters.network]
    length, ends = max([(cells.bit_count(), ends) for cells, ends in routes], default=(0, 0))
    yield "odd-section", card.parameters.points["pair"] * (length % 2)
    yield "longest-can-grow", card.parameters.points["pair"] * (ends & city.open_sides).bit_count()


def _park_to_park(card: Card, city: _Survey) -> Iterator[Sign]:
    stops = city.frame.sides(city.zones[card.parameters.zones[0]])
    routes = city.routes[card.parameters.network]
    halves = [ends for _, ends in routes if ends & stops and ends & city.open_sides]
    yield "one-end-stopped", card.parameters.points["each"] * len(halves)


def _loops(card: Card, city: _Survey) -> Iterator[Sign]:
    frame, each = city.frame, card.parameters.points["each"]
    for cells, ends in city.routes[card.parameters.network]:
        if ends:
            first = ends & -ends
            one, other = frame.at_sides(first) & ~cells, frame.at_sides(ends ^ first) & ~cells
            if (frame.beside(frame.beside(one) | one) | one) & other:  # The two ends are at most two cells apart.
                yield "loop-nearly-closed", each * cells.bit_count()


_BY_RULE: dict[str, Callable[[Card, _Survey], Iterator[Sign]]] = {
    "road-ends": _road_ends,
    "park-lines": _park_lines,
    "squares": _squares,
    "group-sizes": _group_sizes,
    "longest-road": _longest_road,
    "park-to-park": _park_to_park,
    "loops": _loops,
}
