"""What a city is likely to score by the end of the game. A set of cells is an integer, with a bit for each."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from statistics import fmean
from typing import NamedTuple

from scorer.grid import Cell
from scorer.rome.deck import AQUEDUCT, CITY_SIDE, KINDS, PUBLIC, PUBLIC_COLOURS, Building, Deck, TempleRule
from scorer.rome.temples import countable, in_view

_SPAN = 2 * CITY_SIDE - 1  # A city starts in the middle, and may grow to any side.
_STRIDE = _SPAN + 1  # A spare column keeps the rows apart.
CELLS = {1 << row * _STRIDE + column: (row, column) for row in range(_SPAN) for column in range(_SPAN)}
_MIDDLE = CITY_SIDE - 1
START = [bit for bit, cell in CELLS.items() if min(cell) >= _MIDDLE]  # For the starting buildings, in reading order.

# These three shares are those that did best when programs with different ones played each other.
# Of the public buildings still to come, the share that will lie beside any one area.
_REACHES_AREA = 0.6
# Of the residences still to come, the share that gain a colour because its building is there already.
_SERVES_LATER = 0.4
# Of the aqueducts still to come, the share that a player can count on.
_GETS_AQUEDUCT = 0.45
_ENOUGH_ROOM = 3  # With this many empty spaces beside it, nothing hems a building in.


def around(cells: int) -> int:
    return (cells << 1 | cells >> 1 | cells << _STRIDE | cells >> _STRIDE) & ~cells


@cache
def _view(where: str, temple: int) -> int:
    return sum(bit for bit, cell in CELLS.items() if in_view(where, CELLS[temple], cell))


@cache
def _within_reach(building: int) -> int:
    """The cells that can share a city with this one."""
    row, column = CELLS[building]
    return sum(bit for bit, (r, c) in CELLS.items() if abs(r - row) < CITY_SIDE and abs(c - column) < CITY_SIDE)


class Odds(NamedTuple):
    """What the average building card and the average space on a strip bring."""

    things: Mapping[str, float]  # By what a temple may count.
    residence_value: float
    aqueduct_points: list[int]  # From no aqueduct upwards.
    cogs: Mapping[int, float]  # The chance of so many.
    bricks_needed: float  # For a build from one of the two spaces nearest the emperor, beyond what the strip gives.

    @classmethod
    def of(cls, cards: list[Building], deck: Deck) -> "Odds":
        things = (*KINDS, "building", "colour", "star")
        shares = {thing: fmean(len(countable(thing, card)) for card in cards) for thing in things}
        strips = [side for strip in deck.pieces.strips for side in (strip, strip[::-1])]
        cogs = Counter(strip[: space + 1].count("C") for strip in strips for space in range(len(strip)))
        chances = {count: times / cogs.total() for count, times in cogs.items()}
        near = fmean(strip[:spaces].count("B") for strip in strips for spaces in (1, 2))
        needed = fmean(max(0, card.cost - near) for card in cards)
        return cls(shares, fmean(card.value for card in cards), [0, *deck.aqueduct_points], chances, needed)


class _Area(NamedTuple):
    cells: int
    value: int
    total: int
    rim: int


class _Temple(NamedTuple):
    rule: TempleRule
    view: int
    found: list[str]


class Layout(NamedTuple):
    """One player's city. It never changes: `adding` gives the next one."""

    buildings: Mapping[int, Building] = {}
    filled: int = 0
    allowed: int = sum(CELLS)  # The cells that would keep the city within its size.
    areas: tuple[_Area, ...] = ()
    colours: Mapping[str, int] = {}  # The public buildings of each colour.
    aqueducts: tuple[int, ...] = ()
    temples: tuple[_Temple, ...] = ()

    @classmethod
    def of(cls, buildings: Iterable[tuple[int, Building]]) -> "Layout":
        layout = cls()
        for cell, building in buildings:
            layout = layout.adding(cell, building)
        return layout

    def grid(self) -> dict[Cell, Building]:
        return {CELLS[cell]: building for cell, building in self.buildings.items()}

    def without(self, cell: int) -> "Layout":
        return self.of(item for item in self.buildings.items() if item[0] != cell)

    def places(self, building: Building) -> list[int]:
        """Where it may be built. An aqueduct is offered other buildings' places only if no empty one will do."""
        cells = around(self.filled) & self.allowed if self.filled else START[0]
        if building.kind == AQUEDUCT:
            barred = 0
            for other in self.aqueducts:
                barred |= other | _view("lines", other)
            cells = cells & ~barred or self.filled & ~barred
        found = []
        while cells:
            found.append(cells & -cells)
            cells &= cells - 1
        return found

    def adding(self, cell: int, building: Building) -> "Layout":
        if cell & self.filled:
            return self.without(cell).adding(cell, building)
        buildings = {**self.buildings, cell: building}
        areas, colours, aqueducts = self.areas, self.colours, self.aqueducts
        temples = [
            _Temple(rule, view, found + countable(rule.thing, building) if view & cell else found)
            for rule, view, found in self.temples
        ]
        if value := building.value:
            joined = [area for area in areas if area.value == value and area.rim & cell]
            cells = cell + sum(area.cells for area in joined)
            others = [area for area in areas if area not in joined]
            areas = (*others, _Area(cells, value, value * cells.bit_count(), around(cells)))
        elif building.colour:
            colours = {**colours, building.colour: colours.get(building.colour, 0) | cell}
        elif building.kind == AQUEDUCT:
            aqueducts = (*aqueducts, cell)
        elif rule := building.scores:
            view = _view(rule.where, cell)
            found = [item for at, other in buildings.items() if at & view for item in countable(rule.thing, other)]
            temples.append(_Temple(rule, view, found))
        allowed = self.allowed & _within_reach(cell)
        return Layout(buildings, self.filled | cell, allowed, areas, colours, aqueducts, tuple(temples))

    def outlook(self, turns: int, coins: int, odds: Odds) -> float:
        """The points expected for the buildings after so many more turns. With no turn left, it is exact."""
        empty = self.allowed & ~self.filled
        colour_chance = min(1, turns * odds.things[PUBLIC] / len(PUBLIC_COLOURS) * _REACHES_AREA)
        publics = self.colours.values()
        points = 0.0
        for _, _, total, rim in self.areas:
            colours = 0
            for cells in publics:
                if cells & rim:
                    colours += 1
            points += total * (colours + (len(PUBLIC_COLOURS) - colours) * colour_chance * _room(rim & empty))
        for cells in publics:
            points += turns * odds.residence_value * _SERVES_LATER * _room(around(cells) & empty)
        for temple in self.temples:
            points += _temple_outlook(temple, turns, empty, coins, odds)
        return points + between(
            odds.aqueduct_points, len(self.aqueducts) + turns * odds.things[AQUEDUCT] * _GETS_AQUEDUCT
        )


def _room(empty: int) -> float:
    spaces = empty.bit_count()
    return spaces / _ENOUGH_ROOM if spaces < _ENOUGH_ROOM else 1


def _temple_outlook(temple: _Temple, turns: int, empty: int, coins: int, odds: Odds) -> float:
    rule, view, found = temple
    count = coins if rule.thing == "coin" else len(set(found)) if rule.thing == "colour" else len(found)
    if not turns:
        return rule.points_for(count)
    if rule.thing == "coin":
        more: float = turns  # A player saves about a coin a turn.
    else:
        more = min(turns, (view & empty).bit_count()) * odds.things[rule.thing]
    if rule.thing == "colour":
        more *= 1 - count / len(PUBLIC_COLOURS)
    if rule.at_least:
        return rule.points * max(0, min(1, count + more - rule.at_least + 1))
    return rule.points * (count + more) / rule.per


def between(values: list[int] | list[float], position: float) -> float:
    """The value at a position that may lie between two of the list's, or past its end."""
    whole = int(position)
    if whole >= len(values) - 1:
        return values[-1]
    return values[whole] + (values[whole + 1] - values[whole]) * (position - whole)
