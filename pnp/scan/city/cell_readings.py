"""Reads the cells: weighs each one's mark, its neighbours' marks and what it looks like."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from pnp.scan.city.cell_classifier import View, glare, in_view
from pnp.scan.city.cell_groups import Island
from pnp.scan.city.hand_detector import under_hands
from pnp.scan.pixels import Floats, Pyramid
from scorer.facts import Fact
from scorer.grid import Cell, around, beside

SURE = 0.97
_IN_VIEW = 8  # Millimetres of a cell that must be in the photo for its look to count.
_BACKED = 5  # How much likelier a text is if a neighbouring mark says that it may lie there.
_FAINT = 0.15  # In simulated photos no block in plain view has had so little chance.
_BARE = 0.4  # With less chance than this of bare table, something may hide a card.
_GLARE = 0.15
_NEAR = list(product((-1, 0, 1), repeat=2))


class Marked(NamedTuple):
    """What one mark says."""

    cell: Cell
    card: int
    texts: Mapping[Cell, str]  # Its whole card.


class Survey(NamedTuple):
    cells: dict[Cell, str]
    unsure: dict[Cell, Fact]  # Why, by cell. One that is also in `cells` holds the best guess.
    chances: dict[Cell, dict[str, float]]  # Of each text, the likeliest first, where no mark tells.

    @property
    def clear(self) -> list[Cell]:
        """The cells that leave no doubt by themselves."""
        close = {cell for cell, chances in self.chances.items() if max(chances.values()) < SURE}
        return [cell for cell in self.cells if cell not in close and cell not in self.unsure]


def _fits(cell: Cell, cells: Collection[Cell], span: int) -> bool:
    """Whether a whole card could lie on this cell and among these."""
    offsets = list(product(range(span), repeat=2))
    return any(
        all((cell[0] - top + down, cell[1] - left + right) in cells for down, right in offsets) for top, left in offsets
    )


def survey(
    island: Island, marks: Sequence[Marked], size: Floats, span: int, cards: int | None, photo: Pyramid
) -> Survey:
    """`cards` is how many a finished city has, if that is fixed."""
    found = Survey({}, {}, {})
    under = _read_marks(marks, island.views, span, found)
    complete = len({mark.card for mark in marks}) == cards  # Then nothing else can lie on the table.
    views, causes = {}, {}
    for cell in (island.views.keys() | under.keys()) - found.cells.keys():
        views[cell], causes[cell] = _judged(cell, island, size, photo)
    for cell in under_hands(photo, {cell: view.pose for cell, view in views.items() if view.bare > _BARE}, size):
        views[cell], causes[cell] = views[cell]._replace(bare=0), Fact("hidden")

    seen = {*found.cells, *under, *(cell for cell, view in views.items() if view.card > 0.5)}
    maybe = set() if complete else _maybe(seen, views, span)
    stray = {cell for cell in seen if not _fits(cell, seen, span)}
    guessed = {
        cell
        for cell in maybe
        if views[cell].bare < 0.5
        and causes[cell].id != "outside-photo"
        and _fits(cell, {*seen, cell}, span)
        and (any(_fits(other, {*seen, cell}, span) for other in stray) or seen.issuperset(beside(cell)))
    }
    for cell in seen.union(guessed) - found.cells.keys():
        view, backed = views[cell], under.get(cell, set())
        chances = _weighed(view, backed, complete)
        found.cells[cell], found.chances[cell] = next(iter(chances)), chances
        there = view.card > SURE or (view.card > 0.5 and (backed or _is_needed(cell, seen - stray, span)))
        # A game of single cards has no build proof to settle a close reading.
        if not (there or (complete and len(backed) == 1)) or (span == 1 and max(chances.values()) < SURE):
            found.unsure[cell] = Fact("guessed", cause=causes[cell], text=found.cells[cell])
    for cell in maybe.intersection(around(found.cells)):
        found.unsure[cell] = Fact("taken-empty", cause=causes[cell])
    for cell in stray - found.unsure.keys():
        if not _fits(cell, {*found.cells, *maybe}, span):
            found.unsure[cell] = Fact("no-whole-card")
    return found


def _judged(cell: Cell, island: Island, size: Floats, photo: Pyramid) -> tuple[View, Fact]:
    """The cell's view as far as it counts, and what is to blame should it be unsure."""
    pose = island.poses.get(cell) or island.plane.expected(cell)
    view, share = island.views.get(cell) or View(pose, 0, 0, {}), in_view(photo, pose, size)
    if share * size.min() < _IN_VIEW or (cell not in island.poses and view.card > 0.5):
        view = view._replace(card=0, bare=0)
    if share < 0.7:
        return view, Fact("outside-photo")
    if glare(photo, pose, size) > _GLARE:
        return view, Fact("glare")
    return view, Fact("hidden" if view.card + view.bare < 0.5 else "unclear")


def _maybe(seen: set[Cell], views: Mapping[Cell, View], span: int) -> set[Cell]:
    """The other cells that may hold part of a card. Most are ruled out because the rest of it could not lie there."""
    bare = {cell for cell, view in views.items() if view.card < _FAINT and view.bare > _BARE} - seen
    maybe = views.keys() - bare - seen
    possible = {(row + down, column + right) for row, column in maybe for down, right in _NEAR} - bare
    return {cell for cell in maybe if _fits(cell, possible, span)}


def _is_needed(cell: Cell, cells: set[Cell], span: int) -> bool:
    """Whether another of these cells would be on no whole card without this one."""
    rest = cells - {cell}
    near = rest.intersection((cell[0] + down, cell[1] + right) for down, right in _NEAR)
    return any(not _fits(other, rest, span) for other in near)


def _weighed(view: View, backed: Collection[str], complete: bool) -> dict[str, float]:
    texts = sorted({*view.chances, *backed})
    trust = min(1, 2 * view.card)
    weights = {
        text: (trust * view.chances.get(text, 0) + (1.0001 - trust) / len(texts)) * (_BACKED if text in backed else 1)
        for text in texts
        if text in backed or not (complete and backed)
    }
    total = sum(weights.values())
    return {text: weights[text] / total for text in sorted(weights, key=lambda text: -weights[text])}


def _read_marks(marks: Sequence[Marked], views: Mapping[Cell, View], span: int, found: Survey) -> dict[Cell, set[str]]:
    """One mark places its whole card, so it also tells what may lie in the card's other cells."""
    under: dict[Cell, set[str]] = {}
    places: dict[int, Mapping[Cell, str]] = {}
    for cell, card, texts in marks:
        view = views.get(cell)
        if cell in found.cells:
            found.unsure[cell] = Fact("two-marks")
        elif span > 1 and places.setdefault(card, texts) != texts:
            found.unsure[cell] = Fact("two-places", card=card)
        elif view and view.card > SURE and view.chances[view.best] > SURE and view.chances.get(texts[cell], 1) < 0.001:
            found.unsure[cell] = Fact("mark-differs", text=texts[cell], looks=view.best)
        found.cells[cell] = texts[cell]
        for other, text in texts.items():
            under.setdefault(other, set()).add(text)
    return under
